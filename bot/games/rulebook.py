"""A game's rules as topics, and finding the topic that a typed word is about."""

import re
from difflib import get_close_matches
from functools import cache

from anyascii import anyascii

from bot.games.reader.spelling import folded, named_by, without_articles, words
from bot.games.reader.tokens import spelt_out
from bot.games.reader.vocabulary import stem
from bot.i18n import Template, translated

_CLOSE_SPELLING = 0.8


@cache
def sections(page: str) -> dict[str, str]:
    """In English. A topic is known by its English title."""
    parts = (section.partition("\n") for section in page.split("\n## ")[1:])
    return {title: text.strip() for title, _, text in parts}


def indexed(index: dict[str, Template]) -> list[tuple[str, str]]:
    """Each word of the index with its topic, in the reader's language and then in English."""
    texts = [(listed(), topic) for topic, listed in index.items()]
    texts += [(listed.message, topic) for topic, listed in index.items()]
    return list(dict.fromkeys((word.strip(), topic) for text, topic in texts for word in text.split(",")))


def topics_named(typed: str, page: str, index: dict[str, Template]) -> list[str]:
    """By a title or a word of the index, in full or by its start.

    A title in the reader's language is never asked about, since it is what they would answer.
    """
    titles, terms, asked = _titles(page), indexed(index), _stems(typed)
    shown = [title for title in sections(page) if folded(translated(title)) == folded(typed)]
    alike = [(name, topic) for name, topic in (*terms, *titles) if asked in _all_stems(name)]
    english = {
        *sections(page),
        *(word.strip() for each in index.values() for word in each.message.split(",")),
    }
    # The French "carte" is nearer to "cartes" than to "carts".
    nearest = [topic for name, topic in alike if folded(name) == folded(typed)] or [
        topic for name, topic in alike if name not in english
    ]
    found = shown or nearest or [topic for _, topic in alike]
    return list(dict.fromkeys(found or named_by(typed, titles) or named_by(typed, terms)))


def topics_guessed(typed: str, page: str, index: dict[str, Template]) -> list[str]:
    """By a title or a word of the index that stands in a question, or is misspelt."""
    every, asked = dict([*indexed(index), *_titles(page)]), _stems(typed)
    spellings = {folded(name): name for name in every}
    within = (name for name in every if any(stems in asked for stems in _all_stems(name)))
    found = sorted(within, key=len)[-1:] or [
        spellings[close] for close in get_close_matches(folded(typed), spellings, 1, _CLOSE_SPELLING)
    ]
    return [every[name] for name in found]


def topics_using(typed: str, page: str) -> list[str]:
    """Those whose text has the words, the most often first; else those whose English text has."""
    asked = re.compile(r"\b" + re.escape(_plain(typed)))
    for show in (translated, str) if words(typed) else ():
        counts = {
            title: max(len(asked.findall(each)) for each in _searched(show(text)))
            for title, text in sections(page).items()
        }
        if any(counts.values()):
            return sorted((title for title in counts if counts[title]), key=lambda title: -counts[title])
    return []


def _plain(text: str) -> str:
    return " ".join(anyascii(text).lower().split())


@cache
def _searched(text: str) -> set[str]:
    return {_plain(text), _plain(spelt_out(text))}


def _titles(page: str) -> list[tuple[str, str]]:
    return [(name, title) for title in sections(page) for name in (translated(title), title)]


def _stems(text: str) -> str:
    """With a space at each end, so that only whole words match within it."""
    return f" {' '.join(map(stem, without_articles(text)))} "


def _all_stems(name: str) -> set[str]:
    return {_stems(name), _stems(spelt_out(name))} - {_stems("")}
