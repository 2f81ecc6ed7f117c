"""Days, such as `2027-03-15`, `20.02`, `the 15th of March` and `next monday`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from babel.dates import format_skeleton

from bot.i18n import current
from bot.sessions.times.hours import on_the_clock
from bot.sessions.times.vocabulary import vocabulary
from bot.sessions.times.words import Kind, Phrase

_YEAR = r"(?:[,.]?(?:[ /-]?| f )(?P<year>n)(?![:.h]n| ?[ahkc]))?"
_MONTH_FIRST = re.compile(rf"(?P<month>M)\.?[ /-]?(?:f )?(?P<day>n)(?![:.h]n| ?[ahkc])o?{_YEAR}")
_NAMED = (
    re.compile(rf"(?P<day>n)(?:o|\.)?[ /-]?(?:f )?(?P<month>M)\.?{_YEAR}"),
    _MONTH_FIRST,
    re.compile(r"(?P<year>n)[ /-](?P<month>M)[ /-](?P<day>n)"),
    re.compile(r"(?P<day>n)o"),
    re.compile(r"y (?P<day>n)[o.]?(?=$|[ ,])(?! (?:f )?[WM])"),
)
# In `vendredi 15 à 18h`, the hour shows that 15 is none.
_BEFORE_HOUR = re.compile(r"(?:(?<=W )|(?<=W[.,] ))(?P<day>n)\.?(?=,? (?:t |n[:.]n|n ?[hka]))")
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
    day_first = phrase.local and vocabulary().day_first
    for pattern in (*_NAMED, _BEFORE_HOUR) if day_first else _NAMED:
        if day_first and pattern is _MONTH_FIRST:  # `mar 5` is a Tuesday
            continue
        if not (match := pattern.match(phrase.shape, start)) or phrase.value(match, "day") > 99:
            continue
        month, day = phrase.value(match, "month") or None, phrase.value(match, "day")
        year = phrase.word(match, "year")
        if year is None or len(year.digits) == 4:
            return [Written(year and year.value, month, day)], match.end()
        if year.value > 24 or " " not in match[0]:  # so it is no hour
            return [Written(2000 + year.value, month, day)], match.end()
        return [Written(None, month, day)], match.start("year")
    if match := _NUMERIC.match(phrase.shape, start):
        return list(_numeric(phrase, match)), match.end()
    return None


def _numeric(phrase: Phrase, match: re.Match[str]) -> Iterator[Written]:
    first, second, *third = (word for word in phrase.words[slice(*match.span())] if word.kind == Kind.DIGITS)
    if third and len(first.digits) == 4:
        yield Written(first.value, second.value, third[0].value)
        return
    year = next((word.value + (2000 if len(word.digits) == 2 else 0) for word in third), None)
    yield Written(year, second.value, first.value)
    # Numbers alone may be English, with the month first, unless they are written as `5.3.` is.
    if not (vocabulary().day_first and second.value <= 12 and (phrase.local or match[0].count(".") > 1)):
        yield Written(year, first.value, second.value)


def day_name(day: date) -> str:
    return format_skeleton("MMMMd", datetime.combine(day, time()), locale=current().locale)


def moment_name(moment: datetime) -> str:
    day, minutes = day_name(moment.date()), moment.hour * 60 + moment.minute
    return f"{day} {on_the_clock(minutes)}" if minutes else day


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
