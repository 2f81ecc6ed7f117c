"""Laying the spaces of each route along its road, clear of the labels and routes at its ends."""

import math
from itertools import accumulate, combinations, islice
from statistics import median

from bot.pictures.amsterdam.layout.elements import LANE_WIDTH, Label, RouteLine, Space
from rendering.geometry import Outline, Point, along, between, distance_to, heading, length, overlap, placed

_CLEARANCE = 7
_STEP = 3
_HALF_GAP = 4  # that is left anyway between two carts
_SHORTEST_SPACE, _LONGEST_SPACE = 24, 92
_MOST_GAPS = 4
_MOST_VISITS = 4  # to a place, on average

Stretch = tuple[float, float]  # from and to, along a road


class SpacedRoute:
    """A route's road, and the stretch of it that is left for spaces."""

    def __init__(self, line: RouteLine, road: Outline, labels: list[Label]) -> None:
        self.line = line
        self.road = road
        self.length = length(self.road)
        self.longest_space: float = _LONGEST_SPACE
        self.setback = {place: labels[place].height / 2 for place in (line.start, line.end)}
        self.gaps: list[Stretch] = []  # where other routes cross
        self.starts: list[float] = []  # of the spaces along the road, once it has a gap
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
        (start, entering), (end, leaving) = (along(self.road, at) for at in (begins, begins + pitch))
        angle = heading(start, end)
        # On a bend its corners keep behind the road's normals, which part it from its neighbours.
        first, last = (max(-1, min(1, math.tan(way - angle))) for way in (entering, leaving))
        back = _corner_room(first) - offset * first
        front = math.dist(start, end) - _corner_room(last) - offset * last
        (centre,) = placed((((back + front) / 2, offset),), start, angle=angle)
        return Space(centre, angle, max(0, front - back))

    def end_space(self, place: int) -> Outline:
        if place not in self._end_spaces:
            index = 0 if place == self.line.start else self.line.spaces - 1
            self._end_spaces[place] = self.space(index).outline(self.line.width + 3)
        return self._end_spaces[place]

    def end_stretch(self, place: int) -> Outline:
        """The end space, drawn out towards the middle, so that no route slips past it into the next."""
        outline, at_start = self.end_space(place), place == self.line.start
        reach = min(3, self.line.spaces)
        a, b, c, d = outline if at_start else (*outline[2:], *outline[:2])
        return between(b, a, reach), b, c, between(c, d, reach)


def _corner_room(slope: float) -> float:
    return max(0, abs(slope) * LANE_WIDTH / 2 - _HALF_GAP)


def spaced_routes(
    labels: list[Label], lines: list[RouteLine], roads: list[Outline], crossed: set[int]
) -> list[SpacedRoute]:
    routes = [SpacedRoute(line, road, labels) for line, road in zip(lines, roads, strict=True)]
    for number in crossed:  # a gap may push its spaces to the very ends of its room
        routes[number].longest_space = math.inf
    waiting = list(range(len(labels)))
    for visit, place in enumerate(islice(waiting, _MOST_VISITS * len(labels))):
        own = [route for route in routes if place in route.setback]
        before = [route.room for route in own]
        _make_room(place, labels[place], own)
        # Spaces keep to the middle of their room, so they have moved towards the route's other end.
        ends = {
            end for route, room in zip(own, before, strict=True) if route.room < room for end in route.setback
        }
        waiting += sorted(ends - {place} - set(waiting[visit + 1 :]))
    # Spaces of about one size: a route with room to spare shows more of its road.
    pitches = [route.pitch for route in routes]
    longest = min(_LONGEST_SPACE, 1.25 * max(60, median(pitches)), 1.54 * max(48, min(pitches)))
    for route in routes:
        route.longest_space = longest
    return routes


def leave_gap(first: SpacedRoute, second: SpacedRoute, at: Point) -> None:
    """Where two routes cross, the one that can best afford it leaves a gap between its spaces."""
    choices = []
    for route, other in ((first, second), (second, first)):
        if len(route.gaps) < _MOST_GAPS:
            gaps = sorted([*route.gaps, _gap(route, other, at)])
            choices.append((*_spaces_around(route, gaps), gaps, route))
    if choices:
        pitch, starts, gaps, route = max(choices, key=lambda choice: choice[0])
        if pitch > _SHORTEST_SPACE:
            route.longest_space, route.starts, route.gaps = pitch, starts, gaps


def _gap(route: SpacedRoute, other: SpacedRoute, at: Point) -> Stretch:
    distance = _distance_along(route.road, at)
    angle = along(route.road, distance)[1] - along(other.road, _distance_along(other.road, at))[1]
    across = (other.line.width + route.line.width * abs(math.cos(angle))) / max(0.1, abs(math.sin(angle)))
    return distance - across / 2 - _CLEARANCE, distance + across / 2 + _CLEARANCE


def _spaces_around(route: SpacedRoute, gaps: list[Stretch]) -> tuple[float, list[float]]:
    """The longest that the spaces can be with these gaps, and where each starts."""
    first, last = route.setback[route.line.start], route.length - route.setback[route.line.end]
    begins = accumulate((closes for _, closes in gaps), max, initial=first)
    free = list(zip(begins, [*(min(opens, last) for opens, _ in gaps), last], strict=True))
    counts, pitch = [0] * len(free), route.pitch
    for _ in range(route.line.spaces):
        room, best = max(((end - begin) / (counts[n] + 1), n) for n, (begin, end) in enumerate(free))
        counts[best] += 1
        pitch = min(pitch, room)
    return pitch, [
        (begin + end) / 2 + pitch * (n - count / 2)
        for (begin, end), count in zip(free, counts, strict=True)
        for n in range(count)
    ]


def _distance_along(road: Outline, at: Point) -> float:
    step = min(range(len(road) - 1), key=lambda n: distance_to(at, road[n : n + 2]))
    return length(road[: step + 1]) + math.dist(road[step], at)


def _make_room(place: int, label: Label, routes: list[SpacedRoute]) -> None:
    """Set each route back until it is clear of the label, and of the other routes that meet there."""
    for route in routes:
        while label.gap(route.end_space(place)) < _CLEARANCE and route.set_back(place):
            pass
    for first, second in combinations(routes, 2):
        while overlap(first.end_stretch(place), second.end_stretch(place)):
            by_room = sorted((first, second), key=lambda route: route.room / route.line.spaces, reverse=True)
            if not any(route.set_back(place) for route in by_room):
                break
