"""Reading turn times, quiet hours and the end of an absence. Every word is used, or the text is refused."""

import re
from collections.abc import Callable
from datetime import datetime, time
from itertools import product

from babel.units import format_unit
from dateutil.relativedelta import relativedelta

from bot.games.reader.spelling import folded, quoted
from bot.games.refusal import Refused
from bot.i18n import Template, current, tr
from bot.i18n.formats import duration
from bot.i18n.languages import ENGLISH
from bot.sessions.model.pace import OnTimeout, Pace
from bot.sessions.model.preferences import zone_named
from bot.sessions.times.days import moment_name
from bot.sessions.times.hours import HALF_DAY, WHOLE_DAY, Clock, clock_at, on_the_clock
from bot.sessions.times.lengths import Length, length_at
from bot.sessions.times.meanings import ask_which, means_off, one_meaning
from bot.sessions.times.moments import LONGEST_ABSENCE, TOO_FAR, Moment, out_of_limit, within_limit
from bot.sessions.times.vocabulary import vocabulary
from bot.sessions.times.words import Kind, Phrase, Unit

_SHORTEST_TURN, _LONGEST_TURN = 15, 14 * Unit.DAY
_SMALLEST_BANK, _LARGEST_BANK = 5 * Unit.MINUTE, 365 * Unit.DAY
_TURN_ADVICE = Template(
    "Give the time as a number with its unit, such as `90s`, `10 min`, `12h` or `2 days`."
)
_LONGEST_QUIET = 14 * 60  # minutes
_QUIET_ADVICE = Template("Give quiet hours as two times, such as `22:00-07:00` or `10pm-7am`, or `off`.")
_UNEVEN_MONTHS = Template("Months differ in length, so give {text} in days or weeks, such as `45 days`.")
_BETWEEN_HOURS = re.compile(r" ?[-Ub] ?")
_PART_OF_DAY = re.compile(r" (?:i )?(?:f )*(?P<part>p)")
_BACK = ("back", "imback", "iamback", "now", "off")
_LIKE_A_CLOCK = re.compile(r"(?:U )?n(?:(?P<colon>:n ?[hu])|(?P<minutes>\.n ?h| ?h ?n)| ?h)")


def _whole_length(phrase: Phrase) -> Length:
    length = length_at(phrase)
    if length is None or length.end < len(phrase.words):
        raise phrase.not_understood(length.end if length else 0, _TURN_ADVICE)
    return length


def read_turn_time(text: str) -> int:
    return one_meaning(text, _turn_time, _length_name)


def _turn_time(phrase: Phrase) -> int:
    if not _SHORTEST_TURN <= (seconds := _whole_length(phrase).seconds) <= _LONGEST_TURN:
        raise Refused(tr("The time must be from 15 seconds to 14 days, such as `90s` or `2 days`."))
    return seconds


def _time_bank(phrase: Phrase) -> int:
    length = _whole_length(phrase)
    if length.seconds < _SMALLEST_BANK:
        raise Refused(
            tr("That time bank is too small: it must last a player's whole game. Give 5 minutes or more.")
        )
    if length.seconds > _LARGEST_BANK:
        raise Refused(tr("A time bank can hold up to 365 days. For no limit, give `none`."))
    if vocabulary().m_is_month and (count := _minutes_or_months(phrase, length)):
        raise _ask_minutes_or_months(phrase, count)
    return length.seconds


def _length_name(_: Phrase, seconds: int) -> str:
    return duration(seconds)


def changed_pace(
    pace: Pace, turn_time: str | None, on_timeout: str | None, time_bank: str | None = None
) -> Pace:
    """With whichever of the three were typed."""
    return Pace(
        _changed(pace.turn_time, turn_time, _turn_time),
        OnTimeout(on_timeout or pace.on_timeout),
        _changed(pace.time_bank, time_bank, _time_bank),
    )


def _changed(seconds: int | None, typed: str | None, read: Callable[[Phrase], int]) -> int | None:
    if typed is None:
        return seconds
    return None if means_off(typed) else one_meaning(typed, read, _length_name)


def read_quiet_hours(text: str) -> tuple[time, time] | None:
    if means_off(text):
        return None
    span = one_meaning(text, _quiet_hours, lambda _, span: _span_name(*span), is_span=True)
    begin, end = (time(*divmod(minutes, 60)) for minutes in span)
    return begin, end


def _quiet_hours(phrase: Phrase) -> tuple[int, int]:
    start = 2 if phrase.shape.startswith(f"{Kind.FROM} ") else 0
    if not (sleep := _hour_at(phrase, start)) or sleep.second:
        raise phrase.not_understood(start, _QUIET_ADVICE)
    if not (between := _BETWEEN_HOURS.match(phrase.shape, sleep.end)):
        raise phrase.not_understood(sleep.end, _QUIET_ADVICE)
    if not (wake := _hour_at(phrase, between.end())) or wake.second:
        raise phrase.not_understood(between.end(), _QUIET_ADVICE)
    if wake.end < len(phrase.words):
        raise phrase.not_understood(wake.end, _QUIET_ADVICE)

    # Beside an hour with am or pm, one without may be in either half of the day.
    twelve_hour = bool({Kind.MERIDIEM, Kind.NAMED_HOUR, Kind.PART_OF_DAY} & set(phrase.shape))
    spans = _spans(sleep, wake, twelve_hour=twelve_hour)
    if not spans:
        why = tr("Quiet hours can last up to 14 hours, such as `22:00-07:00` or `10pm-7am`.")
        for first, last in _spans(sleep, wake, twelve_hour=True):
            if first == 0 or first > last:
                name = _with_am_or_pm if current() is ENGLISH else on_the_clock
                hint = tr("Did you mean `{hours}`?", hours=f"{name(first)}-{name(last)}")
                raise Refused(f"{hint} {why}")
        raise Refused(why)
    if len(spans) > 1:
        raise ask_which(phrase.text(), *(_span_name(*span) for span in spans))
    return spans[0][0] % WHOLE_DAY, spans[0][1] % WHOLE_DAY


