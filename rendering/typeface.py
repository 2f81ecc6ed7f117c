"""The one typeface."""

from functools import lru_cache

import font_source_sans_pro
from PIL import ImageFont

from rendering.scene import Weight

CAP_HEIGHT = 0.66  # of the size


@lru_cache(maxsize=64)
def font(size: float, weight: Weight) -> ImageFont.FreeTypeFont:
    file = font_source_sans_pro.font_files_ttf[f"SourceSansPro{weight}"]
    # The basic engine is in every build of Pillow, so text measures the same on every machine.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: float, weight: Weight = "Bold") -> float:
    return font(size, weight).getlength(text)
