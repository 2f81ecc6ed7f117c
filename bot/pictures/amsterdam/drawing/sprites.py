"""The map, and what lies on it. Each piece is built once per board and reused by every game."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from bot.games.amsterdam.model.board import Board
from bot.pictures import symbols
from bot.pictures.amsterdam.drawing.cache import cached_sprite
from bot.pictures.amsterdam.drawing.cards import CARD_STYLES, crate
from bot.pictures.amsterdam.drawing.scaling import scaled
from bot.pictures.amsterdam.drawing.scenery import scenery
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import (
    BADGE,
    CRATE,
    LANE_WIDTH,
    LINE_HEIGHT,
    NAME_SIZE,
    WIDTH,
    Space,
)
from bot.pictures.marks import MARKS
from rendering.geometry import Point, arc, box, placed
from rendering.palette import GOLD, GREEN, GREY, INK, PAPER, SAND, SLATE, STONE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Sprite, Text
from rendering.typeface import text_width

Badge = Literal["open", "done", "cut off", "A", "B"]

_SPACE_WIDTH = 33
_SPACE_GAP = 7


def empty_map(board: Board) -> Sprite:
    layout = layout_of(board)
    land = scaled(scenery(board.source, layout), layout.size[0] / WIDTH)
    shapes: list[Shape] = [Line(road, mix(STONE, INK, 2 / 4), 7) for road in layout.roads]
    for lane in board.lanes:
        shapes += _strip(layout.spaces[lane.number], PAPER, LANE_WIDTH - 4)
    shapes += [Line(tie, INK, 6) for tie in layout.crates]
    for lane in board.lanes:
        shapes += _spaces(board, lane.number)
    for at, _ in layout.crates:
        shapes += crate(at, CRATE)
    for place in range(len(board.places)):
        shapes += _label(board, place, highlighted=False)
    return Sprite(land + scaled(shapes, layout.scale), PAPER, layout.size)


@cached_sprite
def carts(board: Board, lane: int, seat: int) -> Sprite:
    spaces, mark = layout_of(board).spaces[lane], MARKS[seat]
    shapes = [*_strip(spaces, PAPER, LANE_WIDTH - 6), *_strip(spaces, INK, 24)]
    for space in spaces:
        shapes += _cart(space, seat)
        shapes += symbols.drawn(mark.symbol, space.centre, 13.5, mark.ink)
    return _piece(board, shapes)


@cached_sprite
def ring(board: Board, lane: int) -> Sprite:
    spaces = layout_of(board).spaces[lane]
    return _piece(board, (*_strip(spaces, INK, LANE_WIDTH + 34), *_strip(spaces, WHITE, LANE_WIDTH + 22)))


@cached_sprite
def highlight(board: Board, lane: int) -> Sprite:
    return _piece(board, _strip(layout_of(board).spaces[lane], GOLD, LANE_WIDTH + 22))


@cached_sprite
def free_lane(board: Board, lane: int) -> Sprite:
    """The lane as the empty map has it, to go back on top of a highlight or a ring."""
    return _piece(board, (*_strip(layout_of(board).spaces[lane], WHITE, 38), *_spaces(board, lane)))


@cached_sprite
def closed_lane(board: Board, lane: int) -> Sprite:
    spaces = layout_of(board).spaces[lane]
    shapes = _strip(spaces, SAND, LANE_WIDTH - 5)
    for space in spaces:
        shapes += symbols.drawn(symbols.CROSS, space.centre, 12, mix(STONE, INK, 1 / 4))
    return _piece(board, shapes)


@cached_sprite
def label(board: Board, place: int, *, highlighted: bool) -> Sprite:
    return _piece(board, _label(board, place, highlighted=highlighted))


@cached_sprite
def badge(board: Board, text: str, kind: Badge) -> Sprite:
    return _piece(board, badge_shapes(text, kind))


@cached_sprite
def tag(name: str, text: str, kind: Badge, factor: float) -> Sprite:
    """A contract's end with its badge, `factor` times the size that it has on a small map."""
    width = tag_width(name)
    shapes: list[Shape] = [
        Area(box((0, 0), width, 72, 36), SLATE, WHITE, 5),
        Text((28, -1), name, NAME_SIZE, WHITE),
    ]
    return Sprite(scaled(shapes + badge_shapes(text, kind, (36 - width / 2, 0)), factor))


