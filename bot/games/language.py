"""Reading what people type, and the little grammar that our sentences need."""

import re
import unicodedata
from collections.abc import Sequence


def words(text: str) -> list[str]:
    """The words and numbers of a text, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d_]+", bare)


def folded(text: str) -> str:
    """A key under which all spellings of a name are equal."""
    return "".join(words(text))


def matches(typed: str, text: str) -> bool:
    """Whether every word typed so far is somewhere in the text."""
    whole = folded(text)
    return all(word in whole for word in words(typed))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{figure(count)} {noun}s"


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def signed(points: int) -> str:
    return figure(points) if points < 0 else f"+{points}"


def unbroken(text: str) -> str:
    """The text, kept on one line on a narrow screen."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")
