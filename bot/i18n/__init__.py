"""Every text that a user sees, in the language of its reader.

A message is a whole sentence or label, in English, with named slots. Whoever shows text first says who reads
it, with `speaking`.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar

from bot.i18n.languages import ENGLISH, Language, installed, language_for

P = ParamSpec("P")
T = TypeVar("T")

_reader: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
current = _reader.get


@contextmanager
def speaking(reader: Language | str | None) -> Iterator[None]:
    token = _reader.set(reader if isinstance(reader, Language) else language_for(reader))
    try:
        yield
    finally:
        _reader.reset(token)


def in_every_language(text: Callable[[], str]) -> set[str]:
    """For knowing a text again, whoever it was made for."""
    texts = set()
    for language in installed().values():
        with speaking(language):
            texts.add(text())
    return texts


def tr(message: str, context: str = "", /, **slots: object) -> str:
    """The context tells apart two senses of one English text, which are then translated separately."""
    messages = current().messages
    return (messages.pgettext(context, message) if context else messages.gettext(message)).format_map(slots)


def ntr(one: str, many: str, count: int, /, **slots: object) -> str:
    """The count fills the slot `count`."""
    return (
        current().messages.ngettext(one, many, abs(count)).format(count=str(count).replace("-", "−"), **slots)
    )


def translated(content: str) -> str:
    """For text that ships as data: a card's name, a section of the rules, a command's description."""
    return current().messages.gettext(content) if content else content


class Template(NamedTuple):
    """A message for a table or a constant, which is made before any reader is known."""

    message: str
    context: str = ""

    def __call__(self, **slots: object) -> str:
        return tr(self.message, self.context, **slots)


class Plural(NamedTuple):
    """A `Template` with a plural. Without `many`, English has one form where other languages have more."""

    one: str
    many: str = ""

    def __call__(self, count: int, /, **slots: object) -> str:
        return ntr(self.one, self.many or self.one, count, **slots)


class You(str):
    """What stands for the reader in a list of names. A sentence opens with its `subject` instead."""

    subject: str


class Deed(NamedTuple):
    """What `{who}` did. It is translated twice, since a verb's form depends on whether that is the reader."""

    message: str

    def __call__(self, who: str, **slots: object) -> str:
        if isinstance(who, You):
            return tr(self.message, "you", who=who.subject, **slots)
        return tr(self.message, who=who, **slots)


def cached_per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for what holds text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(size)
        def cached(language: Hashable, /, *arguments: P.args, **options: P.kwargs) -> T:
            return function(*arguments, **options)

        @wraps(function)
        def for_reader(*arguments: P.args, **options: P.kwargs) -> T:
            return cached(current(), *arguments, **options)  # type: ignore[arg-type]

        return for_reader

    return decorate
