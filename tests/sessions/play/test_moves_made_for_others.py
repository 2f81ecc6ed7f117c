"""Undoing a move that was made for a late or absent player would give them the turn back."""

import pytest

from bot.games.menus import wander
from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.play.moves import make_move
from bot.sessions.play.undo import undo
from tests.games.walks import copied


def undoable_action(table, seat, chance):
    rules = table.game.rules
    for _ in range(100):
        action, after = wander(table.game.menus.compose(table.view(seat)), chance), copied(table.state)
        if rules.actors(rules.apply(after, seat, action)) == {seat} and not rules.revealed(
            table.state, after
        ):
            return action
    raise AssertionError("every move reveals something")


@pytest.mark.parametrize("by", [Kind.SAFE_MOVE, Kind.STAND_IN])
async def test_a_player_undoes_their_own_move_but_not_the_same_move_made_for_them(room, by):
    await room.open()
    table, seat, _ = await room.until_one_is_awaited()
    action, member = undoable_action(table, seat, room.chance), table.seats[seat].member

    def move(kind):
        return room.change(lambda table: make_move(table, seat, table.seats[seat].prompt, action, kind))

    assert (await undo(room.gate, await move(Kind.PERSON), member)).snapshot == table.snapshot
    moved = await move(by)
    with pytest.raises(Refused):
        await undo(room.gate, moved, member)
    assert (await room.table()).snapshot == moved.snapshot != table.snapshot
