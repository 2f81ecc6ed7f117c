import pytest

from bot.games.menus import Menu
from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.model.seat import PLAN_DROPPED
from bot.sessions.play import absence
from bot.sessions.play.moves import Stale, next_automatic
from bot.sessions.play.plans import can_plan, clear_plan, follow_plan, plan_step
from bot.sessions.play.turns import first_step


async def planned(room):
    """The table, the seat that has just saved a plan, and the step that saved it."""
    await room.open()
    table, _, seat = await room.until_one_is_awaited()
    step = first_step(table, table.seats[seat].user)
    while isinstance(outcome := await plan_step(room.gate, table, step), Menu):
        step = step._replace(picks=(*step.picks, outcome.options[-1].key))
    return outcome, seat, step


async def test_a_plan_is_saved_once_and_adds_nothing_to_the_log(room):
    table, seat, step = await planned(room)
    assert table.seats[seat].plan
    assert table.unsaved == []
    with pytest.raises(Stale):
        await plan_step(room.gate, table, step)


async def test_whoever_is_to_act_cannot_plan(room):
    table, seat, _ = await planned(room)
    assert (can_plan(table, seat), can_plan(table, 1 - seat)) == (True, False)
    with pytest.raises(Refused):
        await plan_step(room.gate, table, first_step(table, table.seats[1 - seat].user))


async def test_a_plan_has_its_say_once_a_turn_and_reports_to_its_owner(room):
    table, seat, _ = await planned(room)
    while not (table.seats[seat].plan_reports and next_automatic(table) is None):
        if next_automatic(table) == (seat, Kind.PLAN):
            await room.change(lambda table: follow_plan(table, seat))
        else:
            await room.move()
        table = await room.table()
    log = await room.gate.store.tables.whole_log(table)
    assert {entry.seat for entry in log if entry.kind is Kind.PLAN} == {seat}
    assert table.seats[1 - seat].plan_reports == []


async def test_a_plan_that_its_owner_clears_goes_in_silence_and_one_dropped_for_them_is_reported(room):
    table, seat, _ = await planned(room)
    absence.go_away(table, table.seats[seat].member, room.now + 60)
    assert (table.seats[seat].plan, table.seats[seat].plan_reports) == (None, [PLAN_DROPPED])
    await clear_plan(room.gate, table.id, table.seats[seat].user)
    stored = (await room.table()).seats[seat]
    assert (stored.plan, stored.plan_reports) == (None, [])
