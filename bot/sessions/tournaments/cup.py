"""A cup is a tournament as a server holds it: with people, games, messages, and what remains to be done."""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.catalog import GAMES, Game
from bot.i18n import tr
from bot.sessions.model import snapshots
from bot.sessions.model.limits import Count, Id, Seconds
from bot.sessions.model.log import Member
from bot.sessions.model.pace import DAY, Pace
from bot.sessions.model.table import Pause
from bot.sessions.timing.deadlines import NOTABLE_OUTAGE, longest_game
from bot.sessions.tournaments.model import Entrant, Format, Match, Round, Tournament
from bot.sessions.tournaments.sizes import MOST_ROUNDS, default_rounds, table_sizes

FEWEST_PLAYERS, MOST_PLAYERS = 4, 128
SIGN_UP_LAPSES, BLOCKED_FOR = 14 * DAY, 7 * DAY
_LONGEST_STOP = 2 * DAY


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"


LIVE = (Stage.SIGN_UP, Stage.RUNNING)


class Board(StrEnum):
    """A message that is kept current."""

    SIGN_UP = "sign-up"
    STANDINGS = "standings"


class Step(Enum):
    PAIR = auto()
    OPEN_THREAD = auto()
    ANNOUNCE_ROUND = auto()
    REVIEW = auto()
    FINISH = auto()
    ANNOUNCE_END = auto()
    GIVE_UP = auto()


class Heading(Struct, frozen=True):
    """Enough to list a tournament, and to cancel it, even when the rest is damaged."""

    id: int
    guild: int
    channel: int
    organiser: int
    name: str
    stage: str


class Entry(Struct, frozen=True):
    member: Member
    withdrawn: bool = False


