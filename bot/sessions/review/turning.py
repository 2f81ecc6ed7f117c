"""Where a game turned."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.sessions.review.model import Outlook

_MOST = 3
_LEAST_SWING = 3  # points


class TurningPoint(NamedTuple):
    first: int  # turn
    last: int
    seat: int
    swing: int  # what it gained on the others, or lost
    lead: bool  # whether it took the lead, or lost it


def turning_points(course: Sequence[Outlook]) -> list[TurningPoint]:
    """The largest swings, in the order of play. One that changes the lead counts double."""
    swings = [point for pair in pairwise(course) if abs((point := _swing(*pair)).swing) >= _LEAST_SWING]
    return sorted(sorted(swings, key=lambda point: -abs(point.swing) * (1 + point.lead))[:_MOST])


def _swing(before: Outlook, after: Outlook) -> TurningPoint:
    changes = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    seats = range(len(changes))
    swings = [change - (sum(changes) - change) / (len(changes) - 1) for change in changes]
    # Of two players each has the other's swing, so it goes to the one whose own outlook changed more.
    seat = max(seats, key=lambda seat: (round(abs(swings[seat]), 3), abs(changes[seat])))
    lead = _leads(after, seat) - _leads(before, seat) == (1 if swings[seat] > 0 else -1)
    return TurningPoint(before.turn, after.turn - 1, seat, round(swings[seat]), lead)


def _leads(outlook: Outlook, seat: int) -> bool:
    return sum(score >= outlook.scores[seat] for score in outlook.scores) == 1
