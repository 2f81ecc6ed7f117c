"""What a game's package must provide."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from bot.games.commands import Command
from bot.games.menus import Composer

Edition = TypeVar("Edition")
State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
Event = TypeVar("Event")


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Rules(Protocol[Edition, State, View, Action, Event]):
    """Seats are numbered from 0 in turn order. Text is Markdown, and `names` holds each seat's name.

    An edition is the map and cards that a game is played with. It never changes, so it is stored once,
    apart from the states that refer to it.
    """

    SEATS: range
    COMMANDS: tuple[Command[View], ...]

    def pack_edition(self, map_file: bytes | None = None) -> bytes:
        """The shipped edition, or one with the given map, as it is stored."""

    def open_edition(self, packed: bytes) -> Edition: ...

    def shipped_maps(self) -> dict[str, bytes]:
        """Each map file that ships, by the map's name, the default first."""

    def map_name(self, edition: Edition, /) -> str: ...

    def stored_types(self) -> tuple[Any, Any, Any]:
        """The types that stored states, actions and events decode to."""

    def setup(self, edition: Edition, seats: int, seed: bytes) -> State: ...

    def to_act(self, state: State) -> tuple[int, ...]:
        """Every seat that may move now; none once the game is over."""

    def turn(self, state: State) -> int:
        """A number that rises at each hand-over, and at the end."""

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        """Advance `state` in place and return the public events, or refuse and leave it untouched."""

    def result(self, state: State) -> Result | None: ...

    def view(self, state: State, seat: int | None) -> View:
        """All that a seat may know, or with None, all that a spectator may."""

    def compose(self, view: View) -> Composer[Action]:
        """Yield menus to a seat that is to act, receive its picks, and return a legal action."""

    def safe_move(self, view: View) -> Action:
        """The least harmful legal action."""

    def describe(self, view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """The events as lines in the past tense, so that "You" can stand for a name."""

    def headline(self, view: View) -> str:
        """Where the game stands, in a few words."""

    def standings(self, view: View, names: Sequence[str]) -> list[str]:
        """The public position; the itemised score once the game is over."""

    def holdings(self, view: View) -> list[str]:
        """What only this seat knows."""

    def rulebook(self) -> str:
        """The rules page. Each `##` section is a topic of at most a screenful."""
