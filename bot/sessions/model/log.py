"""A table's log: its moves, and its news."""

import math
from collections.abc import Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from bot.sessions.model.limits import Count, Seconds
from bot.sessions.model.settings import Settings


class Member(Struct, frozen=True, array_like=True):
    """With id 0, a computer, whose name is its number; or someone forgotten, who has none."""

    id: int
    name: str


FORGOTTEN = Member(0, "")
ERASED = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands in a moderator's reason for someone forgotten


class Authority(NamedTuple):
    """A moderator, and why they act."""

    by: Member
    reason: str = ""


class Kind(StrEnum):
    # Moves, by who made them. The table is never told which were planned.
    PERSON = "person"
    PLAN = "plan"
    COMPUTER = "computer"
    STAND_IN = "stand-in"
    SAFE_MOVE = "safe-move"

    # News of the table.
    RESIGNED = "resigned"
    CANCELLED = "cancelled"
    TIMED_OUT = "timed out"
    UNDONE = "undone"
    AWAY = "away"
    BACK = "back"
    IDLE = "idle"
    SHELVED = "shelved"
    PAUSED = "paused"
    RESUMED = "resumed"
    TOOK_SEAT = "took seat"
    RESTORED = "restored"
    OVERDUE = "overdue"
    VOTED = "voted"
    VOTED_OUT = "voted out"
    RAN_OUT = "ran out"  # of their time bank

    # What only moderators do.
    NUDGED = "nudged"
    EXTENDED = "extended"
    SKIPPED = "skipped"
    REPLACED = "replaced"
    REWOUND = "rewound"
    MOVED = "moved"
    SCORED = "scored"
    VOIDED = "voided"
    CONFIGURED = "configured"
    MAP_ADDED = "map added"
    MAP_REMOVED = "map removed"
    STARTED = "started"
    INVITED = "invited"
    REMOVED = "removed"
    BARRED = "barred"
    UNBARRED = "unbarred"
    CUP_STARTED = "tournament started"
    CUP_MOVED = "tournament moved"
    CUP_CANCELLED = "tournament cancelled"

    # Never stored: it stands for entries that are missing or damaged.
    UNREADABLE = "unreadable"


MOVES = (Kind.PERSON, Kind.PLAN, Kind.COMPUTER, Kind.STAND_IN, Kind.SAFE_MOVE)


class News(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that is needed to tell it, even when the game will not load."""

    who: Member | None = None
    to: Member | None = None
    by: Member | None = None  # a moderator
    reason: str = ""
    named: tuple[Member, ...] = ()  # in the reason, so that a name can be erased after it has changed
    number: int = 0  # a time, a duration, a channel, a turn, a game or a tournament
    code: str = ""  # a `Pause`, or how a late turn is played
    map: str = ""  # its name
    changed: tuple[str, ...] = ()  # fields of `settings`
    settings: Settings | None = None
    back_to: int | None = None  # moves after this entry no longer count


class Entry(Struct, frozen=True):
    number: int
    at: Seconds
    kind: Kind
    turn: Count = 0
    seat: Count | None = None
    action: bytes | None = None
    events: bytes | None = None
    news: News | None = None


def unreadable(number: int) -> Entry:
    return Entry(number, 0, Kind.UNREADABLE, news=News())


def taken_back(entries: Sequence[Entry]) -> set[int]:
    """The numbers of the moves that a later one of these entries undid or rewound."""
    numbers, kept_until = set(), math.inf
    for entry in reversed(entries):
        if entry.news and entry.news.back_to is not None:
            kept_until = min(kept_until, entry.news.back_to)
        elif (entry.events is not None or entry.kind is Kind.UNREADABLE) and entry.number > kept_until:
            numbers.add(entry.number)
    return numbers


def sound_part(entries: Sequence[Entry]) -> list[Entry]:
    """Up to the first that cannot be read. One that a rewind has taken back does no harm."""
    undone = taken_back(entries)
    return list(takewhile(lambda entry: entry.kind is not Kind.UNREADABLE or entry.number in undone, entries))
