"""The kinds of word in typed times, the English ones, and a text cut into its words.

Each word has a kind, which is one character. A text's kinds make its shape, so that `15th of March` has the
shape `no f M`, and the grammars are regular expressions over shapes. Another language is more words,
and a few kinds that English lacks: see `vocabulary`.
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from bot.games.reader.spelling import folded, quoted
from bot.games.reader.vocabulary import NUMBERS
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.languages import ENGLISH

TOO_LONG = Template("That is too long to be a time.")
_LONGEST_TEXT = 200


class Unit(IntEnum):
    """In seconds. A date goes by the calendar's months and years instead."""

    SECOND = 1
    MINUTE = 60
    HOUR = 60 * MINUTE
    DAY = 24 * HOUR
    WEEK = 7 * DAY
    FORTNIGHT = 2 * WEEK
    MONTH = 30 * DAY
    YEAR = 12 * MONTH


class Kind(StrEnum):
    """A space and the marks . , : / + - are their own kinds."""

    DIGITS = "n"
    COUNT = "N"
    ARTICLE = "A"
    HALF = "H"
    UNIT = "u"
    LETTER_H = "h"  # hours, or the mark in 19h30
    LETTER_M = "m"  # minutes, unless it could be months
    LETTER_T = "T"  # between an ISO date and its time
    ORDINAL = "o"
    MONTH = "M"
    WEEKDAY = "W"
    DAYS_AHEAD = "d"
    TONIGHT = "D"
    PART_OF_DAY = "p"  # its value is its middle hour
    MERIDIEM = "a"
    NAMED_HOUR = "c"
    O_CLOCK = "k"
    THIS = "s"
    NEXT = "x"
    AFTER = ">"
    WEEKEND = "V"
    UNTIL = "U"
    FROM = "F"
    FOR = "r"
    IN = "i"
    AT = "t"
    FILLER = "f"
    AND = "&"
    NOW = "w"
    TIME = "e"  # after the name of a zone
    SUMMER = "S"
    OFF = "0"
    UNKNOWN = "?"
    # English has none of these.
    BEFORE_HOUR = "B"  # halb acht; its value is the minutes that it adds
    AFTER_HOUR = "Y"  # et demie; its value is the sixtieths that it adds
    PART_AFTER_DAY = "q"  # Freitag Morgen
    NEXT_AFTER = "X"  # lundi prochain
    BEFORE_DAY = "y"  # le 15
    INCLUSIVE = "I"  # t/m vrijdag, vendredi inclus
    TO = "b"  # between two hours


_ENGLISH: dict[tuple[Kind, int], str] = {
    **{(Kind.COUNT, int(count)): word for word, count in NUMBERS.items()},
    (Kind.COUNT, 13): "thirteen",
    (Kind.COUNT, 14): "fourteen",
    (Kind.COUNT, 15): "fifteen",
    (Kind.COUNT, 20): "twenty",
    (Kind.COUNT, 30): "thirty",
    (Kind.COUNT, 60): "sixty",
    (Kind.COUNT, 90): "ninety",
    (Kind.ARTICLE, 1): "a an",
    (Kind.HALF, 0): "half",
    (Kind.UNIT, Unit.SECOND): "s sec secs second seconds",
    (Kind.UNIT, Unit.MINUTE): "min mins minute minutes",
    (Kind.UNIT, Unit.HOUR): "hr hrs hour hours",
    (Kind.UNIT, Unit.DAY): "d dy dys day days",
    (Kind.UNIT, Unit.WEEK): "w wk wks week weeks",
    (Kind.UNIT, Unit.FORTNIGHT): "fortnight fortnights",
    (Kind.UNIT, Unit.MONTH): "mo mos mth mths month months",
    (Kind.UNIT, Unit.YEAR): "y yr yrs year years",
    (Kind.LETTER_H, Unit.HOUR): "h",
    (Kind.LETTER_M, Unit.MINUTE): "m",
    (Kind.LETTER_T, 0): "t",
    (Kind.ORDINAL, 0): "st nd rd th",
    (Kind.MONTH, 9): "sep",
    (Kind.WEEKDAY, 1): "tues",
    (Kind.WEEKDAY, 2): "weds",
    (Kind.WEEKDAY, 3): "thur thurs",
    (Kind.DAYS_AHEAD, -1): "yesterday",
    (Kind.DAYS_AHEAD, 0): "today",
    (Kind.DAYS_AHEAD, 1): "tomorrow tmrw tmr",
    (Kind.TONIGHT, 23): "tonight",
    (Kind.PART_OF_DAY, 6): "morning",
    (Kind.PART_OF_DAY, 15): "afternoon",
    (Kind.PART_OF_DAY, 20): "evening",
    (Kind.PART_OF_DAY, 23): "night",
    (Kind.MERIDIEM, 0): "am",
    (Kind.MERIDIEM, 12): "pm",
    (Kind.NAMED_HOUR, 0): "midnight",
    (Kind.NAMED_HOUR, 12): "noon midday",
    (Kind.O_CLOCK, 0): "oclock",
    (Kind.THIS, 0): "this coming",
    (Kind.NEXT, 1): "next",
    (Kind.AFTER, 0): "after",
    (Kind.WEEKEND, 0): "weekend",
    (Kind.UNTIL, 0): "until till til to",
    (Kind.FROM, 0): "from",
    (Kind.FOR, 0): "for",
    (Kind.IN, 0): "in",
    (Kind.AT, 0): "at",
    (Kind.FILLER, 0): "on the of",
    (Kind.AND, 0): "and",
    (Kind.NOW, 0): "now",
    (Kind.TIME, 0): "time standard",
    (Kind.SUMMER, 0): "summer daylight saving savings",
    (Kind.OFF, 0): "off none no unlimited",
}

