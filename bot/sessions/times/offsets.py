"""A time zone as it is stored: an IANA name, or a fixed offset such as `UTC+5:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"(?:utc|gmt|z)? ?([+-]) ?(\d\d?)(?::?(00|30|45))?", re.IGNORECASE)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def zone_named(name: str) -> tzinfo:
    offset = read_offset(name)
    return ZoneInfo(name) if offset is None else timezone(offset)


def read_offset(text: str) -> timedelta | None:
    """East of Greenwich is plus."""
    match = _OFFSET.fullmatch(re.sub("[−–]", "-", text))
    if not match:
        return None
    size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    offset = -size if match[1] == "-" else size
    return offset if _WESTMOST <= offset <= _EASTMOST else None


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    name = f"UTC{'-' if offset < timedelta() else '+'}{hours}" if offset else "UTC"
    return f"{name}:{minutes:02}" if minutes else name
