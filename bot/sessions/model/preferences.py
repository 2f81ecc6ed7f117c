"""A person's wishes, and the arithmetic of their quiet hours."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from bot.sessions.model.limits import Id, Seconds
from bot.sessions.model.pace import DAY

_DIGEST_AT = time(9)
_DMS_LEFT_ALONE = 7 * DAY


def zone_named(name: str) -> tzinfo:
    """A zone is stored as an IANA name, or as a fixed offset such as `UTC+5:30`."""
    if match := re.fullmatch(r"UTC([+-])(\d+)(?::(\d+))?", name):
        size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(-size if match[1] == "-" else size)
    return ZoneInfo(name)


class Pings(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    DIGEST = "digest"


class Preferences(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    time_zone: str = "UTC"
    quiet: tuple[time, time] | None = None
    pings: Pings = Pings.CHANNEL
    text: bool = False  # words in place of pictures
    language: str | None = None  # a code, in place of Discord's
    locale: str | None = None  # Discord's, as last seen, kept only for those who take DMs
    dm_channel: Id | None = None  # kept to save a request each time
    dms_closed: Seconds | None = None  # when a DM was last turned away

    def __post_init__(self) -> None:
        try:
            zone_named(self.time_zone)
        except (LookupError, OSError) as error:
            raise ValueError("there is no such time zone") from error
        if self.quiet and (any(hour.tzinfo for hour in self.quiet) or self.quiet[0] == self.quiet[1]):
            raise ValueError("these are not quiet hours")

    def pings_at(self, now: float) -> Pings:
        """Closed DMs are left alone for a week."""
        closed = self.dms_closed is not None and now < self.dms_closed + _DMS_LEFT_ALONE
        return Pings.CHANNEL if closed else self.pings

    def seen_in(self, locale: str) -> "Preferences":
        """With Discord's locale, if a DM may need it."""
        return replace(self, locale=None if self.pings is Pings.CHANNEL else locale)

    def awake_from(self, moment: float) -> float:
        """That moment, or the end of the quiet hours that it falls in."""
        return next(self._waking_hours(moment))[0]

    def after(self, moment: float, seconds: float) -> float:
        """When a clock that stops in quiet hours has run for so long."""
        for start, end in self._waking_hours(moment):
            if start + seconds <= end:
                break
            seconds -= end - start
        return start + seconds

    def awake_between(self, first: float, last: float) -> float:
        seconds = 0.0
        for start, end in self._waking_hours(first):
            if start >= last:
                break
            seconds += min(end, last) - start
        return seconds

    def next_digest(self, now: float) -> float:
        mornings = (self._on_day(now, day, _DIGEST_AT) for day in count())
        return self.awake_from(next(morning for morning in mornings if morning > now))

    def _waking_hours(self, moment: float) -> Iterator[tuple[float, float]]:
        """From that moment on, for ever. Days are local, so the hours follow daylight saving."""
        if self.quiet is None:
            yield moment, float("inf")
            return
        sleep, wake = self.quiet
        for day in count(-1):
            start, end = self._on_day(moment, day, wake), self._on_day(moment, day + (sleep < wake), sleep)
            if end > moment:
                yield max(start, moment), end

    def _on_day(self, moment: float, days_later: int, hour: time) -> float:
        zone = zone_named(self.time_zone)
        day = datetime.fromtimestamp(moment, zone).date() + timedelta(days_later)
        return datetime.combine(day, hour, zone).timestamp()


USUAL = Preferences()
