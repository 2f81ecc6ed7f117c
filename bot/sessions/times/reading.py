"""Reading turn times, quiet hours and the end of an absence. Every word is used, or the text is refused."""

import re
from collections.abc import Callable
from datetime import datetime, time
from itertools import product

from dateutil.relativedelta import relativedelta

from bot.games.reader.spelling import quoted
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.sessions.model.pace import OnTimeout, Pace
from bot.sessions.model.preferences import zone_named
from bot.sessions.times.hours import HALF_DAY, WHOLE_DAY, Clock, clock_at, on_the_clock
from bot.sessions.times.lengths import Length, length_at
from bot.sessions.times.moments import LONGEST_ABSENCE, TOO_FAR, Moment, out_of_limit, within_limit
from bot.sessions.times.words import Kind, Phrase, Unit, ask_which

_SHORTEST_TURN, _LONGEST_TURN = 15, 14 * Unit.DAY
_SMALLEST_BANK, _LARGEST_BANK = 5 * Unit.MINUTE, 365 * Unit.DAY
_TURN_ADVICE = Template(
    "Give the time as a number with its unit, such as `90s`, `10 min`, `12h` or `2 days`."
)
_LONGEST_QUIET = 14 * 60  # minutes
_QUIET_ADVICE = Template("Give quiet hours as two times, such as `22:00-07:00` or `10pm-7am`, or `off`.")
_UNEVEN_MONTHS = Template("Months differ in length, so give {text} in days or weeks, such as `45 days`.")
_BETWEEN_HOURS = re.compile(r" ?[-U] ?")
_LIKE_A_CLOCK = re.compile(r"(?P<until>U )?(?P<hour>n)(?:(?P<colon>:n ?[hu])|(?P<minutes>\.n ?h| ?h ?n)| ?h)")


def _read_length(text: str) -> int:
    phrase = Phrase(text)
    length = length_at(phrase)
    if length is None or length.end < len(phrase.words):
        raise phrase.not_understood(length.end if length else 0, _TURN_ADVICE)
    return length.seconds


def read_turn_time(text: str) -> int:
    if not _SHORTEST_TURN <= (seconds := _read_length(text)) <= _LONGEST_TURN:
        raise Refused(tr("The time must be from 15 seconds to 14 days, such as `90s` or `2 days`."))
    return seconds


def _read_time_bank(text: str) -> int:
    if (seconds := _read_length(text)) < _SMALLEST_BANK:
        raise Refused(
            tr("That time bank is too small: it must last a player's whole game. Give 5 minutes or more.")
        )
    if seconds > _LARGEST_BANK:
        raise Refused(tr("A time bank can hold up to 365 days. For no limit, give `none`."))
    return seconds


def changed_pace(
    pace: Pace, turn_time: str | None, on_timeout: str | None, time_bank: str | None = None
) -> Pace:
    """With whichever of the three were typed."""
    return Pace(
        _changed(pace.turn_time, turn_time, read_turn_time),
        OnTimeout(on_timeout or pace.on_timeout),
        _changed(pace.time_bank, time_bank, _read_time_bank),
    )


def _changed(seconds: int | None, typed: str | None, read: Callable[[str], int]) -> int | None:
    if typed is None:
        return seconds
    return None if Phrase(typed).shape == Kind.OFF else read(typed)


