import json

import pytest

from bot.games.refusal import Refused
from bot.sessions.model.pace import HOUR, OnTimeout, Pace
from bot.sessions.play.replay import standing_moves, state_after
from bot.sessions.play.undo import prepare_rewind, rewind, undo
from bot.sessions.timing.deadlines import deadline
from tests.sessions.room import MODERATOR


async def undoable_hand_over(room, pace=Pace(HOUR)):  # noqa: B008
    """The table before and after a finished turn that revealed nothing, and who played it."""
    await room.open(pace=pace)
    while True:
        before, seat, _ = await room.until_one_is_awaited()
        await room.move()
        after = await room.table()
        if after.to_act != [seat] and not after.game.rules.revealed(before.state, after.state):
            events = after.codec.events((await room.gate.store.tables.whole_log(after))[-1].events)
            if after.game.rules.actors(events) == {seat}:
                return before, after, before.seats[seat].member


async def test_an_undo_restores_the_state_and_the_deadline(room):
    before, after, mover = await undoable_hand_over(room)
    room.now += 600
    table = await undo(room.gate, after, mover)
    assert table.snapshot == before.snapshot
    assert [deadline(table, s.wait) for s in table.seats] == [deadline(before, s.wait) for s in before.seats]


async def test_only_the_mover_undoes_and_only_while_the_table_stands_as_they_saw_it(room):
    _, after, mover = await undoable_hand_over(room)
    with pytest.raises(Refused):
        await undo(room.gate, after, after.seats[after.to_act[0]].member)
    await room.move()
    stored = await room.stored()
    with pytest.raises(Refused):
        await undo(room.gate, after, mover)
    assert await room.stored() == stored


async def test_a_move_stands_once_its_time_is_up_at_a_table_that_moves_for_the_late(room):
    _, after, mover = await undoable_hand_over(room, Pace(HOUR, OnTimeout.SAFE_MOVE))
    room.now += HOUR
    with pytest.raises(Refused):
        await undo(room.gate, after, mover)


async def test_a_move_that_revealed_something_stands(room):
    before = await room.open()
    while True:
        step = await room.move()
        after = await room.table()
        if after.game.rules.revealed(before.state, after.state):
            break
        before = after
    with pytest.raises(Refused):
        await undo(room.gate, after, after.seats[step.seat].member)


async def test_a_rewind_goes_back_to_the_start_of_a_turn_and_unrates(room):
    await room.open()
    start, _, _ = await room.until_one_is_awaited()
    for _ in range(5):
        await room.move()
    seen = await room.table()
    prepared = await prepare_rewind(room.gate, seen, start.game.rules.turn(start.state))
    table = await room.change(lambda table: rewind(table, MODERATOR, seen.entries, prepared))
    assert (prepared.moves, table.snapshot, table.rated) == (5, start.snapshot, False)


async def rewrite_events(room, change):
    async with room.gate.store.database.transaction() as writer:
        for number, events in await writer.execute_fetchall("SELECT number, events FROM log"):
            rewritten = json.dumps(change(json.loads(events)), indent=1, sort_keys=True).encode()
            await writer.execute("UPDATE log SET events = ? WHERE number = ?", (rewritten, number))


async def test_stored_events_are_compared_as_values_not_as_bytes(room):
    before, after, mover = await undoable_hand_over(room)
    await rewrite_events(room, lambda events: events)
    assert (await undo(room.gate, after, mover)).snapshot == before.snapshot


async def test_a_log_that_the_rules_do_not_bear_out_is_not_replayed(room):
    _, after, _ = await undoable_hand_over(room)
    await rewrite_events(room, lambda events: events[1:])
    with pytest.raises(Refused):
        await state_after(after, standing_moves(await room.gate.store.tables.whole_log(after)))
