"""The games on offer. Nothing above this module knows one game from another."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, NewType, TypeVar, cast

from bot.games.amsterdam import content as amsterdam_content
from bot.games.amsterdam import menus as amsterdam_menus
from bot.games.amsterdam import rules as amsterdam
from bot.games.amsterdam import text as amsterdam_text
from bot.games.amsterdam.content.shipped import map_name, pack_file, repack, shipped_maps
from bot.games.interface import BaseEdition, CardHelp, Content, Engine, Menus, Presenter
from bot.games.reader.own_words import check_own_words
from bot.games.refusal import Illegal, Refused
from bot.games.tramways import content as tramways_content
from bot.games.tramways import menus as tramways_menus
from bot.games.tramways import rules as tramways
from bot.games.tramways import text as tramways_text
from bot.games.tramways.content.shipped import EARLIER_BOXES, box_name, pack_box, repack_box, shipped_boxes
from bot.games.tramways.text.cards import explain_cards
from bot.games.variants import Chosen
from bot.lessons import amsterdam as amsterdam_lesson
from bot.lessons import tramways as tramways_lesson
from bot.lessons.teaching import Syllabus
from bot.opponents import amsterdam as amsterdam_opponents
from bot.opponents import tramways as tramways_opponents
from bot.opponents.amsterdam import judge as amsterdam_judge
from bot.opponents.judging import Judge
from bot.opponents.tramways import judge as tramways_judge
from bot.pictures.amsterdam.background import load_layout, save_layout
from bot.pictures.amsterdam.report import map_report
from bot.pictures.amsterdam.scene import scene as amsterdam_scene
from bot.pictures.tramways.proof import proof_pages
from bot.pictures.tramways.report import box_report
from bot.pictures.tramways.scene import scene as tramways_scene
from rendering.scene import Scene

DEFAULT_LEVEL = "normal"

D = TypeVar("D", bound=BaseEdition)
S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A")
E = TypeVar("E")
P = TypeVar("P")


@dataclass(frozen=True)
class Maps(Generic[D]):
    """How a game takes content files."""

    own_keys: Collection[str]  # any of them shows that a file is for this game, if it names none
    shipped: Callable[[], dict[str, bytes]]  # each file by its map's name, the default first
    pack: Callable[[bytes], bytes]  # a file as a stored edition; it refuses one with problems
    repack: Callable[[bytes], bytes]  # the same, for a stored edition that came from elsewhere
    name: Callable[[D], str]
    report: Callable[[D], tuple[list[str], Scene]]  # a report on it, and a picture of it empty
    save_layout: Callable[[D], bytes] | None = None  # all that is slow in its first picture
    load_layout: Callable[[D, bytes], None] | None = None
    pages: Callable[[D], list[Scene]] | None = None  # the report's picture in parts that fit a phone
    earlier: Collection[str] = ()  # the SHA-256 of each edition that was shipped once, as canonical JSON
    is_box: bool = False  # what players call it


@dataclass(frozen=True, eq=False)
class Parts(Generic[D, S, V, A, E, P]):
    """mypy holds a game's parts to the same types."""

    title: str
    rules: Engine[D, S, V, A, E, P]
    menus: Menus[V, A, P]
    text: Presenter[V, A, E, P]
    content: Content[D]
    scene: Callable[[V, object], Scene]  # from a view, and the draft of the menu that is open
    opponents: Mapping[str, Callable[[V, Random], A]]  # by level, the weakest first
    judge: Judge[V, A]
    syllabus: Syllabus[V, A]
    maps: Maps[D]
    cards: Callable[[D], list[CardHelp]] | None = None  # if they need explaining

    def setup(self, edition: D, seats: int, seed: bytes, variants: Chosen) -> S:
        try:
            return self.rules.setup(edition, seats, seed, variants)
        except Illegal as illegal:
            raise Refused(self.text.why_no_setup(illegal, seats)) from illegal


# Above the catalog these are opaque, but one still cannot be passed for another.
State = NewType("State", object)
View = NewType("View", object)
Action = NewType("Action", object)
Event = NewType("Event", object)
Plan = NewType("Plan", object)
Game = Parts[BaseEdition, State, View, Action, Event, Plan]


_AMSTERDAM = Parts[
    amsterdam.Edition, amsterdam.State, amsterdam.View, amsterdam.Action, amsterdam.Event, amsterdam.Plan
](
    "Ticket to Ride: Amsterdam",
    amsterdam,
    amsterdam_menus,
    amsterdam_text,
    amsterdam_content,
    amsterdam_scene,
    amsterdam_opponents.LEVELS,
    amsterdam_judge,
    amsterdam_lesson.SYLLABUS,
    Maps(
        ("locations", "routes", "contracts"),
        shipped_maps,
        pack_file,
        repack,
        map_name,
        map_report,
        save_layout,
        load_layout,
    ),
)
_TRAMWAYS = Parts[
    tramways.Edition, tramways.State, tramways.View, tramways.Action, tramways.Event, tramways.Plan
](
    "Tramways",
    tramways,
    tramways_menus,
    tramways_text,
    tramways_content,
    tramways_scene,
    tramways_opponents.LEVELS,
    tramways_judge,
    tramways_lesson.SYLLABUS,
    Maps(
        ("boards", "generic", "parcel", "auction", "development"),
        shipped_boxes,
        pack_box,
        repack_box,
        box_name,
        box_report,
        pages=proof_pages,
        earlier=EARLIER_BOXES,
        is_box=True,
    ),
    cards=explain_cards,
)
GAMES = {"amsterdam": cast(Game, _AMSTERDAM), "tramways": cast(Game, _TRAMWAYS)}
TYPED_WORDS = tuple(dict.fromkeys(word for game in GAMES.values() for word in game.menus.WORDS))


def check_typed_words() -> None:
    """Reads those of the reader's language, and raises `BrokenLanguage` if its file has a mistake."""
    check_own_words(TYPED_WORDS)
