"""The land behind the routes, in quiet colours."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from bot.games.amsterdam.mapfile import Scenery
from bot.pictures.amsterdam import ornaments
from bot.pictures.amsterdam.layout import CRATE, HEIGHT, LANE_WIDTH, PLATE_HEIGHT, WIDTH, Layout, on_map
from rendering.geometry import (
    Outline,
    Point,
    along,
    between,
    box,
    distance_to,
    inside,
    length,
    placed,
    smoothed,
)
from rendering.palette import BRICK, DEEP, INK, MEADOW, PAPER, PASTURE, STONE, WATER, mix
from rendering.scene import Area, Line, Shape, Text

_CANAL = 15
_BASTION = ((-27, 0), (-27, 17), (0, 41), (27, 17), (27, 0))  # points to the right of the wall
_BASTION_SPACING = 118
_RAMPART = mix(BRICK, PAPER, 1 / 4)
_FRONTS = (STONE, mix(BRICK, PAPER, 2 / 4), mix(STONE, PAPER, 1 / 4), mix(BRICK, PAPER, 2 / 4), STONE)
_WHOLE_MAP = box((WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT)


def scenery(source: Scenery, name: str, layout: Layout) -> list[Shape]:
    town, parks, water, canals, walls = (
        [tuple(on_map(point) for point in path) for path in paths]
        for paths in (source.town, source.parks, source.water, source.canals, source.walls)
    )
    water, parks = ([_rounded(outline) for outline in outlines] for outlines in (water, parks))
    canals = [smoothed(canal) for canal in canals]
    ramparts = [_with_bastions(smoothed(wall)) for wall in walls]

    shapes = _fields() if town else []
    shapes += [Line(rampart, WATER, 38) for rampart in ramparts]
    shapes += [Area(outline, PAPER) for outline in town or [_WHOLE_MAP]]
    for rampart in ramparts:
        shapes += [Area(rampart, PAPER), Line(rampart, _RAMPART, 8)]
    shapes += [Area(park, MEADOW) for park in parks]
    shapes += [Line(shore, STONE, 10) for shore in water]
    shapes += [Area(shore, WATER) for shore in water]
    shapes += [Line(canal, WATER, _CANAL) for canal in canals]
    shapes += _ripples(water)
    shapes += _buildings(town or [_WHOLE_MAP], parks, water, [*canals, *walls], layout)
    for number, at in enumerate(source.ships):
        shapes += ornaments.ship(on_map(at), -1 if number % 2 else 1)
    for at in source.mills:
        shapes += ornaments.mill(on_map(at))
    shapes += [
        Text(on_map((c.x, c.y)), c.name, 50, mix(DEEP, INK, 1 / 4), "SemiboldIt") for c in source.captions
    ]
    if source.compass:
        shapes += ornaments.compass(on_map(source.compass))
    if source.title:
        shapes += ornaments.title(on_map(source.title), name)
    return shapes


def _rounded(outline: Outline) -> Outline:
    seam = between(outline[-1], outline[0], 0.5)
    return smoothed((seam, *outline, seam))


def _fields() -> list[Shape]:
    """Polder, in long strips."""
    shapes: list[Shape] = [Area(_WHOLE_MAP, MEADOW)]
    centre = (WIDTH / 2, HEIGHT / 2)
    for strip in range(-15, 16):
        x = strip * 76
        edges = placed(((x, -WIDTH), (x, WIDTH), (x + 34, WIDTH), (x + 34, -WIDTH)), centre, angle=0.5)
        shapes.append(Area(edges, PASTURE))
    return shapes


def _with_bastions(wall: Outline) -> Outline:
    bastions = max(1, round(length(wall) / _BASTION_SPACING))
    spots = (along(wall, length(wall) * (number + 0.5) / bastions) for number in range(bastions))
    return (wall[0], *(point for at, angle in spots for point in placed(_BASTION, at, angle=angle)), wall[-1])


def _grid(across: int, down: int) -> Iterator[Point]:
    for row, y in enumerate(range(down, HEIGHT, down)):
        yield from ((x, y) for x in range(across // 2 * (1 + row % 2), WIDTH, across))


def _ripples(water: Sequence[Outline]) -> list[Shape]:
    ripple = tuple((x * 3.0, 3 * math.sin(x * 1.05)) for x in range(-6, 7))
    return [
        Line(placed(ripple, at), mix(DEEP, PAPER, 1 / 4), 2.5)
        for at in _grid(150, 52)
        if any(inside(at, shore) and distance_to(at, shore) > 30 for shore in water)
    ]


def _buildings(
    town: Sequence[Outline],
    parks: Sequence[Outline],
    water: Sequence[Outline],
    lines: Sequence[Outline],
    layout: Layout,
) -> list[Shape]:
    """Terraces of houses, and trees in the parks, wherever nothing else lies."""
    taken = _Ground()
    for path in (*lines, *water):
        taken.cover(path, _CANAL / 2)
    for spaces in layout.spaces:
        for space in spaces:
            taken.cover(space.axis, LANE_WIDTH / 2 + 4)
    for plate in layout.plates:
        taken.cover(plate.spine, PLATE_HEIGHT / 2 + 10)
    for crate, _ in layout.crates:
        taken.cover((crate, crate), CRATE / 2 + 8)

    shapes: list[Shape] = []
    styles = count()
    for houses in (5, 4, 3, 2):
        for x, y in _grid(16, 8):
            width = houses * 24
            if not taken.is_free(x, y - 44, x + width, y):
                continue
            middle = (x + width / 2, y - 22)
            if not any(inside(middle, o) for o in town) or any(inside(middle, o) for o in water):
                continue
            in_park = any(inside(middle, park) for park in parks)
            for step, style in zip(range(houses), styles, strict=False):
                at = (x + 12 + step * 24, y)
                shapes += ornaments.tree(at) if in_park else ornaments.house(at, style, _FRONTS[style % 5])
            taken.cover(((x, y - 22), (x + width, y - 22)), 36)
    return shapes


class _Ground:
    """Which cells of a coarse grid are taken: a row of bits for each row of cells."""

    CELL = 4

    def __init__(self) -> None:
        self.rows = [0] * (HEIGHT // self.CELL + 1)

    def cover(self, path: Sequence[Point], radius: float) -> None:
        for distance in range(0, math.ceil(length(path)) + 1, 8):
            (x, y), _ = along(path, distance)
            for row in self._rows(y - radius, y + radius):
                half = math.sqrt(max(0, radius**2 - (row * self.CELL - y) ** 2))
                self.rows[row] |= self._bits(x - half, x + half)

    def is_free(self, left: float, top: float, right: float, bottom: float) -> bool:
        bits = self._bits(left, right)
        return top > 0 and right < WIDTH and not any(self.rows[row] & bits for row in self._rows(top, bottom))

    def _rows(self, top: float, bottom: float) -> range:
        return range(max(0, round(top / self.CELL)), min(len(self.rows), round(bottom / self.CELL) + 1))

    def _bits(self, left: float, right: float) -> int:
        first, last = (max(0, round(edge / self.CELL)) for edge in (left, right))
        return (1 << (last + 1)) - (1 << first)
