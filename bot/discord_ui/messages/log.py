"""Log entries as lines of text."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from bot.discord_ui.messages.names import marked, shown_name, you_at
from bot.discord_ui.messages.news import news_in_words
from bot.i18n import cached_per_language, tr
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Entry, Kind, News, taken_back
from bot.sessions.model.seat import Holder
from bot.sessions.model.table import Status, Table

_BY_COMPUTER = (Kind.COMPUTER, Kind.STAND_IN)


def log_lines(
    table: Table,
    entries: Sequence[Entry],
    you: int | None = None,
    *,
    undone: Collection[int] = (),
    numbered: bool = False,
) -> list[str]:
    """`you` is the reader's id. `undone` holds moves that were taken back after the last of these entries."""
    undone = {*undone, *taken_back(entries)}
    lines: list[str] = []
    headed, view = None, table.view(None) if any(entry.news is None for entry in entries) else None
    for is_move, group in groupby(entries, key=lambda entry: entry.news is None):
        if not is_move or view is None:
            lines += [_news(table, entry, struck=entry.number in undone) for entry in group]
            continue
        for (turn, struck, names), moves in _runs(table, list(group), you, undone, numbered=numbered):
            try:
                events = [event for move in moves for event in table.codec.events(move.events or b"")]
                sentences = table.game.text.describe(view, events, names)
            except DAMAGE as error:
                lines.append(_gap(table, error, struck=struck))
                continue
            if turn != headed:
                lines.append("-# " + tr("Turn {turn}", turn=turn))
                headed = turn
            lines += (
                [tr("~~{move}~~ (taken back)", move=sentence) for sentence in sentences]
                if struck
                else sentences
            )
    return lines


def _news(table: Table, entry: Entry, *, struck: bool) -> str:
    if entry.news is None or entry.kind is Kind.UNREADABLE:
        return _gap(table, ValueError(f"entry {entry.number} is missing, or cannot be read"), struck=struck)
    return news_in_words(entry.kind, entry.news, table.holders)


def _gap(table: Table, error: Exception, *, struck: bool) -> str:
    """It stops a running game, unless a rewind has already gone back past it."""
    if table.status is Status.PLAYING and not struck:
        raise table.damaged("log", error) from error
    return news_in_words(Kind.UNREADABLE, News())


def _runs(
    table: Table, moves: Sequence[Entry], you: int | None, undone: Collection[int], *, numbered: bool
) -> Iterator[tuple[tuple[int | None, bool, tuple[str, ...]], Iterator[Entry]]]:
    """Moves that can be told together. No seat changes hands among these, since that would be news."""
    holders = [seat.holder_at(moves[0].number) for seat in table.seats]
    names = [_name(seat, holder, you, by_computer=False) for seat, holder in enumerate(holders)]
    standing_in = [_name(seat, holder, you, by_computer=True) for seat, holder in enumerate(holders)]
    by_computer = {move.seat: move.kind in _BY_COMPUTER for move in reversed(moves)}

    def key(move: Entry) -> tuple[int | None, bool, tuple[str, ...]]:
        by_computer[move.seat] = move.kind in _BY_COMPUTER
        shown = tuple((standing_in if by_computer.get(seat) else names)[seat] for seat in range(len(names)))
        return move.turn if numbered else None, move.number in undone, shown

    return groupby(moves, key)


@cached_per_language(1024)
def _name(seat: int, holder: Holder, you: int | None, *, by_computer: bool) -> str:
    if you is not None and holder.user == you:
        return you_at(seat)
    return marked(seat, f"**{shown_name(holder.member, computer=by_computer and holder.user is not None)}**")


def latest(lines: list[str], most: int, room: int = 4000, pointer: str = "") -> str:
    """At most so many of the last lines, in about so many characters. `pointer` says where the rest are."""
    kept = lines[-most:]
    while len(kept) > 1 and sum(len(line) + 1 for line in kept) > room:
        del kept[0]
    pointer = pointer or tr("Earlier moves are in `/log`.")
    return "\n".join(kept if kept == lines else [f"-# {pointer}", *kept])
