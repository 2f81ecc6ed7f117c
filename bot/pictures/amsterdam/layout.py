"""Where everything lies on a map.

A location is a plate that bears its name, and routes stop short of plates, so nothing can cover a label.
"""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.games.amsterdam.board import Board, Lane
from rendering.geometry import (
    Outline,
    Point,
    along,
    arc,
    beside,
    between,
    bowed,
    box,
    distance_to,
    heading,
    length,
    overlap,
    placed,
)
from rendering.typeface import text_width

WIDTH, HEIGHT = 1600, 1360
NAME_SIZE = 53
PLATE_HEIGHT = 66
LANE_WIDTH = 46  # with carts on it
CRATE = 44
BADGE = 62

_MARGIN = 14
_CLEARANCE = 7
_NUDGE = 3
_SHORTEST_SPACE, _LONGEST_SPACE = 24, 92


class Plate(NamedTuple):
    centre: Point
    width: float

    @property
    def spine(self) -> tuple[Point, Point]:
        """A plate is every point within half its height of this line."""
        (x, y), half = self.centre, (self.width - PLATE_HEIGHT) / 2
        return (x - half, y), (x + half, y)

    def anchor(self, towards: Point) -> Point:
        """Routes fan out along a long plate instead of crowding its middle."""
        (left, y), (right, _) = self.spine
        return min(right, max(left, self.centre[0] + (towards[0] - self.centre[0]) * 0.36)), y


class Space(NamedTuple):
    centre: Point
    angle: float
    length: float

    @property
    def axis(self) -> Outline:
        return placed(((-self.length / 2, 0), (self.length / 2, 0)), self.centre, angle=self.angle)

    def outline(self, width: float, trim: float = 0, radius: float = 0) -> Outline:
        return box(self.centre, self.length - trim, width, radius, self.angle)


class Layout(NamedTuple):
    plates: tuple[Plate, ...]
    roads: tuple[Outline, ...]  # by route, from plate to plate
    spaces: tuple[tuple[Space, ...], ...]  # by lane
    crates: tuple[tuple[Point, Point], ...]  # each crate, and where it is tied to its route
    pegs: tuple[tuple[Point, ...], ...]  # by location, where its contract badges go, the best first


class _Track:
    """A route's road, and the stretch of it that is left for spaces."""

    def __init__(self, lane: Lane, bend: float, plates: tuple[Plate, ...]) -> None:
        self.lane = lane
        start, end = plates[lane.start], plates[lane.end]
        self.road = bowed(start.anchor(end.centre), end.anchor(start.centre), bend)
        self.length = length(self.road)
        self.width = LANE_WIDTH * (1 if lane.twin is None else 2)
        self.setback = {lane.start: PLATE_HEIGHT / 2, lane.end: PLATE_HEIGHT / 2}

    @property
    def room(self) -> float:
        return self.length - sum(self.setback.values())

    @property
    def middle(self) -> float:
        return self.setback[self.lane.start] + self.room / 2

    def give_way(self, place: int) -> bool:
        if can := self.room > _SHORTEST_SPACE * self.lane.length:
            self.setback[place] += _NUDGE
        return can

    def space(self, index: int, offset: float = 0) -> Space:
        pitch = min(max(self.room / self.lane.length, _SHORTEST_SPACE), _LONGEST_SPACE)
        ends = [
            along(self.road, self.middle + pitch * (n - self.lane.length / 2)) for n in (index, index + 1)
        ]
        start, end = (beside(point, angle, offset) for point, angle in ends)
        return Space(between(start, end, 0.5), heading(start, end), math.dist(start, end))

    def tip(self, place: int) -> Outline:
        return self.space(0 if place == self.lane.start else self.lane.length - 1).outline(self.width + 3)


