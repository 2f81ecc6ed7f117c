"""Small symbols, so that colour is never the only signal. Each fits a circle of radius 1."""

import math

from rendering.geometry import Outline, Point, arc, box, placed, smoothed
from rendering.palette import Colour
from rendering.scene import Area, Shape

Symbol = tuple[Outline, ...]


def _mirrored(right: Outline) -> Outline:
    return (*right, *((-x, y) for x, y in reversed(right)))


def _wave(y: float) -> Outline:
    crest = [(x / 10, y - 0.2 * math.sin(x / 10 * math.pi * 1.1)) for x in range(-11, 12)]
    return (*((x, h - 0.22) for x, h in crest), *((x, h + 0.22) for x, h in reversed(crest)))


_LOBE = smoothed(((0, -0.45), (0.25, -0.95), (1, -0.9), (1.08, -0.05), (0.4, 0.6), (0, 0.95)))
_STALK = ((0, 0), (0.34, 1), (-0.34, 1))

DISC: Symbol = (arc((0, 0), 0.85),)
RING: Symbol = ((*arc((0, 0), 0.95), *arc((0, 0), 0.55, 360, 0)),)
SQUARE: Symbol = (box((0, 0), 1.5, 1.5),)
TRIANGLE: Symbol = (((0, -0.95), (1, 0.8), (-1, 0.8)),)
DIAMOND: Symbol = (_mirrored(((0.55, -0.8), (1.05, -0.22), (0, 0.95))),)
STAR: Symbol = (tuple(arc((0, 0.08), 0.48 if n % 2 else 1.12, n * 36 - 90, steps=1)[0] for n in range(10)),)
HEART: Symbol = (_mirrored(_LOBE),)
SPADE: Symbol = (placed(_mirrored(_LOBE), (0, -0.2), 0.88, math.pi), _STALK)
CLOVER: Symbol = (
    *(arc(at, 0.47) for at in ((0, -0.52), (-0.55, 0.22), (0.55, 0.22))),
    _STALK,
    arc((0, 0), 0.3),
)
TULIP: Symbol = (_mirrored(((0, -1), (0.36, -0.4), (0.85, -0.9), *arc((0, 0.12), 0.85, 0, 90, 8))),)
WAVES: Symbol = (_wave(-0.42), _wave(0.42))
CROSS: Symbol = tuple(box((0, 0), 2.1, 0.52, angle=turn * math.pi / 4) for turn in (1, -1))


def drawn(symbol: Symbol, at: Point, radius: float, colour: Colour) -> list[Shape]:
    return [Area(placed(outline, at, radius), colour) for outline in symbol]
