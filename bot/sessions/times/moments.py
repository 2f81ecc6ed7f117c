"""A typed moment: a day, a time and a zone in any order. Every word is used, or the text is refused."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from babel.dates import format_date

from bot.games.reader.spelling import quoted
from bot.games.refusal import Refused
from bot.i18n import Template, current, tr
from bot.i18n.languages import ENGLISH
from bot.sessions.model.preferences import zone_named
from bot.sessions.times.days import Written, date_at, day_name, moment_name, weekdays_meant
from bot.sessions.times.hours import HALF_DAY, NIGHT, WHOLE_DAY, Clock, clock_at, on_the_clock
from bot.sessions.times.lengths import length_at
from bot.sessions.times.meanings import Unclear, ask_which
from bot.sessions.times.words import Kind, Phrase, Unit
from bot.sessions.times.zones import Zone, find_zone, offset_name

_ADVICE = Template("Give a date or a length, such as `2027-03-15`, `15 March`, `friday 18:00` or `3 days`.")
TOO_FAR = Template("That must be within the next 90 days, such as `friday` or `3 days`.")
_PASSED = Template(
    "That has already begun. It must be within the next 90 days, such as `friday` or `3 days`."
)
LONGEST_ABSENCE = timedelta(90)

_NEEDS_DAY = Template("{text} needs its day, such as `{example}`.")
_NEEDS_HOUR = Template("{text} needs its hour, such as `tonight 9pm` or `friday 09:00`.")
_NEEDS_UNIT = Template(
    "{text} can be read in two ways or more. Say what it counts, such as `3 days`, `3 March` or `3pm`."
)
_HOUR_OR_DAY = Template(
    "Say whether {text} is an hour or a day of the month, such as `friday 18:00` or `friday 15th`."
)
_SKIPPED = Template("There is no {hour} on {day}, because the clocks go forward. Give another time.")
_REPEATED = Template(
    "{hour} comes twice on {day}, because the clocks go back. "
    "Add `{first}` for the first, or `{second}` for the second."
)

_GAP = re.compile(r"[ ,]+|^U |I\.?|f (?=.)|(?<=n)T(?=n)|\.$")
_WEEKDAY = re.compile(r"(?:(?P<which>[sx]) )?(?P<weekday>W)\.?(?: (?P<after>X))?")
_DAY_AFTER = re.compile(r"(?:(?P<unit>u) > )?(?P<day>d)")
_WEEK = re.compile(r"(?:(?P<which>[sx]) |(?=u X))(?P<unit>u)(?(which)| (?P<after>X))")
_SEVERAL_DAYS = re.compile(r"(?:[sx] )?[MV](?! ?n)|[sx] u|u X")
_PART_OF_DAY = re.compile(r"(?P<today>s |(?=D))?(?:i f |t )?(?P<part>[pD]|(?<=[WdXM] )q)")
_MOST_ZONE_WORDS = 12
_MOST_DAYS = 10_000  # keeps sums of dates within the calendar


class Moment:
    """The parts of a phrase, each of which may be given once."""

    def __init__(self, phrase: Phrase, now: datetime) -> None:
        """`now` is in the zone of whoever typed it."""
        self.phrase, self.now = phrase, now
        self.dates: list[Written] = []
        self.days_ahead: int | None = None
        self.weeks_ahead: int | None = None
        self.length_end: int | None = None  # of a number of days, which needs a time
        self.weekday: int | None = None
        self.which: str | None = None  # this or next
        self.clock: Clock | None = None
        self.part_of_day: int | None = None
        self.zone: Zone | None = None
        readers = (self._gap, self._day_word, self._part, self._date, self._days, self._time, self._zone)
        place = 0
        while place < len(phrase.words):
            end = next(filter(None, (read(place) for read in readers)), None)
            if end is None:
                raise self._stuck(place)
            place = end
        if not self.clock and self.part_of_day is None and (self.length_end or not self._has_day):
            raise phrase.not_understood(self.length_end or 0, _ADVICE)

    @property
    def _has_day(self) -> bool:
        return bool(self.dates) or (self.days_ahead, self.weeks_ahead, self.weekday) != (None, None, None)

    def _stuck(self, place: int) -> Refused:
        phrase, word = self.phrase, self.phrase.words[place]
        if not self.dates and (match := _SEVERAL_DAYS.match(phrase.shape, place)):
            example = day_name(date(self.now.year, 3, 15))
            return Refused(_NEEDS_DAY(text=quoted(phrase.text(*match.span())), example=example))
        if re.fullmatch(r"n\.?", phrase.shape[place:]) and not self.clock and 0 < word.value <= 31:
            if not self._has_day:
                return Refused(_NEEDS_UNIT(text=quoted(word.text)))
            after_article = phrase.local and phrase.shape[:place].endswith(
                f"{Kind.FILLER} "
            )  # `le 15` is a day
            if self.weekday is not None and not self.dates and not after_article:
                return self._hour_or_day(word.text, word.value, self.weekday)
        length = length_at(phrase)  # in `2 hours ago`, only the last word is at fault
        return phrase.not_understood(max(place, length.end if length else 0), _ADVICE)

    def _hour_or_day(self, text: str, number: int, weekday: int) -> Unclear:
        question = Unclear(_HOUR_OR_DAY(text=quoted(text)))
        day = Written(None, None, number).first_from(self.now.date() + timedelta(1))
        days = [day_name(day)] if day and day.weekday() == weekday else []
        name = current().locale.days["format"]["wide"][weekday]
        hours = [f"{name} {on_the_clock(number * 60)}"] if number < 24 else []
        question.text, question.readings = self.phrase.text(), (*days, *hours)
        return question

    # Each reader returns the place after what it has read, or None.

    def _gap(self, place: int) -> int | None:
        if self.phrase.local and self.phrase.shape[place] == Kind.FILLER and (end := self._zone(place)):
            return end  # La Paz, Den Haag
        match = _GAP.match(self.phrase.shape, place)
        return match.end() if match else None

    def _day_word(self, place: int) -> int | None:
        phrase = self.phrase
        match = _DAY_AFTER.match(phrase.shape, place)
        if match and self.days_ahead is None and phrase.value(match, "unit") in (0, Unit.DAY):
            self.days_ahead = phrase.value(match, "day") + (1 if match["unit"] else 0)
            return match.end()
        match = _WEEK.match(phrase.shape, place)
        if match and self.weeks_ahead is None and phrase.value(match, "unit") == Unit.WEEK:
            self.weeks_ahead = phrase.value(match, "which") or phrase.value(match, "after")
            return match.end()
        if (match := _WEEKDAY.match(phrase.shape, place)) and self.weekday is None:
            self.weekday = phrase.value(match, "weekday")
            self.which = Kind.NEXT if match["after"] else match["which"]
            return match.end()
        return None

    def _part(self, place: int) -> int | None:
        match = _PART_OF_DAY.match(self.phrase.shape, place)
        if not match or self.part_of_day is not None:
            return None
        if match["today"] is not None or match["part"] == Kind.TONIGHT:
            if self.days_ahead:
                return None
            self.days_ahead = 0
        self.part_of_day = self.phrase.value(match, "part") * 60
        return match.end()

    def _date(self, place: int) -> int | None:
        if self.dates or not (found := date_at(self.phrase, place)):
            return None
        dates, end = found
        if self.phrase.shape[place:end] == "n.n" and self._is_hour(place, end, dates):
            return None
        self.dates = dates
        return end

    def _is_hour(self, place: int, end: int, dates: list[Written]) -> bool:
        """20.02 is a date and 18.30 a time, unless other words or the limit rule that out."""
        if self.clock or not (clock := clock_at(self.phrase, place)):
            return False
        rest, today = self.phrase.shape[:place] + self.phrase.shape[end:], self.now.date()
        if clock.end > end or re.search(r"[dDMou]|n[./-]n[./-]", rest):
            return True
        if re.search("[:achB]|(?<=n )k" if self.phrase.local else "[:ach]", rest):
            return False
        days = [each.first_from(today) for each in dates]
        near = [day for day in days if day and today < day <= today + LONGEST_ABSENCE]
        if days[-1] in near and days[-1] != days[0] and not rest.strip("U "):
            raise ask_which(self.phrase.text(), *map(day_name, sorted(near)), on_the_clock(clock.minutes))
        # 15.06 is a date that is too far off: nobody is back at six minutes past.
        return days[0] is None or (days[0] not in near and clock.minutes % 5 == 0)

    def _days(self, place: int) -> int | None:
        """As in `in 3 days at 9am`."""
        length = length_at(self.phrase, place)
        if not length or self.days_ahead is not None or length.seconds % Unit.DAY:
            return None
        if not all(Unit.DAY <= unit < Unit.MONTH for unit in length.amounts):
            return None
        self.days_ahead = min(length.seconds // Unit.DAY, _MOST_DAYS)
        self.length_end = length.end
        return length.end

    def _time(self, place: int) -> int | None:
        if self.clock or not (clock := clock_at(self.phrase, place)):
            return None
        # A number alone is an hour only where it can be no day, year or length.
        day_is_known = re.search("[pqDd]", self.phrase.shape) or (self.dates and clock.minutes % 60 == 0)
        if clock.bare and (not day_is_known or re.match(" ?[um]", self.phrase.shape[clock.end :])):
            return None
        self.clock = clock
        return clock.end

    def _zone(self, place: int) -> int | None:
        phrase, shape = self.phrase, self.phrase.shape
        if self.zone or not (self.clock or self._has_day):
            return None
        if shape[place] in "+-" and not self._takes_offset(place):
            return None
        if phrase.local and shape.startswith(f"{Kind.AT} ", place):  # Las Vegas, à Paris
            return self._zone_from(place) or self._zone_from(place + 2)
        return self._zone_from(place + 2 if shape.startswith(f"{Kind.IN} ", place) else place)

    def _zone_from(self, start: int) -> int | None:
        phrase, shape = self.phrase, self.phrase.shape
        ends = (end for end in range(start + 1, len(shape) + 1) if shape[end : end + 1] in ("", " ", ","))
        for end in reversed([end for end in ends if end - start <= _MOST_ZONE_WORDS]):
            name = phrase.text(start, end)
            # Many a stray word names a town or a zone, so without a time only a code or an offset does.
            has_digits = any(map(str.isdecimal, name))
            is_code = has_digits or (name.isupper() and len(name) <= 4)
            if not (has_digits or Kind.UNKNOWN in shape[start:end]) or not (self.clock or is_code):
                continue
            if zone := find_zone(name, well_known=True):
                self.zone = zone
                return end
        return None

    def _takes_offset(self, place: int) -> bool:
        """`9:00-11:00` is a span of time, and `friday +10` is anybody's guess."""
        shape = self.phrase.shape
        if not self.clock or shape[place + 1 : place + 2] != Kind.DIGITS:
            return False
        padded = len(self.phrase.words[place + 1].text) > 1
        return shape[place] == "+" or Kind.LETTER_T in shape or (shape[place - 1] == " " and padded)

    def resolve(self) -> float:
        """The one reading that is within the limit. A day alone is its start, or its end if included."""
        here = self.now
        if self.zone:
            zone = zone_named(self.zone.name)
            here = here.astimezone(_summer_time(zone, here.year) if self.zone.summer else zone)
        midnight = datetime.combine(here.date(), time(), here.tzinfo)
        readings: dict[tuple[date, int], datetime] = {}
        for minutes in self._times_meant(here):
            today = midnight + timedelta(minutes=minutes, seconds=self.clock.second if self.clock else 0)
            for day in self._days_meant(here.date(), still_today=today > here):
                ahead = min((day - here.date()).days, _MOST_DAYS)
                readings[day, minutes] = today + timedelta(ahead)
                if self._may_be_next_day(minutes):
                    later = today + timedelta(ahead + 1)
                    readings[later.date(), minutes] = later
        now = self.now.timestamp()
        possible = [each for each, moment in readings.items() if within_limit(moment.timestamp(), now)]
        if not possible:
            raise out_of_limit(max(readings.values()).timestamp(), now)
        days, times = (sorted(set(part)) for part in zip(*possible, strict=True))
        if self.clock and len(times) > 1:
            raise ask_which(self.phrase.text(self.clock.start, self.clock.end), *map(on_the_clock, times))
        if self.weeks_ahead is not None and self.weekday is None and len(days) > 1:
            raise Refused(_NEEDS_DAY(text=quoted(self.phrase.text()), example=day_name(days[0])))
        if len(days) > 1 or self._is_reversed(days[0], here.date()):
            # With their hour, they can be listed beside the readings of another language.
            whole = [moment_name(readings[day, times[0]].astimezone(self.now.tzinfo)) for day in days]
            by_day = current() is ENGLISH and not self._may_be_next_day(times[0])
            raise ask_which(self.phrase.text(), *(map(day_name, days) if by_day else whole))
        if self.clock:
            _require_one_instant(readings[possible[0]])
        return readings[possible[0]].timestamp()

    def _may_be_next_day(self, minutes: int) -> bool:
        """Two o'clock on Friday night may be on Saturday."""
        is_night = (self.part_of_day or 0) >= NIGHT
        return is_night and minutes < HALF_DAY and self._has_day and not self.dates

    def _is_reversed(self, day: date, today: date) -> bool:
        """Dots put the day first, so `2.5` is not taken for February merely because May is too far off."""
        if len(self.dates) < 2 or self.weekday is not None or re.search("n[/-]n", self.phrase.shape):
            return False
        return self.dates[0].first_from(today) not in (None, day)

    def _times_meant(self, here: datetime) -> list[int]:
        """In minutes since midnight."""
        text, clock = quoted(self.phrase.text()), self.clock
        if clock is None:
            if self.part_of_day is not None:
                raise Refused(_NEEDS_HOUR(text=text))
            return [WHOLE_DAY if Kind.INCLUSIVE in self.phrase.shape else 0]
        shape = self.phrase.shape[clock.start : clock.end]
        midnight = clock.minutes == 0 and Kind.NAMED_HOUR in shape
        if self.part_of_day is not None:
            if readings := clock.within(self.part_of_day, local=self.phrase.local):
                return readings
            raise Refused(tr("The hour in {text} is not in that part of the day.", text=text))
        if midnight and self._has_day:
            return [0, WHOLE_DAY]
        # With minutes it is on a 24-hour clock, unless that is past and the afternoon's is to come.
        today = self.days_ahead == 0 or not self._has_day
        between = clock.minutes <= here.hour * 60 + here.minute < clock.minutes + HALF_DAY < WHOLE_DAY
        return clock.halves() if not re.search("[:.]", shape) or (today and between) else [clock.minutes]

    def _days_meant(self, today: date, *, still_today: bool) -> list[date]:
        """Those that agree with every word about the day."""
        text = quoted(self.phrase.text())
        limits: list[set[date]] = []
        if self.dates:
            limits.append({day for each in self.dates if (day := each.first_from(today))})
            if not limits[0]:
                problem = tr("The calendar has no such day as {text}.", text=text)
                raise Refused(f"{problem} {_ADVICE()}")
        if self.days_ahead is not None:
            limits.append({day + timedelta(self.days_ahead) for day in (today, self.now.date())})
        if self.weeks_ahead is not None:
            monday = today + timedelta(7 * self.weeks_ahead - today.weekday())
            limits.append({monday + timedelta(day) for day in range(7)})
        if self.weekday is not None and (self.which or not limits):
            limits.append(set(weekdays_meant(self.weekday, self.which, today, still_today=still_today)))
        if not limits:
            return [today if still_today else today + timedelta(1)]
        days = sorted(day for day in set.intersection(*limits) if self.weekday in (None, day.weekday()))
        if not days:
            one = format_date(min(limits[0]), "full", current().locale)
            raise Refused(
                tr("The parts of {text} name different days. One of them is {day}.", text=text, day=one)
            )
        return days


def within_limit(moment: float, now: float) -> bool:
    return 0 < moment - now <= LONGEST_ABSENCE.total_seconds()


def out_of_limit(moment: float, now: float) -> Refused:
    return Refused(_PASSED() if moment <= now else TOO_FAR())


def _summer_time(zone: tzinfo, year: int) -> tzinfo:
    """`18:00 CEST` is two hours ahead of UTC, even in winter."""
    return zone_named(offset_name(max(_offset(datetime(year, month, 1, tzinfo=zone)) for month in (1, 7))))


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()


def _require_one_instant(moment: datetime) -> None:
    before, after = _offset(moment), _offset(moment.replace(fold=1))
    hour, day = f"{moment:%H:%M}", day_name(moment.date())
    if before < after:
        raise Refused(_SKIPPED(hour=hour, day=day))
    if before > after:
        raise Refused(_REPEATED(hour=hour, day=day, first=offset_name(before), second=offset_name(after)))
