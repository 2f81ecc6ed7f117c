"""What a picture is made of: sprites of flat shapes, stamped in order."""

from typing import Literal

from msgspec import Struct

from rendering.geometry import Outline, Point
from rendering.palette import PAPER, Colour

Weight = Literal["Semibold", "Bold", "Black", "SemiboldIt"]


class Area(Struct, frozen=True):
    outline: Outline
    fill: Colour
    edge: Colour | None = None
    edge_width: float = 0  # how far the edge reaches beyond the outline


class Line(Struct, frozen=True):
    path: Outline
    colour: Colour
    width: float


class Text(Struct, frozen=True):
    at: Point
    text: str
    size: float
    colour: Colour
    weight: Weight = "Bold"
    align: Literal["l", "m", "r"] = "m"  # capitals and digits are always centred on the height of `at`


Shape = Area | Line | Text


class Sprite(Struct, frozen=True, cache_hash=True, weakref=True):
    """Drawn once and then reused, so a sprite should be a part that recurs."""

    shapes: tuple[Shape, ...]
    background: Colour = PAPER  # the colour that its smooth edges fade to
    size: tuple[int, int] | None = None  # makes it an opaque rectangle of `background` from the origin
    pixels: bytes = b""  # in place of shapes, from `raster.flattened`

    @property
    def points(self) -> int:
        """A measure of the memory that it takes."""
        return sum(
            len(s.outline) if isinstance(s, Area) else len(s.path) if isinstance(s, Line) else 1
            for s in self.shapes
        )


class Stamp(Struct, frozen=True):
    sprite: Sprite
    x: int = 0
    y: int = 0


class Scene(Struct, frozen=True):
    width: int
    height: int
    stamps: tuple[Stamp, ...]
    alt_text: str
    cards: "Scene | None" = None  # a second picture, shown under this one
    compact: bool = False  # a fifth fewer bytes, for twice the time on rows that are new
    is_close_up: bool = False  # of a whole that its viewer may ask for

    @property
    def pictures(self) -> tuple["Scene", ...]:
        return (self, self.cards) if self.cards else (self,)
