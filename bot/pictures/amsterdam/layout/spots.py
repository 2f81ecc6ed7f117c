"""Where crates and badges can lie without hiding anything."""

import math
from collections.abc import Sequence

from bot.pictures.amsterdam.layout.elements import BADGE, CRATE, LANE_WIDTH, MARGIN, Label, Space
from bot.pictures.amsterdam.layout.spaces import SpacedRoute
from rendering.geometry import Point, along, arc, beside, between, box, distance_to, overlap


def crate_spot(
    route: SpacedRoute, others: list[Space], labels: list[Label], frame: Point
) -> tuple[Point, Point]:
    """Beside the route, on the side with more room, and at its middle if it fits there."""
    own = [route.space(index).outline(route.line.width - 6, 9) for index in range(route.line.spaces)]

    def spot(share: float, side: int) -> tuple[float, Point, Point]:
        tie, angle = along(route.road, route.middle + share * route.pitch * route.line.spaces)
        depth = CRATE * (abs(math.cos(angle)) + abs(math.sin(angle)))  # a corner reaches further than a side
        at = x, y = beside(tie, angle, side * (route.line.width + max(CRATE + 4, depth)) / 2)
        room = min(
            *(distance_to(at, s.axis) - LANE_WIDTH / 2 for s in others if math.dist(at, s.centre) < 250),
            *(math.dist(at, label.nearest(at)) - label.height / 2 for label in labels),
            *(edge + MARGIN / 2 if edge > CRATE / 2 else 0 for edge in (x, y, frame[0] - x, frame[1] - y)),
        )
        # Inside a bend it may reach its own route's spaces.
        on_own_lane = room > 0 and any(overlap(box(at, CRATE, CRATE), outline) for outline in own)
        return 0 if on_own_lane else room, at, tie

    spots = []
    for share in (0, 0.2, -0.2, 0.35, -0.35, 0.5, -0.5):
        spots += [spot(share, 1), spot(share, -1)]
        if max(spots)[0] > CRATE * 0.75:
            break
    _, at, tie = max(spots)
    return at, between(at, tie, 1 - (route.line.width / 2 - 12) / math.dist(at, tie))


def badge_spots(
    label: Label, spaces: list[Space], labels: Sequence[Label], frame: Point
) -> tuple[Point, ...]:
    """Spots that touch the label's rim, those that hide least of a lane first."""
    (left, right), reach = label.axis, (label.height + BADGE) / 2 - 8
    sides = [beside(between(left, right, n / 8), 0, side * reach) for n in range(9) for side in (-1, 1)]
    spots = [
        (x, y)
        for x, y in (*sides, *arc(left, reach, 90, 270, 10), *arc(right, reach, -90, 90, 10))
        if min(x, y, frame[0] - x, frame[1] - y) > BADGE / 2
        and all(math.dist((x, y), other.nearest((x, y))) > reach - 1 for other in labels)
    ]
    axes = [space.axis for space in spaces]
    spots.sort(key=lambda spot: -min((distance_to(spot, axis) for axis in axes), default=0))
    chosen: list[Point] = []
    for spot in spots:
        if all(math.dist(spot, other) > BADGE - 4 for other in chosen):
            chosen.append(spot)
    return tuple(chosen)
