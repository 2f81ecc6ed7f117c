"""What happens at a table while a message is on its way is still told."""

from functools import partial

from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind
from bot.sessions.play import moderation
from bot.sessions.timing import notices
from tests.sessions.room import MODERATOR

NUDGE = partial(moderation.nudge, authority=MODERATOR)


async def test_a_delivery_clears_only_the_notice_that_it_carried(room):
    await room.open()
    earlier, seat, _ = await room.until_one_is_awaited()
    nudged = await room.change(NUDGE)
    table = await room.change(lambda table: notices.delivered(table, earlier, [seat]))
    assert table.seats[seat].notice is Notice.NUDGE
    table = await room.change(lambda table: notices.delivered(table, nudged, [seat]))
    assert table.seats[seat].notice is None


async def test_news_that_came_during_a_post_gets_a_post_of_its_own(room):
    def posted(earlier):
        job = earlier.jobs[JobKind.POST]
        return room.change(lambda table: notices.posted(table, earlier, job, earlier.announced, []))

    first = await room.open()
    await room.change(NUDGE)
    second = await posted(first)
    assert JobKind.POST in second.jobs
    assert second.jobs[JobKind.POST].nonce != first.jobs[JobKind.POST].nonce
    assert JobKind.POST not in (await posted(second)).jobs