class Fixture(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A match, and the game in which it is played."""

    match: Match
    game: Id | None = None
    channel: Id | None = None  # None while it needs a thread
    asked: bool = False  # for that thread, so Discord may have made it
    replaced: bool = False  # it has had a second thread, and gets no third
    stopped: Seconds | None = None  # since when nobody could play on


class Blocked(Struct, frozen=True):
    why: Pause
    since: Seconds
    retry: Seconds


class Cup(Struct, dict=True, kw_only=True, forbid_unknown_fields=True):
    id: int = 0
    guild: Id
    channel: Id
    organiser: Id  # 0 once forgotten
    name: str
    stage: Stage = Stage.SIGN_UP
    seed: bytes
    entries: dict[int, Entry] = {}  # by entrant

    # The rest is stored as one value, and holds nobody's id or name.
    key: str  # of its game
    own_edition: str = ""  # unless it is the shipped one; it outlasts the server's copy
    format: Format
    table_size: int
    wanted_rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None
    pace: Pace
    nonce: str  # the start of each of its messages' nonces
    opened: Seconds
    length: Count = 0  # in rounds, once it has started
    rounds: list[list[Fixture]] = []
    byes: list[int | None] = []  # by round
    began: Seconds = 0  # its latest round
    reviewed: Seconds = 0
    announced: Count = 0  # rounds
    last_outage: Count = 0  # that it has taken into its times
    blocked: Blocked | None = None  # from its channel
    champions: list[int] | None = None  # None until they have been worked out
    endings: list[list[int]] = []  # the champions that each closing post has named
    messages: dict[Board, Id] = {}
    unshown: dict[Board, Count] = {}  # changes

    @property
    def game(self) -> Game:
        return GAMES[self.key]

    @property
    def edition(self) -> bytes:
        return self.own_edition.encode() or snapshots.default_edition(self.key)

    @property
    def allowed_sizes(self) -> range:
        return snapshots.table_sizes(self.key, self.edition)

    @property
    def title(self) -> str:
        return title_of(self.id, self.name)

    @property
    def is_live(self) -> bool:
        return self.stage in LIVE

    @property
    def tournament(self) -> Tournament:
        rounds = (
            Round(tuple(fixture.match for fixture in fixtures), bye)
            for fixtures, bye in zip(self.rounds, self.byes, strict=True)
        )
        entrants = tuple(Entrant(number, entry.withdrawn) for number, entry in self.entries.items())
        seats = tuple(self.allowed_sizes)
        return Tournament(self.format, self.table_size, seats, self.length, self.seed, entrants, (*rounds,))

    @property
    def unfinished(self) -> list[Fixture]:
        return [fixture for fixtures in self.rounds[-1:] for fixture in fixtures if not fixture.match.is_over]

    @property
    def homeless(self) -> Fixture | None:
        """The first that needs a thread."""
        return next((fixture for fixture in self.unfinished if fixture.channel is None), None)

    @property
    def sizes(self) -> list[int]:
        """Of a round's tables, with those who are in now, or with the fewest who can start."""
        players = sum(not entry.withdrawn for entry in self.entries.values())
        fewest = 2 if self.length else FEWEST_PLAYERS
        return table_sizes(max(players, fewest), self.table_size, self.allowed_sizes)

    @property
    def planned_rounds(self) -> int:
        players, seats = max(len(self.entries), FEWEST_PLAYERS), self.allowed_sizes
        return (
            self.length or self.wanted_rounds or default_rounds(self.format, players, self.table_size, seats)
        )

    @property
    def longest_round(self) -> float | None:
        """An odd number left can make a table larger than wanted."""
        possible = self.table_size + (self.table_size > 2)
        return longest_game(self.pace, min(possible, self.allowed_sizes[-1]))

    @cached_property
    def longest_stop(self) -> float:
        """After this, a game that cannot be played on is void."""
        return min(_LONGEST_STOP, self.longest_round or _LONGEST_STOP)

    def number_of(self, user: int) -> int | None:
        return next((number for number, entry in self.entries.items() if entry.member.id == user), None)

    def fixture_of(self, game: int) -> Fixture | None:
        return next((each for fixtures in self.rounds for each in fixtures if each.game == game), None)

    def changed(self, board: Board | None = None) -> None:
        """Left out, the current one. The standings wait for the first round, unless that is held up."""
        board = board or (Board.STANDINGS if self.length else Board.SIGN_UP)
        if board is Board.SIGN_UP or self.announced or self.blocked:
            self.unshown[board] = self.unshown.get(board, 0) + 1

    def give_back(self, began: float, ended: float) -> None:
        """Nobody could start it, or resume a game, during an outage."""

        def moved(moment: float) -> float:
            return ended - max(0, began - moment)

        self.opened, self.began, self.reviewed = moved(self.opened), moved(self.began), moved(self.reviewed)
        self.blocked = self.blocked and replace(self.blocked, since=moved(self.blocked.since))
        for fixture in self.unfinished:
            fixture.stopped = fixture.stopped and moved(fixture.stopped)
        if abs(ended - began) >= NOTABLE_OUTAGE:
            self.changed()  # the dates that it shows

    def next_step(self) -> tuple[float, Step] | None:
        """And when it is due. A time of 0 is at once."""
        return min(self._steps(), key=lambda step: step[0], default=None)

    def _steps(self) -> Iterator[tuple[float, Step]]:
        is_over = self.stage is Stage.RUNNING and self.tournament.is_over
        if is_over or (self.stage is Stage.FINISHED and self.champions is None):
            yield 0, Step.FINISH
        if self.stage is Stage.SIGN_UP:
            yield self.opened + SIGN_UP_LAPSES, Step.GIVE_UP
        elif work := self._work():
            if self.blocked:
                yield self.blocked.since + BLOCKED_FOR, Step.GIVE_UP
            if not (self.blocked and self.blocked.why is Pause.CHANNEL_GONE):
                yield max(work[0], self.blocked.retry) if self.blocked else work[0], work[1]

    def _work(self) -> tuple[float, Step] | None:
        if self.stage is not Stage.RUNNING:
            owed = self.length and self.endings[-1:] != [self.champions]
            return (0, Step.ANNOUNCE_END) if owed else None
        if self.homeless:
            return 0, Step.OPEN_THREAD
        if self.announced < len(self.rounds):
            return 0, Step.ANNOUNCE_ROUND
        if not self.unfinished:
            return 0, Step.PAIR
        ends = [each.stopped + self.longest_stop for each in self.unfinished if each.stopped is not None]
        return min([*ends, self.reviewed + DAY]), Step.REVIEW


def title_of(number: int, name: str) -> str:
    """Forgetting its organiser can leave nothing of a name."""
    return name.strip() or tr("Tournament {number}", number=number)
