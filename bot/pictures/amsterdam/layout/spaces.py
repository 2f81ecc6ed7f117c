"""Laying the spaces of each route along its road, clear of the labels and routes at its ends."""

import math
from itertools import combinations
from statistics import median

from bot.pictures.amsterdam.layout.elements import Label, RouteLine, Space
from rendering.geometry import Outline, Point, along, beside, between, distance_to, heading, length, overlap

_CLEARANCE = 7
_STEP = 3
_SHORTEST_SPACE, _LONGEST_SPACE = 24, 92


class SpacedRoute:
    """A route's road, and the stretch of it that is left for spaces."""

    def __init__(self, line: RouteLine, labels: list[Label]) -> None:
        self.line = line
        self.road = line.road(labels)
        self.length = length(self.road)
        self.longest_space: float = _LONGEST_SPACE
        self.setback = {place: labels[place].height / 2 for place in (line.start, line.end)}
        self.starts: list[float] = []  # of the spaces along the road, once it has a gap for a crossing
        self._end_spaces: dict[int, Outline] = {}

    @property
    def room(self) -> float:
        return self.length - sum(self.setback.values())

    @property
    def pitch(self) -> float:
        return min(max(self.room / self.line.spaces, _SHORTEST_SPACE), self.longest_space)

    @property
    def middle(self) -> float:
        return self.setback[self.line.start] + self.room / 2

    def set_back(self, place: int) -> bool:
        if can := self.room > _SHORTEST_SPACE * self.line.spaces:
            # Far from the label the steps grow, which bounds the work on a tangled map.
            self.setback[place] += max(_STEP, (self.setback[place] - 150) / 5)
            self._end_spaces.clear()
        return can

    def space(self, index: int, offset: float = 0) -> Space:
        pitch = self.pitch
        begins = self.starts[index] if self.starts else self.middle + pitch * (index - self.line.spaces / 2)
        ends = [along(self.road, distance) for distance in (begins, begins + pitch)]
        start, end = (beside(point, angle, offset) for point, angle in ends)
        return Space(between(start, end, 0.5), heading(start, end), math.dist(start, end))

    def end_space(self, place: int) -> Outline:
        if place not in self._end_spaces:
            index = 0 if place == self.line.start else self.line.spaces - 1
            self._end_spaces[place] = self.space(index).outline(self.line.width + 3)
        return self._end_spaces[place]


def spaced_routes(labels: list[Label], lines: list[RouteLine]) -> list[SpacedRoute]:
    routes = [SpacedRoute(line, labels) for line in lines]
    for place, label in enumerate(labels):
        _make_room(place, label, [route for route in routes if place in route.setback])
    # Spaces of about one size: a route with room to spare shows more of its road.
    longest = min(_LONGEST_SPACE, 1.25 * max(60, median(route.pitch for route in routes)))
    for route in routes:
        route.longest_space = longest
    return routes


def leave_gap(first: SpacedRoute, second: SpacedRoute, at: Point) -> None:
    """Where two routes cross, the one that can best afford it leaves a gap between its spaces."""
    gaps = [_gap(route, other, at) for route, other in ((first, second), (second, first)) if not route.starts]
    if gaps:
        pitch, starts, route = max(gaps, key=lambda gap: gap[0])
        if pitch > _SHORTEST_SPACE:
            route.longest_space, route.starts = pitch, starts


def _gap(route: SpacedRoute, other: SpacedRoute, at: Point) -> tuple[float, list[float], SpacedRoute]:
    """The longest that the spaces can be with the gap, and where each starts."""
    distance = _distance_along(route.road, at)
    angle = along(route.road, distance)[1] - along(other.road, _distance_along(other.road, at))[1]
    across = (other.line.width + route.line.width * abs(math.cos(angle))) / max(0.1, abs(math.sin(angle)))
    opens, closes = distance - across / 2 - _CLEARANCE, distance + across / 2 + _CLEARANCE
    first, last = route.setback[route.line.start], route.length - route.setback[route.line.end]
    opens, closes, count = min(opens, last), max(closes, first), route.line.spaces

    def pitch_with(before: int) -> float:
        sides = ((opens - first, before), (last - closes, count - before))
        return min(route.pitch, *(room / spaces for room, spaces in sides if spaces))

    before = max(range(count + 1), key=pitch_with)
    pitch = pitch_with(before)
    return pitch, [(opens if n < before else closes) + (n - before) * pitch for n in range(count)], route


def _distance_along(road: Outline, at: Point) -> float:
    step = min(range(len(road) - 1), key=lambda n: distance_to(at, road[n : n + 2]))
    return length(road[: step + 1]) + math.dist(road[step], at)


def _make_room(place: int, label: Label, routes: list[SpacedRoute]) -> None:
    """Set each route back until it is clear of the label, and of the other routes that meet there."""
    for route in routes:
        while label.gap(route.end_space(place)) < _CLEARANCE and route.set_back(place):
            pass
    for first, second in combinations(routes, 2):
        while overlap(first.end_space(place), second.end_space(place)):
            by_room = sorted((first, second), key=lambda route: route.room / route.line.spaces, reverse=True)
            if not any(route.set_back(place) for route in by_room):
                break
