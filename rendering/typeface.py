"""The one typeface."""

import unicodedata
from functools import lru_cache

import font_source_sans_pro
from anyascii import anyascii
from PIL import ImageFont

from rendering.scene import Weight

CAP_HEIGHT = 0.66  # of the size


@lru_cache(maxsize=64)
def font(size: float, weight: Weight) -> ImageFont.FreeTypeFont:
    file = font_source_sans_pro.font_files_ttf[f"SourceSansPro{weight}"]
    # The basic engine is in every build of Pillow, so text measures the same on every machine.
    return ImageFont.truetype(file, max(1, size), layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: float, weight: Weight = "Bold") -> float:
    return font(size, weight).getlength(legible(text, weight))


@lru_cache(maxsize=1024)
def legible(text: str, weight: Weight = "Bold") -> str:
    """The text as it is drawn: what the typeface lacks is put into Latin letters, not left as empty boxes."""
    if text.isascii() and text.isprintable():
        return text
    words = []
    for word in text.split():
        spelt = "".join(letter if _has(letter, weight) else _in_latin(letter) for letter in word)
        words.append(spelt if _has(word[0], weight) else spelt[:1].upper() + spelt[1:])
    return " ".join(filter(None, words)) or "?"


def _in_latin(letter: str) -> str:
    return "" if unicodedata.category(letter)[0] == "C" else anyascii(letter)


@lru_cache(maxsize=4096)
def _has(letter: str, weight: Weight) -> bool:
    face = font(20, weight)
    return letter.isprintable() and bytes(face.getmask(letter)) != bytes(face.getmask("\uffff"))
