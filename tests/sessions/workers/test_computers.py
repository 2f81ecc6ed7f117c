"""A computer thinks outside the gate, so its move counts only if the table still stands as it saw it."""

from functools import partial
from unittest.mock import patch

from bot.games.menus import wander
from bot.sessions.model.log import Kind
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import JobKind
from bot.sessions.play import absence, moderation
from bot.sessions.play.moves import next_automatic
from bot.sessions.play.plans import clear_plan
from bot.sessions.workers import computers
from bot.sessions.workers.computers import move_automatically
from tests.sessions.room import MODERATOR, PEOPLE


class Thinker:
    """Chooses the safe move, while something else happens at the table."""

    def __init__(self, meanwhile=None):
        self.meanwhile = meanwhile

    async def choose(self, table, seat, level):
        if self.meanwhile:
            await self.meanwhile()
        return table.game.rules.safe_move(table.view(seat))


async def standing_in(room):
    """The seat to act, whose person has gone away."""
    await room.open()
    _, seat, _ = await room.until_one_is_awaited()
    await room.change(lambda table: absence.go_away(table, table.seats[seat].member, room.now + 3600))
    assert next_automatic(await room.table()) == (seat, Kind.STAND_IN)
    return seat


async def run_job(room, meanwhile=None):
    """Returns who has made each of the stand-ins' moves so far."""
    table = await room.table()
    with patch.object(computers, "choose", Thinker(meanwhile).choose):
        await move_automatically(room.gate, table, table.jobs[JobKind.COMPUTER])
    log = await room.gate.store.tables.whole_log(await room.table())
    return [entry.seat for entry in log if entry.kind is Kind.STAND_IN]


async def test_a_stand_in_does_not_move_for_someone_who_got_the_seat_while_it_thought(room):
    seat = await standing_in(room)
    hand_over = partial(
        moderation.replace, authority=MODERATOR, number=seat, substitute=PEOPLE[2], offer=False
    )
    assert await run_job(room, partial(room.change, hand_over)) == []
    assert next_automatic(await room.table()) is None


async def test_a_plan_that_was_cleared_after_its_job_was_read_makes_no_move(room):
    await room.open()
    table, seat, _ = await room.until_one_is_awaited()
    plan = wander(table.game.menus.compose_plan(table.view(seat)), room.chance)
    seen = await room.change(lambda table: setattr(table.seats[seat], "plan", encode(plan)))
    assert next_automatic(seen) == (seat, Kind.PLAN)
    await clear_plan(room.gate, seen.id, seen.seats[seat].user)
    await move_automatically(room.gate, seen, seen.jobs[JobKind.COMPUTER])
    assert (await room.table()).snapshot == seen.snapshot


async def test_a_move_is_thought_out_again_if_the_log_grew_meanwhile(room):
    seat = await standing_in(room)

    async def pause_and_resume():
        await room.change(partial(moderation.pause, authority=MODERATOR))
        await room.change(partial(moderation.resume, authority=MODERATOR))

    assert await run_job(room, pause_and_resume) == []
    assert await run_job(room) == [seat]


async def test_a_job_that_runs_twice_at_once_makes_one_move(room):
    seat = await standing_in(room)
    assert await run_job(room, partial(run_job, room)) == [seat]
