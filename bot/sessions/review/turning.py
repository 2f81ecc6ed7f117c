"""Where a game turned."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.i18n import Template, tr
from bot.sessions.review.advice import points_in_words
from bot.sessions.review.model import Outlook

_MOST = 3
_LEAST_SWING = 3  # points; a smaller one is within the error of the expected scores
_SWINGS = {  # by whether the seat gained, and whether the lead changed
    (True, False): Template("{name} gains about {points} on the others."),
    (True, True): Template("{name} gains about {points}, and takes the lead."),
    (False, False): Template("{name} loses about {points} to the others."),
    (False, True): Template("{name} loses about {points}, and the lead."),
}


class TurningPoint(NamedTuple):
    first: int  # turn
    last: int
    seat: int
    swing: int  # what it gained on the others, or lost
    lead: bool  # whether it took the lead, or lost it

    @property
    def weight(self) -> int:
        return abs(self.swing) * (2 if self.lead else 1)

    def in_words(self, name: str) -> str:
        turns = (
            tr("Turn {turn}", turn=self.first)
            if self.first == self.last
            else tr("Turns {first} to {last}", first=self.first, last=self.last)
        )
        swing = _SWINGS[self.swing > 0, self.lead](name=name, points=points_in_words(self.swing))
        return f"{turns} · {swing}"


def turning_points(course: Sequence[Outlook]) -> list[TurningPoint]:
    """The weightiest swings, in the order of play. What an early end costs is nobody's doing."""
    swings = (_swing(before, after) for before, after in pairwise(course) if not after.ended_early)
    clear = (point for point in swings if abs(point.swing) >= _LEAST_SWING)
    return sorted(sorted(clear, key=lambda point: -point.weight)[:_MOST])


def _swing(before: Outlook, after: Outlook) -> TurningPoint:
    changes = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    points = []
    for seat, change in enumerate(changes):
        swing = round(change - (sum(changes) - change) / (len(changes) - 1))
        lead = (_leads(after, seat) - _leads(before, seat)) * swing > 0
        points.append(TurningPoint(before.turn, after.turn - 1, seat, swing, lead))
    # Of two players each has the other's swing, so it goes to the one whose own outlook changed more.
    return max(points, key=lambda point: (point.weight, abs(changes[point.seat])))


def _leads(outlook: Outlook, seat: int) -> bool:
    return sum(score >= outlook.scores[seat] for score in outlook.scores) == 1