@lru_cache(maxsize=16)
def layout(board: Board) -> Layout:
    source = board.source
    plates = tuple(_plate(place.name, place.x, place.y) for place in source.locations)
    first_lanes = {lane.route: lane for lane in reversed(board.lanes)}
    tracks = [
        _Track(first_lanes[number], route.bend or 0, plates) for number, route in enumerate(source.routes)
    ]
    for place, plate in enumerate(plates):
        _make_room(place, plate, [track for track in tracks if place in track.setback])

    spaces = []
    for lane in board.lanes:
        offset = 0 if lane.twin is None else math.copysign(LANE_WIDTH / 2, lane.number - lane.twin)
        spaces.append(tuple(tracks[lane.route].space(index, offset) for index in range(lane.length)))
    crates = tuple(_crate(track, tracks, plates) for track in tracks if track.lane.merchandise)
    pegs = tuple(
        _pegs(plate, [space for lane, _ in exits for space in spaces[lane]], plates)
        for plate, exits in zip(plates, board.exits, strict=True)
    )
    return Layout(plates, tuple(track.road for track in tracks), tuple(spaces), crates, pegs)


def on_map(point: Point) -> Point:
    return point[0] * WIDTH, point[1] * HEIGHT


def _plate(name: str, x: float, y: float) -> Plate:
    width = max(text_width(name, NAME_SIZE) + 37, PLATE_HEIGHT + 2)
    across, down = width / 2 + _MARGIN, PLATE_HEIGHT / 2 + _MARGIN
    x, y = on_map((x, y))
    return Plate((min(WIDTH - across, max(across, x)), min(HEIGHT - down, max(down, y))), width)


def _make_room(place: int, plate: Plate, tracks: list[_Track]) -> None:
    """Set each route back until it is clear of the plate, and of the other routes that meet there."""
    for track in tracks:
        while _gap(track.tip(place), plate) < _CLEARANCE and track.give_way(place):
            pass
    for first, second in combinations(tracks, 2):
        while overlap(first.tip(place), second.tip(place)):
            by_room = sorted((first, second), key=lambda track: track.room / track.lane.length, reverse=True)
            if not any(track.give_way(place) for track in by_room):
                break


def _gap(outline: Outline, plate: Plate) -> float:
    corners = (distance_to(corner, plate.spine) for corner in outline)
    sides = (distance_to(end, (*outline, outline[0])) for end in plate.spine)
    return min(*corners, *sides) - PLATE_HEIGHT / 2


def _crate(track: _Track, tracks: list[_Track], plates: tuple[Plate, ...]) -> tuple[Point, Point]:
    """Beside the middle of the route, on the side with more room."""
    middle, angle = along(track.road, track.middle)

    def room(point: Point) -> float:
        x, y = point
        return min(
            *(distance_to(point, other.road) - other.width / 2 for other in tracks if other is not track),
            *(distance_to(point, plate.spine) - PLATE_HEIGHT / 2 for plate in plates),
            *(edge + _MARGIN for edge in (x, y, WIDTH - x, HEIGHT - y)),
        )

    at = max((beside(middle, angle, side * (track.width + CRATE + 4) / 2) for side in (1, -1)), key=room)
    return at, between(at, middle, (CRATE / 2 + 14) / math.dist(at, middle))


def _pegs(plate: Plate, spaces: list[Space], plates: tuple[Plate, ...]) -> tuple[Point, ...]:
    """Spots that touch the plate's rim, those that hide least of a lane first."""
    (left, right), reach = plate.spine, (PLATE_HEIGHT + BADGE) / 2 - 8
    sides = [beside(between(left, right, n / 8), 0, side * reach) for n in range(9) for side in (-1, 1)]
    spots = [
        (x, y)
        for x, y in (*sides, *arc(left, reach, 90, 270, 10), *arc(right, reach, -90, 90, 10))
        if min(x, y, WIDTH - x, HEIGHT - y) > BADGE / 2
        and all(distance_to((x, y), other.spine) > reach - 1 for other in plates)
    ]
    spots.sort(key=lambda spot: -min((distance_to(spot, space.axis) for space in spaces), default=0))
    pegs: list[Point] = []
    for spot in spots:
        if all(math.dist(spot, peg) > BADGE - 4 for peg in pegs):
            pegs.append(spot)
    return tuple(pegs)
