"""A scene as a PNG. Safe to call from several threads."""

import struct
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image
from zlib_ng import zlib_ng

from rendering.raster import PALETTE_BYTES, rasterise
from rendering.scene import Scene, Stamp

_BAND_ROWS = 88
_CACHE_BYTES = 16 * 1024 * 1024


def compose(scene: Scene, margin: int = 0) -> Image.Image:
    """`margin` adds blank columns on the left."""
    image = Image.new("P", (margin + scene.width, scene.height))
    for stamp in scene.stamps:
        pixels, mask, left, top, _ = rasterise(stamp.sprite)
        image.paste(pixels, (margin + stamp.x + left, stamp.y + top), mask)
    image.paste(0, (0, 0, margin, scene.height))
    image.putpalette(PALETTE_BYTES)
    return image


def render(scene: Scene) -> bytes:
    """Pillow's writer deflates row by row, which is slower, and can reuse nothing.

    A PNG row starts with a byte that names its filter, and the blank column is that byte: 0, for none.
    """
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", scene.width, scene.height, 8, 3, 0, 0, 0),  # 8 bits, with a palette
        b"PLTE": PALETTE_BYTES,
        b"IDAT": _image_data(scene),
        b"IEND": b"",
    }
    parts = [b"\x89PNG\r\n\x1a\n"]
    for name, data in chunks.items():
        checksum = zlib_ng.crc32(data, zlib_ng.crc32(name))
        parts += [struct.pack(">I", len(data)), name, data, struct.pack(">I", checksum)]
    return b"".join(parts)


def _image_data(scene: Scene) -> bytes:
    """Deflating is most of the work, and most of a picture is like an earlier one, so it goes by bands."""
    rows, stride = memoryview(compose(scene, margin=1).tobytes()), scene.width + 1
    spans = []
    for stamp in scene.stamps:
        raster = rasterise(stamp.sprite)
        spans.append((stamp, stamp.y + raster.top, stamp.y + raster.top + raster.pixels.height))
    parts = [b"\x78\x5e"]  # zlib's header
    for top in range(0, scene.height, _BAND_ROWS):
        bottom = min(top + _BAND_ROWS, scene.height)
        stamps = tuple(stamp for stamp, first, end in spans if first < bottom and end > top)
        parts.append(_deflated((stride, top, bottom, stamps), rows[top * stride : bottom * stride]))
    return b"".join([*parts, b"\x03\x00", struct.pack(">I", zlib_ng.adler32(rows))])  # an empty last block


@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda data: len(data) + 4096), lambda band, _: band, Lock())
def _deflated(_band: tuple[int, int, int, tuple[Stamp, ...]], rows: memoryview) -> bytes:
    """`_band` is all that decides the rows: where they lie, and every stamp that reaches them."""
    deflater = zlib_ng.compressobj(2, wbits=-15)
    return deflater.compress(rows) + deflater.flush(zlib_ng.Z_SYNC_FLUSH)
