"""Moving plates from where a map maker put them, only as far as it takes to make room."""

import math
from itertools import combinations, pairwise

from bot.pictures.amsterdam.parts import MARGIN, Link, Plate
from rendering.geometry import Point, between, distance_to

_PLATE_GAP = 30
_ROAD_GAP = 12
_LONGEST_STEP = 24  # so that a plate does not jump a road
_SETTLED = 0.5
_WORK = 30_000  # pairs of a plate and a road, after which a hopeless tangle is left as it is


def nudged(plates: list[Plate], links: list[Link], frame: Point, pitch: float, *, roads: bool) -> list[Plate]:
    """Plates clear of each other, routes with `pitch` for each space, and with `roads`, plates off them."""
    plates, work = [_framed(plate, plate.centre, frame) for plate in plates], 0
    for _ in range(80):
        pushes = _Pushes(plates)
        for first, second in combinations(range(len(plates)), 2):
            pushes.part(first, second)
        for link in links:
            pushes.stretch(link, pitch)
            if roads:
                work += pushes.clear(link)
        before, plates = plates, pushes.applied(frame)
        moved = max(math.dist(old.centre, new.centre) for old, new in zip(before, plates, strict=True))
        if moved < _SETTLED or work > _WORK:
            break
    return plates


def _framed(plate: Plate, at: Point, frame: Point) -> Plate:
    across, down = plate.width / 2 + MARGIN, plate.height / 2 + MARGIN
    centre = min(frame[0] - across, max(across, at[0])), min(frame[1] - down, max(down, at[1]))
    return Plate(centre, plate.width, plate.height)


class _Pushes:
    def __init__(self, plates: list[Plate]) -> None:
        self.plates = plates
        self.totals = [0j] * len(plates)

    def applied(self, frame: Point) -> list[Plate]:
        steps = (total * _LONGEST_STEP / max(_LONGEST_STEP, abs(total)) for total in self.totals)
        return [
            _framed(plate, (plate.centre[0] + step.real, plate.centre[1] + step.imag), frame)
            for plate, step in zip(self.plates, steps, strict=True)
        ]

    def push(self, place: int, source: Point, target: Point, distance: float) -> None:
        # Things on one spot part in directions that differ by place.
        way = complex(target[0] - source[0], target[1] - source[1]) or complex(
            math.cos(place), math.sin(place)
        )
        self.totals[place] += way / abs(way) * distance

    def part(self, first: int, second: int) -> None:
        one, other = self.plates[first], self.plates[second]
        if abs(one.centre[1] - other.centre[1]) < one.height + _PLATE_GAP:
            here = one.nearest(other.centre)
            there = other.nearest(here)
            if (lack := one.height + _PLATE_GAP - math.dist(here, there)) > 0:
                self.push(first, there, here, lack / 2)
                self.push(second, here, there, lack / 2)

    def stretch(self, link: Link, pitch: float) -> None:
        start, end = self.plates[link.start], self.plates[link.end]
        here, there = start.anchor(end.centre), end.anchor(start.centre)
        room = math.dist(here, there) - _exit(start, here, there, link) - _exit(end, there, here, link)
        if (lack := pitch * link.spaces - room) > 0:
            self.push(link.start, there, here, lack / 4)
            self.push(link.end, here, there, lack / 4)

    def clear(self, link: Link) -> int:
        """Returns how many plates lay near enough to measure."""
        road = link.road(self.plates, 4)
        reach = (self.plates[0].height + link.width) / 2 + _ROAD_GAP
        xs, ys = zip(*road, strict=True)
        left, top, right, bottom = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
        near = [
            place
            for place, ((x, y), width, height) in enumerate(self.plates)
            if top < y < bottom
            and left - (width - height) / 2 < x < right + (width - height) / 2
            and place not in (link.start, link.end)
        ]
        for place in near:
            plate = self.plates[place]
            _, foot = min(
                (math.dist(at := _foot(plate.centre, *step), plate.centre), at) for step in pairwise(road)
            )
            gap = min(math.dist(foot, plate.nearest(foot)), *(distance_to(end, road) for end in plate.spine))
            if gap < reach:
                self.push(place, foot, plate.centre, (reach - gap) / 2)
                for own in (link.start, link.end):
                    self.push(own, plate.centre, foot, (reach - gap) / 6)
        return len(near)


def _exit(plate: Plate, start: Point, towards: Point, link: Link) -> float:
    """About how far a route runs from its anchor before it is clear of the plate."""
    whole = math.dist(start, towards) or 1
    across, down = (towards[0] - start[0]) / whole, abs(towards[1] - start[1]) / whole
    to_end = plate.width / 2 + (plate.centre[0] - start[0]) * math.copysign(1, across)
    to_side = (plate.height + link.width * abs(across)) / 2
    return min(to_end / max(abs(across), 0.01), to_side / max(down, 0.01))


def _foot(point: Point, start: Point, end: Point) -> Point:
    """The point of a straight line that is nearest."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return between(start, end, min(1, max(0, share)))
