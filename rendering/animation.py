"""Scenes as one animated GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from rendering.palette import SLATE
from rendering.png import compose
from rendering.raster import in_palette
from rendering.scene import Scene

_MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 800
_FRAME_MS, _LAST_FRAME_MS = 600, 4000


def animate(scenes: Sequence[Scene], most_bytes: int) -> bytes:
    """Of the boards alone, since a picture of cards comes and goes, and never at less than half size.

    A long or large one skips scenes evenly, to bound its time, memory and bytes.
    """
    width, height = max(scene.width for scene in scenes), max(scene.height for scene in scenes)
    scale = min(1, max(1 / 2, _LONGEST_SIDE / max(width, height)))
    size = round(width * scale), round(height * scale)
    stride = -(-len(scenes) * size[0] * size[1] // _MOST_PIXELS)
    frames = [_frame(scene, size, scale) for scene in scenes[::-stride][::-1]]
    while True:
        file, times = BytesIO(), [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
        frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
        if file.tell() <= most_bytes or len(frames) == 1:
            return file.getvalue()
        frames = frames[::-2][::-1]


def _frame(scene: Scene, size: tuple[int, int], scale: float) -> Image.Image:
    frame = Image.new("RGB", size, SLATE)
    shrunk = round(scene.width * scale), round(scene.height * scale)
    frame.paste(compose(scene).convert("RGB").resize(shrunk, Image.Resampling.HAMMING, reducing_gap=1))
    return in_palette(frame)
