"""A scene as a PNG. Safe to call from several threads."""

from io import BytesIO

from PIL import Image

from rendering.raster import PALETTE_BYTES, rasterise
from rendering.scene import Scene


def compose(scene: Scene) -> Image.Image:
    image = Image.new("P", (scene.width, scene.height))
    for stamp in scene.stamps:
        pixels, mask, left, top, _ = rasterise(stamp.sprite)
        image.paste(pixels, (stamp.x + left, stamp.y + top), mask)
    image.putpalette(PALETTE_BYTES)
    return image


def render(scene: Scene) -> bytes:
    file = BytesIO()
    compose(scene).save(file, "PNG", compress_level=3)
    return file.getvalue()
