"""How long a turn may take, and what happens when it takes longer."""

import re
from enum import StrEnum

from msgspec import Struct
from pytimeparse2 import parse

from bot.games.language import folded
from bot.games.refusal import Refused

MINUTE, HOUR, DAY = 60, 3600, 86400
_SHORTEST_TURN, _LONGEST_TURN = 15, 14 * DAY


class OnTimeout(StrEnum):
    REMIND = "remind"
    SAFE_MOVE = "safe-move"
    STAND_IN = "stand-in"


class Pace(Struct, frozen=True, forbid_unknown_fields=True):
    turn_time: int | None = DAY
    on_timeout: OnTimeout = OnTimeout.REMIND

    def changed(self, turn_time: str | None, on_timeout: str | None) -> "Pace":
        """With whichever of the two were typed."""
        seconds = self.turn_time
        if turn_time is not None:
            seconds = None if folded(turn_time) in ("none", "off", "unlimited") else read_turn_time(turn_time)
        return Pace(seconds, OnTimeout(on_timeout or self.on_timeout))


def duration_in(text: str) -> int | None:
    """Seconds. A number without a unit could mean anything, so it is no duration."""
    tidy = re.sub(r"(?<=\d),(?=\d\d?\b|\d\d?[a-z])", ".", " ".join(text.lower().split()))
    seconds = parse(tidy) if re.fullmatch(r"\d.*[a-z]", tidy) else None
    return None if seconds is None else round(seconds)


def read_turn_time(text: str) -> int:
    seconds = duration_in(text)
    if seconds is None:
        raise Refused("Give the time as a number with its unit, such as `90s`, `10 min`, `12h` or `2 days`.")
    if not _SHORTEST_TURN <= seconds <= _LONGEST_TURN:
        raise Refused("The time must be from 15 seconds to 14 days, such as `90s` or `2 days`.")
    return seconds
