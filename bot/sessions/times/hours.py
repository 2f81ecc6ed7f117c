"""Times of day, such as `19:00`, `7.30pm`, `19h30` and `noon`."""

import re
from typing import NamedTuple

from bot.sessions.times.words import Phrase

HALF_DAY, WHOLE_DAY = 12 * 60, 24 * 60

_CLOCK = re.compile(
    r"(?P<at>t )?(?:(?:(?P<twelve>n) ?)?(?P<named>c)"
    r"|(?P<hour>n|N(?= [ak]))(?:(?:[:.h]| h |h (?=n$))(?P<minute>n)(?::(?P<second>n))?)?"
    r"(?: ?[hk])?(?: ?(?P<meridiem>a))?)"
)


class Clock(NamedTuple):
    minutes: int  # since midnight, on a 24-hour clock
    second: int
    either_half: bool  # nothing in it says that it is not on a 12-hour clock
    bare: bool  # only a number
    start: int
    end: int

    def halves(self) -> list[int]:
        """Each number of minutes since midnight that it could be."""
        early = self.minutes % HALF_DAY
        return [early, early + HALF_DAY] if self.either_half else [self.minutes]


def clock_at(phrase: Phrase, start: int) -> Clock | None:
    if not (match := _CLOCK.match(phrase.shape, start)):
        return None
    if not (digits := phrase.word(match, "hour")):
        if match["twelve"] and phrase.value(match, "twelve") != 12:
            return None
        return Clock(phrase.value(match, "named") * 60, 0, False, False, *match.span())
    if any((word := phrase.word(match, part)) and len(word.text) != 2 for part in ("minute", "second")):
        return None
    hour, minute, second = (phrase.value(match, part) for part in ("hour", "minute", "second"))
    if digits.text.isdecimal() and len(digits.text) in (3, 4) and not match["minute"]:
        hour, minute = divmod(hour, 100)
    if match["meridiem"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + phrase.value(match, "meridiem")
    if minute > 59 or second > 59 or (hour, minute, second) > (24, 0, 0):
        return None
    padded = digits.text.isdecimal() and int(digits.text[0]) == 0
    either_half = 1 <= hour <= 12 and not (padded or match["meridiem"] or "h" in match[0])
    return Clock(hour * 60 + minute, second, either_half, match[0] == "n", *match.span())


def on_the_clock(minutes: int) -> str:
    """As it can be typed without a second reading: 10:30 has no nought to rule out the evening."""
    clock = f"{minutes // 60:02}:{minutes % 60:02}"
    return f"{clock}am" if minutes // 60 in (10, 11) else clock
