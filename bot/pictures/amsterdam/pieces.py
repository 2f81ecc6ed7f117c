"""The map, and what lies on it. Each piece is built once per board and reused by every game."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from bot.games.amsterdam.model.board import Board
from bot.pictures import symbols
from bot.pictures.amsterdam.cards import FACES, crate
from bot.pictures.amsterdam.layout import layout
from bot.pictures.amsterdam.parts import BADGE, CRATE, LANE_WIDTH, WIDTH, Space
from bot.pictures.amsterdam.scenery import scenery
from bot.pictures.amsterdam.sizing import kept, scaled
from bot.pictures.marks import MARKS
from rendering.geometry import arc, box, placed
from rendering.palette import GOLD, GREEN, GREY, INK, PAPER, SAND, SLATE, STONE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Sprite, Text

Badge = Literal["open", "done", "cut off", "A", "B"]

_SPACE_WIDTH = 33
_SPACE_GAP = 7


@kept
def backdrop(board: Board) -> Sprite:
    plan = layout(board)
    land = scaled(scenery(board.source.scenery, board.source.name, plan), plan.size[0] / WIDTH)
    shapes: list[Shape] = [Line(road, mix(STONE, INK, 2 / 4), 7) for road in plan.roads]
    for lane in board.lanes:
        shapes += _bed(plan.spaces[lane.number], PAPER, LANE_WIDTH - 4)
    shapes += [Line(rope, INK, 6) for rope in plan.crates]
    for lane in board.lanes:
        shapes += _spaces(board, lane.number)
    for at, _ in plan.crates:
        shapes += crate(at, CRATE)
    for place in range(len(board.places)):
        shapes += _plate(board, place, lit=False)
    return Sprite(land + scaled(shapes, plan.scale), PAPER, plan.size)


@kept
def carts(board: Board, lane: int, seat: int) -> Sprite:
    spaces, mark = layout(board).spaces[lane], MARKS[seat]
    shapes = [*_bed(spaces, PAPER, LANE_WIDTH - 6), *_bed(spaces, INK, 24)]
    for space in spaces:
        shapes += _cart(space, seat)
        shapes += symbols.drawn(mark.symbol, space.centre, 13.5, mark.ink)
    return _piece(board, shapes)


@kept
def halo(board: Board, lane: int) -> Sprite:
    spaces = layout(board).spaces[lane]
    return _piece(board, (*_bed(spaces, INK, LANE_WIDTH + 34), *_bed(spaces, WHITE, LANE_WIDTH + 22)))


@kept
def glow(board: Board, lane: int) -> Sprite:
    return _piece(board, _bed(layout(board).spaces[lane], GOLD, LANE_WIDTH + 22))


@kept
def free(board: Board, lane: int) -> Sprite:
    """The lane as the backdrop has it, to go back on top of a glow or a halo."""
    return _piece(board, (*_bed(layout(board).spaces[lane], WHITE, 38), *_spaces(board, lane)))


@kept
def closed(board: Board, lane: int) -> Sprite:
    spaces = layout(board).spaces[lane]
    shapes = _bed(spaces, SAND, LANE_WIDTH - 5)
    for space in spaces:
        shapes += symbols.drawn(symbols.CROSS, space.centre, 12, mix(STONE, INK, 1 / 4))
    return _piece(board, shapes)


@kept
def plate(board: Board, place: int, *, lit: bool) -> Sprite:
    return _piece(board, _plate(board, place, lit=lit))


@kept
def badge(board: Board, text: str, kind: Badge) -> Sprite:
    radius = BADGE / 2 - 4
    disc, square = arc((0, 0), radius), box((0, 0), 2 * radius - 4, 2 * radius - 4, 6)
    outline, fill, ink = {
        "open": (disc, GOLD, INK),
        "done": (disc, GREEN, WHITE),
        "cut off": (disc, GREY, INK),
        "A": (disc, INK, WHITE),
        "B": (square, WHITE, INK),
    }[kind]
    shapes: list[Shape] = [Area(outline, fill, WHITE if kind == "A" else INK, 4)]
    if kind == "done":
        shapes.append(Line(((-13, 1), (-4, 11), (14, -11)), ink, 8))
    else:
        shapes.append(Text((0, 0), text, 50 if len(text) == 1 else 40, ink, "Black"))
    if kind == "cut off":
        shapes.append(Line(((-19, 19), (19, -19)), ink, 4))
    return _piece(board, shapes)


@kept
def bead(board: Board, kind: Badge) -> Sprite:
    """One of a string that joins the ends of a contract on offer, like its badge."""
    if kind == "A":
        return _piece(board, (Area(arc((0, 0), 10), INK, WHITE, 4),))
    return _piece(board, (Area(box((0, 0), 17, 17, 2), WHITE, INK, 4),))


def _piece(board: Board, shapes: Iterable[Shape]) -> Sprite:
    return Sprite(scaled(shapes, layout(board).scale))


def _bed(spaces: tuple[Space, ...], colour: Colour, width: float) -> list[Shape]:
    """A strip under a lane, broken only where another route crosses."""
    growth = max(0, width - LANE_WIDTH)
    shapes: list[Shape] = [
        Area(space.outline(width, -growth / 3, 9 + growth / 2), colour) for space in spaces
    ]
    for space, following in pairwise(spaces):
        if math.dist(joint := space.axis[1], following.axis[0]) < 1:
            shapes.append(Line((space.centre, joint, following.centre), colour, width))
    return shapes


def _spaces(board: Board, lane: int) -> list[Shape]:
    colour, symbol, ink = FACES[board.lanes[lane].colour]
    shapes: list[Shape] = []
    for space in layout(board).spaces[lane]:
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


def _plate(board: Board, place: int, *, lit: bool) -> list[Shape]:
    centre, width, height = own = layout(board).plates[place]
    outline = box(centre, width - 8, height - 8, height)
    return [
        Area(outline, SLATE if lit else WHITE, INK, 4),
        Text((centre[0], centre[1] - 2), board.places[place], own.name_size, WHITE if lit else INK),
    ]
