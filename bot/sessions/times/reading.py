"""Reading quiet hours and the end of an absence. Every word typed is used, or the text is refused."""

import re
from datetime import datetime, time, tzinfo
from itertools import product

from dateutil.relativedelta import relativedelta

from bot.games.refusal import Refused
from bot.sessions.times.hours import WHOLE_DAY, clock_at, on_the_clock
from bot.sessions.times.lengths import Length, length_at
from bot.sessions.times.moments import ADVICE, PASSED, TOO_FAR, Moment
from bot.sessions.times.offsets import zone_named
from bot.sessions.times.words import Kind, Phrase, Unit, calendar_words, quoted, two_ways

_LONGEST_QUIET = 14 * 60  # minutes
_LONGEST_ABSENCE = 90 * Unit.DAY
_MOST_MONTHS = 6  # up to here, `3m` is as likely to be months as minutes
_QUIET_ADVICE = "Give quiet hours as two times, such as `22:00-07:00` or `10pm-7am`, or `off`."
_BETWEEN_HOURS = re.compile(r" ?[-U] ?")


def read_quiet_hours(text: str) -> tuple[time, time] | None:
    phrase = Phrase(text)
    if phrase.shape == Kind.OFF:
        return None
    start = 2 if phrase.shape.startswith(f"{Kind.FROM} ") else 0
    if not (sleep := clock_at(phrase, start)) or sleep.seconds % 60:
        raise phrase.not_understood(start, _QUIET_ADVICE)
    if not (between := _BETWEEN_HOURS.match(phrase.shape, sleep.end)):
        raise phrase.not_understood(sleep.end, _QUIET_ADVICE)
    if not (wake := clock_at(phrase, between.end())) or wake.seconds % 60:
        raise phrase.not_understood(between.end(), _QUIET_ADVICE)
    if wake.end < len(phrase.words):
        raise phrase.not_understood(wake.end, _QUIET_ADVICE)

    # Beside an hour with am or pm, one without may be in either half of the day.
    twelve_hour = Kind.MERIDIEM in phrase.shape or Kind.NAMED_HOUR in phrase.shape
    readings = product(*(end.halves() if twelve_hour else [end.minutes] for end in (sleep, wake)))
    spans = [(first, last) for first, last in readings if 0 < (last - first) % WHOLE_DAY <= _LONGEST_QUIET]
    if not spans:
        raise Refused("Quiet hours can last up to 14 hours, such as `22:00-07:00` or `10pm-7am`.")
    if len(spans) > 1:
        raise two_ways(text, *(f"{on_the_clock(first)}-{on_the_clock(last)}" for first, last in spans))
    first, last = (time(*divmod(minutes % WHOLE_DAY, 60)) for minutes in spans[0])
    return first, last


def read_return(text: str, now: float, time_zone: str) -> float:
    """When someone is back: after a length, or at a moment. It may load names, so call it in a thread."""
    phrase, zone = Phrase(text, calendar_words()), zone_named(time_zone)
    length = length_at(phrase)
    if length and length.end == len(phrase.words):
        moment = _after(phrase, length, now, zone)
    else:
        # `19h30 tomorrow` and `3 days at 9am` begin as lengths do, but `2 hours ago` is nothing else.
        if length and min(length.amounts) < Unit.DAY and not re.match(r"(U )?n ?h", phrase.shape):
            raise phrase.not_understood(length.end, ADVICE)
        moment = Moment(phrase).resolve(now, zone)
    if moment <= now:
        raise Refused(PASSED)
    if moment > now + _LONGEST_ABSENCE:
        raise Refused(TOO_FAR)
    return moment


def _after(phrase: Phrase, length: Length, now: float, zone: tzinfo) -> float:
    text, amounts = phrase.text(), length.amounts
    if length.seconds > _LONGEST_ABSENCE:
        raise Refused(TOO_FAR)
    if list(amounts) == [Unit.MINUTE] and Kind.LETTER_M in phrase.shape:
        count = float(amounts[Unit.MINUTE])
        if 0 < count <= _MOST_MONTHS:
            raise two_ways(text, f"{count:g} min", f"{count:g} mo")
    if re.fullmatch(r"U n ?hn?", phrase.shape) and (clock := clock_at(phrase, 2)):
        raise two_ways(text, on_the_clock(clock.minutes), f"in {phrase.text(2)}")
    months = amounts.get(Unit.MONTH, 0)
    if months % 1 or Unit.YEAR in amounts:
        raise Refused(f"Months differ in length, so give {quoted(text)} in days or weeks, such as `45 days`.")
    start = (
        (datetime.fromtimestamp(now, zone) + relativedelta(months=int(months))).timestamp() if months else now
    )
    return start + length.seconds - int(months) * Unit.MONTH
