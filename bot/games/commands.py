"""How a game declares its slash commands. A command only turns typed text into menu picks."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

View = TypeVar("View")
Typed = Mapping[str, str]

LONGEST_TEXT = 90  # of a suggestion, which must fit an option's value with room to spare


class Suggestion(Struct, frozen=True):
    label: str
    text: str  # what a player could have typed for it


class Field(Struct, Generic[View], frozen=True):
    name: str
    description: str
    suggest: Callable[[View, Typed], list[Suggestion]]  # what is legal, given the fields filled so far


class Command(Struct, Generic[View], frozen=True):
    name: str
    description: str
    fields: tuple[Field[View], ...]
    picks: Callable[[View, Typed], list[str]]  # may refuse; the panel asks for what the picks leave open
