"""How long a turn may take, and what happens when it takes longer."""

from enum import StrEnum

from msgspec import Struct

from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.sessions.times.lengths import length_at
from bot.sessions.times.words import Kind, Phrase

MINUTE, HOUR, DAY = 60, 3600, 86400
_SHORTEST_TURN, _LONGEST_TURN = 15, 14 * DAY
_ADVICE = Template("Give the time as a number with its unit, such as `90s`, `10 min`, `12h` or `2 days`.")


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
            seconds = None if Phrase(turn_time).shape == Kind.OFF else read_turn_time(turn_time)
        return Pace(seconds, OnTimeout(on_timeout or self.on_timeout))


def read_turn_time(text: str) -> int:
    phrase = Phrase(text)
    length = length_at(phrase)
    if length is None or length.end < len(phrase.words):
        raise phrase.not_understood(length.end if length else 0, _ADVICE)
    if not _SHORTEST_TURN <= length.seconds <= _LONGEST_TURN:
        raise Refused(tr("The time must be from 15 seconds to 14 days, such as `90s` or `2 days`."))
    return length.seconds
