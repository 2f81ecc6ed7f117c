"""How a game declares its slash commands. A command only turns typed text into menu picks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from bot.games.menus import Option

View = TypeVar("View")
Typed = Mapping[str, str]

LONGEST_LABEL = 100
LONGEST_TEXT = 90  # of a suggestion, which must fit an option's value with room to spare


class Suggestion(Struct, frozen=True):
    label: str
    text: str  # what a player could have typed for it
    words: str = ""  # what else finds it while typing


class Field(Struct, Generic[View], frozen=True):
    name: str
    description: str
    suggest: Callable[[View, Typed], list[Suggestion]]  # what is legal, given the fields filled so far


class Command(Struct, Generic[View], frozen=True):
    name: str
    description: str
    fields: tuple[Field[View], ...]
    picks: Callable[[View, Typed], list[str]]  # may refuse; the panel asks for what the picks leave open
    fillers: tuple[str, ...] = ()  # of all its fields


def as_shown(view: object, option: Option) -> Suggestion:
    return Suggestion(f"{option.label} · {option.detail}" if option.detail else option.label, option.label)


class Slot(Struct, Generic[View], frozen=True):
    """How the reader fills a field: it answers the menu whose topic is its name."""

    name: str
    description: str
    suggestion: Callable[[View, Option], Suggestion] = as_shown
    fillers: tuple[str, ...] = ()  # words that add nothing here, such as the command's verb
    words: tuple[str, ...] = ()  # names that are known even when no option has them
    known: Callable[[View], Sequence[str]] = lambda view: ()  # likewise, such as the cards in a hand
    # Likewise: each place's name, by its spellings. These may be cut short.
    places: Callable[[View], Mapping[str, str]] = lambda view: {}
    # What the reader's language shows for a name, by its English spelling.
    shown: Callable[[View], Mapping[str, Sequence[str]]] = lambda view: {}
    # Names that people cut to one letter, which is then no menu's letter alone.
    initials: tuple[str, ...] = ()
    goes_on: bool = False  # a run of its `words`, with their counts, may answer the next slot's menu
    confirms: bool = False  # filling it answers a confirmation that follows


class Misread(Struct, frozen=True):
    """Why a text made no pick."""

    slot: str
    stray: str | None  # the first word that has no meaning there
    choices: tuple[str, ...]
    undecided: bool  # it fits all of the choices, rather than none
    doubted: str | None = None  # the text, if it also has a reading that is not on offer
