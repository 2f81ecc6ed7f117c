"""Outlines and the little plane geometry that pictures need. Units are pixels; y runs down."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]
Outline = tuple[Point, ...]


def placed(points: Iterable[Point], at: Point, scale: float = 1, angle: float = 0) -> Outline:
    """Points given around the origin, scaled, turned clockwise and moved."""
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    return tuple((at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in points)


def arc(centre: Point, radius: float, start: float = 0, end: float = 360, steps: int = 40) -> Outline:
    """Angles are in degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles)


def box(centre: Point, width: float, height: float, radius: float = 0, angle: float = 0) -> Outline:
    radius = min(radius, width / 2, height / 2)
    x, y = width / 2 - radius, height / 2 - radius
    corners = ((x, y), (-x, y), (-x, -y), (x, -y))
    if not radius:
        return placed(corners, centre, angle=angle)
    rounded = (p for turn, at in enumerate(corners) for p in arc(at, radius, turn * 90, turn * 90 + 90, 6))
    return placed(rounded, centre, angle=angle)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def beside(point: Point, angle: float, distance: float) -> Point:
    """The point that lies `distance` to the right of someone who heads along `angle`."""
    return point[0] - distance * math.sin(angle), point[1] + distance * math.cos(angle)


def length(path: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def along(path: Sequence[Point], distance: float) -> tuple[Point, float]:
    """The point at a distance along a path, and the path's heading there."""
    for start, end in pairwise(path):
        step = math.dist(start, end)
        if distance <= step and step:
            return between(start, end, distance / step), heading(start, end)
        distance -= step
    return path[-1], heading(path[-2], path[-1])


def bowed(start: Point, end: Point, bend: float, steps: int = 12) -> Outline:
    """A curve whose middle lies to the right of the straight line, by `bend` times that line's length."""
    if not bend:
        return start, end
    pull = beside(between(start, end, 0.5), heading(start, end), 2 * bend * math.dist(start, end))
    shares = (step / steps for step in range(steps + 1))
    return tuple(between(between(start, pull, t), between(pull, end, t), t) for t in shares)


def smoothed(path: Sequence[Point], rounds: int = 3) -> Outline:
    """The path with its corners cut, again and again (Chaikin's method). The ends stay."""
    for _ in range(rounds):
        cuts = (between(start, end, share) for start, end in pairwise(path) for share in (0.25, 0.75))
        path = (path[0], *cuts, path[-1])
    return tuple(path)


def distance_to(point: Point, path: Sequence[Point]) -> float:
    x, y = point
    nearest = math.inf
    for (ax, ay), (bx, by) in pairwise(path):
        dx, dy = bx - ax, by - ay
        share = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, math.hypot(x - ax - share * dx, y - ay - share * dy))
    return nearest


def overlap(first: Sequence[Point], second: Sequence[Point]) -> bool:
    """Whether two convex outlines meet."""
    for outline in (first, second):
        for (ax, ay), (bx, by) in pairwise((*outline, outline[0])):
            ours = [(ay - by) * x + (bx - ax) * y for x, y in first]
            theirs = [(ay - by) * x + (bx - ax) * y for x, y in second]
            if max(ours) < min(theirs) or max(theirs) < min(ours):
                return False
    return True
