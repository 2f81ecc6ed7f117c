"""A table: one game in one channel, the people at it, and what remains to be done for it."""

import logging
import secrets
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from bot.catalog import GAMES, Game
from bot.games.refusal import Refused
from bot.games.variants import Chosen
from bot.sessions.snapshots import FORMAT, Codec

log = logging.getLogger(__name__)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Chore(StrEnum):
    """The kinds of job, in the order in which they run. Computers go first, so that they share a post."""

    LOBBY = "lobby"
    COMPUTER = "computer"
    POST = "post"


class Job(Struct, forbid_unknown_fields=True):
    due: float | None  # None waits for the table's next move, or a restart
    nonce: str
    failures: int = 0


class Member(NamedTuple):
    id: int
    name: str


class Seat(Struct, forbid_unknown_fields=True):
    name: str
    user: int | None = None
    level: str | None = None  # set while a computer plays it
    variants: list[str] = []
    prompt: int = 0  # rises whenever the seat's controls must stop working
    recap_from: int = 0  # the log entry that ended its latest turn


class Kind(StrEnum):
    """What a log entry records: a move and who made it, or news of the table."""

    PERSON = "person"
    COMPUTER = "computer"
    RESIGNED = "resigned"
    CANCELLED = "cancelled"


class Entry(Struct, frozen=True):
    number: int
    at: float
    turn: int
    seat: int
    kind: Kind
    action: bytes | None = None
    events: bytes | None = None


class Damaged(Refused):
    def __init__(self) -> None:
        super().__init__(
            "This game cannot be loaded, so it is paused, and kept as it is. The bot's operator can see why "
            "in its log. To free the channel, the host can use `/game cancel`."
        )


class Table(Struct, dict=True, kw_only=True):
    id: int = 0
    game: str
    edition: bytes
    guild: int
    channel: int
    status: Status = Status.LOBBY
    host: int
    seed: bytes
    created: float
    lobby_message: int | None = None
    entries: int = 0  # the length of the log
    announced: int = 0  # how much of the log is ready to be posted
    posted: int = 0
    pinged_turn: int | None = None
    variants: list[str] = []
    seats: list[Seat] = []
    jobs: dict[Chore, Job] = {}
    format: int = FORMAT
    snapshot: bytes | None = None

    now: float  # when it was read
    unsaved: list[Entry] = []

    def __repr__(self) -> str:
        return f"<table {self.id}>"  # never the seed or the snapshot, wherever it is logged

    @property
    def kind(self) -> Game:
        return GAMES[self.game]

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def due(self) -> float | None:
        return min((job.due for job in self.jobs.values() if job.due is not None), default=None)

    @property
    def failing(self) -> bool:
        return any(job.failures for job in self.jobs.values())

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.game, self.edition)

    @cached_property
    def state(self) -> Any:
        """Read only when asked for, so that a game that will not load can still be ended."""
        if self.snapshot is None:
            raise Refused("That game has not started." if self.is_open else "That game was cancelled.")
        try:
            if self.format != FORMAT:
                raise ValueError(f"its snapshot has format {self.format}, and this version reads {FORMAT}")
            return self.codec.state(self.snapshot)
        except (ValueError, msgspec.DecodeError) as error:
            log.error("Game %s cannot be loaded: %s", self.id, error)
            raise Damaged from error

    def first_state(self) -> Any:
        variants = Chosen(tuple(self.variants), tuple(tuple(seat.variants) for seat in self.seats))
        return self.kind.rules.setup(self.codec.edition, len(self.seats), self.seed, variants)

    @property
    def turn(self) -> int:
        return self.kind.rules.turn(self.state)

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.kind.rules.to_act(self.state) if self.status is Status.PLAYING else ()

    def view(self, seat: int | None) -> Any:
        return self.kind.rules.view(self.state, seat)

    def seat_of(self, user: int) -> int:
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        hint = "Join with `/game join`." if self.status is Status.LOBBY else "You can watch with `/board`."
        raise Refused(f"You do not have a seat in this game. {hint}")

    def record(
        self, turn: int, seat: int, kind: Kind, action: bytes | None = None, events: bytes | None = None
    ) -> None:
        self.entries += 1
        self.unsaved.append(Entry(self.entries, self.now, turn, seat, kind, action, events))

    def schedule(self, chore: Chore) -> None:
        """A table has at most one job of each kind, so work that piles up is merged."""
        self.jobs[chore] = Job(self.now, secrets.token_hex(12))

    def announce(self) -> None:
        self.announced = self.entries
        self.schedule(Chore.POST)

    def finish(self, chore: Chore, job: Job) -> None:
        """Drop a job that has succeeded, unless newer work has taken its place."""
        if chore in self.jobs and self.jobs[chore].nonce == job.nonce:
            del self.jobs[chore]
