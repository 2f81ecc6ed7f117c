"""A table's log: its moves, and its news."""

from enum import StrEnum

from msgspec import Struct


class Member(Struct, frozen=True, array_like=True):
    id: int  # 0 for a computer, or someone forgotten
    name: str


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

    # What only moderators do.
    NUDGED = "nudged"
    EXTENDED = "extended"
    SKIPPED = "skipped"
    REPLACED = "replaced"
    REWOUND = "rewound"
    MOVED = "moved"
    SCORED = "scored"
    CONFIGURED = "configured"


class News(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that is needed to tell it, even when the game will not load."""

    who: Member | None = None
    to: Member | None = None
    by: Member | None = None  # a moderator
    reason: str = ""
    number: int = 0  # a time, a duration, a channel or a turn
    text: str = ""  # our own words
    back_to: int | None = None  # moves after this entry no longer count


class Entry(Struct, frozen=True):
    number: int
    at: float
    kind: Kind
    turn: int = 0
    seat: int | None = None
    action: bytes | None = None
    events: bytes | None = None
    news: News | None = None
