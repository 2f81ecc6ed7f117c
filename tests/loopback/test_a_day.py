"""A player's day, through the real process. The tests share a bot, but no people or channels."""

import asyncio
import sys
from itertools import count

import pytest
import pytest_asyncio

from tests.loopback.channels import PRIVATE_THREAD
from tests.loopback.discord import Discord
from tests.loopback.interactions import DEADLINE
from tests.loopback.messages import controls_of, pictures_of, text_of
from tests.loopback.process import Bot, until
from tests.loopback.wire import APP, Rejected

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals"),
    pytest.mark.asyncio(loop_scope="module"),
]
_numbers = count(1000, 10)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    async with (
        Discord(rate_limits=False) as discord,
        Bot(discord, tmp_path_factory.mktemp("day"), QUICK_RETRIES="1") as bot,
    ):
        yield bot


@pytest.fixture
def table(shared_bot):
    yield Table(shared_bot)
    shared_bot.discord.fault, shared_bot.discord.upload_seconds = lambda channel: None, 0
    assert "Traceback" not in shared_bot.log


class Table:
    """Amsterdam for two people."""

    def __init__(self, bot):
        self.bot, self.discord, self.guild, self.channel = (
            bot,
            bot.discord,
            bot.discord.guilds[0],
            next(_numbers),
        )
        self.people = self.channel + 1, self.channel + 2

    @property
    def posts(self):
        return self.discord.posts[self.channel]

    @property
    def paused(self):
        return self.bot.sql("SELECT status FROM games WHERE channel = ?", self.channel) == [("paused",)]

    def slash(self, user, name, **options):
        return self.discord.slash(self.guild, self.channel, user, name, **options)

    async def settled(self):
        owed = (
            "SELECT 1 FROM games WHERE channel = ? AND jobs != '{}' UNION SELECT 1 FROM posts WHERE outdated"
        )
        await until(lambda: not self.bot.sql(owed, self.channel), 20)

    async def start(self, pings="channel"):
        """Returns the two people, the first to move first."""
        for user in self.people:
            await self.slash(user, "preferences", pings=pings)
        await self.slash(self.people[0], "game new", game="amsterdam")
        await self.slash(self.people[1], "game join")
        await until(lambda: len(self.posts) == 2 or self.discord.dms(self.people[0]))  # the host's ping
        await self.slash(self.people[0], "game start")
        await self.settled()
        for user in self.people:
            await self.slash(user, "amsterdam keep", contracts="both")
        await self.settled()
        first = "Take two cards" in text_of(await self.slash(self.people[0], "play"))
        return self.people if first else self.people[::-1]

    def press(self, user, message, label):
        channel = self.discord.channels[int(message["channel_id"])]
        control = next(control for text, control, _ in controls_of(message) if text.startswith(label))
        return self.discord.tap(channel.guild, channel.id, user, message, control)

    async def take_turn(self, user, message):
        for label in ("Play", "Draw from deck", "Draw from deck"):
            message = await self.press(user, message, label)
            assert message.private
        return message

    async def calls_of_turn(self, user, message):
        self.discord.counted.clear()
        await self.take_turn(user, message)
        await self.settled()
        return sorted(method for method, _ in self.discord.counted)


@pytest.mark.parametrize("pings", ["channel", "dm"])
async def test_every_ping_and_dm_has_a_push_that_says_who_which_game_and_what(table, pings):
    first, _ = await table.start(pings)
    await table.slash(first, "mod nudge")
    await table.settled()
    await table.slash(first, "mod end", score=True)
    await table.settled()
    dms = [(user, dm) for user in table.people for dm in table.discord.dms(user)]
    told = dms + [(post.pings[0], post) for post in table.posts if post.pings]
    assert len(told) >= 3
    assert bool(dms) == (pings == "dm")
    for user, message in told:
        assert message.push.startswith(f"@P{user}")
        assert "Amsterdam · game" in message.push[:120]
    for wanted in ("it is your turn", "a moderator asks", "see the final score"):
        assert any(wanted in message.push[:60] for _, message in told), wanted


async def test_a_turn_costs_two_calls_and_folds_the_post_before(table):
    first, second = await table.start()
    assert await table.calls_of_turn(first, table.posts[-1]) == ["PATCH", "POST"]
    assert await table.calls_of_turn(second, table.posts[-1]) == ["PATCH", "POST"]
    *earlier, latest = table.posts[2:]
    assert not any(pictures_of(post) or controls_of(post) for post in earlier)
    assert "drew two cards" in text_of(earlier[-1])
    assert pictures_of(latest)


