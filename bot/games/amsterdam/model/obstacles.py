"""Why something cannot be done now. Plans' reports store these numbers, so they never change."""

from enum import IntEnum
from typing import NamedTuple


class Reason(IntEnum):
    CLAIMED = 1
    HOLDS_TWIN = 2
    CLOSED = 3
    TOO_FEW_CARTS = 4
    TOO_FEW_CARDS = 5
    DECK_EMPTY = 6
    NOT_FACE_UP = 7
    WILD_AS_SECOND = 8
    NO_CONTRACTS = 9
    MUST_KEEP = 10
    MUST_DRAW = 11
    NOTHING_TO_KEEP = 12


class Obstacle(NamedTuple):
    reason: Reason
    subject: int = 0  # the lane or the card
    held: int = 0  # the carts or cards that are too few
