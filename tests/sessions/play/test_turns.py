import asyncio

import pytest

from bot.games.menus import Menu
from bot.games.refusal import Refused
from bot.sessions.model.table import Status
from bot.sessions.play import moderation
from bot.sessions.play.moves import Stale
from bot.sessions.play.turns import Moved, Step, first_step, require_own, take_step
from tests.sessions.room import MODERATOR


async def test_picks_that_end_at_a_menu_write_nothing(room):
    await room.open()
    table, seat, _ = await room.until_one_is_awaited()
    before = await room.stored()
    assert isinstance(await take_step(room.gate, table, first_step(table, table.seats[seat].user)), Menu)
    assert await room.stored() == before


async def test_picks_make_one_move_however_often_they_are_sent(room):
    seen = await room.open()
    step = await room.move()
    for table in (seen, await room.table()):
        with pytest.raises(Stale):
            await take_step(room.gate, table, step)
    assert (await room.table()).entries == 1


async def test_of_two_taps_at_once_one_moves(room):
    table = await room.open()
    step = first_step(table, table.seats[table.to_act[0]].user)
    picks = [(option.key,) for option in (await take_step(room.gate, table, step)).options[:2]]
    outcomes = await asyncio.gather(
        *(take_step(room.gate, table, step._replace(picks=p)) for p in picks), return_exceptions=True
    )
    assert sorted(type(outcome).__name__ for outcome in outcomes) == [Moved.__name__, Stale.__name__]


async def test_no_move_out_of_turn_off_the_menu_for_another_seat_or_in_a_pause(room):
    await room.open()
    table, seat, other = await room.until_one_is_awaited()
    own, before = Step(seat, table.seats[seat].prompt), await room.stored()
    for step in (Step(other, table.seats[other].prompt), own._replace(picks=("nothing",))):
        with pytest.raises(Refused):
            await take_step(room.gate, table, step)
    with pytest.raises(Refused):
        require_own(table, table.seats[other].user, own)
    assert await room.stored() == before
    paused = await room.change(lambda table: moderation.pause(table, MODERATOR))
    with pytest.raises(Refused):
        await take_step(room.gate, paused, own)


async def test_picks_alone_finish_a_rated_game(room):
    await room.open()
    while (table := await room.table()).to_act:
        await room.move()
    records = await room.gate.store.people.records(1, room.game, table.people)
    assert (table.status, [record.rated for record in records.values()]) == (Status.FINISHED, [1, 1])
