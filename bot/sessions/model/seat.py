"""A seat at a table, and the wait for its move."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.games.interface import Report
from bot.sessions.model.limits import Count, Id, Seconds
from bot.sessions.model.log import Kind, Member
from bot.sessions.model.preferences import USUAL, Preferences


class Notice(StrEnum):
    """What a person has yet to be told. A seat holds one, so notices that pile up become one message."""

    TURN = "turn"
    MISSED_DIGEST = "missed digest"  # of a turn
    SOON = "soon"
    LATE = "late"
    NUDGE = "nudge"
    OUTAGE = "outage"
    BACK = "back"
    SEATED = "seated"
    IDLE = "idle"
    OVER = "over"
    LOW = "low"  # their time bank
    VOTE = "vote"
    VOTED_OUT = "voted out"  # these two are for the one who has lost the seat
    RAN_OUT = "ran out"


PLAN_DROPPED = Report("dropped")
ABOUT_THE_TURN = (
    Notice.TURN,
    Notice.MISSED_DIGEST,
    Notice.SOON,
    Notice.LATE,
    Notice.NUDGE,
    Notice.OUTAGE,
    Notice.LOW,
)


class Ballot(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A vote on removing a seat's person."""

    number: Count  # of the log entry that opened it. Its buttons carry this.
    answers: dict[int, bool] = {}  # by seat, whether to remove them
    first_vote: Seconds | None = None


class Wait(Struct, omit_defaults=True, forbid_unknown_fields=True):
    since: Seconds
    told: Seconds  # when the person was last reminded
    entry: int = 0  # how much of the log was to be posted when it began
    hours: Preferences = USUAL  # the quiet hours that stop it, which last the turn
    extra: Seconds = 0  # seconds given back after downtime, or by a moderator
    carried: Seconds = 0  # what its seat carried when a move ended it
    late: bool = False
    forced: Kind | None = None  # how the rest of this turn is played for them
    consulted: bool = False  # their plan has had its say
    undone: bool = False  # they have finished this turn once, and taken that back
    warned: bool = False  # that their time bank is running out
    ballot: Ballot | None = None  # the one that lapsed when a move ended it


class Holder(Struct, frozen=True, array_like=True):
    user: Id | None  # None for a computer of its own, and 0 for someone forgotten
    name: str
    until: int = 0  # the last log entry that was theirs

    @property
    def member(self) -> Member:
        return Member(self.user or 0, self.name)


class Seat(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str  # as a `Member`'s
    user: Id | None = None
    level: str | None = None  # set when it belongs to a computer
    joined: int = 0  # its place in the lobby, before the seats were shuffled
    leaver: Id | None = None  # whose name it still bears, now that they have gone
    past: list[Holder] = []  # whose names it bore before
    forgotten: list[int] = []  # short hashes of those who saw its secrets, and then had their ids erased
    vacant: bool = False  # the first who asks may take it
    barred: Id | None = None  # the moderator who offered it
    variants: list[str] = []
    newcomer: bool = False  # when its person sat down, they had finished no game of this kind, and no lesson
    hinted: bool = False  # in a rated game, as its last person
    prompt: int = 0  # rises whenever the seat's controls must stop working
    recap_from: Count = 0  # the log entry that ended its person's latest turn
    awaited: bool = False
    wait: Wait | None = None  # while a person is awaited
    last_wait: Wait | None = None  # the one that its latest turn ended, which an undo brings back
    carried: Seconds = 0  # seconds that this turn has more, or less, if its clock starts again
    notice: Notice | None = None
    timeouts: int = 0  # in a row
    wakes: Seconds | None = None  # if the first turn that they owe began in quiet hours, when those end
    ballot: Ballot | None = None
    spent: Seconds = 0  # of its time bank, up to `spending`
    spending: Seconds | None = None  # since when its time bank has been running
    turn_times: list[Count] = []  # seconds, until they go into its person's record
    away: Seconds | None = None  # until when
    plan: bytes | None = None
    plan_reports: list[Report] = []
    score: int | None = None
    rated_from: tuple[float, float] | None = None  # its starter's mu and sigma, should they be forgotten
    place: int | None = None  # from 1; see `results.places`

    @property
    def member(self) -> Member:
        return self.holder.member

    @property
    def present(self) -> bool:
        return self.user is not None and self.away is None

    @property
    def won(self) -> bool:
        return self.place == 1

    @property
    def holder(self) -> Holder:
        """Whose name it bears."""
        return Holder(self.leaver if self.user is None else self.user, self.name)

    @property
    def starter(self) -> Holder:
        return self.past[0] if self.past else self.holder

    @property
    def has_substitute(self) -> bool:
        return self.starter.user != self.holder.user

    @property
    def abandoned(self) -> bool:
        """Whether a computer took it over from a person."""
        return self.level is not None and self.leaver is not None

    @property
    def seen_by(self) -> set[int]:
        return {holder.user for holder in (*self.past, self.holder) if holder.user}

    def holder_at(self, entry: int) -> Holder:
        return next((holder for holder in self.past if entry <= holder.until), self.holder)

    def hand_to(self, member: Member | None, level: str, entries: int) -> None:
        """Nothing of its last holder stays, except that they have seen it."""
        if member is None:
            self.leaver, self.user, self.level = self.holder.user, None, self.level or level
        else:
            if member.id != self.holder.user:
                self.past.append(Holder(self.holder.user, self.name, entries))
            self.name, self.user, self.level, self.leaver = member.name, member.id, None, None
        self.prompt += 1
        self.carried = max(0, self.carried)
        self.vacant, self.barred, self.timeouts, self.plan_reports = False, None, 0, []
        self.wait = self.last_wait = self.notice = self.away = self.plan = self.ballot = None

    def drop_plan(self) -> None:
        """Other than by its owner's wish, so they are told."""
        if self.plan:
            self.plan, self.plan_reports = None, [*self.plan_reports, PLAN_DROPPED]

    def rename(self, names: Mapping[int, str]) -> None:
        self.name = names.get(self.holder.user or 0, self.name)
        self.past = [replace(each, name=names.get(each.user or 0, each.name)) for each in self.past]
