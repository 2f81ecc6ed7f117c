"""Playing a game's log again."""

from collections.abc import Iterator, Sequence

from bot.catalog import Action, Event, Game, State
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Entry, taken_back
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.workers import heavy


def standing_moves(entries: Sequence[Entry]) -> list[Entry]:
    """The moves of a whole log that were not taken back."""
    undone = taken_back(entries)
    return [entry for entry in entries if entry.events is not None and entry.number not in undone]


def play_again(game: Game, state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Events are compared as values, so a field that has since been added with a default does no harm."""
    if game.rules.apply(state, seat, action) != events:
        raise Refused(tr("Something else happens than was recorded."))


def replayed(table: Table, moves: Sequence[Entry]) -> Iterator[State]:
    """The state before the first move and after each. It is one object, changed in place."""
    yield (state := table.first_state())
    for move in moves:
        action, events = table.codec.action(move.action or b""), table.codec.events(move.events or b"")
        try:
            play_again(table.game, state, move.seat or 0, action, events)
        except Refused as error:
            raise Refused(
                tr("This game's moves were made under earlier rules, and cannot be played again.")
            ) from error
        yield state


async def state_after(table: Table, moves: Sequence[Entry]) -> State:
    return table.codec.state(await snapshot_after(table, moves))


async def snapshot_after(table: Table, moves: Sequence[Entry]) -> bytes:
    return await heavy.SHORT.run(table.guild, _last_snapshot, table, moves)


def _last_snapshot(table: Table, moves: Sequence[Entry]) -> bytes:
    *_, state = replayed(table, moves)
    return encode(state)
