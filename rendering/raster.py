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
from rendering.typeface import CAP_HEIGHT, font, text_width

_OVERSAMPLING = 3
_STRIP_ROWS, _OVERLAP = 170, 20  # Pillow rounds differently above the top edge, which would show as a seam
_CACHE_BYTES = 64 * 1024 * 1024
_MIN_COVER = 40  # of 255: fainter edge pixels are left out
_MIN_BLEND = 14  # of 255, in lightness: at 26, slanted edges show steps

PALETTE_BYTES = bytes(channel for colour in PALETTE for channel in colour)
_PALETTE_IMAGE = Image.new("P", (1, 1))
_PALETTE_IMAGE.putpalette(PALETTE_BYTES)
_SERIALS = count()


class Raster(NamedTuple):
    pixels: Image.Image
    mask: Image.Image | None
    left: int
    top: int
    points: int  # of its sprite, which the cache keeps too
    serial: int  # stands for it in keys, since equal sprites are slow to compare


def in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_PALETTE_IMAGE, dither=Image.Dither.NONE)


def _bytes_held(raster: Raster) -> int:
    pixels = raster.pixels.width * raster.pixels.height
    return (pixels if raster.mask is None else 2 * pixels) + 110 * raster.points + 2048


@cached(LRUCache(_CACHE_BYTES, getsizeof=_bytes_held), key=lambda sprite: sprite, lock=Lock())
def rasterise(sprite: Sprite) -> Raster:
    if sprite.pixels and sprite.size:
        pixels = Image.frombytes("P", sprite.size, zlib_ng.decompress(sprite.pixels))
        return Raster(pixels, None, 0, 0, 0, next(_SERIALS))
    return _drawn(sprite)


def flattened(sprite: Sprite) -> bytes:
    """The pixels of an opaque sprite, to be kept, so that it need never be drawn again."""
    return zlib_ng.compress(_drawn(sprite).pixels.tobytes())


def _drawn(sprite: Sprite) -> Raster:
    left, top, right, bottom = (0, 0, *sprite.size) if sprite.size else _bounds(sprite.shapes)

    def painted(shapes: Iterable[Shape], rows: range, ink: int | None) -> Image.Image:
        size = (right - left) * _OVERSAMPLING, len(rows) * _OVERSAMPLING
        image = Image.new("RGB", size, sprite.background) if ink is None else Image.new("L", size)
        painter = _Painter(ImageDraw.Draw(image), left, rows.start, ink)
        for shape in shapes:
            painter.paint(shape)
        return image

    if not sprite.size:
        pixels = in_palette(_shrunk(painted(sprite.shapes, range(top, bottom), None)))
        cover = painted(sprite.shapes, range(top, bottom), 255).reduce(_OVERSAMPLING)
        mask = cover.point(lambda share: share >= _MIN_COVER, "1")
        return Raster(pixels, mask, left, top, sprite.points, next(_SERIALS))

    # In strips, since a whole map at three times its size would take 200 MB.
    pixels, spans = Image.new("P", sprite.size), [_bounds((shape,))[1::2] for shape in sprite.shapes]
    for start in range(0, bottom, _STRIP_ROWS):
        rows = range(start - _OVERLAP, min(bottom, start + _STRIP_ROWS))
        reaching = (s for s, (a, b) in zip(sprite.shapes, spans, strict=True) if a < rows.stop and b > start)
        strip = in_palette(_shrunk(painted(reaching, rows, None)))
        pixels.paste(strip.crop((0, _OVERLAP, right, len(rows))), (0, start))
    return Raster(pixels, None, left, top, sprite.points, next(_SERIALS))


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
                self.draw.text(
                    baseline, text, self.ink or colour, font(size * _OVERSAMPLING, weight), f"{align}s"
                )

    def _stroke(self, path: Outline, colour: Colour, width: float) -> None:
        points = [self._at(point) for point in path]
        self.draw.line(points, self.ink or colour, round(width * _OVERSAMPLING))
        for point in points:
            self.draw.circle(point, max(0, width * _OVERSAMPLING / 2 - 0.5), self.ink or colour)

    def _at(self, point: Point) -> Point:
        return (point[0] - self.left) * _OVERSAMPLING, (point[1] - self.top) * _OVERSAMPLING
