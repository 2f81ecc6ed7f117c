"""Where everything lies on a map.

A location is a label with its name, and routes stop short of labels, so nothing can cover a name.
"""

import math
from collections.abc import Iterator
from itertools import chain, combinations
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.edition import MapFile, Scenery
from bot.pictures.amsterdam.layout.conflicts import Conflicts, conflicts, crossings
from bot.pictures.amsterdam.layout.elements import (
    HEIGHT,
    LANE_WIDTH,
    WIDTH,
    Label,
    RouteLine,
    Space,
)
from bot.pictures.amsterdam.layout.labels import sized_labels
from bot.pictures.amsterdam.layout.spaces import leave_gap, spaced_routes
from bot.pictures.amsterdam.layout.spots import badge_spots, crate_spot
from rendering.geometry import (
    Outline,
    Point,
    bowed,
    box,
    distance_to,
    length,
    placed,
)

_GOOD_SPACE = 47
_STRAIGHT = 1.5  # a bow too slight to see
_SHRINKS = (1, 1.06, 1.15, 1.3, 1.6, 2.2, 3.5)  # tried in turn, until nothing conflicts
_ROOMY_SPACE = 125
_SMALLEST_NAME = 10  # pixels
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

    @property
    def is_readable(self) -> bool:
        """At least in a close-up."""
        return self.labels[0].name_size * self.scale >= _SMALLEST_NAME


LAYOUTS: LRUCache[Board, Layout] = LRUCache(32)


@cached(LAYOUTS, key=lambda board: board, lock=Lock())
def layout_of(board: Board) -> Layout:
    source, place = board.source, board.places.index
    lines = [
        RouteLine(place(r.start), place(r.end), r.length, LANE_WIDTH * len(r.colours), r.bend, r.merchandise)
        for r in source.routes
    ]
    zoom, labels = sized_labels(board, _wanted(source))
    best = _as_placed(board, labels, lines, zoom) or _spread_out(board, labels, lines, zoom)
    frame = WIDTH * best.zoom, HEIGHT * best.zoom
    spots = (
        badge_spots(label, [space for lane, _ in exits for space in best.spaces[lane]], best.labels, frame)
        for label, exits in zip(best.labels, board.exits, strict=True)
    )
    return best._replace(badge_spots=tuple(spots))


def _as_placed(board: Board, labels: list[Label], lines: list[RouteLine], zoom: float) -> Layout | None:
    """A map that has room as it is placed is left alone."""
    labels = [label._replace(centre=_times(label.centre, zoom)) for label in labels]
    ends = [(labels[line.start], labels[line.end]) for line in lines]
    roads = [
        bowed(start.anchor(end.centre), end.anchor(start.centre), line.bend or 0)
        for line, (start, end) in zip(lines, ends, strict=True)
    ]
    if (  # laying its spaces takes longer than these
        any(length(road) < _GOOD_SPACE * line.spaces for line, road in zip(lines, roads, strict=True))
        or any(first.touches(second) for first, second in combinations(labels, 2))
        or crossings(labels, lines, roads)
    ):
        return None
    layout = _furnished(board, labels, lines, roads, zoom)
    shortest = min(space.length for spaces in layout.spaces for space in spaces)
    is_framed = all(0 < x < WIDTH * zoom and 0 < y < HEIGHT * zoom for x, y in _outlines(layout))
    return layout if is_framed and shortest >= _GOOD_SPACE and not layout.conflicts.total else None


def _outlines(layout: Layout) -> Iterator[Point]:
    for label in layout.labels:
        yield from box(label.centre, label.width, label.height)
    for spaces in layout.spaces:
        yield from (corner for space in spaces for corner in space.outline(LANE_WIDTH))
    yield from chain(*layout.roads)


def _spread_out(board: Board, labels: list[Label], lines: list[RouteLine], least_zoom: float) -> Layout:
    from bot.pictures.amsterdam.layout.spreading.search import spread  # the bot's own process needs no numpy

    given = [(place.x * WIDTH, place.y * HEIGHT) for place in board.source.locations]
    found = spread(labels, given, lines, least_zoom, has_scenery=board.source.scenery != Scenery())
    reach = [0.0] * len(labels)  # of its routes' ends, which a label must cover
    for line, road in zip(lines, found.roads, strict=True):
        for place, end in ((line.start, road[0]), (line.end, road[-1])):
            reach[place] = max(reach[place], math.dist(end, found.centres[place]))

    # The roads stay as they are, so smaller pieces can only have more room.
    attempts: list[Layout] = []
    for shrink in _SHRINKS:
        zoom = found.zoom * shrink
        moved = [
            label._replace(centre=_times(at, zoom), width=max(label.width, 2 * far * zoom + label.height / 2))
            for label, at, far in zip(labels, found.centres, reach, strict=True)
        ]
        roads = [_straightened(placed(road, (0, 0), zoom)) for road in found.roads]
        attempts.append(latest := _furnished(board, moved, lines, roads, zoom))
        if (
            not latest.conflicts.fixable
            or found.is_tangle
            or (latest.conflicts.crossings and len(attempts) > 2)
        ):
            break
    return min(attempts, key=lambda attempt: attempt.conflicts.total)


def _straightened(road: Outline) -> Outline:
    ends = road[0], road[-1]
    return ends if all(distance_to(at, ends) < _STRAIGHT for at in road[2::3]) else road


def _times(point: Point, factor: float) -> Point:
    return point[0] * factor, point[1] * factor


def _wanted(source: MapFile) -> list[Point]:
    xs, ys = [place.x for place in source.locations], [place.y for place in source.locations]
    if source.scenery == Scenery():  # nothing to stay in step with, so the map can fill the frame
        xs, ys = _filling(source, _spread(xs, 0.1), _spread(ys, 0.085))
    return [(x * WIDTH, y * HEIGHT) for x, y in zip(xs, ys, strict=True)]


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


def _furnished(
    board: Board, labels: list[Label], lines: list[RouteLine], roads: list[Outline], zoom: float
) -> Layout:
    """With the spaces and crates on the roads."""
    source, frame, crossed = board.source, (WIDTH * zoom, HEIGHT * zoom), crossings(labels, lines, roads)
    spaced = spaced_routes(labels, lines, roads, {route for pair in crossed for route in pair})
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
            crates[number] = crate_spot(spaced[number], others, labels, frame)
    found = conflicts(labels, crossed, by_route, {number: at for number, (at, _) in crates.items()})
    return Layout(zoom, tuple(labels), tuple(roads), tuple(spaces), tuple(crates.values()), found)
