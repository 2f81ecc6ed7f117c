"""Times of day, such as `19:00`, `7.30pm`, `19h30`, `halb acht` and `noon`."""

import re
from typing import NamedTuple

from bot.sessions.times.words import Kind, Phrase

HALF_DAY, WHOLE_DAY = 12 * 60, 24 * 60
NIGHT = 23 * 60  # a part of the day with this middle, or a later one, goes on past midnight
_PART_REACHES = 6 * 60  # minutes either side of the middle of a part of the day

_CLOCK = re.compile(
    r"(?P<at>t )?(?:(?:(?P<twelve>n) ?)?(?P<named>c)(?: (?P<after_named>Y))?"
    r"|(?:(?P<before>B) ?)?(?P<hour>n|N(?= [ak]))"
    r"(?:(?:[:.h]| h |h (?=n$)|(?P<spoken> k ))(?P<minute>n)(?::(?P<second>n))?)?"
    r"(?: ?[hk])?(?: (?P<after>Y))?(?: ?(?P<meridiem>a))?)"
)


class Clock(NamedTuple):
    minutes: int  # since midnight, on a 24-hour clock
    second: int
    either_half: bool  # nothing in it says that it is not on a 12-hour clock
    bare: bool  # only a number
    start: int
    end: int
    half_by_part: bool = False  # `8h` is on a 24-hour clock, but not in `8h du soir`

    def halves(self) -> list[int]:
        """Each number of minutes since midnight that it could be."""
        early = self.minutes % HALF_DAY
        return [early, early + HALF_DAY] if self.either_half else [self.minutes]

    def within(self, middle: int, *, local: bool) -> list[int]:
        """Those that are in the part of the day with this middle. Only a night's reaches past midnight."""
        if local and middle == _PART_REACHES and self.either_half and self.minutes % HALF_DAY < 60:
            return self.halves()  # `las 12 y media de la mañana` is said of both
        late = [minutes or WHOLE_DAY for minutes in self.halves()]
        small_hours = [x for x in late if middle >= NIGHT and x + WHOLE_DAY - middle <= _PART_REACHES]
        found = small_hours + [x for x in late if abs(x - middle) <= _PART_REACHES]
        if not found and self.half_by_part and not self.either_half:
            return self._replace(either_half=True).within(middle, local=local)
        return found


def clock_at(phrase: Phrase, start: int) -> Clock | None:
    match = _CLOCK.match(phrase.shape, start)
    if match and match["spoken"] and not phrase.local:  # `18 Uhr 30` has no like in English
        match = _CLOCK.match(phrase.shape, start, match.start("minute"))
    if not match:
        return None
    if not (digits := phrase.word(match, "hour")):
        if match["twelve"] and phrase.value(match, "twelve") != 12:
            return None
        named, more = phrase.value(match, "named") * 60, phrase.value(match, "after_named")
        return None if more and not named else Clock(named + more, 0, False, False, *match.span())
    if any((word := phrase.word(match, part)) and len(word.digits) != 2 for part in ("minute", "second")):
        return None
    hour, minute, second = (phrase.value(match, part) for part in ("hour", "minute", "second"))
    if len(digits.digits) in (3, 4) and not match["minute"]:
        hour, minute = divmod(hour, 100)
    if match["meridiem"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + phrase.value(match, "meridiem")
    if minute > 59 or second > 59 or (hour, minute, second) > (24, 0, 0):
        return None
    # `8h` is on a 24-hour clock, and `8 heures` may not be.
    marked = any(x.kind == Kind.LETTER_H and len(x.text) == 1 for x in phrase.words[start : match.end()])
    twelve_hour = 1 <= hour <= 12 and not (int(digits.digits[0]) == 0 or match["meridiem"])
    either_half = twelve_hour and not marked
    minutes = hour * 60 + minute
    if shifts := [phrase.value(match, part) for part in ("before", "after") if match[part]]:
        minutes += shifts[0]
        if minute or len(shifts) > 1 or not 0 < minutes < WHOLE_DAY or (match["before"] and not either_half):
            return None
    return Clock(minutes, second, either_half, match[0] == "n", *match.span(), twelve_hour)


def on_the_clock(minutes: int) -> str:
    """As it can be typed without a second reading: 10:30 has no nought to rule out the evening."""
    clock = f"{minutes // 60:02}:{minutes % 60:02}"
    return f"{clock}am" if minutes // 60 in (10, 11) else clock
