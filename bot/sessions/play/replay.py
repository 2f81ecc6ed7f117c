"""Playing a game's log again."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Raw

from bot.catalog import Action, Event, Game, State
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Entry, Kind, taken_back
from bot.sessions.model.snapshots import Codec, encode
from bot.sessions.model.table import Table
from bot.sessions.workers import heavy


def standing_moves(entries: Sequence[Entry]) -> list[Entry]:
    """The moves of a whole log that were not taken back."""
    undone = taken_back(entries)
    return [entry for entry in entries if entry.events is not None and entry.number not in undone]


def chosen_by(table: Table, move: Entry, user: int | None) -> bool:
    """Whether they had the seat, and nothing moved for them. None is a computer in a seat of its own."""
    held = table.seats[move.seat or 0].holder_at(move.number).user == user
    return held and (user is None or move.kind in (Kind.PERSON, Kind.PLAN))


def had_seat(table: Table, user: int | None, entry: int) -> int | None:
    """The one that bore their name at that point of the log."""
    held = (n for n, seat in enumerate(table.seats) if user and seat.holder_at(entry).user == user)
    return next(held, None)


def play_again(game: Game, state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Events are compared as values, so a field that has since been added with a default does no harm."""
    if game.rules.apply(state, seat, action) != events:
        raise Refused(tr("Something else happens than was recorded."))


def replayed(table: Table, moves: Sequence[Entry]) -> Iterator[State]:
    stored = ((move.seat or 0, move.action or b"", move.events or b"") for move in moves)
    return played_again(table.game, table.codec, table.first_state(), stored)


def played_again(
    game: Game, codec: Codec, state: State, moves: Iterable[tuple[int, bytes | Raw, bytes | Raw]]
) -> Iterator[State]:
    """The state before the first move and after each. It is one object, changed in place."""
    yield state
    for seat, action, events in moves:
        try:
            play_again(game, state, seat, codec.action(action), codec.events(events))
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
