"""What a picture is made of: sprites of flat shapes, stamped in order."""

from typing import Literal

from msgspec import Struct, msgpack

from rendering.geometry import Outline, Point
from rendering.palette import PAPER, Colour

Weight = Literal["Semibold", "Bold", "Black", "SemiboldIt"]


class Area(Struct, frozen=True, array_like=True, tag=True):
    outline: Outline
    fill: Colour
    edge: Colour | None = None
    edge_width: float = 0  # how far the edge reaches beyond the outline


class Line(Struct, frozen=True, array_like=True, tag=True):
    path: Outline
    colour: Colour
    width: float


class Text(Struct, frozen=True, array_like=True, tag=True):
    at: Point
    text: str
    size: float
    colour: Colour
    weight: Weight = "Bold"
    align: Literal["l", "m", "r"] = "m"  # capitals and digits are always centred on the height of `at`


Shape = Area | Line | Text
_SHAPES = msgpack.Decoder(tuple[Shape, ...])


class Sprite:
    """Drawn once and then reused, so a sprite should be a part that recurs.

    Its shapes are kept packed: caches hold thousands, and as objects they take five times the memory.
    """

    __slots__ = ("_identity", "_packed", "background", "pixels", "size")

    def __init__(
        self,
        shapes: tuple[Shape, ...],
        background: Colour = PAPER,  # the colour that its smooth edges fade to
        size: tuple[int, int] | None = None,  # makes it an opaque rectangle of `background` from the origin
        pixels: bytes = b"",  # in place of shapes, from `raster.flattened`
    ) -> None:
        self._packed = msgpack.encode(shapes)
        self.background, self.size, self.pixels = background, size, pixels
        self._identity = self._packed, background, size, pixels

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return _SHAPES.decode(self._packed)

    @property
    def bytes_held(self) -> int:
        return len(self._packed) + len(self.pixels) + 512

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sprite) and self._identity == other._identity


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
