"""Where everything lies on a map.

A location is a label with its name, and routes stop short of labels, so nothing can cover a name.
"""

import math
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.edition import MapFile, Scenery
from bot.pictures.amsterdam.layout.bends import with_bends
from bot.pictures.amsterdam.layout.conflicts import Conflicts, conflicts, crossings
from bot.pictures.amsterdam.layout.elements import (
    BADGE,
    CRATE,
    HEIGHT,
    LABEL_HEIGHT,
    LANE_WIDTH,
    MARGIN,
    NAME_SIZE,
    WIDTH,
    Label,
    RouteLine,
    Space,
)
from bot.pictures.amsterdam.layout.spaces import SpacedRoute, leave_gap, spaced_routes
from bot.pictures.amsterdam.layout.spacing import spaced_apart
from rendering.geometry import Outline, Point, along, arc, beside, between, distance_to
from rendering.typeface import text_width

_SPACES_THAT_FIT = 100  # at full size
_NAMES_SHARE = 0.19  # of the map's area, at most
_SHRINKS = (1, 1.12, 1.27, 1.45)  # tried in turn, until nothing conflicts
_ROOMY_SPACE = 125
_TOO_MANY_CONFLICTS = 40
_WIDTHS = ((1.8, 2000), (1.35, 1600), (0, 1200))  # in pixels, from each zoom: smaller pieces need more


class Layout(NamedTuple):
    zoom: float  # the map is this many times WIDTH by HEIGHT units
    labels: tuple[Label, ...]
    roads: tuple[Outline, ...]  # by route, from label to label
    spaces: tuple[tuple[Space, ...], ...]  # by lane
    crates: tuple[tuple[Point, Point], ...]  # each crate, and where it is tied to its route
    conflicts: Conflicts
    badge_spots: tuple[tuple[Point, ...], ...] = ()  # by location, the best first

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        width = next(width for zoom, width in _WIDTHS if self.zoom >= zoom)
        return width, width * HEIGHT // WIDTH

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return self.size[0] / (WIDTH * self.zoom)


LAYOUTS: LRUCache[Board, Layout] = LRUCache(32)


@cached(LAYOUTS, key=lambda board: board, lock=Lock())
def layout_of(board: Board) -> Layout:
    widths = [max(text_width(name, NAME_SIZE) + 37, LABEL_HEIGHT + 2) for name in board.places]
    names = max(1, sum(widths) * LABEL_HEIGHT / (_NAMES_SHARE * WIDTH * HEIGHT)) ** 0.5
    names = max(names, max(widths) / (WIDTH / 2))
    zoom = max(names, math.sqrt(sum(lane.length for lane in board.lanes) / _SPACES_THAT_FIT))

    attempts: list[Layout] = []
    for shrink in _SHRINKS:
        labels = _labels(board.source, widths, zoom * shrink, zoom / names)
        attempts.append(latest := _attempt(board, labels, zoom * shrink))
        if not latest.conflicts.fixable or latest.conflicts.total > _TOO_MANY_CONFLICTS:
            break
    best = min(attempts, key=lambda attempt: attempt.conflicts.total)
    badge_spots = (
        _badge_spots(label, [space for lane, _ in exits for space in best.spaces[lane]], best)
        for label, exits in zip(best.labels, board.exits, strict=True)
    )
    return best._replace(badge_spots=tuple(badge_spots))


def _labels(source: MapFile, widths: list[float], zoom: float, size: float) -> list[Label]:
    xs, ys = [place.x for place in source.locations], [place.y for place in source.locations]
    if source.scenery == Scenery():  # nothing to stay in step with, so the map can fill the frame
        xs, ys = _filling(source, _spread(xs, 0.1), _spread(ys, 0.085))
    return [
        Label((x * WIDTH * zoom, y * HEIGHT * zoom), width * size, LABEL_HEIGHT * size)
        for x, y, width in zip(xs, ys, widths, strict=True)
    ]


def _filling(source: MapFile, xs: list[float], ys: list[float]) -> tuple[list[float], list[float]]:
    """A map of few spaces keeps nearer to the middle, or its routes would be mostly bare road."""
    at = {place.name: (x * WIDTH, y * HEIGHT) for place, x, y in zip(source.locations, xs, ys, strict=True)}
    needed = sum(_ROOMY_SPACE * (route.length + 2) for route in source.routes)
    given = sum(math.dist(at[route.start], at[route.end]) for route in source.routes)
    share = needed / max(needed, given)
    return [0.5 + (x - 0.5) * share for x in xs], [0.5 + (y - 0.5) * share for y in ys]


