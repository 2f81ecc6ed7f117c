"""A game's rules as topics, and finding the topic that a typed word is about."""

import re
from difflib import get_close_matches
from functools import cache

from bot.games.reader.spelling import folded, named, words
from bot.games.reader.vocabulary import ROLES, Role, stem
from bot.i18n import Template, translated

_CLOSE_SPELLING = 0.8
_SKIPPED = (Role.FILLER, Role.ARTICLE)


@cache
def sections(page: str) -> dict[str, str]:
    """In English. A topic is known by its English title."""
    parts = (section.partition("\n") for section in page.split("\n## ")[1:])
    return {title: text.strip() for title, _, text in parts}


def indexed(index: dict[str, Template]) -> dict[str, str]:
    """The topic of each word in the index."""
    return {word.strip(): topic for topic, listed in index.items() for word in listed().split(",")}


def topics_named(typed: str, page: str, index: dict[str, Template]) -> list[str]:
    """By a title or a word of the index, in full or by its start."""
    titles, terms = _titles(page), indexed(index)
    every, asked = terms | titles, _stems(typed)
    found = [name for name in every if _stems(name) == asked]
    found = found or named(typed, list(titles)) or named(typed, list(terms))
    return list(dict.fromkeys(every[name] for name in found))


def topics_guessed(typed: str, page: str, index: dict[str, Template]) -> list[str]:
    """By a title or a word of the index that stands in a question, or is misspelt."""
    every, asked = indexed(index) | _titles(page), _stems(typed)
    spellings = {folded(name): name for name in every}
    found = sorted((name for name in every if _stems(name) in asked), key=len)[-1:] or [
        spellings[close] for close in get_close_matches(folded(typed), spellings, 1, _CLOSE_SPELLING)
    ]
    return [every[name] for name in found]


def topics_using(typed: str, page: str) -> list[str]:
    """Those whose text has the words, the most often first."""
    asked = re.compile(r"\b" + re.escape(" ".join(typed.split())), re.IGNORECASE)
    counts = {title: len(asked.findall(translated(text))) for title, text in sections(page).items()}
    return sorted((title for title in counts if counts[title] and words(typed)), key=lambda t: -counts[t])


def _titles(page: str) -> dict[str, str]:
    return {translated(title): title for title in sections(page)}


def _stems(text: str) -> str:
    """With a space at each end, so that only whole words match within it."""
    return f" {' '.join(stem(word) for word in words(text) if ROLES.get(word) not in _SKIPPED)} "