def read_quiet_hours(text: str) -> tuple[time, time] | None:
    phrase = Phrase(text)
    if phrase.shape == Kind.OFF:
        return None
    start = 2 if phrase.shape.startswith(f"{Kind.FROM} ") else 0
    if not (sleep := clock_at(phrase, start)) or sleep.second:
        raise phrase.not_understood(start, _QUIET_ADVICE)
    if not (between := _BETWEEN_HOURS.match(phrase.shape, sleep.end)):
        raise phrase.not_understood(sleep.end, _QUIET_ADVICE)
    if not (wake := clock_at(phrase, between.end())) or wake.second:
        raise phrase.not_understood(between.end(), _QUIET_ADVICE)
    if wake.end < len(phrase.words):
        raise phrase.not_understood(wake.end, _QUIET_ADVICE)

    # Beside an hour with am or pm, one without may be in either half of the day.
    twelve_hour = Kind.MERIDIEM in phrase.shape or Kind.NAMED_HOUR in phrase.shape
    spans = _spans(sleep, wake, twelve_hour=twelve_hour)
    if not spans:
        why = tr("Quiet hours can last up to 14 hours, such as `22:00-07:00` or `10pm-7am`.")
        for first, last in _spans(sleep, wake, twelve_hour=True):
            if first == 0 or first > last:
                hint = tr("Did you mean `{hours}`?", hours=f"{_with_am_or_pm(first)}-{_with_am_or_pm(last)}")
                raise Refused(f"{hint} {why}")
        raise Refused(why)
    if len(spans) > 1:
        raise ask_which(text, *(f"{on_the_clock(first)}-{on_the_clock(last)}" for first, last in spans))
    begin, end = (time(*divmod(minutes % WHOLE_DAY, 60)) for minutes in spans[0])
    return begin, end


def _spans(sleep: Clock, wake: Clock, *, twelve_hour: bool) -> list[tuple[int, int]]:
    readings = product(*(end.halves() if twelve_hour else [end.minutes] for end in (sleep, wake)))
    return [(first, last) for first, last in readings if 0 < (last - first) % WHOLE_DAY <= _LONGEST_QUIET]


def _with_am_or_pm(minutes: int) -> str:
    hour = f"{minutes // 60 % 12 or 12}:{minutes % 60:02}".removesuffix(":00")
    return f"{hour}am" if minutes % WHOLE_DAY < HALF_DAY else f"{hour}pm"


def read_return(text: str, now: float, time_zone: str) -> float:
    """When someone is back: after a length, or at a moment. It may load names, so it is heavy work."""
    phrase, here = Phrase(text), datetime.fromtimestamp(now, zone_named(time_zone))
    length = length_at(phrase)
    if length is None or length.end < len(phrase.words):
        return Moment(phrase, here).resolve()
    if length.seconds > LONGEST_ABSENCE.total_seconds():
        raise Refused(TOO_FAR())
    _require_one_reading(phrase, length, here)
    months = length.amounts.get(Unit.MONTH, 0)
    if months % 1 or Unit.YEAR in length.amounts:
        raise Refused(_UNEVEN_MONTHS(text=quoted(text)))
    start = _months_after(here, int(months)) if months else now
    moment = start + length.seconds - int(months) * Unit.MONTH
    if not within_limit(moment, now):
        raise out_of_limit(moment, now)
    return moment


def _require_one_reading(phrase: Phrase, length: Length, here: datetime) -> None:
    """`2m` may be months, and `18h30` a time of day."""
    if list(length.amounts) == [Unit.MINUTE] and Kind.LETTER_M in phrase.shape:
        count = length.amounts[Unit.MINUTE]
        if count in range(12) and within_limit(_months_after(here, int(count)), here.timestamp()):
            raise ask_which(phrase.text(), f"{count} min", f"{count} mo")
    match = _LIKE_A_CLOCK.fullmatch(phrase.shape)
    if match and Unit.HOUR in length.amounts and (clock := clock_at(phrase, start := match.start("hour"))):
        hour = phrase.words[start]
        on_a_clock = len(hour.text) == 2 and hour.value not in (10, 11, 12, 24)  # 07h30 and 18h30, not 12h30
        if match["until"] or match["colon"] or (match["minutes"] and on_a_clock):
            raise ask_which(phrase.text(), on_the_clock(clock.minutes), f"in {phrase.text(start)}")


def _months_after(here: datetime, months: int) -> float:
    return (here + relativedelta(months=months)).timestamp()
