"""A typed moment: a day, a time and a zone in any order. Every word is used, or the text is refused."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from bot.games.refusal import Refused
from bot.sessions.times.cities import LARGE
from bot.sessions.times.days import Written, date_at, weekdays_meant
from bot.sessions.times.hours import HALF_DAY, WHOLE_DAY, Clock, clock_at, on_the_clock
from bot.sessions.times.lengths import length_at
from bot.sessions.times.offsets import offset_name, zone_named
from bot.sessions.times.words import LANGUAGE, Kind, Phrase, Unit, quoted, two_ways
from bot.sessions.times.zones import Zone, find_zone

ADVICE = "Give a date or a length, such as `2027-03-15`, `15 March`, `friday 18:00` or `3 days`."
TOO_FAR = "That must be within the next 90 days, such as `friday` or `3 days`."
PASSED = "That has already begun. It must be within the next 90 days, such as `friday` or `3 days`."

_GAP = re.compile(r"[ ,]+|^U |f (?=.)|(?<=n)T(?=n)|\.$")
_WEEKDAY = re.compile(r"(?:(?P<which>[sx]) )?(?P<weekday>W)\.?")
_PART_OF_DAY = re.compile(r"(?P<today>s |(?=D))?(?:i f |t )?(?P<part>[pD])")
_ZONE_LEAD = re.compile(r"i ")
_MOST_ZONE_WORDS = 12
_PART_REACHES = 6 * 60  # minutes either side of the middle of a part of the day
_MOST_DAYS = 10_000


class Moment:
    """The parts of a phrase, each of which may be given once."""

    def __init__(self, phrase: Phrase) -> None:
        self.phrase = phrase
        self.dates: list[Written] = []
        self.days_ahead: int | None = None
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
        if not self.clock and (self.length_end or not self._has_day):
            raise phrase.not_understood(self.length_end or 0, ADVICE)

    @property
    def _has_day(self) -> bool:
        return bool(self.dates) or self.days_ahead is not None or self.weekday is not None

    def _stuck(self, place: int) -> Refused:
        phrase, word = self.phrase, self.phrase.words[place]
        if word.kind == Kind.MONTH and not self.dates:
            return Refused(f"{quoted(word.text)} needs its day, such as `15 March`.")
        if re.fullmatch(r"n\.?", phrase.shape[place:]) and not self.clock and 0 < word.value <= 31:
            return Refused(
                f"{quoted(word.text)} can be read in two ways or more. "
                "Say what it counts, such as `3 days`, `3 March` or `3pm`."
            )
        return phrase.not_understood(place, ADVICE)

    # Each reader returns the place after what it has read, or None.

    def _gap(self, place: int) -> int | None:
        match = _GAP.match(self.phrase.shape, place)
        return match.end() if match else None

    def _day_word(self, place: int) -> int | None:
        phrase = self.phrase
        if phrase.shape[place] == Kind.DAYS_AHEAD and self.days_ahead is None:
            self.days_ahead = phrase.words[place].value
            return place + 1
        if (match := _WEEKDAY.match(phrase.shape, place)) and self.weekday is None:
            self.weekday, self.which = phrase.value(match, "weekday"), match["which"]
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
        if self.phrase.shape[place:end] == "n.n" and (clock := clock_at(self.phrase, place)):
            # 20.02 is a date and 18.30 a time, unless another word says which day.
            day_first, month_first = (each.first_from(date.min) for each in dates)
            shape = self.phrase.shape[:place] + self.phrase.shape[end:]
            if not self.clock and (clock.end > end or re.search(r"[dDMou]|n[./-]n[./-]", shape)):
                return None
            if not day_first and month_first and not shape.strip("U "):
                raise two_ways(self.phrase.text(), _named(month_first), on_the_clock(clock.minutes))
            if not day_first and not self.clock and not re.search(r"[:ac]", shape):
                return None
        self.dates = dates
        return end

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
        if clock.bare and not re.search("[pD]", self.phrase.shape):
            return None
        self.clock = clock
        return clock.end

    def _zone(self, place: int) -> int | None:
        phrase, shape = self.phrase, self.phrase.shape
        if self.zone or not (self.clock or self._has_day):
            return None
        if shape[place] in "+-" and not self._takes_offset(place):
            return None
        start = lead.end() if (lead := _ZONE_LEAD.match(shape, place)) else place
        ends = (end for end in range(start + 1, len(shape) + 1) if shape[end : end + 1] in ("", " ", ","))
        for end in reversed([end for end in ends if end - start <= _MOST_ZONE_WORDS]):
            name = phrase.text(start, end)
            # Many a stray word names a town or a zone, so without a time only a code or an offset does.
            is_code = Kind.DIGITS in shape[start:end] or (name.isupper() and len(name) <= 4)
            if not re.search("[?n]", shape[start:end]) or not (self.clock or is_code):
                continue
            if zone := find_zone(name, smallest_town=LARGE):
                self.zone = zone
                return end
        return None

    def _takes_offset(self, place: int) -> bool:
        """`9:00-11:00` is a span of time, and `friday +10` is anybody's guess."""
        shape = self.phrase.shape
        if not self.clock or shape[place + 1 : place + 2] != Kind.DIGITS:
            return False
        return shape[place] == "+" or Kind.LETTER_T in shape or shape[place - 1] == " "

    def resolve(self, now: float, home: tzinfo) -> float:
        """A day without a time is its start."""
        zone = zone_named(self.zone.name) if self.zone else home
        if self.zone and self.zone.summer:
            zone = _summer_time(zone, now)
        here = datetime.fromtimestamp(now, zone)
        since_midnight = self._time_of_day(here)
        still_today = datetime.combine(here.date(), time(), zone) + since_midnight > here
        days = self._days_meant(here.date(), datetime.fromtimestamp(now, home).date(), still_today)
        if len(days) > 1:
            raise two_ways(self.phrase.text(), _named(days[0]), _named(days[1]))
        if abs(days[0] - here.date()).days >= _MOST_DAYS:
            raise Refused(TOO_FAR)
        moment = datetime.combine(days[0], time(), zone) + since_midnight
        if self.clock:
            _require_one_instant(moment)
        return moment.timestamp()

    def _time_of_day(self, here: datetime) -> timedelta:
        text, clock = self.phrase.text(), self.clock
        if clock is None:
            if self.part_of_day is not None:
                raise Refused(f"{quoted(text)} needs its hour, such as `tonight 9pm` or `friday 09:00`.")
            return timedelta()
        shape = self.phrase.shape[clock.start : clock.end]
        midnight = clock.minutes == 0 and Kind.NAMED_HOUR in shape
        readings = [clock.minutes]
        if self.part_of_day is not None:
            late = [minutes or WHOLE_DAY for minutes in clock.halves()]
            readings = [x for x in late if abs(x - self.part_of_day) <= _PART_REACHES]
            if not readings:
                raise Refused(f"The hour in {quoted(text)} is not in that part of the day.")
        elif midnight and self.days_ahead == 0:
            readings = [WHOLE_DAY]
        elif midnight and self._has_day:
            readings = [0, WHOLE_DAY]
        elif clock.either_half:
            # With minutes it is on a 24-hour clock, unless that is past and the afternoon's is to come.
            today = self.days_ahead == 0 or not self._has_day
            between = clock.minutes <= here.hour * 60 + here.minute < clock.minutes + HALF_DAY < WHOLE_DAY
            if not re.search("[:.]", shape) or (today and between):
                readings = clock.halves()
        if len(readings) > 1:
            raise two_ways(self.phrase.text(clock.start, clock.end), *map(on_the_clock, readings))
        return timedelta(minutes=readings[0], seconds=clock.seconds % 60)

    def _days_meant(self, today: date, today_at_home: date, still_today: bool) -> list[date]:
        """Those that agree with every word about the day."""
        limits: list[set[date]] = []
        if self.dates:
            limits.append({day for each in self.dates if (day := each.first_from(today))})
            if not limits[0]:
                raise Refused(f"The calendar has no such day as {quoted(self.phrase.text())}. {ADVICE}")
        if self.days_ahead is not None:
            limits.append({day + timedelta(self.days_ahead) for day in (today, today_at_home)})
        if self.weekday is not None and (self.which or not limits):
            limits.append(set(weekdays_meant(self.weekday, self.which, today, still_today=still_today)))
        if not limits:
            return [today if still_today else today + timedelta(1)]
        days = sorted(day for day in set.intersection(*limits) if self.weekday in (None, day.weekday()))
        if not days:
            raise Refused(
                f"The parts of {quoted(self.phrase.text())} name different days. "
                f"One of them is {_named(min(limits[0]), 'EEEE d MMMM y')}."
            )
        return days


def _named(day: date, pattern: str = "d MMMM") -> str:
    from babel.dates import format_date  # slow to load, and few need it

    return format_date(day, pattern, LANGUAGE)


def _summer_time(zone: tzinfo, now: float) -> tzinfo:
    """`18:00 CEST` is two hours ahead of UTC, even in winter."""
    year = datetime.fromtimestamp(now, UTC).year
    return zone_named(offset_name(max(_offset(datetime(year, month, 1, tzinfo=zone)) for month in (1, 7))))


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()


def _require_one_instant(moment: datetime) -> None:
    before, after = _offset(moment), _offset(moment.replace(fold=1))
    hour, day = f"{moment:%H:%M}", _named(moment.date())
    if before < after:
        raise Refused(f"There is no {hour} on {day}, because the clocks go forward. Give another time.")
    if before > after:
        raise Refused(
            f"{hour} comes twice on {day}, because the clocks go back. "
            f"Add `{offset_name(before)}` for the first, or `{offset_name(after)}` for the second."
        )
