"""Scenes as one animated GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from rendering.palette import SLATE
from rendering.png import compose
from rendering.raster import in_palette
from rendering.scene import Scene

_MOST_PIXELS = 50_000_000
_FRAME_MS, _LAST_FRAME_MS = 600, 4000


def animate(scenes: Sequence[Scene], most_bytes: int) -> bytes:
    """At half size. A long or large one skips scenes evenly, to bound its time, memory and bytes."""
    size = max(scene.width for scene in scenes) // 2, max(scene.height for scene in scenes) // 2
    stride = -(-len(scenes) * size[0] * size[1] // _MOST_PIXELS)
    frames = [_frame(scene, size) for scene in scenes[::-stride][::-1]]
    while True:
        file, times = BytesIO(), [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
        frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
        if file.tell() <= most_bytes or len(frames) == 1:
            return file.getvalue()
        frames = frames[::-2][::-1]


def _frame(scene: Scene, size: tuple[int, int]) -> Image.Image:
    frame = Image.new("RGB", size, SLATE)
    frame.paste(compose(scene).convert("RGB").reduce(2))
    return in_palette(frame)