def _spread(positions: list[float], border: float) -> list[float]:
    low, span = min(positions), max(positions) - min(positions)
    return [border + (1 - 2 * border) * ((position - low) / span if span else 0.5) for position in positions]


def _attempt(board: Board, labels: list[Label], zoom: float) -> Layout:
    source, frame, place = board.source, (WIDTH * zoom, HEIGHT * zoom), board.places.index
    lines = [
        RouteLine(place(r.start), place(r.end), r.length, LANE_WIDTH * len(r.colours), r.bend)
        for r in source.routes
    ]
    pitch = 78 if source.scenery == Scenery() else 56
    labels = spaced_apart(labels, lines, frame, pitch, roads=False)
    lines = with_bends(labels, lines, frame)
    labels = spaced_apart(labels, lines, frame, pitch, roads=True)
    spaced = spaced_routes(labels, lines)
    roads = tuple(route.road for route in spaced)
    crossed = crossings(roads, labels[0].height)
    for (first, second), at in crossed.items():
        leave_gap(spaced[first], spaced[second], at)

    spaces = []
    by_route: list[list[Space]] = [[] for _ in spaced]
    for lane in board.lanes:
        offset = 0 if lane.twin is None else math.copysign(LANE_WIDTH / 2, lane.number - lane.twin)
        spaces.append(tuple(spaced[lane.route].space(index, offset) for index in range(lane.length)))
        by_route[lane.route] += spaces[-1]
    crates: dict[int, tuple[Point, Point]] = {}
    for number, route in enumerate(source.routes):
        if route.merchandise:
            others = [space for other, own in enumerate(by_route) if other != number for space in own]
            others += [Space(at, 0, 0) for at, _ in crates.values()]
            crates[number] = _crate(spaced[number], others, labels, frame)
    found = conflicts(labels, crossed, by_route, {number: at for number, (at, _) in crates.items()})
    return Layout(zoom, tuple(labels), roads, tuple(spaces), tuple(crates.values()), found)


def _crate(route: SpacedRoute, others: list[Space], labels: list[Label], frame: Point) -> tuple[Point, Point]:
    """Beside the route, on the side with more room, and at its middle if it fits there."""

    def spot(share: float, side: int) -> tuple[float, Point, Point]:
        tie, angle = along(route.road, route.middle + share * route.pitch * route.line.spaces)
        depth = CRATE * (abs(math.cos(angle)) + abs(math.sin(angle)))  # a corner reaches further than a side
        at = x, y = beside(tie, angle, side * (route.line.width + max(CRATE + 4, depth - 4)) / 2)
        room = min(
            *(distance_to(at, s.axis) - LANE_WIDTH / 2 for s in others if math.dist(at, s.centre) < 250),
            *(math.dist(at, label.nearest(at)) - label.height / 2 for label in labels),
            *(edge + MARGIN / 2 for edge in (x, y, frame[0] - x, frame[1] - y)),
        )
        return room, at, tie

    spots = []
    for share in (0, 0.2, -0.2, 0.35, -0.35):
        spots += [spot(share, 1), spot(share, -1)]
        if max(spots)[0] > CRATE * 0.75:
            break
    _, at, tie = max(spots)
    return at, between(at, tie, 1 - (route.line.width / 2 - 12) / math.dist(at, tie))


def _badge_spots(label: Label, spaces: list[Space], layout: Layout) -> tuple[Point, ...]:
    """Spots that touch the label's rim, those that hide least of a lane first."""
    (left, right), reach = label.axis, (label.height + BADGE) / 2 - 8
    sides = [beside(between(left, right, n / 8), 0, side * reach) for n in range(9) for side in (-1, 1)]
    spots = [
        (x, y)
        for x, y in (*sides, *arc(left, reach, 90, 270, 10), *arc(right, reach, -90, 90, 10))
        if min(x, y, WIDTH * layout.zoom - x, HEIGHT * layout.zoom - y) > BADGE / 2
        and all(math.dist((x, y), other.nearest((x, y))) > reach - 1 for other in layout.labels)
    ]
    axes = [space.axis for space in spaces]
    spots.sort(key=lambda spot: -min((distance_to(spot, axis) for axis in axes), default=0))
    badge_spots: list[Point] = []
    for spot in spots:
        if all(math.dist(spot, other) > BADGE - 4 for other in badge_spots):
            badge_spots.append(spot)
    return tuple(badge_spots)