_MARKS = {mark: mark for mark in " .,:/+-"} | dict.fromkeys("–—−‐‑", "-") | {"，": ",", "：": ":"}  # noqa: RUF001
_LETTER = r"[^\W\d_][\u0300-\u036f]*"
_WORD = re.compile(rf"\d+|[ap]\. ?m\b\.?|(?:{_LETTER})+(?:['’](?:{_LETTER})+)*|.", re.IGNORECASE)


@cache
def _english() -> dict[str, tuple[Kind, int]]:
    locale = ENGLISH.locale
    words = {word: meaning for meaning, spellings in _ENGLISH.items() for word in spellings.split()}
    for kind, names in ((Kind.MONTH, locale.months), (Kind.WEEKDAY, locale.days)):
        for width in ("wide", "abbreviated"):
            words |= {folded(name): (kind, number) for number, name in names["format"][width].items()}
    return words


class Word(NamedTuple):
    text: str
    kind: str
    value: int = 0

    @property
    def digits(self) -> str:
        """A number with any noughts that were typed before it."""
        return self.text if self.text.isdecimal() else str(self.value)


Meaning = tuple[Word, ...]  # with no text, and several for a word such as `vrijdagavond`


class NotUnderstood(Refused):
    understood = 0  # characters


class Phrase:
    """A text with one meaning for each word. `local` is whether they are those of the reader's language."""

    def __init__(self, words: Sequence[Word], *, local: bool = False) -> None:
        self.words, self.local = words, local
        self.shape = "".join(word.kind for word in words)

    def text(self, start: int = 0, end: int | None = None) -> str:
        return "".join(word.text for word in self.words[start:end])

    def word(self, match: re.Match[str], group: str) -> Word | None:
        """The first word of a group in a match of the shape."""
        return self.words[match.start(group)] if match.groupdict().get(group) else None

    def value(self, match: re.Match[str], group: str) -> int:
        word = self.word(match, group)
        return word.value if word else 0

    def not_understood(self, start: int, advice: Template) -> Refused:
        """Names the text from a stray sign at this place, or from the typed word that holds the place."""
        if self.shape[start : start + 1] != Kind.UNKNOWN or self.words[start].text.isalnum():
            start = self.shape.rfind(" ", 0, start + 1) + 1 if start < len(self.words) else 0
        while 0 < start < len(self.words) and not self.words[start].text:  # within a word of several parts
            start -= 1
        problem = tr("I did not understand {text}.", text=quoted(self.text(start)))
        refusal = NotUnderstood(f"{problem} {advice()}")
        refusal.understood = len(self.text(0, start))
        return refusal


def in_english(text: str) -> Phrase:
    if len(text) > _LONGEST_TEXT:
        raise Refused(TOO_LONG())
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    spaced = " ".join(visible.split())
    return Phrase([_word(part) for part in _WORD.findall(spaced.rstrip("!? ") or spaced)])


def _word(text: str) -> Word:
    if text.isdecimal():
        return Word(text, Kind.DIGITS, int(text))
    if text in _MARKS:
        return Word(text, _MARKS[text])
    return Word(text, *_english().get(folded(text), (Kind.UNKNOWN, 0)))
