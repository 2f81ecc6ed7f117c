"""A table: one game in one channel, the people at it, and what remains to be done for it."""

import logging
import secrets
from enum import StrEnum
from functools import cached_property
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.catalog import GAMES, Game, State, View
from bot.games.refusal import Refused
from bot.games.shuffle import SEED_BYTES
from bot.games.variants import Chosen
from bot.i18n import tr
from bot.sessions.model.limits import DAMAGE, Count, Id, Seconds
from bot.sessions.model.lobby import Lobby
from bot.sessions.model.log import Authority, Entry, Kind, Member, News
from bot.sessions.model.pace import Pace
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.model.seat import PLAN_DROPPED, Seat
from bot.sessions.model.snapshots import FORMAT, Codec, codec_of, table_sizes

log = logging.getLogger(__name__)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    SHELVED = "shelved"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Pause(StrEnum):
    MODERATOR = "moderator"
    TIMED_OUT = "timed out"  # everyone, twice running
    CHANNEL_GONE = "channel gone"
    LOCKED = "locked"
    FORBIDDEN = "forbidden"
    REJECTED = "rejected"  # Discord will not take its post
    DAMAGED = "damaged"
    UNKNOWN = "unknown"


class JobKind(StrEnum):
    """The kinds of job, in the order in which they run. Computers go first, so that they share a post."""

    LOBBY = "lobby"
    COMPUTER = "computer"
    POST = "post"
    NOTICE = "notice"
    CALL = "call"
    CARD = "card"


class TableJob(Struct, forbid_unknown_fields=True):
    due: Seconds | None  # None waits for the table's next news, or a restart
    nonce: str
    failures: Count = 0


class Damaged(Refused):
    def __init__(self, table: "Table") -> None:
        if table.is_lesson:
            message = tr("This lesson cannot be loaded. `/learn` begins it afresh.")
        elif table.is_live:
            message = tr(
                "This game cannot be loaded, so it is paused, and kept as it is. "
                "A moderator can end it with `/mod end`, which also says whether it can be repaired."
            )
        else:
            message = tr("This game cannot be loaded, since what was saved of it is damaged.")
        super().__init__(message)
        self.table_id = table.id


