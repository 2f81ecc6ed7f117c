"""Reading time zones, hours and dates as people type them."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.games.language import folded, listed, matches
from bot.games.refusal import Refused
from bot.sessions.pace import DAY, HOUR, duration_in

_LONGEST_QUIET, _LONGEST_ABSENCE = 14 * HOUR, 90 * DAY
_HOUR = re.compile(r"(\d\d?)(?:[:.h]?(\d\d))?h?([ap]m)?")


@cache
def time_zones() -> list[str]:
    """Only places, and UTC: names such as EST ignore daylight saving."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(places)]


def read_time_zone(text: str) -> str:
    typed = "utc" if folded(text) == "gmt" else folded(text)
    found = [zone for zone in time_zones() if typed == folded(zone)]
    found = found or [zone for zone in time_zones() if typed == folded(zone.rpartition("/")[2])]
    if found:  # a city that is listed twice is one zone under an old name and a new
        return found[0]
    near = [zone for zone in time_zones() if typed and matches(text, zone)]
    examples = listed([f"`{zone}`" for zone in near[:3] or ("Europe/Amsterdam", "America/New_York")], "or")
    raise Refused(f"Name your time zone by its nearest large city, such as {examples}.")


def read_quiet_hours(text: str) -> tuple[time, time] | None:
    if folded(text) in ("off", "none", "no"):
        return None
    ends = [_read_hour(part) for part in re.split(r"-|–|—|to|until", "".join(text.lower().split()))]
    match ends:
        case [time() as sleep, time() as wake]:
            length = (wake.hour - sleep.hour) * HOUR + (wake.minute - sleep.minute) * 60
            if not 0 < length % DAY <= _LONGEST_QUIET:
                raise Refused("Quiet hours can last up to 14 hours, such as `22:00-07:00` or `10pm-7am`.")
            return sleep, wake
    raise Refused("Give quiet hours as two times, such as `22:00-07:00` or `10pm-7am`, or `off`.")


def _read_hour(text: str) -> time | None:
    if not (parts := _HOUR.fullmatch(text)):
        return None
    hour, minute = int(parts[1]), int(parts[2] or 0)
    if hour > (12 if parts[3] else 24) or minute > 59:
        return None
    return time(hour % 12 + 12 * (parts[3] == "pm") if parts[3] else hour % 24, minute)


def read_return(text: str, now: float, time_zone: str) -> float:
    """When someone is back: after a duration, or at the start of a day in their time zone."""
    seconds = duration_in(text)
    moment = now + seconds if seconds is not None else _read_date(text.strip(), now, ZoneInfo(time_zone))
    if not now < moment <= now + _LONGEST_ABSENCE:
        raise Refused("That must be within the next 90 days, such as `friday` or `3 days`.")
    return moment


def _read_date(text: str, now: float, zone: ZoneInfo) -> float:
    tomorrow = datetime.combine(datetime.fromtimestamp(now, zone).date() + timedelta(1), time(), zone)
    if folded(text) == "tomorrow":
        return tomorrow.timestamp()
    readings = set()
    for day_first in (False, not re.match(r"\d{4}", text)):
        with suppress(ValueError, OverflowError):
            readings.add(parser.parse(text, default=tomorrow, dayfirst=day_first))
    if not readings:
        raise Refused("Give a date or a length, such as `2027-03-15`, `15 March`, `friday` or `3 days`.")
    if len(readings) > 1 or text.isdecimal():
        raise Refused(
            "That date can be read in two ways. Name the month, such as `4 March`, or use `2027-03-04`."
        )
    (date,) = readings
    if date.timestamp() < now - DAY and not re.search(r"\d{4}", text):
        date += relativedelta(years=1)
    return date.timestamp()