def tag_width(name: str) -> float:
    return text_width(name, NAME_SIZE) + 104


def badge_shapes(text: str, kind: Badge, at: Point = (0, 0)) -> list[Shape]:
    radius = BADGE / 2 - 4
    disc, square = arc(at, radius), box(at, 2 * radius - 4, 2 * radius - 4, 6)
    outline, fill, ink = {
        "open": (disc, GOLD, INK),
        "done": (disc, GREEN, WHITE),
        "cut off": (disc, GREY, INK),
        "A": (disc, INK, WHITE),
        "B": (square, WHITE, INK),
    }[kind]
    shapes: list[Shape] = [Area(outline, fill, WHITE if kind == "A" else INK, 4)]
    if kind == "done":
        shapes.append(Line(placed(((-13, 1), (-4, 11), (14, -11)), at), ink, 8))
    else:
        shapes.append(Text(at, text, 50 if len(text) == 1 else 40, ink, "Black"))
    if kind == "cut off":
        shapes.append(Line(placed(((-19, 19), (19, -19)), at), ink, 4))
    return shapes


@cached_sprite
def dot(kind: Badge, factor: float) -> Sprite:
    """One of the dots that join the ends of a contract on offer, like its badge."""
    if kind == "A":
        return Sprite(scaled([Area(arc((0, 0), 10), INK, WHITE, 4)], factor))
    return Sprite(scaled([Area(box((0, 0), 17, 17, 2), WHITE, INK, 4)], factor))


def _piece(board: Board, shapes: Iterable[Shape]) -> Sprite:
    return Sprite(scaled(shapes, layout_of(board).scale))


def _strip(spaces: tuple[Space, ...], colour: Colour, width: float) -> list[Shape]:
    """A strip under a lane, broken only where another route crosses."""
    growth = max(0, width - LANE_WIDTH)
    shapes: list[Shape] = [Area(s.outline(width, -growth / 3, 9 + growth / 2), colour) for s in spaces]
    for space, following in pairwise(spaces):
        if math.dist(joint := space.axis[1], following.axis[0]) < 1:
            shapes.append(Line((space.centre, joint, following.centre), colour, width))
    return shapes


def _spaces(board: Board, lane: int) -> list[Shape]:
    colour, symbol, ink = CARD_STYLES[board.lanes[lane].colour]
    shapes: list[Shape] = []
    for space in layout_of(board).spaces[lane]:
        shapes.append(Area(space.outline(_SPACE_WIDTH, _SPACE_GAP, 4), colour))
        shapes += symbols.drawn(symbol, space.centre, 11.5, ink)
    return shapes


def _cart(space: Space, seat: int) -> list[Shape]:
    """From above: a round-ended body between two pairs of wheels."""
    colour, half = MARKS[seat].colour, space.length / 2
    wheels = placed(
        ((x * half * 0.42, y * 20) for x in (-1, 1) for y in (-1, 1)), space.centre, angle=space.angle
    )
    shapes: list[Shape] = [Area(box(at, 21, 13, 4, space.angle), INK) for at in wheels]
    return [*shapes, Area(space.outline(32, 9, 14), colour, INK, 4.5)]


def _label(board: Board, place: int, *, highlighted: bool) -> list[Shape]:
    (x, y), width, height, rows, size = layout_of(board).labels[place]
    fill, ink = (SLATE, WHITE) if highlighted else (WHITE, INK)
    top = y - 2 - (len(rows) - 1) * size * LINE_HEIGHT / 2
    return [
        Area(box((x, y), width - 8, height - 8, height), fill, INK, 4),
        *(Text((x, top + number * size * LINE_HEIGHT), row, size, ink) for number, row in enumerate(rows)),
    ]
