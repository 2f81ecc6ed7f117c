"""Log entries as lines of text."""

from collections.abc import Sequence
from itertools import groupby

from bot.discord_ui.names import marked, names_at, plain
from bot.sessions.table import Entry, Kind, Table

_NEWS = {
    Kind.RESIGNED: "{} resigned, and a computer takes over the seat.",
    Kind.CANCELLED: "{} ended the game early. It has no score.",
}


def story(table: Table, entries: Sequence[Entry], you: int | None = None) -> list[str]:
    lines: list[str] = []
    for is_move, run in groupby(entries, key=lambda entry: entry.events is not None):
        if is_move:
            events = [event for entry in run for event in table.codec.events(entry.events or b"")]
            lines += table.kind.rules.describe(table.view(None), events, names_at(table, you))
        else:
            lines += [news(table, entry) for entry in run]
    return lines


def news(table: Table, entry: Entry) -> str:
    return _NEWS[entry.kind].format(marked(entry.seat, f"**{plain(table.seats[entry.seat].name)}**"))


def latest(lines: list[str], most: int) -> str:
    return "\n".join(lines if len(lines) <= most else ["-# Earlier moves are in `/log`.", *lines[-most:]])
