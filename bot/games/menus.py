"""Small menus that lead to an action, and the two ways through them: by picks, or by chance."""

from collections.abc import Callable, Generator, Iterable, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from bot.games.reader.names import Name
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import lines

Action = TypeVar("Action")

CONFIRM = "confirm"  # the topic of a last question, after which no command option is asked for


class Option(Struct, frozen=True):
    key: str  # short, stable, letters and digits only: it travels in a control's id
    label: str
    emoji: str | None = None
    detail: str | None = None  # a second line, in a list
    suggested: bool = False
    names: tuple[Name, ...] = ()  # what may be typed for it; without any, its whole label
    letter: str = ""  # which may be typed too, alone or beside a name
    topic: str = ""  # where it is not the menu's
    value: object = None  # what it stands for, where its key does not tell


class Group(Struct, frozen=True):
    options: tuple[Option, ...]
    list_title: str | None = None  # with a title the options form a list; without, a row of buttons
    at_once: int = 1  # how many may be ticked in one go; they arrive as that many picks


class Menu(Struct, frozen=True):
    question: str
    groups: tuple[Group, ...]
    draft: object = None  # what the picture should show of the move so far
    topic: str = ""  # the name of the command option that answers it
    other_topics: tuple[str, ...] = ()  # those that answer a part of it, even a part with nothing on offer
    shortcuts: tuple[Option, ...] = ()  # options of the menus after it, which can be picked here already
    # Legal options that are too many to show, but that a typed text may name. The composer is then sent
    # any key, and refuses one that it does not know.
    unlisted: Callable[[str], Sequence[Option]] | None = None
    legend: str = ""  # what the picture's marks mean, for those who see it
    in_words: str = ""  # what the picture shows of the move, for those who do not
    gains: tuple[tuple[int, str], ...] = ()  # each rival's seat, and what the move gives them

    def wording(self, names: Sequence[str], *, picture: bool) -> str:
        """All that it says to a person, given each seat's name."""
        gains = (tr("{name} gets {gain}.", name=names[seat], gain=gain) for seat, gain in self.gains)
        note = self.legend if picture else self.in_words
        return lines(self.question, *gains, note and f"-# {note}")

    @property
    def options(self) -> list[Option]:
        options: list[Option] = []
        for group in self.groups:
            options += group.options
        return options

    @property
    def is_confirmation(self) -> bool:
        return [option.suggested for option in self.options] == [True]


Composer = Generator[Menu, str, Action]


def not_on_offer() -> Refused:
    return Refused(tr("That choice is no longer on offer."))


def follow(composer: Composer[Action], picks: Iterable[str]) -> Menu | Action:
    """The action that the picks make, or the next menu if they do not make one yet."""
    try:
        menu = next(composer)
        for pick in picks:
            if not menu.unlisted and all(option.key != pick for option in (*menu.options, *menu.shortcuts)):
                raise not_on_offer()
            menu = composer.send(pick)
    except StopIteration as stop:
        action: Action = stop.value
        return action
    return menu


def wander(composer: Composer[Action], chance: Random) -> Action:
    """The action reached by a random pick from each menu."""
    try:
        menu = next(composer)
        while True:
            menu = composer.send(chance.choice(menu.options).key)
    except StopIteration as stop:
        action: Action = stop.value
        return action
