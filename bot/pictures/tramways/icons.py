"""The pictograms of buildings and cards. Each is drawn around a point, within about `size` of it."""

import math
from collections.abc import Iterable

from bot.games.tramways.model import cards
from rendering.geometry import Outline, Point, arc, box, placed
from rendering.palette import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PINK, RED, SLATE, STONE, WHITE, Colour
from rendering.scene import Area, Line, Shape, Text

# By building type: its colour, and what shows best on it.
TYPE_COLOURS = {"R": (GREEN, WHITE), "C": (BLUE, WHITE), "I": (ORANGE, INK), "L": (PINK, INK)}


class _Pen:
    """Draws in a square that runs from -1 to 1."""

    def __init__(self, at: Point, size: float) -> None:
        self.at, self.size = at, size
        self.shapes: list[Shape] = []

    def area(self, colour: Colour, points: Iterable[Point]) -> None:
        self.shapes.append(Area(self._placed(points), colour))

    def box(self, colour: Colour, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        self.area(colour, box((x, y), width, height, radius))

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        self.area(colour, arc((x, y), radius, steps=24))

    def line(self, colour: Colour, width: float, *points: Point) -> None:
        self.shapes.append(Line(self._placed(points), colour, width * self.size))

    def text(self, colour: Colour, text: str, x: float, y: float, height: float) -> None:
        self.shapes.append(Text(self._placed([(x, y)])[0], text, round(height * self.size), colour, "Black"))

    def _placed(self, points: Iterable[Point]) -> Outline:
        return placed(points, self.at, self.size)


def building(kind: str, at: Point, size: float) -> list[Shape]:
    """To go on the type's colour."""
    pen, (ground, ink) = _Pen(at, size), TYPE_COLOURS[kind]
    if kind == cards.RESIDENCE:
        pen.area(
            ink,
            ((0, -0.95), (1, -0.05), (0.72, -0.05), (0.72, 0.85), (-0.72, 0.85), (-0.72, -0.05), (-1, -0.05)),
        )
        pen.box(ink, 0.52, -0.55, 0.24, 0.55)
        pen.box(ground, -0.28, 0.52, 0.36, 0.7)
        pen.box(ground, 0.3, 0.3, 0.34, 0.34)
    elif kind == cards.COMMERCE:
        pen.box(ink, 0, 0.4, 1.6, 0.9)
        pen.box(ground, -0.22, 0.36, 0.8, 0.44)
        pen.box(ground, 0.5, 0.52, 0.3, 0.76)
        pen.area(ink, ((-0.78, -0.85), (0.78, -0.85), (1, -0.35), (-1, -0.35)))
        for x in (-0.75, -0.25, 0.25, 0.75):
            pen.area(ground, arc((x, -0.33), 0.33, 0, 180, 8))
            pen.area(ink, arc((x, -0.37), 0.25, 0, 180, 8))
    elif kind == cards.INDUSTRY:
        teeth = ((-0.95, -0.05), (-0.4, -0.45), (-0.4, -0.05), (0.15, -0.45), (0.15, -0.05), (0.45, -0.05))
        pen.area(ink, ((-0.95, 0.85), *teeth, (0.52, -0.95), (0.88, -0.95), (0.95, 0.85)))
        for x in (-0.58, -0.08, 0.42):
            pen.box(ground, x, 0.38, 0.28, 0.34)
    else:
        pen.line(ink, 0.13, *arc((0, -0.15), 0.64, steps=24))
        for turn in range(6):
            x, y = 0.66 * math.sin(turn * math.pi / 3), -0.15 - 0.66 * math.cos(turn * math.pi / 3)
            pen.line(ink, 0.08, (0, -0.15), (x, y))
            pen.disc(ink, x, y, 0.2)
        pen.line(ink, 0.16, (-0.42, 0.88), (0, -0.15), (0.42, 0.88), (-0.42, 0.88))
    return pen.shapes


def passenger(at: Point, size: float) -> list[Shape]:
    """Someone in a hat, on a disc."""
    pen = _Pen(at, size)
    pen.disc(INK, 0, 0, 1)
    pen.disc(RED, 0, 0, 0.88)
    pen.disc(WHITE, 0, -0.18, 0.3)
    pen.box(WHITE, 0, -0.52, 0.46, 0.3, 0.1)
    pen.line(WHITE, 0.11, (-0.42, -0.38), (0.42, -0.38))
    pen.area(WHITE, (*arc((0, 0.68), 0.5, 180, 360, 10), (0.3, 0.76), (-0.3, 0.76)))
    return pen.shapes


def upgrade(at: Point, size: float) -> list[Shape]:
    pen = _Pen(at, size)
    pen.disc(INK, 0, 0, 1)
    pen.disc(GOLD, 0, 0, 0.86)
    for y in (-0.05, 0.42):
        pen.line(INK, 0.24, (-0.42, y), (0, y - 0.42), (0.42, y))
    return pen.shapes


def card_icon(icon: str, at: Point, size: float) -> list[Shape]:
    pen = _Pen(at, size)
    if icon in cards.TYPES:
        pen.box(TYPE_COLOURS[icon][0], 0, 0, 2, 2, 0.25)
        return pen.shapes + building(icon, at, size * 0.76)
    if icon == cards.PASSENGER:
        return passenger(at, size)
    if icon in cards.RAILS:
        _track(pen, -0.5)
        pen.text(INK, str(cards.RAILS[icon]), 0.58, 0, 1.9)
    elif icon in cards.MONEY:
        pen.disc(INK, 0, 0, 1)
        pen.disc(GOLD, 0, 0, 0.9)
        pen.text(INK, icon, 0, 0, 1.25)
    elif icon == cards.UPGRADE_LINK:
        _track(pen, -0.5)
        pen.shapes += upgrade((at[0] + size * 0.42, at[1]), size * 0.64)
    elif icon in (cards.CONSTRUCT, cards.UPGRADE_BUILDING):
        pen.box(SLATE, -0.35, 0, 1.2, 1.9)
        for x, y in ((x, y) for x in (-0.62, -0.08) for y in (-0.58, -0.1, 0.38)):
            pen.box(PAPER, x, y, 0.28, 0.28)
        if icon == cards.UPGRADE_BUILDING:
            pen.shapes += upgrade((at[0] + size * 0.42, at[1]), size * 0.64)
        else:
            pen.disc(INK, 0.42, 0, 0.64)
            pen.disc(WHITE, 0.42, 0, 0.55)
            pen.box(INK, 0.42, 0, 0.74, 0.2)
            pen.box(INK, 0.42, 0, 0.2, 0.74)
    elif icon == cards.WORKER:
        pen.area(SLATE, arc((0, 1), 0.85, 180, 360, 12))
        pen.disc(STONE, 0, -0.22, 0.44)
        pen.area(INK, arc((0, -0.42), 0.52, 180, 360, 12))
        pen.line(INK, 0.16, (-0.52, -0.42), (0.78, -0.42))
    elif icon == cards.CALM:
        _tea(pen)
    else:
        pen.box(INK, 0, 0, 2, 2, 0.25)
        pen.box(WHITE, 0, 0, 1.84, 1.84, 0.18)
        pen.text(INK, icon, 0, 0, 1.3)
    return pen.shapes


def _track(pen: _Pen, x: float) -> None:
    for y in (-0.66, -0.22, 0.22, 0.66):
        pen.box(STONE, x, y, 1, 0.22)
    for side in (-0.26, 0.26):
        pen.box(INK, x + side, 0, 0.15, 1.9)


def _tea(pen: _Pen) -> None:
    pen.line(RED, 0.18, *arc((0.58, 0.22), 0.3, steps=16))
    pen.area(RED, ((-0.85, -0.15), (0.55, -0.15), *arc((-0.15, 0.1), 0.7, 0, 180, 12)))
    pen.line(INK, 0.15, (-0.85, 0.9), (0.6, 0.9))
    for x in (-0.55, -0.15, 0.25):
        pen.line(INK, 0.11, (x, -0.36), (x + 0.1, -0.55), (x - 0.05, -0.72), (x + 0.05, -0.92))