class Table(Struct, dict=True, kw_only=True):
    id: int = 0
    key: str  # of its game
    edition: bytes
    guild: Id
    channel: Id
    parent: Id | None = None  # of a public thread: whoever sees it sees the game
    origin: str | None = None  # the control that opened it, so that a second tap finds it
    tournament: Id | None = None
    status: Status = Status.LOBBY
    pause: Pause | None = None
    host: Id
    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)]
    seed_only: bool = False  # the hash that it published covers nothing else
    active: Seconds  # when a person last did something here
    warned: Seconds | None = None  # of being shelved, or of lapsing
    last_outage: Count = 0  # the outages up to this number have been given back
    rated: bool = False
    lobby_message: Id | None = None
    entries: Count = 0  # the length of the log
    announced: Count = 0  # how much of the log is ready to be posted
    posted: Count | None = None
    pace: Pace
    variants: list[str] = []
    seats: list[Seat] = []
    lobby: Lobby = msgspec.field(default_factory=Lobby)
    jobs: dict[JobKind, TableJob] = {}
    due: Seconds | None = None
    format: int = FORMAT
    snapshot: bytes | None = None

    # Not part of its row.
    now: float  # when it was read
    preferences: dict[int, Preferences] = {}
    unsaved: list[Entry] = []
    damage: dict[str, str] = {}  # what is wrong, by field. Such a field holds a stand-in.
    pause_is_new: bool = False  # its damage has yet to be announced

    def __repr__(self) -> str:
        return f"<table {self.id}>"  # never the seed or the snapshot, wherever it is logged

    @property
    def game(self) -> Game:
        return GAMES[self.key]

    @property
    def is_lesson(self) -> bool:
        """Such a table has no row; see `lesson.table_of`."""
        return self.id < 0

    @property
    def is_open(self) -> bool:
        """Whether it takes up its channel."""
        return self.status in (Status.LOBBY, Status.PLAYING, Status.PAUSED)

    @property
    def is_live(self) -> bool:
        return self.is_open or self.status is Status.SHELVED

    @property
    def has_channel(self) -> bool:
        return self.status is not Status.SHELVED and self.pause is not Pause.CHANNEL_GONE

    @property
    def failing(self) -> bool:
        return any(job.failures for job in self.jobs.values())

    @property
    def stalled(self) -> float:
        return min((seat.wait.since for seat in self.seats if seat.wait), default=self.active)

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def sizes(self) -> range:
        try:
            return table_sizes(self.key, self.edition)
        except DAMAGE:  # found when the edition is used
            return self.game.rules.SEATS

    @property
    def capacity(self) -> int:
        return self.lobby.size or self.sizes[-1]

    @property
    def free_seats(self) -> int:
        """Neither taken nor held."""
        return max(0, self.capacity - len(self.seats) - len(self.lobby.invitations))

    @property
    def attended(self) -> bool:
        """With everyone away, or a seat on offer and nobody seated, computers do not play on alone.

        With a time bank they do, since the game must end in time.
        """
        if self.pace.time_bank:
            return True
        return any(seat.present for seat in self.seats) or not any(s.user or s.vacant for s in self.seats)

    @property
    def holders(self) -> list[Member]:
        """Everyone who has, or has had, a seat."""
        return [h.member for seat in self.seats for h in (*seat.past, seat.holder) if h.user]

    @property
    def to_act(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.awaited and self.status is Status.PLAYING]

    @property
    def faults(self) -> list[str]:
        """For the operator."""
        return [f"{field}: {fault}" for field, fault in sorted(self.damage.items())]

    @cached_property
    def codec(self) -> Codec:
        try:
            return codec_of(self.key, self.edition)
        except DAMAGE as error:
            raise self.damaged("edition", error) from error

    @cached_property
    def state(self) -> State:
        """Read only when asked for, so that a game that will not load can still be listed and ended."""
        self.require_sound()
        if self.snapshot is None:
            raise Refused(
                tr("That game has not started.") if self.is_open else tr("That game was cancelled.")
            )
        return self._decoded(self.snapshot)

    def _decoded(self, snapshot: bytes) -> State:
        rules, codec, blamed = self.game.rules, self.codec, "snapshot"
        try:
            if self.format != FORMAT:
                raise ValueError(f"it has format {self.format}, and this version reads {FORMAT}")
            state = codec.state(snapshot)
            if rules.seat_count(state) != len(self.seats):
                blamed = "seats"
                raise ValueError(f"there are {len(self.seats)}, and the snapshot has another number")
            if self.is_live and {n for n, s in enumerate(self.seats) if s.awaited} != {*rules.to_act(state)}:
                raise ValueError("it does not await those whom the seats await")
            blamed = "seats"
            for number, seat in enumerate(self.seats):
                if seat.plan:
                    codec.plan(seat.plan)
                for report in (each for each in seat.plan_reports if each != PLAN_DROPPED):
                    self.game.text.report_in_words(rules.view(state, number), report)
        except DAMAGE as error:
            raise self.damaged(blamed, error) from error
        return state

    def loads(self) -> bool:
        """Whether it has a board to show."""
        try:
            return self.codec is not None and self.state is not None
        except Refused:
            return False

    def require_sound(self) -> None:
        if self.damage:
            raise Damaged(self)

    def damaged(self, field: str, error: Exception) -> Damaged:
        """Note damage that shows only when a value is used."""
        if not self.damage and self.pause is not Pause.DAMAGED:
            log.error("Game %s cannot be loaded: %s: %s", self.id, field, error)
        self.damage.setdefault(field, str(error))
        return Damaged(self)

    @property
    def chosen(self) -> Chosen:
        return Chosen(tuple(self.variants), tuple(tuple(seat.variants) for seat in self.seats))

    def first_state(self) -> State:
        return self.game.setup(self.codec.edition, len(self.seats), self.seed, self.chosen)

    def view(self, seat: int | None) -> View:
        state = self.state
        try:
            return self.game.rules.view(state, seat)
        except DAMAGE as error:
            raise self.damaged("snapshot", error) from error

    def preferences_of(self, seat: Seat) -> Preferences:
        return self.preferences.get(seat.user or seat.leaver or 0, USUAL)

    def preferences_of_user(self, user: int) -> Preferences:
        return self.preferences.get(user, USUAL)

    def seat_of(self, user: int) -> int:
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        if self.status is Status.LOBBY:
            raise Refused(tr("You do not have a seat in this game. Join with `/game join`."))
        raise Refused(tr("You do not have a seat in this game. You can watch with `/board`."))

    def record_move(self, by: Kind, turn: int, seat: int, action: bytes, events: bytes) -> None:
        self.entries += 1
        self.unsaved.append(Entry(self.entries, self.now, by, turn, seat, action, events))

    def record_news(self, kind: Kind, news: News) -> None:
        self.entries += 1
        self.unsaved.append(Entry(self.entries, self.now, kind, news=news))

    def post_news(self, kind: Kind, news: News, authority: Authority | None = None) -> None:
        if authority:
            reason = authority.reason.casefold()
            named = tuple(member for member in self.holders if member.name.casefold() in reason)
            news = replace(news, by=authority.by, reason=authority.reason, named=named)
        self.record_news(kind, news)
        self.announce()

    def mark_active(self) -> None:
        self.active, self.warned = self.now, None

    def schedule(self, kind: JobKind) -> None:
        """A table has at most one job of each kind, so work that piles up is merged."""
        self.jobs[kind] = TableJob(self.now, secrets.token_hex(10))

    def announce(self) -> None:
        """A post that is still owed keeps its nonce, since Discord may have it already."""
        self.announced = self.entries
        if JobKind.POST in self.jobs:
            self.jobs[JobKind.POST].due = self.now
        else:
            self.schedule(JobKind.POST)

    def finish(self, kind: JobKind, job: TableJob) -> None:
        """Drop a job that has succeeded, unless newer work has taken its place."""
        if kind in self.jobs and self.jobs[kind].nonce == job.nonce:
            del self.jobs[kind]
