"""Shapes at the size of their picture, and the one cache that keeps them."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from rendering.geometry import placed
from rendering.scene import Area, Line, Shape, Sprite, Text

Arguments = ParamSpec("Arguments")

_CACHED_POINTS = 400_000  # about 50 MB, however many maps are in play


def _points(sprite: Sprite) -> int:
    paths = (
        s.outline if isinstance(s, Area) else s.path if isinstance(s, Line) else () for s in sprite.shapes
    )
    return sum(len(path) + 2 for path in paths)


_CACHE: LRUCache[object, Sprite] = LRUCache(_CACHED_POINTS, getsizeof=_points)
_LOCK = Lock()


def kept(build: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    return cached(_CACHE, key=lambda *given, **named: hashkey(build, *given, **named), lock=_LOCK)(build)


def scaled(shapes: Iterable[Shape], factor: float) -> tuple[Shape, ...]:
    return tuple(shape if factor == 1 else _scaled(shape, factor) for shape in shapes)


@kept
def enlarged(sprite: Sprite, factor: float) -> Sprite:
    size = sprite.size and (round(sprite.size[0] * factor), round(sprite.size[1] * factor))
    return Sprite(scaled(sprite.shapes, factor), sprite.ground, size)


def _scaled(shape: Shape, factor: float) -> Shape:
    if isinstance(shape, Area):
        return Area(placed(shape.outline, (0, 0), factor), shape.fill, shape.edge, shape.edge_width * factor)
    if isinstance(shape, Line):
        return Line(placed(shape.path, (0, 0), factor), shape.colour, shape.width * factor)
    at = shape.at[0] * factor, shape.at[1] * factor
    return Text(at, shape.text, round(shape.size * factor, 1), shape.colour, shape.weight, shape.align)
