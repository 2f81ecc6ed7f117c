"""What a game's package must provide."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from bot.games.commands import Command
from bot.games.menus import Composer
from bot.games.variants import STANDARD, Chosen, Variant

Edition = TypeVar("Edition")
State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
Event = TypeVar("Event")
Plan = TypeVar("Plan")


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    tie_breaks: tuple[int, ...]

    @property
    def ranks(self) -> list[tuple[int, int]]:
        """By seat. The higher is the better, and equals tie."""
        return list(zip(self.scores, self.tie_breaks, strict=True))

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(ranks := self.ranks)
        return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


class Followed(Struct, Generic[Action, Plan], frozen=True):
    action: Action | None  # None leaves the move to the player
    plan: Plan | None  # what remains of it
    report: str = ""


class Rules(Protocol[Edition, State, View, Action, Event, Plan]):
    """Seats are numbered from 0 in turn order. Text is Markdown, and `names` holds each seat's name.

    An edition is the map and cards that a game is played with. It never changes, so it is stored once,
    apart from the states that refer to it.
    """

    SEATS: range
    VARIANTS: tuple[Variant, ...]
    TURNS: int  # about how many a player takes
    TIE_BREAK: str  # how equal scores are ranked
    COMMANDS: tuple[Command[View], ...]

    def pack_edition(self, map_file: bytes | None = None) -> bytes:
        """The shipped edition, or one with the given map, as it is stored."""

    def open_edition(self, packed: bytes) -> Edition: ...

    def stored_types(self) -> tuple[Any, Any, Any, Any]:
        """The types that stored states, actions, events and plans decode to."""

    def setup(self, edition: Edition, seats: int, seed: bytes, variants: Chosen = STANDARD) -> State: ...

    def to_act(self, state: State) -> tuple[int, ...]:
        """Every seat that may move now; none once the game is over."""

    def turn(self, state: State) -> int:
        """A number that rises at each hand-over, and at the end."""

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        """Advance `state` in place and return the public events, or refuse and leave it untouched."""

    def result(self, state: State) -> Result | None: ...

    def conclude(self, state: State) -> None:
        """End the game where it stands, so that it has a result."""

    def revealed(self, earlier: State, later: State) -> list[str]:
        """The kinds of hidden thing that anyone has seen between two states of one game."""

    def actors(self, events: Sequence[Event]) -> set[int]:
        """The seats that made a move, or had one made for them."""

    def view(self, state: State, seat: int | None) -> View:
        """All that a seat may know, or with None, all that a spectator may."""

    def compose(self, view: View) -> Composer[Action]:
        """Yield menus to a seat that is to act, receive its picks, and return a legal action."""

    def safe_move(self, view: View) -> Action:
        """The least harmful legal action."""

    def compose_plan(self, view: View) -> Composer[Plan]:
        """Menus for a seat that is not to act. Their keys keep their meaning while others move."""

    def plan_in_words(self, view: View, plan: Plan) -> list[str]:
        """What it will do, and when it lapses."""

    def follow_plan(self, view: View, plan: Plan) -> Followed[Action, Plan]:
        """What the plan does now that its seat is to act."""

    def describe(self, view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """The events as lines in the past tense, so that "You" can stand for a name."""

    def headline(self, view: View) -> str:
        """Where the game stands, in a few words."""

    def standings(self, view: View, names: Sequence[str]) -> list[str]:
        """The public position."""

    def score_sheet(self, view: View, seat: int) -> list[str]:
        """A seat's final score, item by item."""

    def holdings(self, view: View) -> list[str]:
        """What only this seat knows."""

    def table_in_words(self, view: View) -> list[str]:
        """The cards on the table, for those who play without pictures."""

    def map_in_words(self, view: View, names: Sequence[str]) -> list[str]:
        """The rest of what the public picture shows."""

    def rulebook(self) -> str:
        """The rules page. Each `##` section is a topic of at most a screenful."""