async def test_a_turn_is_played_from_the_dm_for_three_calls(table):
    first, second = await table.start("dm")
    assert pictures_of(dm := table.discord.dms(first)[-1])
    assert await table.calls_of_turn(first, dm) == ["PATCH", "POST", "POST"]
    assert "drew two cards" in text_of(table.posts[-1])
    assert "drew two cards" in text_of(table.discord.dms(second)[-1])
    assert not any(post.pings for post in table.posts)


async def test_nobody_plays_from_a_dm_who_has_left_or_cannot_see_the_channel(table):
    first, second = await table.start("dm")
    channels = table.discord.channels
    channels.left.add((table.guild, first))
    await channels.change(channels[table.channel], hidden_from={second})
    for user, why in ((first, "no longer on"), (second, "cannot see")):
        refusal = await table.press(user, table.discord.dms(user)[-1], "Play")
        assert (why in text_of(refusal), controls_of(refusal), pictures_of(refusal)) == (True, [], [])


async def test_closed_dms_are_tried_once_and_the_player_is_told(table):
    table.discord.channels.closed_dms.update(table.people)
    table.discord.rejections.clear()
    first, second = await table.start("dm")
    for user in (first, second):
        assert table.posts[-1].pings == [user]
        assert "could not send you a DM" in text_of(await table.press(user, table.posts[-1], "Play"))
        await table.calls_of_turn(user, table.posts[-1])
    assert [rejection.code for rejection in table.discord.rejections] == [50007, 50007]


async def test_a_403_that_passes_is_tried_again_and_pauses_nothing(table):
    first, second = await table.start()
    faults = [Rejected(40333), Rejected(40333)]
    table.discord.fault = lambda channel: faults.pop() if faults else None
    await table.calls_of_turn(first, table.posts[-1])
    assert (faults, table.posts[-1].pings, table.paused) == ([], [second], False)


async def test_a_lasting_400_pauses_the_game_where_moderators_see_it(table):
    first, _ = await table.start()
    table.discord.calls.clear()
    table.discord.fault = lambda channel: Rejected(50035)
    await table.take_turn(first, table.posts[-1])
    await until(lambda: table.paused, 10)
    await asyncio.sleep(0.6)  # three times the first retry's delay
    assert table.discord.calls[50035] == 1
    assert "⏸️" in text_of(await table.slash(first, "mod list"))


async def test_a_private_thread_takes_a_lobby_only_once_the_bot_is_in_it(table):
    host, channels = table.people[0], table.discord.channels
    thread = await channels.thread(table.guild, table.channel, host, PRIVATE_THREAD)
    table.channel = thread.id
    for name, options in (("game new", {"game": "amsterdam"}), ("mod check", {})):
        assert "private, and I am not in it" in text_of(await table.slash(host, name, **options))
    assert not table.bot.sql("SELECT 1 FROM games WHERE channel = ?", thread.id)
    await channels.change(thread, members={host, APP})
    assert "Your lobby is open" in text_of(await table.slash(host, "game new", game="amsterdam"))
    await until(lambda: table.posts, 10)


async def test_a_thread_stays_open_for_a_week_and_its_players_are_added(table):
    host, guest = table.people
    await table.slash(host, "game new", game="amsterdam", thread=True)
    thread = table.discord.channels.threads[-1]
    table.channel = thread.id
    await table.slash(guest, "game join")
    await until(lambda: thread.members == {APP, host, guest}, 10)
    assert thread.archive_after == 7 * 24 * 60


async def test_commands_are_offered_only_where_the_bot_is(table):
    commands = table.discord.commands
    assert {tuple(command["integration_types"]) for command in commands} == {(0,)}
    assert {tuple(command["contexts"]) for command in commands} == {(0,), (0, 1)}
    in_dms = {command["name"] for command in commands if 1 in command["contexts"]}
    assert "games" in in_dms
    assert not in_dms & {"game", "mod"}
    dm = table.discord.channels.dm(user := table.people[0])
    for name in in_dms & {"games", "help", "preferences"}:
        assert "went wrong" not in text_of(await table.discord.slash(None, dm.id, user, name))


async def test_an_upload_slower_than_the_deadline_is_still_answered(table):
    first, _ = await table.start()
    table.discord.upload_seconds = DEADLINE + 0.2
    table.discord.rejections.clear()
    panel = await table.press(first, table.posts[-1], "Play")
    assert panel.private
    assert pictures_of(panel)
    assert "Take your second card" in text_of(await table.press(first, panel, "Draw from deck"))
    assert {rejection.code for rejection in table.discord.rejections} <= {40060}
