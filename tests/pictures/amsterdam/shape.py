"""How well a layout keeps to its map, measured apart from the layout's own checks."""

import cmath
import math
from itertools import combinations
from statistics import mean

from shapely import LineString, Point, Polygon, STRtree, box, unary_union

from bot.pictures.amsterdam.layout.elements import CRATE, HEIGHT, LANE_WIDTH, WIDTH


def plates(layout):
    return [LineString(label.axis).buffer(label.height / 2) for label in layout.labels]


def crossings(layout):
    """Pairs of roads that meet anywhere but under a name."""
    hidden = unary_union(plates(layout))
    roads = [LineString(road).difference(hidden) for road in layout.roads]
    return len([pair for pair in STRtree(roads).query(roads, "intersects").T if pair[0] < pair[1]])


def overlaps(layout):
    """Pairs of spaces, names and crates that overlap, and those that leave the frame."""
    shapes = [Polygon(space.outline(LANE_WIDTH - 4, 9)) for spaces in layout.spaces for space in spaces]
    shapes += plates(layout) + [Point(at).buffer(CRATE / 2, cap_style="square") for at, _ in layout.crates]
    frame = box(0, 0, WIDTH * layout.zoom, HEIGHT * layout.zoom)
    return sum(not frame.contains(shape) for shape in shapes) + sum(
        first < second and shapes[first].intersection(shapes[second]).area >= 20
        for first, second in STRtree(shapes).query(shapes, "intersects").T
    )


def _positions(board, layout):
    """As given and as drawn, each stretched to a square of side 1."""
    for points in ([(p.x, p.y) for p in board.source.locations], [label.centre for label in layout.labels]):
        xs, ys = (
            [(v - min(axis)) / (max(axis) - min(axis) or 1) for v in axis]
            for axis in zip(*points, strict=True)
        )
        yield list(map(complex, xs, ys))


def order_kept(board, layout):
    """The share of pairs that keep their order from west to east, and from north to south."""
    given, drawn = _positions(board, layout)
    ways = [(given[a] - given[b], drawn[a] - drawn[b]) for a, b in combinations(range(len(given)), 2)]
    return mean(int(x >= 0) for old, new in ways for x in (old.real * new.real, old.imag * new.imag))


def turned(board, layout):
    """The mean change in a route's direction, in degrees."""
    given, drawn = _positions(board, layout)
    turns = ((drawn[n.end] - drawn[n.start]) / (given[n.end] - given[n.start] or 1) for n in board.lanes)
    return math.degrees(mean(abs(cmath.phase(turn)) for turn in turns))


def moved(board, layout):
    """The mean distance that a place has moved, as a share of the map's width."""
    return mean(abs(old - new) for old, new in zip(*_positions(board, layout), strict=True))
