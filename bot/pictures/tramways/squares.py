"""What can lie on a square. There are few kinds of each, so all towns share them."""

import math
from functools import cache, lru_cache

from bot.games.tramways.model.town import is_straight
from bot.pictures import symbols
from bot.pictures.marks import MARKS
from bot.pictures.tramways import icons
from rendering.geometry import Outline, Point, along, arc, beside, box, heading, length, placed
from rendering.palette import (
    BROWN,
    DEEP,
    GOLD,
    GREY,
    INK,
    LEAF,
    MEADOW,
    PAPER,
    PASTURE,
    RED,
    SLATE,
    STONE,
    WATER,
    WHITE,
    Colour,
    mix,
)
from rendering.scene import Area, Line, Shape, Sprite, Text
from rendering.typeface import text_width

SQUARE = 96
SHADES = MEADOW, PASTURE  # of neighbouring boards
LIT = WHITE  # the ground of the latest moves
_HALF = SQUARE // 2
_MIDDLE = (_HALF, _HALF)
_SIDES: tuple[Point, ...] = ((_HALF, 0), (SQUARE, _HALF), (_HALF, SQUARE), (0, _HALF))
_TIMBER = mix(BROWN, INK, 1 / 4)
_QUARTER = math.pi / 2


def _ground(shapes: list[Shape], shade: Colour) -> Sprite:
    grid = mix(LEAF, PAPER, 1 / 4)
    lines = [Line(((0, 0), (SQUARE, 0)), grid, 4), Line(((0, 0), (0, SQUARE)), grid, 4)]
    return Sprite((*lines, *shapes), shade, (SQUARE, SQUARE))


@cache
def plain(shade: Colour, growth: int) -> Sprite:
    shapes: list[Shape] = []
    for x, y in (((24, 30), (40, 40)), ((70, 74),), (), (), (), ((72, 28),), (), ())[growth % 8]:
        shapes += [Line(((x, y), (x, y + 15)), mix(BROWN, PAPER, 1 / 4), 4), Area(arc((x, y), 11), LEAF)]
    return _ground(shapes, shade)


@cache
def mountain(shade: Colour) -> Sprite:
    shapes: list[Shape] = []
    for x, top, half in ((68, 30, 25), (38, 10, 34)):
        shapes.append(Area(((x - half, 86), (x, top), (x + half, 86)), STONE))
        shapes.append(Area(((x + 5, 86), (x, top), (x + half, 86)), mix(STONE, INK, 1 / 4)))
    shapes.append(Area(((38, 10), (48, 32), (41, 28), (36, 36), (28, 32)), WHITE))
    return _ground(shapes, shade)


def _joined(sides: int, inset: float, radius: float) -> list[Outline]:
    """A rounded tile that runs on over the given sides."""
    size = SQUARE - 2 * inset
    return [box(_MIDDLE, size, size, radius)] + [
        box(((_HALF + x) / 2, (_HALF + y) / 2), size if side % 2 == 0 else _HALF, size if side % 2 else _HALF)
        for side, (x, y) in enumerate(_SIDES)
        if sides >> side & 1
    ]


@cache
def lake(shade: Colour, sides: int) -> Sprite:
    shapes: list[Shape] = [Area(outline, DEEP) for outline in _joined(sides, 3, 34)]
    shapes += [Area(outline, WATER) for outline in _joined(sides, 8, 30)]
    for at in ((38, 38), (58, 60)):
        shapes.append(Line(placed(((-14, 0), (-7, -4), (0, 0), (7, -4), (14, 0)), at), DEEP, 4))
    return _ground(shapes, shade)


@cache
def building(shade: Colour, kind: str, sides: int) -> Sprite:
    shapes: list[Shape] = [Area(outline, INK) for outline in _joined(sides, 1, 13)]
    shapes += [Area(outline, icons.TYPE_COLOURS[kind][0]) for outline in _joined(sides, 5, 10)]
    return _ground(shapes + icons.building(kind, _MIDDLE, 31), shade)


@lru_cache(maxsize=512)
def parcel(shade: Colour, label: str, owner: int | None) -> Sprite:
    """A fenced plot, with a band in its owner's colour."""
    shapes: list[Shape] = [Area(box(_MIDDLE, 82, 82, 4), PAPER, GREY if owner is None else INK, 4)]
    if owner is None:
        return _ground([*shapes, Text(_MIDDLE, label, 48, SLATE)], shade)
    mark = MARKS[owner]
    shapes += [Area(box((_HALF, 71), 82, 36, 3), mark.colour), Line(((7, 53), (89, 53)), INK, 3)]
    shapes += [
        Text((_HALF, 30), label, 50, INK, "Black"),
        *symbols.drawn(mark.symbol, (_HALF, 72), 15, mark.ink),
    ]
    return _ground(shapes, shade)


@lru_cache(maxsize=64)
def parcel_tag(label: str) -> Sprite:
    """For a parcel whose label is under rails."""
    return Sprite((Area(box((22, 13), 38, 24, 5), PAPER, INK, 2), Text((22, 13), label, 27, INK, "Black")))


@cache
def owner_badge(seat: int) -> Sprite:
    mark = MARKS[seat]
    return Sprite(
        (Area(arc((17, 17), 18), mark.colour, INK, 3), *symbols.drawn(mark.symbol, (17, 17), 13, mark.ink)),
        INK,
    )


@cache
def upgrade_badge() -> Sprite:
    return Sprite(tuple(icons.upgrade((80, 16), 19)), INK)


@cache
def passenger() -> Sprite:
    return Sprite(tuple(icons.passenger((77, 77), 22)), INK)


