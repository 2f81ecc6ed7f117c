"""A table: one game in one channel, the people at it, and what remains to be done for it."""

import logging
import secrets
from enum import StrEnum
from functools import cached_property

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.catalog import GAMES, Game, State, View
from bot.games.refusal import Refused
from bot.games.variants import Chosen
from bot.i18n import tr
from bot.sessions.model.log import Authority, Entry, Kind, Member, News
from bot.sessions.model.pace import Pace
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.model.seat import Seat
from bot.sessions.model.snapshots import FORMAT, Codec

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


class TableJob(Struct, forbid_unknown_fields=True):
    due: float | None  # None waits for the table's next news, or a restart
    nonce: str
    failures: int = 0


class Damaged(Refused):
    def __init__(self, table_id: int) -> None:
        super().__init__(
            tr(
                "This game cannot be loaded, so it is paused, and kept as it is. "
                "A moderator can repair it with `/mod rewind`, or end it."
            )
        )
        self.table_id = table_id


class Table(Struct, dict=True, kw_only=True):
    id: int = 0
    key: str  # of its game
    edition: bytes
    guild: int
    channel: int
    parent: int | None = None  # of a public thread: whoever sees it sees the game
    origin: str | None = None  # the control that opened it, so that a second tap finds it
    status: Status = Status.LOBBY
    pause: Pause | None = None
    host: int
    seed: bytes
    active: float  # when a person last did something here
    warned: float | None = None  # of being shelved
    last_outage: int = 0  # the outages up to this number have been given back
    rated: bool = False
    lobby_message: int | None = None
    entries: int = 0  # the length of the log
    announced: int = 0  # how much of the log is ready to be posted
    posted: int | None = None
    pace: Pace
    variants: list[str] = []
    seats: list[Seat] = []
    jobs: dict[JobKind, TableJob] = {}
    due: float | None = None
    format: int = FORMAT
    snapshot: bytes | None = None

    # Not part of its row.
    now: float  # when it was read
    preferences: dict[int, Preferences] = {}
    unsaved: list[Entry] = []

    def __repr__(self) -> str:
        return f"<table {self.id}>"  # never the seed or the snapshot, wherever it is logged

    @property
    def game(self) -> Game:
        return GAMES[self.key]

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
    def attended(self) -> bool:
        """With everyone away, or a seat on offer and nobody seated, computers do not play on alone."""
        return any(seat.present for seat in self.seats) or not any(s.user or s.vacant for s in self.seats)

    @property
    def holders(self) -> list[Member]:
        """Everyone who has, or has had, a seat."""
        return [h.member for seat in self.seats for h in (*seat.past, seat.holder) if h.user]

    @property
    def to_act(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.awaited and self.status is Status.PLAYING]

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.key, self.edition)

    @cached_property
    def state(self) -> State:
        """Read only when asked for, so that a game that will not load can still be listed and ended."""
        if self.snapshot is None:
            raise Refused(
                tr("That game has not started.") if self.is_open else tr("That game was cancelled.")
            )
        try:
            if self.format != FORMAT:
                raise ValueError(f"its snapshot has format {self.format}, and this version reads {FORMAT}")
            return self.codec.state(self.snapshot)
        except (ValueError, msgspec.DecodeError) as error:
            log.error("Game %s cannot be loaded: %s", self.id, error)
            raise Damaged(self.id) from error

    @property
    def chosen(self) -> Chosen:
        return Chosen(tuple(self.variants), tuple(tuple(seat.variants) for seat in self.seats))

    def first_state(self) -> State:
        return self.game.setup(self.codec.edition, len(self.seats), self.seed, self.chosen)

    def view(self, seat: int | None) -> View:
        return self.game.rules.view(self.state, seat)

    def preferences_of(self, seat: Seat) -> Preferences:
        return self.preferences.get(seat.user or 0, USUAL)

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
