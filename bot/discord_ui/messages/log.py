"""Log entries as lines of text."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from bot.discord_ui.messages.names import marked, plain, shown_name
from bot.discord_ui.messages.times import dated, duration, relative
from bot.sessions.model.log import Entry, Kind, Member, News, taken_back
from bot.sessions.model.table import Table

_BY_COMPUTER = (Kind.COMPUTER, Kind.STAND_IN)
_NEWS = {
    Kind.RESIGNED: "{who} resigned, and ranks last. A computer takes over the seat.",
    Kind.CANCELLED: "{actor} ended the game early. It has no score, and is unrated.",
    Kind.TIMED_OUT: "⏰ {who} ran out of time, so {remedy}.",
    Kind.UNDONE: "↩️ {who} took back their last move.",
    Kind.AWAY: "{who} is away until {date}.",
    Kind.BACK: "{who} is back.",
    Kind.IDLE: "Nobody has moved for a month. Unless someone does, the game is shelved {soon}.",
    Kind.SHELVED: "The game is shelved, and the channel is free. It is kept: `/game resume` brings it back.",
    Kind.PAUSED: "⏸️ The game is paused, because {text}.",
    Kind.RESUMED: "▶️ {actor} resumed the game.",
    Kind.TOOK_SEAT: "{to} took the seat of {who}.",
    Kind.NUDGED: "{actor} nudged whoever is awaited.",
    Kind.EXTENDED: "{actor} extended this turn by {length}.",
    Kind.SKIPPED: "{actor} skipped the turn of {who}, who gets the safest move.",
    Kind.REPLACED: "{actor} gave the seat of {who} to {successor}.",
    Kind.REWOUND: "{actor} rewound the game to turn {number}. It is now unrated.",
    Kind.MOVED: "{actor} moved the game to <#{number}>.",
    Kind.SCORED: "{actor} was the last person here, and ended the game. It is scored as it stands.",
    Kind.VOIDED: "{actor} took game {number} out of the ratings. It is now unrated.",
    Kind.CONFIGURED: "{actor} {text}.",
}
_BY_A_MODERATOR = {
    Kind.PAUSED: "⏸️ {actor} paused the game.",
    Kind.SCORED: "{actor} ended the game early. It is scored as it stands, and is unrated.",
}


def story(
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
    headed = None
    for is_move, group in groupby(entries, key=lambda entry: entry.news is None):
        if not is_move:
            lines += [told(entry.kind, entry.news, table.holders) for entry in group if entry.news]
            continue
        for (turn, struck, names), moves in _runs(table, list(group), you, undone, numbered=numbered):
            events = [event for move in moves for event in table.codec.events(move.events or b"")]
            sentences = table.game.text.describe(table.view(None), events, names)
            if turn != headed:
                lines.append(f"-# Turn {turn}")
                headed = turn
            lines += [f"~~{sentence}~~ (taken back)" for sentence in sentences] if struck else sentences
    return lines


def _runs(
    table: Table, moves: Sequence[Entry], you: int | None, undone: Collection[int], *, numbered: bool
) -> Iterator[tuple[tuple[int | None, bool, tuple[str, ...]], Iterator[Entry]]]:
    """Moves that can be told together. No seat changes hands among these, since that would be news."""
    holders = [seat.holder_at(moves[0].number) for seat in table.seats]
    by_computer = {move.seat: move.kind in _BY_COMPUTER for move in reversed(moves)}

    def key(move: Entry) -> tuple[int | None, bool, tuple[str, ...]]:
        by_computer[move.seat] = move.kind in _BY_COMPUTER
        names = (
            "You"
            if you is not None and holder.user == you
            else shown_name(holder.name, computer=by_computer.get(seat, False) and holder.user is not None)
            for seat, holder in enumerate(holders)
        )
        marked_names = tuple(marked(seat, f"**{name}**") for seat, name in enumerate(names))
        return move.turn if numbered else None, move.number in undone, marked_names

    return groupby(moves, key)


def told(kind: Kind, news: News, players: Sequence[Member] = ()) -> str:
    """`players` have their names as they are now."""

    def name(member: Member | None) -> str:
        current = next((player for player in players if member and player.id == member.id), member)
        return f"**{plain(current.name)}**" if current else "The bot"

    open_seat = "whoever asks first; a computer plays it meanwhile" if news.number else "a computer"
    template = (_BY_A_MODERATOR.get(kind) if news.by else None) or _NEWS[kind]
    sentence = template.format(
        who=name(news.who),
        to=name(news.to),
        actor=f"Moderator {name(news.by)}" if news.by else name(news.who),
        successor=name(news.to) if news.to else open_seat,
        remedy="a computer plays their turn" if news.text == Kind.STAND_IN else "they get the safest move",
        number=news.number,
        date=dated(news.number),
        soon=relative(news.number),
        length=duration(news.number) if kind is Kind.EXTENDED else "",
        text=news.text,
    )
    return (
        f"{sentence} Reason: {plain(news.reason) or 'none given'}"
        if news.by and kind is not Kind.CONFIGURED
        else sentence
    )


def latest(lines: list[str], most: int) -> str:
    return "\n".join(lines if len(lines) <= most else ["-# Earlier moves are in `/log`.", *lines[-most:]])
