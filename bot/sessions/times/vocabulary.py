"""The words of typed times in the reader's language: Babel's, and those in the language's `times.toml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.units import format_unit

from bot.games.reader.spelling import folded
from bot.games.reader.tokens import spelt_out
from bot.i18n import current
from bot.i18n.languages import Language
from bot.sessions.times.times_file import read_times_file
from bot.sessions.times.words import Kind, Meaning, Unit, Word

FILE = "times.toml"

_KINDS: dict[str, tuple[Kind, int]] = {
    "second": (Kind.UNIT, Unit.SECOND),
    "minute": (Kind.UNIT, Unit.MINUTE),
    "hour": (Kind.UNIT, Unit.HOUR),
    "day": (Kind.UNIT, Unit.DAY),
    "week": (Kind.UNIT, Unit.WEEK),
    "month": (Kind.UNIT, Unit.MONTH),
    "year": (Kind.UNIT, Unit.YEAR),
    "a": (Kind.ARTICLE, 1),
    "half": (Kind.HALF, 0),
    "and": (Kind.AND, 0),
    "in": (Kind.IN, 0),
    "for": (Kind.FOR, 0),
    "until": (Kind.UNTIL, 0),
    "inclusive": (Kind.INCLUSIVE, 0),
    "yesterday": (Kind.DAYS_AHEAD, -1),
    "today": (Kind.DAYS_AHEAD, 0),
    "tomorrow": (Kind.DAYS_AHEAD, 1),
    "day_after_tomorrow": (Kind.DAYS_AHEAD, 2),
    "this": (Kind.THIS, 0),
    "next": (Kind.NEXT, 1),
    "next_after_noun": (Kind.NEXT_AFTER, 1),
    "weekend": (Kind.WEEKEND, 0),
    "filler": (Kind.FILLER, 0),
    "before_day_number": (Kind.BEFORE_DAY, 0),
    "after_day_number": (Kind.ORDINAL, 0),
    "at": (Kind.AT, 0),
    "oclock": (Kind.O_CLOCK, 0),
    "hour_or_oclock": (Kind.LETTER_H, Unit.HOUR),
    "hour_or_oclock_in_context": (Kind.LETTER_H, Unit.HOUR),
    "half_to": (Kind.BEFORE_HOUR, -30),
    "quarter_to": (Kind.BEFORE_HOUR, -15),
    "quarter_past": (Kind.BEFORE_HOUR, 15),
    "and_a_half": (Kind.AFTER_HOUR, 30),
    "and_a_quarter": (Kind.AFTER_HOUR, 15),
    "less_a_quarter": (Kind.AFTER_HOUR, -15),
    "noon": (Kind.NAMED_HOUR, 12),
    "midnight": (Kind.NAMED_HOUR, 0),
    "morning": (Kind.PART_OF_DAY, 6),
    "morning_after_day": (Kind.PART_AFTER_DAY, 6),
    "afternoon": (Kind.PART_OF_DAY, 15),
    "evening": (Kind.PART_OF_DAY, 22),
    "night": (Kind.PART_OF_DAY, 26),
    "this_evening": (Kind.TONIGHT, 22),
    "tonight": (Kind.TONIGHT, 26),
    "from": (Kind.FROM, 0),
    "to": (Kind.TO, 0),
    "off": (Kind.OFF, 0),
}
_KEYS = (*_KINDS, "back", "before_zone", "after_zone")
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
_COUNTS = (1, 2, 3, 5, 11, 21, 100, 1.5)  # one in each plural form of any language
_JOINED_TO_A_DAY = (Kind.PART_OF_DAY, Kind.PART_AFTER_DAY, Kind.NAMED_HOUR)
_SPACE = Word("", " ")


@dataclass
class Vocabulary:
    """Words are folded, so they have no spaces. English adds nothing to what every reader has."""

    meanings: dict[str, list[Meaning]] = field(default_factory=dict)
    starts: set[str] = field(default_factory=set)  # of all those words
    hour_or_oclock: frozenset[str] = frozenset()
    back: frozenset[str] = frozenset()
    before_zone: frozenset[str] = frozenset()
    after_zone: frozenset[str] = frozenset()
    zones: dict[str, list[str]] = field(default_factory=dict)  # IANA names, by a name that Babel lacks
    word_for_in: str = "in"
    day_first: bool = False
    m_is_month: bool = False

    def add(self, spelling: str, meaning: Meaning) -> None:
        for key in keys_of([spelling]):
            if meaning not in self.meanings.setdefault(key, []):
                self.meanings[key].append(meaning)
            self.starts.update(key[:end] for end in range(len(key) + 1))


def vocabulary() -> Vocabulary:
    return _of(current())


@cache
def _of(language: Language) -> Vocabulary:
    return read_vocabulary(language.folder, language.locale) if language.folder else Vocabulary()


def read_vocabulary(folder: Path, locale: Locale) -> Vocabulary:
    words, phrases, zones = read_times_file(folder / FILE, _KEYS)
    short_date = locale.date_formats["short"].pattern
    known = Vocabulary(
        hour_or_oclock=keys_of(words["hour_or_oclock"]),
        back=keys_of(words["back"]),
        before_zone=keys_of(words["before_zone"]),
        after_zone=keys_of(words["after_zone"]),
        zones={key: names for spelling, names in zones.items() for key in keys_of([spelling])},
        word_for_in=next(iter(words["in"]), "in"),
        day_first=short_date.find("d") < short_date.find("M"),
    )
    listed = [(spelling, Word("", *kind)) for key, kind in _KINDS.items() for spelling in words[key]]
    marks = {"h", *(folded(x) for x, word in listed if word.kind == Kind.LETTER_H)}  # more than a unit
    listed += [(x, word) for x, word in _from_babel(locale) if folded(x) not in {*marks, ""}]
    for spelling, word in listed:
        if folded(spelling) == "m" and word.value in (Unit.MINUTE, Unit.MONTH):  # the reader asks which
            known.m_is_month |= word.value == Unit.MONTH
        else:
            known.add(spelling, (word,))
    days = {(x, word) for x, word in listed if word.kind in (Kind.WEEKDAY, Kind.DAYS_AHEAD) and len(x) > 4}
    parts = {(x, word) for x, word in listed if word.kind in _JOINED_TO_A_DAY}
    for (day, first), (part, second) in product(sorted(days), sorted(parts)):
        known.meanings.setdefault(folded(day + part), []).append((first, _SPACE, second))  # Freitagabend
    for spelling, meaning in phrases:
        known.add(spelling, meaning)
    return known


def keys_of(spellings: list[str]) -> frozenset[str]:
    return frozenset(folded(x) for each in spellings for x in (each, spelt_out(each)))


def _from_babel(locale: Locale) -> Iterator[tuple[str, Word]]:
    for kind, names in ((Kind.MONTH, locale.months), (Kind.WEEKDAY, locale.days)):
        widths = ("wide", "abbreviated", "short") if kind == Kind.WEEKDAY else ("wide", "abbreviated")
        for context, width in product(("format", "stand-alone"), widths):
            yield from ((name, Word("", kind, number)) for number, name in names[context][width].items())
    yield format_list(["1", "2"], locale=locale).strip("12 "), Word("", Kind.AND)
    for unit, count in product(_UNITS, _COUNTS):
        for length in ("long", "short", "narrow"):
            shown = format_unit(count, f"duration-{unit}", length, locale=locale)
            yield re.sub(r"[\d.,]", "", shown), Word("", *_KINDS[unit])
