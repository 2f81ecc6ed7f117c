"""Which parts of the map are taken, so that scenery can fill the rest."""

import math
from collections.abc import Sequence
from itertools import pairwise

from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH
from rendering.geometry import Outline, Point, between

_CELL = 4


class Mask:
    """A coarse grid: a row of bits for each row of cells."""

    def __init__(self, areas: Sequence[Outline] = ()) -> None:
        self.rows = [0] * (HEIGHT // _CELL + 1)
        for outline in areas:
            self._fill(outline)

    def cover(self, path: Sequence[Point], radius: float) -> None:
        for start, end in pairwise(path):
            steps = math.ceil(math.dist(start, end) / 8) or 1
            for step in range(steps + 1):
                x, y = between(start, end, step / steps)
                for row in self._rows(y - radius, y + radius):
                    half = math.sqrt(max(0, radius**2 - (row * _CELL - y) ** 2))
                    self.rows[row] |= _bits(x - half, x + half)

    def add(self, other: "Mask") -> None:
        self.rows = [ours | theirs for ours, theirs in zip(self.rows, other.rows, strict=True)]

    def remove(self, other: "Mask") -> None:
        self.rows = [ours & ~theirs for ours, theirs in zip(self.rows, other.rows, strict=True)]

    def is_free(self, left: float, top: float, right: float, bottom: float) -> bool:
        bits = _bits(left, right)
        return top > 0 and right < WIDTH and not any(self.rows[row] & bits for row in self._rows(top, bottom))

    def is_full(self, left: float, top: float, right: float, bottom: float) -> bool:
        bits = _bits(left, right)
        return all(self.rows[row] & bits == bits for row in self._rows(top, bottom))

    def _fill(self, outline: Outline) -> None:
        """Each edge flips the cells to its left, which leaves the inside set."""
        flipped = [0] * len(self.rows)
        for (ax, ay), (bx, by) in pairwise((*outline, outline[0])):
            first, last = sorted((math.ceil(ay / _CELL), math.ceil(by / _CELL)))
            for row in range(max(0, first), min(len(flipped), last)):
                flipped[row] ^= _bits(0, ax + (row * _CELL - ay) * (bx - ax) / (by - ay))
        self.rows = [ours | inside for ours, inside in zip(self.rows, flipped, strict=True)]

    def _rows(self, top: float, bottom: float) -> range:
        return range(max(0, round(top / _CELL)), min(len(self.rows), round(bottom / _CELL) + 1))


def _bits(left: float, right: float) -> int:
    return (2 << max(0, round(right / _CELL))) - (1 << max(0, round(left / _CELL)))
