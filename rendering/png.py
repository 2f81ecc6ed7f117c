"""A scene as a PNG. Safe to call from several threads."""

import struct
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from msgspec import msgpack
from PIL import Image
from zlib_ng import zlib_ng

from rendering.raster import PALETTE_BYTES, Raster, rasterise
from rendering.scene import Scene

_BAND_ROWS = 60  # divides an ordinary map, so that the cards under it begin a band
_QUICK_LEVEL, _COMPACT_LEVEL = 2, 5
_ADLER_BASE = 65521
_CACHE_BYTES = 10 * 1024 * 1024


class _Layer(NamedTuple):
    raster: Raster
    left: int
    top: int
    bottom: int


def compose(scene: Scene) -> Image.Image:
    image = _stamped(_layers(scene), (0, 0, scene.width, scene.height))
    image.putpalette(PALETTE_BYTES)
    return image


def _layers(scene: Scene) -> list[_Layer]:
    layers = []
    for stamp in scene.stamps:
        raster = rasterise(stamp.sprite)
        top = stamp.y + raster.top
        layers.append(_Layer(raster, stamp.x + raster.left, top, top + raster.size[1]))
    return layers


def _stamped(layers: list[_Layer], box: tuple[int, int, int, int]) -> Image.Image:
    image = Image.new("P", (box[2] - box[0], box[3] - box[1]))
    for raster, left, top, bottom in layers:
        x = left - box[0]
        image.paste(raster.pixels, (x, top - box[1], x + raster.size[0], bottom - box[1]), raster.mask)
    return image


def render(scene: Scene) -> bytes:
    """Pillow's writer deflates row by row, which is slower, and can reuse nothing."""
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
    layers = _layers(scene)
    level = _COMPACT_LEVEL if scene.compact else _QUICK_LEVEL
    parts, checksum = [b"\x78\x5e"], 1  # zlib's header, and the checksum of nothing
    for top in range(0, scene.height, _BAND_ROWS):
        bottom = min(top + _BAND_ROWS, scene.height)
        reaching = [layer for layer in layers if layer.top < bottom and layer.bottom > top]
        data, own = _deflated(reaching, scene.width, top, bottom, level)
        parts.append(data)
        checksum = _joined(checksum, own, (scene.width + 1) * (bottom - top))
    return b"".join([*parts, b"\x03\x00", struct.pack(">I", checksum)])  # an empty last block


def _band_key(layers: list[_Layer], *rest: int) -> bytes:
    return msgpack.encode(([(raster.serial, left, top) for raster, left, top, _ in layers], rest))


@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda band: len(band[0]) + 768), _band_key, Lock())
def _deflated(layers: list[_Layer], width: int, top: int, bottom: int, level: int) -> tuple[bytes, int]:
    """A band of rows, and its checksum. Each row starts with a byte that names its filter: 0, for none."""
    band = _stamped(layers, (-1, top, width, bottom))
    band.paste(0, (0, 0, 1, band.height))
    rows, deflater = band.tobytes(), zlib_ng.compressobj(level, wbits=-15)
    return deflater.compress(rows) + deflater.flush(zlib_ng.Z_SYNC_FLUSH), zlib_ng.adler32(rows)


def _joined(first: int, second: int, second_length: int) -> int:
    """The Adler-32 of two runs of bytes, from that of each. Python's zlib lacks `adler32_combine`."""
    (high, low), (next_high, next_low) = divmod(first, 1 << 16), divmod(second, 1 << 16)
    high += next_high + second_length * (low - 1)
    return (high % _ADLER_BASE) << 16 | (low + next_low - 1) % _ADLER_BASE
