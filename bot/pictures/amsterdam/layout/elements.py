"""The labels, spaces and route lines of a laid-out map, and their sizes.

Lanes and carts have one size in layout units. A crowded map gets more units, and so smaller pieces.
"""

import math
from typing import NamedTuple

from rendering.geometry import Outline, Point, box, distance_to, placed

WIDTH, HEIGHT = 1600, 1360  # of a map that is not crowded, in units
NAME_SIZE = 53
LABEL_HEIGHT = 66
LINE_HEIGHT = 0.95  # of a name's size
LANE_WIDTH = 46  # with carts on it
CRATE = 44
BADGE = 62
MARGIN = 14


class Label(NamedTuple):
    """A location: its name in a rounded box."""

    centre: Point
    width: float
    height: float
    rows: tuple[str, ...]  # the name, as it is drawn
    name_size: float

    @property
    def axis(self) -> tuple[Point, Point]:
        """A label is every point within half its height of this line."""
        (x, y), half = self.centre, (self.width - self.height) / 2
        return (x - half, y), (x + half, y)

    def nearest(self, point: Point) -> Point:
        """The point of the axis that is nearest."""
        (x, y), half = self.centre, (self.width - self.height) / 2
        return min(x + half, max(x - half, point[0])), y

    def touches(self, other: "Label") -> bool:
        near = self.nearest(other.centre)
        return math.dist(self.nearest(far := other.nearest(near)), far) < (self.height + other.height) / 2

    def anchor(self, towards: Point) -> Point:
        """Routes fan out along a long label instead of crowding its middle."""
        return self.nearest((self.centre[0] + (towards[0] - self.centre[0]) * 0.36, towards[1]))

    def gap(self, outline: Outline) -> float:
        """How far off an outline lies; below zero if it covers the label."""
        corners = (distance_to(corner, self.axis) for corner in outline)
        sides = (distance_to(end, (*outline, outline[0])) for end in self.axis)
        return min(*corners, *sides) - self.height / 2


class Space(NamedTuple):
    centre: Point
    angle: float
    length: float

    @property
    def axis(self) -> Outline:
        return placed(((-self.length / 2, 0), (self.length / 2, 0)), self.centre, angle=self.angle)

    def outline(self, width: float, trim: float = 0, radius: float = 0) -> Outline:
        return box(self.centre, self.length - trim, width, radius, self.angle)


class RouteLine(NamedTuple):
    """A route, as far as its place on the map goes."""

    start: int
    end: int
    spaces: int
    width: float
    bend: float | None  # as its map gives it
    has_crate: bool
