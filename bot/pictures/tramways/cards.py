"""Cards, drawn as tram tickets, and the captioned sections that hold them."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.tramways.model.cards import Card
from bot.games.tramways.text.terms import card_title, consequence_name
from bot.i18n import cached_per_language, tr
from bot.pictures.tramways import icons, squares
from rendering.geometry import Point, box
from rendering.palette import BROWN, GOLD, GREY, INK, PAPER, RED, SLATE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Sprite, Stamp, Text

_WIDTH, _HEIGHT = 192, 250
_PITCH, _ROW, _CAPTION = 208, 268, 56
_ICON = 37

ShownCard = tuple[Card, str, Sequence[int]]  # a card, its letter if it has one, and the slots to mark


def section(
    top: int, width: int, caption: str, cards: Sequence[ShownCard], dark: bool
) -> tuple[list[Stamp], int]:
    """The stamps of a section, and its height."""
    across, ground = max(1, width // _PITCH), INK if dark else SLATE
    height = _CAPTION + _ROW * -(-len(cards) // across)
    stamps = [Stamp(backing(width, height, ground), 0, top), Stamp(_caption(caption, ground), 18, top + 28)]
    for index, (card, letter, slots) in enumerate(cards):
        row, column = divmod(index, across)
        x, y = (width - across * _PITCH + _PITCH - _WIDTH) // 2 + column * _PITCH, top + _CAPTION + row * _ROW
        stamps.append(Stamp(_card(card), x, y))
        stamps += [Stamp(_ring(slot if slot < len(card.icons) else None), x, y) for slot in slots]
        if letter:
            stamps.append(Stamp(squares.letter(letter), x + 20, y + _HEIGHT - 14))
    return stamps, height


@lru_cache(maxsize=64)
def backing(width: int, height: int, colour: Colour) -> Sprite:
    return Sprite((), colour, (width, height))


@lru_cache(maxsize=32)
def _caption(text: str, ground: Colour) -> Sprite:
    return Sprite((Text((0, 0), text, 38, PAPER, align="l"),), ground)


def _spot(slot: int) -> Point:
    return _WIDTH / 2 + (slot % 2 - 0.5) * 88, 84 + slot // 2 * 82


@cached_per_language(256)
def _card(card: Card) -> Sprite:
    middle, strip = _WIDTH / 2, _HEIGHT - 24
    shapes: list[Shape] = [
        Area(
            box((middle, _HEIGHT / 2), _WIDTH, _HEIGHT, 12), mix(GREY, PAPER, 2 / 4) if card.void else PAPER
        ),
        Text((middle, 23), card_title(card), 31, INK),
    ]
    for slot, icon in enumerate(card.icons):
        shapes += icons.card_icon(icon, _spot(slot), _ICON)
    if card.void:
        shapes.append(Text((middle, _spot(2)[1]), tr("VOID"), 56, INK, "Black"))
    else:
        shapes.append(Area(box((middle, strip), _WIDTH, 24), mix(BROWN, INK, 1 / 4)))
    if card.consequence:
        shapes.append(Area(box((_WIDTH - 60, strip), 112, 36, 8), RED, PAPER, 2))
        cost = tr("+ stress") if card.consequence == "stress" else f"−{consequence_name(card)}"
        shapes.append(Text((_WIDTH - 60, strip), cost, 30, WHITE))
    return Sprite(tuple(shapes), INK)


@lru_cache(maxsize=8)
def _ring(slot: int | None) -> Sprite:
    """Round an icon that is being played, or with None, round the strip."""
    outline = box((_WIDTH / 2, _HEIGHT - 24), _WIDTH, 40, 8) if slot is None else box(_spot(slot), 86, 82, 12)
    ring = (*outline, outline[0])
    return Sprite((Line(ring, INK, 13), Line(ring, GOLD, 8)), INK)
