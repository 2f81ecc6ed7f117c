"""Shapes at the size of their picture."""

import math
from collections.abc import Iterable

from bot.pictures.amsterdam.drawing.cache import cached_sprite
from rendering.geometry import placed
from rendering.scene import Area, Line, Shape, Sprite, Text


def scaled(shapes: Iterable[Shape], factor: float) -> tuple[Shape, ...]:
    return tuple(shape if factor == 1 else _scaled(shape, factor) for shape in shapes)


@cached_sprite
def resized(sprite: Sprite, factor: float) -> Sprite:
    size = sprite.size and (round(sprite.size[0] * factor), math.ceil(sprite.size[1] * factor))
    return Sprite(scaled(sprite.shapes, factor), sprite.background, size)


def _scaled(shape: Shape, factor: float) -> Shape:
    if isinstance(shape, Area):
        return Area(placed(shape.outline, (0, 0), factor), shape.fill, shape.edge, shape.edge_width * factor)
    if isinstance(shape, Line):
        return Line(placed(shape.path, (0, 0), factor), shape.colour, shape.width * factor)
    at = shape.at[0] * factor, shape.at[1] * factor
    return Text(at, shape.text, round(shape.size * factor, 1), shape.colour, shape.weight, shape.align)