def _centre_line(first: int, second: int) -> Outline:
    if is_straight(first, second):
        return _SIDES[first], _SIDES[second]
    side = first if (first + 1) % 4 == second else second
    corner = ((SQUARE, 0), (SQUARE, SQUARE), (0, SQUARE), (0, 0))[side]
    return arc(corner, _HALF, 90 + side * 90, 180 + side * 90, 12)


def _band(line: Outline, width: float) -> Outline:
    """With square ends, to meet the next tile."""
    ends = (0.0, *(length(line) * n / 12 for n in range(1, 12)), length(line))
    spots = [along(line, distance) for distance in ends]
    spots[0], spots[-1] = ((at, round(angle / _QUARTER) * _QUARTER) for at, angle in (spots[0], spots[-1]))
    for end, outward in ((0, -1.5), (-1, 1.5)):  # a little overlap hides the seam
        spots[end] = placed([(outward, 0)], spots[end][0], angle=spots[end][1])[0], spots[end][1]
    return tuple(
        beside(at, angle, side * width / 2)
        for side, run in ((1, spots), (-1, spots[::-1]))
        for at, angle in run
    )


@cache
def rail(first: int, second: int, seat: int, upgraded: bool) -> Sprite:
    """Plain track lies on sleepers; upgraded track on a broad, gold-edged bed."""
    line, mark = _centre_line(first, second), MARKS[seat]
    shapes: list[Shape] = []
    if upgraded:
        shapes += [Area(_band(line, 58), INK), Area(_band(line, 52), GOLD), Area(_band(line, 40), INK)]
    else:
        for at, angle in (along(line, length(line) * (n + 0.5) / 4) for n in range(4)):
            shapes.append(Area(box(at, 10, 48, angle=angle), _TIMBER))
        shapes.append(Area(_band(line, 34), INK))
    shapes.append(Area(_band(line, 26), mark.colour))
    for share in (0.22, 0.78) if is_straight(first, second) else (0.5,):
        shapes += symbols.drawn(mark.symbol, along(line, length(line) * share)[0], 11.5, mark.ink)
    return Sprite(tuple(shapes), mark.colour)


@cache
def open_end(side: int) -> Sprite:
    """An arrowhead, on the edge that the link's last tile points over."""
    return Sprite(
        (Area(placed(((-22, 2), (0, -24), (22, 2)), _SIDES[side], angle=side * _QUARTER), WHITE, INK, 4),),
        MEADOW,
    )


@cache
def planned_rail(first: int, second: int) -> Sprite:
    """Red dashes with no bed, which no seat's track is like."""
    line = _centre_line(first, second)
    dashes = [
        tuple(along(line, length(line) * (middle + offset))[0] for offset in (-0.1, 0, 0.1))
        for middle in (0.25, 0.75)
    ]
    return Sprite(
        tuple(Line(dash, colour, width) for colour, width in ((WHITE, 27), (RED, 19)) for dash in dashes),
        MEADOW,
    )


def _edge(side: int) -> Outline:
    return placed(((-_HALF, -_HALF), (_HALF, -_HALF)), _MIDDLE, angle=side * _QUARTER)


@cache
def border(sides: int) -> Sprite:
    """Along these sides of a square of the move in the making."""
    edges = [_edge(side) for side in range(4) if sides >> side & 1]
    return Sprite((*(Line(edge, INK, 13) for edge in edges), *(Line(edge, GOLD, 7) for edge in edges)), INK)


@cache
def halo() -> Sprite:
    outline = box(_MIDDLE, SQUARE + 12, SQUARE + 12, 20)
    return Sprite((Line((*outline, outline[0]), LIT, 15),), MEADOW)


@cache
def boundary(side: int) -> Sprite:
    return Sprite((Line(_edge(side), SLATE, 14),), SLATE)


@lru_cache(maxsize=32)
def name_plate(name: str) -> Sprite:
    width = text_width(name, 68, "Black") + 36
    return Sprite(
        (Area(box((0, 0), width, 80, 18), INK, WHITE, 4), Text((0, 0), name, 68, WHITE, "Black")), INK
    )


@lru_cache(maxsize=256)
def tag(letters: tuple[str, ...]) -> Sprite:
    """Up to six of a menu's letters, within the size of a square."""
    half = -(-len(letters) // 2)
    rows = [" ".join(row) for row in ((letters[:half], letters[half:]) if len(letters) > 2 else (letters,))]
    widest = max(text_width(row, 50, "Black") for row in rows)
    size = min(52 if len(rows) == 1 else 40, int(50 * 76 / widest))
    width, height = max(58, widest * size / 50 + 12), 58 if len(rows) == 1 else 82
    texts = (
        Text((0, 34 * n - 17 * (len(rows) - 1)), row, size, WHITE, "Black") for n, row in enumerate(rows)
    )
    return Sprite(
        (Area(box((0, 0), width, height, 29 if len(letters) == 1 else 16), INK, WHITE, 3), *texts), INK
    )


@lru_cache(maxsize=64)
def pointer(across: int, down: int) -> Sprite:
    """From the middle of a tag's square to the edge of the square that lies so far from it."""
    share = 1 - (_HALF - 8) / max(abs(across), abs(down))
    reach = math.hypot(across, down) * share
    wedge = placed(((0, -24), (reach, 0), (0, 24)), _MIDDLE, angle=heading((0, 0), (across, down)))
    return Sprite((Area(wedge, INK, WHITE, 3),), INK)


@lru_cache(maxsize=64)
def ruler_mark(text: str) -> Sprite:
    return Sprite((Text((0, 0), text, 42, PAPER),), SLATE)
