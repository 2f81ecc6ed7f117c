"""A scene as a PNG. Safe to call from several threads."""

import struct

from PIL import Image
from zlib_ng import zlib_ng

from rendering.raster import PALETTE_BYTES, rasterise
from rendering.scene import Scene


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
    """Pillow's writer deflates row by row, which takes over twice as long as one call on all the rows.

    A PNG row starts with a byte that names its filter, and the blank column is that byte: 0, for none.
    """
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", scene.width, scene.height, 8, 3, 0, 0, 0),  # 8 bits, with a palette
        b"PLTE": PALETTE_BYTES,
        b"IDAT": zlib_ng.compress(compose(scene, margin=1).tobytes(), 2),
        b"IEND": b"",
    }
    parts = [b"\x89PNG\r\n\x1a\n"]
    for name, data in chunks.items():
        parts += [
            struct.pack(">I", len(data)),
            name,
            data,
            struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(name))),
        ]
    return b"".join(parts)