def _hour_at(phrase: Phrase, start: int) -> Clock | None:
    """With the part of the day that other languages put for am and pm: `10 de la noche`."""
    clock = clock_at(phrase, start)
    if not (clock and phrase.local and (match := _PART_OF_DAY.match(phrase.shape, clock.end))):
        return clock
    times = clock.within(phrase.value(match, "part") * 60, local=True)
    return clock._replace(minutes=times[0], either_half=len(times) > 1, end=match.end()) if times else None


def _span_name(first: int, last: int) -> str:
    return f"{on_the_clock(first)}-{on_the_clock(last)}"


def _spans(sleep: Clock, wake: Clock, *, twelve_hour: bool) -> list[tuple[int, int]]:
    readings = product(*(end.halves() if twelve_hour else [end.minutes] for end in (sleep, wake)))
    return [(first, last) for first, last in readings if 0 < (last - first) % WHOLE_DAY <= _LONGEST_QUIET]


def _with_am_or_pm(minutes: int) -> str:
    hour = f"{minutes // 60 % 12 or 12}:{minutes % 60:02}".removesuffix(":00")
    return f"{hour}am" if minutes % WHOLE_DAY < HALF_DAY else f"{hour}pm"


def means_back(text: str) -> bool:
    """Whether it ends an absence."""
    return folded(text) in _BACK or folded(text) in vocabulary().back


def read_return(text: str, now: float, time_zone: str) -> float:
    """When someone is back: after a length, or at a moment. It may load names, so it is heavy work."""
    here = datetime.fromtimestamp(now, zone_named(time_zone))
    return one_meaning(text, lambda x: _return(x, here), lambda x, moment: _return_name(x, moment, here))


def _return(phrase: Phrase, here: datetime) -> float:
    length, now = length_at(phrase), here.timestamp()
    if length is None or length.end < len(phrase.words):
        return Moment(phrase, here).resolve()
    if length.seconds > LONGEST_ABSENCE.total_seconds():
        raise Refused(TOO_FAR())
    if (count := _minutes_or_months(phrase, length)) and within_limit(_months_after(here, count), now):
        raise _ask_minutes_or_months(phrase, count)
    if _is_time_of_day(phrase, length):
        return Moment(phrase, here).resolve()
    months = length.amounts.get(Unit.MONTH, 0)
    if months % 1 or Unit.YEAR in length.amounts:
        raise Refused(_UNEVEN_MONTHS(text=quoted(phrase.text())))
    start = _months_after(here, int(months)) if months else now
    moment: float = start + length.seconds - int(months) * Unit.MONTH
    if not within_limit(moment, now):
        raise out_of_limit(moment, now)
    return moment


def _return_name(phrase: Phrase, moment: float, here: datetime) -> str:
    if (length := length_at(phrase)) and length.end == len(phrase.words):
        return _from_now(round(moment - here.timestamp()))
    return moment_name(datetime.fromtimestamp(moment, here.tzinfo))


def _from_now(seconds: int) -> str:
    """Days need no word to tell them from a time of day, and German would inflect them after one."""
    return duration(seconds) if seconds >= Unit.DAY else f"{vocabulary().word_for_in} {duration(seconds)}"


def _minutes_or_months(phrase: Phrase, length: Length) -> int:
    """The count in `2m`, if it is under a year of months. Otherwise 0."""
    is_letter = list(length.amounts) == [Unit.MINUTE] and Kind.LETTER_M in phrase.shape
    return int(count) if is_letter and (count := length.amounts[Unit.MINUTE]) in range(12) else 0


def _ask_minutes_or_months(phrase: Phrase, count: int) -> Refused:
    months = format_unit(count, "duration-month", locale=current().locale)
    return ask_which(phrase.text(), f"{count} min", f"{count} mo" if current() is ENGLISH else months)


def _is_time_of_day(phrase: Phrase, length: Length) -> bool:
    """`tot 18 uur` is. Asks about one that may be, such as `18h30`, or `18h` in French."""
    start = 2 if (until := phrase.shape.startswith(f"{Kind.UNTIL} ")) else 0
    if Unit.HOUR not in length.amounts or not (clock := clock_at(phrase, start)):
        return False
    hour, words = phrase.words[start], phrase.words[start : clock.end]
    mark = next((word.text for word in words if folded(word.text) in vocabulary().hour_or_oclock), None)
    if mark and clock.end == len(phrase.words) and hour.value < 24:
        if until or not length.seconds or (":" in phrase.shape and len(mark) > 1):
            return True
        times = clock.halves()
    elif match := _LIKE_A_CLOCK.fullmatch(phrase.shape):
        on_a_clock = len(hour.text) == 2 and hour.value not in (10, 11, 12, 24)  # 07h30 and 18h30, not 12h30
        if not (until or match["colon"] or (match["minutes"] and on_a_clock)):
            return False
        times = [clock.minutes]
    else:
        return False
    as_length = f"in {phrase.text(start)}" if current() is ENGLISH else _from_now(length.seconds)
    raise ask_which(phrase.text(), *map(on_the_clock, times), as_length)


def _months_after(here: datetime, months: int) -> float:
    return (here + relativedelta(months=months)).timestamp()
