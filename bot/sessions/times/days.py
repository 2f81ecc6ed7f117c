"""Days, such as `2027-03-15`, `20.02`, `the 15th of March` and `next monday`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from bot.sessions.times.words import Kind, Phrase

_YEAR = r"(?:[,.]?[ /-]?(?P<year>n)(?![:.h]n| ?[ahkc]))?"
_NAMED = (
    re.compile(rf"(?P<day>n)(?:o|\.)?[ /-]?(?:f )?(?P<month>M)\.?{_YEAR}"),
    re.compile(rf"(?P<month>M)\.?[ /-]?(?:f )?(?P<day>n)(?![:.h]n| ?[ahkc])o?{_YEAR}"),
    re.compile(r"(?P<year>n)[ /-](?P<month>M)[ /-](?P<day>n)"),
    re.compile(r"(?P<day>n)o"),
)
_NUMERIC = re.compile(r"n([./-])n(?:\1n)?(?!:| ?[auhm])\.?")
_YEARS_TO_A_LEAP_DAY = 8


class Written(NamedTuple):
    """A date as it was typed, which may leave out the year, or the month as well."""

    year: int | None
    month: int | None
    day: int

    def first_from(self, today: date) -> date | None:
        """None if the calendar has no such day."""
        years = range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1)
        for year in years if self.year is None else [self.year]:
            for month in range(1, 13) if self.month is None else [self.month]:
                with suppress(ValueError, OverflowError):
                    if (day := date(year, month, self.day)) >= today or self.year is not None:
                        return day
        return None


def date_at(phrase: Phrase, start: int) -> tuple[list[Written], int] | None:
    """Each way to read the date that starts here, the day first, and the place after it."""
    for pattern in _NAMED:
        if not (match := pattern.match(phrase.shape, start)) or phrase.value(match, "day") > 99:
            continue
        month, day = phrase.value(match, "month") or None, phrase.value(match, "day")
        year = phrase.word(match, "year")
        if year is None or len(year.text) == 4:
            return [Written(year and year.value, month, day)], match.end()
        if year.value > 24 or " " not in match[0]:  # so it is no hour
            return [Written(2000 + year.value, month, day)], match.end()
        return [Written(None, month, day)], match.start("year")
    if match := _NUMERIC.match(phrase.shape, start):
        return list(_numeric(phrase, match)), match.end()
    return None


def _numeric(phrase: Phrase, match: re.Match[str]) -> Iterator[Written]:
    first, second, *third = (word for word in phrase.words[slice(*match.span())] if word.kind == Kind.DIGITS)
    if third and len(first.text) == 4:
        yield Written(first.value, second.value, third[0].value)
        return
    year = next((word.value + (2000 if len(word.text) == 2 else 0) for word in third), None)
    yield Written(year, second.value, first.value)
    yield Written(year, first.value, second.value)


def weekdays_meant(weekday: int, which: str | None, today: date, *, still_today: bool) -> list[date]:
    """`which` is the kind of the word before it. `still_today` is whether its time today is yet to come."""
    coming = today + timedelta((weekday - today.weekday()) % 7)
    after = coming + timedelta(7)
    if which == Kind.THIS:
        return [coming]
    if coming == today:
        return [today, after] if still_today and which is None else [after]
    # People disagree on "next friday" while this week's is yet to come, or is tomorrow.
    if which == Kind.NEXT and (weekday > today.weekday() or coming == today + timedelta(1)):
        return [coming, after]
    return [coming]
