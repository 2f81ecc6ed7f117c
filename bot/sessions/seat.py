"""A seat at a table, and the wait for its move."""

from enum import StrEnum

from msgspec import Struct

from bot.sessions.log import Kind, Member


class Notice(StrEnum):
    """What a person has yet to be told. A seat holds one, so notices that pile up become one message."""

    TURN = "turn"
    SOON = "soon"
    LATE = "late"
    NUDGE = "nudge"
    OUTAGE = "outage"
    BACK = "back"
    SEATED = "seated"
    IDLE = "idle"
    OVER = "over"


ABOUT_THE_TURN = (Notice.TURN, Notice.SOON, Notice.LATE, Notice.NUDGE, Notice.OUTAGE)


class Wait(Struct, omit_defaults=True, forbid_unknown_fields=True):
    since: float
    told: float  # when the person was last reminded
    extra: float = 0  # seconds given back after downtime, or by a moderator
    late: bool = False
    forced: Kind | None = None  # how the rest of this turn is played for them
    consulted: bool = False  # their plan has had its say


class Seat(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    user: int | None = None
    level: str | None = None  # set when it belongs to a computer
    joined: int = 0  # its place in the lobby, before the seats were shuffled
    former: list[int] = []  # others who have seen its secrets
    vacant: bool = False  # the first who asks may take it
    barred: int | None = None  # the moderator who offered it
    variants: list[str] = []
    prompt: int = 0  # rises whenever the seat's controls must stop working
    recap_from: int = 0  # the log entry that ended its person's latest turn
    awaited: bool = False
    wait: Wait | None = None  # while a person is awaited
    notice: Notice | None = None
    timeouts: int = 0  # in a row
    away: float | None = None  # until when
    plan: bytes | None = None
    plan_reports: list[str] = []
    score: int | None = None
    won: bool = False

    @property
    def member(self) -> Member:
        return Member(self.user or 0, self.name)

    @property
    def present(self) -> bool:
        return self.user is not None and self.away is None

    def hand_to(self, member: Member | None, level: str) -> None:
        """Nothing of its last holder stays, except that they have seen it."""
        self.former += [self.user] if self.user is not None and self.user not in self.former else []
        self.name, self.user, self.level = (
            (member.name, member.id, None) if member else (self.name, None, level)
        )
        self.prompt += 1
        self.vacant, self.barred, self.timeouts, self.plan_reports = False, None, 0, []
        self.wait = self.notice = self.away = self.plan = None
