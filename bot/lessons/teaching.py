"""What a game provides so that it can be taught."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bot.i18n import Template

View = TypeVar("View")
Action = TypeVar("Action")


@dataclass(frozen=True)
class Idea:
    """Its words state rules and never a position, so that they hold whatever the learner has done."""

    key: str  # stored, once it is learnt
    title: Template
    rule: Template
    notes: Mapping[str, Template] = field(default_factory=dict)  # for its move's later menus, by their topic


@dataclass(frozen=True)
class Suggestion(Generic[Action]):
    """Its idea is learnt by any move of the same kind."""

    action: Action
    idea: Idea | None = None  # with none, it is practice
    why: str = ""  # true of this position


@dataclass(frozen=True)
class Syllabus(Generic[View, Action]):
    deal: int  # one in which the suggestions teach every idea; `python -m tests.lessons.deals` finds others
    minutes: int
    ideas: tuple[Idea, ...]
    # Both take the learner's view, and the keys of the ideas that are learnt.
    is_over: Callable[[View, Collection[str]], bool]  # asked after each move, whoever's
    suggest: Callable[[View, Collection[str]], Suggestion[Action]]
    closing: Template  # how to read the score, and what the lesson has left out
