"""People's names in messages: always text, never markup."""

import re
import unicodedata

from bot.i18n import You, tr
from bot.pictures.marks import MARKS
from bot.sessions.model.log import Member
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Table
from bot.sessions.text import display_name

_MARKUP = re.compile(r"([\\*_~`|>#\[\]()-])")
_OPENS_TOKEN = re.compile(r"([@<:])")  # of a mention, a timestamp, an emoji or a link
_STEERS_TEXT = re.compile(
    "[\x00-\x1f\x85\u2028-\u202e\u2060\u2066-\u2069]"
)  # line ends, and marks that we use
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def plain(text: str) -> str:
    """discord.py's own escaping lets links, channel mentions and timestamps through."""
    return _OPENS_TOKEN.sub("\\1\N{ZERO WIDTH SPACE}", _MARKUP.sub(r"\\\1", isolated(text)))


def isolated(text: str) -> str:
    """On one line, and unable to reorder the words and numbers beside it."""
    line = _STEERS_TEXT.sub(" ", text).strip()
    if line.isascii() or all(unicodedata.bidirectional(letter) not in _RIGHT_TO_LEFT for letter in line):
        return line
    return f"\N{FIRST STRONG ISOLATE}{line}\N{POP DIRECTIONAL ISOLATE}"


def name_of(seat: Seat) -> str:
    return shown_name(seat.member, computer=seat.abandoned) + (" 💤" if seat.away else "")


def shown_name(member: Member, *, computer: bool = False) -> str:
    """`computer` is whether one plays under a person's name."""
    return plain(display_name(member)) + (" 🤖" if computer else "")


def marked(seat: int, name: str) -> str:
    return f"{MARKS[seat].emoji}\N{NO-BREAK SPACE}{name}"


def names_at(table: Table, you: int | None = None) -> list[str]:
    """Each seat's name after the mark that its pieces bear."""
    return [
        you_at(n) if n == you else marked(n, f"**{name_of(seat)}**") for n, seat in enumerate(table.seats)
    ]


def you_at(seat: int) -> You:
    # Translators: alone, in a list of the players' names.
    you = You(marked(seat, "**" + tr("You") + "**"))
    you.subject = marked(seat, "**" + tr("You", "subject of a sentence") + "**")
    return you


def names_after(table: Table, entry: int) -> list[str]:
    """The same, for those who had the seats at that point of the log."""
    return [
        marked(n, f"**{shown_name(seat.holder_at(entry).member)}**") for n, seat in enumerate(table.seats)
    ]


def title_of(table: Table) -> str:
    return tr("{game} · game {number}", game=table.game.title, number=table.id)


def link_to(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild}/{table.channel}"
