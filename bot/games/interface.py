"""What a game provides: its `rules`, `menus`, `text` and `content` packages each meet one of these protocols.

Seats are numbered from 0 in turn order.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from bot.games.commands import Command
from bot.games.menus import Composer
from bot.games.refusal import Illegal
from bot.games.variants import STANDARD, Chosen, Variant
from bot.i18n import Template

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
Event = TypeVar("Event")
Plan = TypeVar("Plan")
EditionIn = TypeVar("EditionIn", contravariant=True)
ViewIn = TypeVar("ViewIn", contravariant=True)
ActionIn = TypeVar("ActionIn", contravariant=True)
EventIn = TypeVar("EventIn", contravariant=True)
PlanIn = TypeVar("PlanIn", contravariant=True)
EditionOut = TypeVar("EditionOut", covariant=True)
PlanOut = TypeVar("PlanOut", covariant=True)


class BaseEdition:
    """A game's map and cards. It never changes, so it is stored once, apart from the states."""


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


class Report(Struct, frozen=True, array_like=True):
    """Something that a plan did, or why it did not. It is stored until its owner has seen it."""

    code: str
    values: tuple[int, ...] = ()


class Followed(Struct, Generic[Action, Plan], frozen=True):
    action: Action | None  # None leaves the move to the player
    plan: Plan | None  # what remains of it
    reports: tuple[Report, ...] = ()


class Section(NamedTuple):
    title: str  # short enough for a button
    items: list[str]  # each of a few lines that belong together; a section with none is not shown


class CardHelp(NamedTuple):
    title: str
    english: str  # its title in English
    names: tuple[str, ...]  # may be typed for it too, in any language
    summary: str  # a line without markup
    explanation: str


class Engine(Protocol[EditionIn, State, View, Action, Event, Plan]):
    SEATS: range
    VARIANTS: tuple[Variant, ...]
    TURNS: int  # about how many a player takes

    @property
    def STORED(self) -> tuple[object, object, object, object]:
        """The types that stored states, actions, events and plans decode to."""

    def setup(self, edition: EditionIn, seats: int, seed: bytes, variants: Chosen = STANDARD) -> State: ...

    def seat_count(self, state: State) -> int: ...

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
        """Codes for the kinds of hidden thing that anyone has seen between two states of one game."""

    def actors(self, events: Sequence[Event]) -> set[int]:
        """The seats that made a move, or had one made for them."""

    def view(self, state: State, seat: int | None) -> View:
        """All that a seat may know, or with None, all that a spectator may."""

    def safe_move(self, view: View) -> Action:
        """The least harmful legal action."""

    def follow_plan(self, view: View, plan: Plan) -> Followed[Action, Plan]:
        """What the plan does now that its seat is to act."""


class Menus(Protocol[View, Action, PlanOut]):
    COMMANDS: tuple[Command[View], ...]
    WORDS: tuple[str, ...]  # of its commands: the keys of a language's `moves.toml`

    def compose(self, view: View) -> Composer[Action]:
        """Yield menus to a seat that is to act, receive its picks, and return a legal action."""

    def picks_for(self, view: View, action: Action) -> tuple[str, ...]:
        """The picks that make a legal action, or one that differs from it in nothing that matters."""

    def draft_of(self, view: View, action: Action) -> object:
        """What marks a legal action on the picture."""

    def compose_plan(self, view: View) -> Composer[PlanOut]:
        """Menus for a seat that is not to act. Their keys keep their meaning while others move."""

    def rule_for(self, view: View, picks: Sequence[str]) -> str:
        """The title of the rules topic that the menu after these picks is about."""


class Presenter(Protocol[ViewIn, ActionIn, EventIn, PlanIn]):
    """Text is Markdown, and `names` holds each seat's name."""

    RULEBOOK: str  # each `##` section is a topic of at most a screenful
    INDEX: dict[str, Template]  # by a topic's title, the words that find it, with commas between
    TIE_BREAK: Template  # how equal scores are ranked
    HIDDEN: dict[str, Template]  # by the codes of `revealed`
    VARIANTS: dict[str, tuple[Template, Template]]  # by key, each one's name and description
    SEAT_VARIANTS: dict[str, Template]  # as they stand beside a player's name

    def describe(self, view: ViewIn, events: Sequence[EventIn], names: Sequence[str]) -> list[str]:
        """The events as lines. A name may be `You`, so a sentence that holds one is a `Deed`."""

    def headline(self, view: ViewIn) -> str:
        """Where the game stands, in a few words."""

    def standings(self, view: ViewIn, names: Sequence[str]) -> list[str]:
        """The public position."""

    def score_sheet(self, view: ViewIn, seat: int) -> list[str]:
        """A seat's final score, item by item."""

    def holdings(self, view: ViewIn) -> list[str]:
        """What only this seat knows."""

    def details(self, view: ViewIn, names: Sequence[str]) -> list[Section]:
        """What this seat could work out or remember, with the score if the game ended now."""

    def table_in_words(self, view: ViewIn) -> list[str]:
        """The cards on the table, for those who play without pictures."""

    def map_in_words(self, view: ViewIn, names: Sequence[str]) -> list[str]:
        """The rest of what the public picture shows."""

    def action_in_words(self, view: ViewIn, action: ActionIn) -> str:
        """A legal action as an order to its player: one line, with no markup and no full stop."""

    def reasons(self, view: ViewIn, action: ActionIn, instead_of: ActionIn | None = None) -> list[str]:
        """What a legal action does for its player, or does better than the one that it calls "your move".

        At least one sentence, the weightiest first, and without markup.
        """

    def plan_in_words(self, view: ViewIn, plan: PlanIn) -> list[str]:
        """What it will do, and when it lapses."""

    def report_in_words(self, view: ViewIn, report: Report) -> str: ...

    def why_no_setup(self, illegal: Illegal, seats: int) -> str: ...


class Content(Protocol[EditionOut]):
    def default_edition(self) -> bytes:
        """As it is stored."""

    def open_edition(self, packed: bytes) -> EditionOut: ...
