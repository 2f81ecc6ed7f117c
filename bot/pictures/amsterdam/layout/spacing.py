"""Moving labels from where a map maker put them, only as far as it takes to make room."""

import math
from itertools import combinations, pairwise

from bot.pictures.amsterdam.layout.elements import MARGIN, Label, RouteLine
from rendering.geometry import Point, between, distance_to

_LABEL_GAP = 30
_ROAD_GAP = 12
_LONGEST_STEP = 24  # so that a label does not jump a road
_SETTLED = 0.5
_MOST_PAIRS = 30_000  # pairs of a label and a road, after which a map that does not settle is left as it is


def spaced_apart(
    labels: list[Label], lines: list[RouteLine], frame: Point, pitch: float, *, roads: bool
) -> list[Label]:
    """Labels clear of each other, routes with `pitch` for each space, and with `roads`, labels off them."""
    labels, work = [_framed(label, label.centre, frame) for label in labels], 0
    for _ in range(80):
        pushes = _Pushes(labels)
        for first, second in combinations(range(len(labels)), 2):
            pushes.separate(first, second)
        for line in lines:
            pushes.lengthen(line, pitch)
            if roads:
                work += pushes.clear_road(line)
        before, labels = labels, pushes.applied(frame)
        moved = max(math.dist(old.centre, new.centre) for old, new in zip(before, labels, strict=True))
        if moved < _SETTLED or work > _MOST_PAIRS:
            break
    return labels


def _framed(label: Label, at: Point, frame: Point) -> Label:
    across, down = label.width / 2 + MARGIN, label.height / 2 + MARGIN
    centre = min(frame[0] - across, max(across, at[0])), min(frame[1] - down, max(down, at[1]))
    return Label(centre, label.width, label.height)


class _Pushes:
    def __init__(self, labels: list[Label]) -> None:
        self.labels = labels
        self.totals = [0j] * len(labels)

    def applied(self, frame: Point) -> list[Label]:
        steps = (total * _LONGEST_STEP / max(_LONGEST_STEP, abs(total)) for total in self.totals)
        return [
            _framed(label, (label.centre[0] + step.real, label.centre[1] + step.imag), frame)
            for label, step in zip(self.labels, steps, strict=True)
        ]

    def push(self, place: int, source: Point, target: Point, distance: float) -> None:
        # Things on one spot separate in directions that differ by place.
        direction = complex(*target) - complex(*source) or complex(math.cos(place), math.sin(place))
        self.totals[place] += direction / abs(direction) * distance

    def separate(self, first: int, second: int) -> None:
        one, other = self.labels[first], self.labels[second]
        if abs(one.centre[1] - other.centre[1]) < one.height + _LABEL_GAP:
            here = one.nearest(other.centre)
            there = other.nearest(here)
            if (lack := one.height + _LABEL_GAP - math.dist(here, there)) > 0:
                self.push(first, there, here, lack / 2)
                self.push(second, here, there, lack / 2)

    def lengthen(self, line: RouteLine, pitch: float) -> None:
        start, end = self.labels[line.start], self.labels[line.end]
        here, there = start.anchor(end.centre), end.anchor(start.centre)
        room = (
            math.dist(here, there)
            - _distance_to_edge(start, here, there, line)
            - _distance_to_edge(end, there, here, line)
        )
        if (lack := pitch * line.spaces - room) > 0:
            self.push(line.start, there, here, lack / 4)
            self.push(line.end, here, there, lack / 4)

    def clear_road(self, line: RouteLine) -> int:
        """Returns how many labels lay near enough to measure."""
        road = line.road(self.labels, 4)
        reach = (self.labels[0].height + line.width) / 2 + _ROAD_GAP
        xs, ys = zip(*road, strict=True)
        left, top, right, bottom = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
        near = [
            place
            for place, ((x, y), width, height) in enumerate(self.labels)
            if top < y < bottom
            and left - (width - height) / 2 < x < right + (width - height) / 2
            and place not in (line.start, line.end)
        ]
        for place in near:
            label = self.labels[place]
            _, nearest = min(
                (math.dist(at := _nearest_on_line(label.centre, *step), label.centre), at)
                for step in pairwise(road)
            )
            gap = min(
                math.dist(nearest, label.nearest(nearest)), *(distance_to(end, road) for end in label.axis)
            )
            if gap < reach:
                self.push(place, nearest, label.centre, (reach - gap) / 2)
                for own in (line.start, line.end):
                    self.push(own, label.centre, nearest, (reach - gap) / 6)
        return len(near)


def _distance_to_edge(label: Label, start: Point, towards: Point, line: RouteLine) -> float:
    """About how far a route runs from its anchor before it is clear of the label."""
    whole = math.dist(start, towards) or 1
    across, down = (towards[0] - start[0]) / whole, abs(towards[1] - start[1]) / whole
    to_end = label.width / 2 + (label.centre[0] - start[0]) * math.copysign(1, across)
    to_side = (label.height + line.width * abs(across)) / 2
    return min(to_end / max(abs(across), 0.01), to_side / max(down, 0.01))


def _nearest_on_line(point: Point, start: Point, end: Point) -> Point:
    """The point of a straight line that is nearest."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return between(start, end, min(1, max(0, share)))
