"""How long a turn may take, and what happens when it takes longer."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

MINUTE, HOUR, DAY = 60, 3600, 86400


class OnTimeout(StrEnum):
    REMIND = "remind"
    SAFE_MOVE = "safe-move"
    STAND_IN = "stand-in"


class Pace(Struct, frozen=True, forbid_unknown_fields=True):
    turn_time: Annotated[int, Meta(ge=1, le=10**9)] | None = DAY
    on_timeout: OnTimeout = OnTimeout.REMIND
    time_bank: Annotated[int, Meta(ge=1, le=10**9)] | None = None  # each person's total for the game
