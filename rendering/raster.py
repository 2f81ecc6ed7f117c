"""A sprite's pixels: drawn large, shrunk for smooth edges, and mapped to the palette."""

import math
from collections.abc import Iterable
from itertools import count
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageChops, ImageDraw
from zlib_ng import zlib_ng

from rendering.geometry import Outline, Point
from rendering.palette import PALETTE, Colour
from rendering.scene import Area, Line, Shape, Sprite, Text
from rendering.typeface import CAP_HEIGHT, font, legible, text_width

_OVERSAMPLING = 3
_STRIP_ROWS, _OVERLAP = 170, 20  # Pillow rounds differently above the top edge, which would show as a seam
_CACHE_BYTES = 28 * 1024 * 1024
_MIN_COVER = 40  # of 255: fainter edge pixels are left out
_MIN_BLEND = 14  # of 255, in lightness: at 26, slanted edges show steps

PALETTE_BYTES = bytes(channel for colour in PALETTE for channel in colour)
_PALETTE_IMAGE = Image.new("P", (1, 1))
_PALETTE_IMAGE.putpalette(PALETTE_BYTES)
_SERIALS = count()


class Raster(NamedTuple):
    pixels: Image.Image | int  # or its one colour, as a place in the palette
    size: tuple[int, int]
    mask: Image.Image | None
    left: int
    top: int
    sprite_bytes: int  # which the cache keeps too
    serial: int  # stands for it in keys


def in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_PALETTE_IMAGE, dither=Image.Dither.NONE)


def _bytes_held(raster: Raster) -> int:
    pixels = 0 if isinstance(raster.pixels, int) else math.prod(raster.size)
    return (pixels if raster.mask is None else 2 * pixels) + raster.sprite_bytes + 2048


@cached(LRUCache(_CACHE_BYTES, getsizeof=_bytes_held), key=lambda sprite: sprite, lock=Lock())
def rasterise(sprite: Sprite) -> Raster:
    if not sprite.size:
        return _cut_out(sprite)
    pixels: Image.Image | int
    if sprite.pixels:
        pixels = Image.frombytes("P", sprite.size, zlib_ng.decompress(sprite.pixels))
    elif sprite.shapes:
        pixels = _opaque(sprite, sprite.size)
    else:
        pixels = _opaque(sprite, (1, 1)).tobytes()[0]
    return Raster(pixels, sprite.size, None, 0, 0, sprite.bytes_held, next(_SERIALS))


def flattened(sprite: Sprite) -> bytes:
    """The pixels of an opaque sprite, to be kept, so that it need never be drawn again."""
    assert sprite.size
    return zlib_ng.compress(_opaque(sprite, sprite.size).tobytes())


def _cut_out(sprite: Sprite) -> Raster:
    shapes = sprite.shapes
    left, top, right, bottom = _bounds(shapes)
    area = range(left, right), range(top, bottom)
    pixels = in_palette(_shrunk(_painted(shapes, *area, sprite.background)))
    cover = _painted(shapes, *area, None).reduce(_OVERSAMPLING)
    mask = cover.point(lambda share: share >= _MIN_COVER, "1")
    return Raster(pixels, pixels.size, mask, left, top, sprite.bytes_held, next(_SERIALS))


def _opaque(sprite: Sprite, size: tuple[int, int]) -> Image.Image:
    """In strips, since a whole map at three times its size would take 200 MB."""
    (width, height), shapes = size, sprite.shapes
    pixels, spans = Image.new("P", size), [_bounds((shape,))[1::2] for shape in shapes]
    for start in range(0, height, _STRIP_ROWS):
        rows = range(start - _OVERLAP, min(height, start + _STRIP_ROWS))
        reaching = (s for s, (a, b) in zip(shapes, spans, strict=True) if a < rows.stop and b > start)
        strip = in_palette(_shrunk(_painted(reaching, range(width), rows, sprite.background)))
        pixels.paste(strip.crop((0, _OVERLAP, width, len(rows))), (0, start))
    return pixels


def _painted(shapes: Iterable[Shape], columns: range, rows: range, ground: Colour | None) -> Image.Image:
    """With no ground, a mask of what the shapes cover."""
    size = len(columns) * _OVERSAMPLING, len(rows) * _OVERSAMPLING
    image = Image.new("RGB", size, ground) if ground else Image.new("L", size)
    painter = _Painter(ImageDraw.Draw(image), columns.start, rows.start, None if ground else 255)
    for shape in shapes:
        painter.paint(shape)
    return image


def _shrunk(large: Image.Image) -> Image.Image:
    """Edges are most of a file, so a blend too faint to see gives way to the colour at the pixel's centre."""
    blended = large.reduce(_OVERSAMPLING)
    flat = large.resize(blended.size, Image.Resampling.NEAREST)
    faint = ImageChops.difference(blended, flat).convert("L").point(lambda gap: gap < _MIN_BLEND, "1")
    return Image.composite(flat, blended, faint)


def _bounds(shapes: tuple[Shape, ...]) -> tuple[int, int, int, int]:
    reach: list[tuple[Point, float, float]] = []
    for shape in shapes:
        match shape:
            case Area():
                reach += [(point, shape.edge_width, shape.edge_width) for point in shape.outline]
            case Line():
                reach += [(point, shape.width / 2, shape.width / 2) for point in shape.path]
            case Text():
                width = text_width(shape.text, shape.size, shape.weight)
                reach.append((shape.at, width / 2 + 4 if shape.align == "m" else width + 4, shape.size * 0.7))
    return (
        math.floor(min(x - across for (x, _), across, _ in reach)) - 1,
        math.floor(min(y - down for (_, y), _, down in reach)) - 1,
        math.ceil(max(x + across for (x, _), across, _ in reach)) + 1,
        math.ceil(max(y + down for (_, y), _, down in reach)) + 1,
    )


class _Painter(NamedTuple):
    draw: ImageDraw.ImageDraw
    left: int
    top: int
    ink: int | None  # in place of every colour, to paint a mask

    def paint(self, shape: Shape) -> None:
        match shape:
            case Area(outline, fill, edge, edge_width):
                if edge:
                    self._stroke((*outline, outline[0]), edge, edge_width * 2)
                self.draw.polygon([self._at(point) for point in outline], self.ink or fill)
            case Line(path, colour, width):
                self._stroke(path, colour, width)
            case Text((x, y), text, size, colour, weight, align):
                baseline = self._at((x, y + size * CAP_HEIGHT / 2))
                face = font(size * _OVERSAMPLING, weight)
                self.draw.text(baseline, legible(text, weight), self.ink or colour, face, f"{align}s")

    def _stroke(self, path: Outline, colour: Colour, width: float) -> None:
        points = [self._at(point) for point in path]
        self.draw.line(points, self.ink or colour, round(width * _OVERSAMPLING))
        for point in points:
            self.draw.circle(point, max(0, width * _OVERSAMPLING / 2 - 0.5), self.ink or colour)

    def _at(self, point: Point) -> Point:
        return (point[0] - self.left) * _OVERSAMPLING, (point[1] - self.top) * _OVERSAMPLING
