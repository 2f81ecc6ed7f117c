"""Log entries as lines of text."""

from collections.abc import Sequence
from itertools import groupby

from bot.discord_ui.names import names_at, plain
from bot.discord_ui.times import dated, duration, relative
from bot.sessions.log import Entry, Kind, Member, News
from bot.sessions.table import Table

_NEWS = {
    Kind.RESIGNED: "{who} resigned, and a computer takes over the seat.",
    Kind.CANCELLED: "{actor} ended the game early. It has no score.",
    Kind.TIMED_OUT: "⏰ {who} ran out of time, so {remedy}.",
    Kind.UNDONE: "↩️ {who} took back their last move.",
    Kind.AWAY: "{who} is away until {date}. A computer plays for them, as long as anyone else is here.",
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
    Kind.SCORED: "{actor} ended the game early, and it is scored as it stands.",
    Kind.CONFIGURED: "{actor} {text}.",
}


def story(table: Table, entries: Sequence[Entry], you: int | None = None) -> list[str]:
    lines: list[str] = []
    for is_move, run in groupby(entries, key=lambda entry: entry.news is None):
        if is_move:
            events = [event for entry in run for event in table.codec.events(entry.events or b"")]
            lines += table.kind.rules.describe(table.view(None), events, names_at(table, you))
        else:
            lines += [told(entry.kind, entry.news) for entry in run if entry.news]
    return lines


def told(kind: Kind, news: News) -> str:
    def name(member: Member | None) -> str:
        return f"**{plain(member.name)}**" if member else "The bot"

    open_seat = "whoever asks first; a computer plays it meanwhile" if news.number else "a computer"
    template = "⏸️ {actor} paused the game." if kind is Kind.PAUSED and news.by else _NEWS[kind]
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
