"""What is still in the way of what, once a map is laid out."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from bot.pictures.amsterdam.layout.elements import CRATE, LANE_WIDTH, Label, RouteLine, Space
from rendering.geometry import Outline, Point, box, overlap

_CRAMPED = 40  # the least length that still looks like a cart

Bounds = tuple[float, float, float, float]


class Conflicts(NamedTuple):
    """By the numbers of locations and routes."""

    crossings: list[tuple[int, int]]
    touching: list[tuple[int, int]]  # routes whose pieces overlap
    names: list[tuple[int, int]]
    covered: list[tuple[int, int]]  # a route, and the location under it
    cramped: list[int]

    @property
    def fixable(self) -> int:
        """How many of them smaller pieces might fix."""
        return len(self.touching) + len(self.names) + len(self.covered) + len(self.cramped)

    @property
    def total(self) -> int:
        return self.fixable + len(self.crossings)


def crossings(
    labels: Sequence[Label], lines: Sequence[RouteLine], roads: Sequence[Outline]
) -> dict[tuple[int, int], Point]:
    """Where each pair of roads crosses, if it does."""
    spans = [_bounds(road) for road in roads]
    found = {}
    for first, second in combinations(range(len(roads)), 2):
        if _meet(spans[first], spans[second]):
            shared = {lines[first].start, lines[first].end} & {lines[second].start, lines[second].end}
            if at := _crossing(roads[first], roads[second], [labels[place] for place in shared]):
                found[first, second] = at
    return found


def conflicts(
    labels: Sequence[Label],
    crossed: Collection[tuple[int, int]],
    spaces: Sequence[Sequence[Space]],
    crates: dict[int, Point],
) -> Conflicts:
    """`spaces` and `crates` are by route."""
    pieces = [[(s.centre, s.outline(LANE_WIDTH - 5, 9)) for s in route] for route in spaces]
    for route, at in crates.items():
        pieces[route].append((at, box(at, CRATE, CRATE)))
    bounds = [_bounds(point for _, outline in route for point in outline) for route in pieces]

    found = Conflicts(list(crossed), [], [], [], [])
    for first, second in combinations(range(len(spaces)), 2):
        if _meet(bounds[first], bounds[second]) and any(
            math.dist(here, there) < 2 * LANE_WIDTH and overlap(ours, theirs)
            for (here, ours), (there, theirs) in product(pieces[first], pieces[second])
        ):
            found.touching.append((first, second))
    for (first, one), (second, other) in combinations(enumerate(labels), 2):
        if one.touches(other):
            found.names.append((first, second))
    for place, label in enumerate(labels):
        around = _bounds(box(label.centre, label.width, label.height))
        found.covered.extend(
            (route, place)
            for route, own in enumerate(pieces)
            if _meet(around, bounds[route])
            and any(
                math.dist(at, label.nearest(at)) < label.height + LANE_WIDTH and label.gap(outline) < 0
                for at, outline in own
            )
        )
    found.cramped.extend(route for route, own in enumerate(spaces) if min(s.length for s in own) < _CRAMPED)
    return found


def _bounds(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _meet(first: Bounds, second: Bounds) -> bool:
    return first[0] <= second[2] and second[0] <= first[2] and first[1] <= second[3] and second[1] <= first[3]


def _steps_that_may_meet(first: Outline, second: Outline) -> Iterator[tuple[Outline, Outline]]:
    """By halving the roads, while their bounds meet."""
    if len(first) == len(second) == 2:
        yield first, second
    elif _meet(_bounds(first), _bounds(second)):
        longer, shorter = (first, second) if len(first) > len(second) else (second, first)
        yield from _steps_that_may_meet(longer[: len(longer) // 2 + 1], shorter)
        yield from _steps_that_may_meet(longer[len(longer) // 2 :], shorter)


def _crossing(first: Outline, second: Outline, shared: Sequence[Label]) -> Point | None:
    """Roads may meet under a label that they share."""
    for ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) in _steps_that_may_meet(first, second):
        if turn := (bx - ax) * (dy - cy) - (by - ay) * (dx - cx):
            here = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn
            there = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn
            if 0 <= here <= 1 and 0 <= there <= 1:
                at = ax + here * (bx - ax), ay + here * (by - ay)
                if all(math.dist(at, label.nearest(at)) > label.height / 2 for label in shared):
                    return at
    return None
