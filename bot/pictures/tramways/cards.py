"""Cards, drawn as tram tickets, and the captioned sections that hold them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from bot.games.tramways.model.cards import Card
from bot.games.tramways.text.terms import card_title, consequence_name
from bot.i18n import cached_per_language, tr
from bot.i18n.formats import listed, shortened
from bot.pictures.tramways import icons, squares
from bot.pictures.tramways.framing import least_scale, least_width
from rendering.geometry import Point, box
from rendering.palette import BROWN, GOLD, GREY, INK, PAPER, RED, SLATE, WHITE, Colour, mix
from rendering.scene import Area, Line, Scene, Shape, Sprite, Stamp, Text
from rendering.typeface import legible, text_width

_WIDTH, _HEIGHT = 192, 250
_PITCH, _ROW, _CAPTION = 208, 268, 56
_ICON, _TITLE, _SMALLEST_TITLE = 37, 31, 19
_FEWEST_ACROSS = 5

ShownCard = tuple[Card, str, Sequence[int]]  # a card, its letter if it has one, and the slots to mark


class Section(NamedTuple):
    caption: str
    cards: Sequence[ShownCard]
    is_private: bool = False


def card_picture(sections: Sequence[Section]) -> Scene:
    """Wider than it is tall, so that the map above it stays in sight."""
    across = next(n for n in count(_FEWEST_ACROSS) if sum(_height(s, n) for s in sections) <= n * _PITCH)
    return in_rows(sections, across)


def with_cards(town: Scene, sections: Sequence[Section]) -> Scene:
    """One picture, with the cards below the town or beside it: whichever leaves the town larger."""

    def joined(cards: Scene, left: int, top: int) -> Scene:
        height = max(town.height, top + cards.height)
        width = max(town.width, left + cards.width, least_width(height))
        moved = (Stamp(stamp.sprite, stamp.x + left, stamp.y + top) for stamp in cards.stamps)
        stamps = (Stamp(backing(width, height, SLATE)), *town.stamps[1:], *moved)  # a larger backing
        return Scene(width, height, stamps, f"{town.alt_text} {cards.alt_text}")

    below = joined(in_rows(sections, (town.width - _PITCH + _WIDTH) // _PITCH), 0, town.height)
    beside = (joined(in_rows(sections, across), town.width, 0) for across in (1, 2))
    return max(below, *beside, key=lambda picture: least_scale(picture.width, picture.height))


def in_rows(sections: Sequence[Section], across: int) -> Scene:
    width, top, stamps = across * _PITCH + _PITCH - _WIDTH, 0, []
    for section in sections:
        ground, height = INK if section.is_private else SLATE, _height(section, across)
        stamps.append(Stamp(backing(width, height, ground), 0, top))
        stamps.append(Stamp(_caption(section.caption, ground, width - 30), 18, top + 28))
        for index, (card, letter, slots) in enumerate(section.cards):
            row, column = divmod(index, across)
            x, y = _PITCH - _WIDTH + column * _PITCH, top + _CAPTION + row * _ROW
            stamps.append(Stamp(_card(card), x, y))
            stamps += [Stamp(_ring(slot if slot < len(card.icons) else None), x, y) for slot in slots]
            if letter:
                stamps.append(Stamp(squares.tag((letter,)), x + 26, y + _HEIGHT - 16))
        top += height
    return Scene(width, top, tuple(stamps), " ".join(map(_in_words, sections)))


def _height(section: Section, across: int) -> int:
    return _CAPTION + _ROW * -(-len(section.cards) // across)


def _in_words(section: Section) -> str:
    titles = listed([card_title(card) for card, _, _ in section.cards])
    return tr("Cards under “{caption}”: {cards}.", caption=section.caption, cards=titles)


@lru_cache(maxsize=64)
def backing(width: int, height: int, colour: Colour) -> Sprite:
    return Sprite((), colour, (width, height))


@lru_cache(maxsize=32)
def _caption(text: str, ground: Colour, room: int) -> Sprite:
    size = min(38, int(38 * room / text_width(text, 38)))
    return Sprite((Text((0, 0), text, size, PAPER, align="l"),), ground)


def _spot(slot: int) -> Point:
    return _WIDTH / 2 + (slot % 2 - 0.5) * 88, 84 + slot // 2 * 82


@cached_per_language(256)
def _card(card: Card) -> Sprite:
    middle, strip = _WIDTH / 2, _HEIGHT - 24
    shapes: list[Shape] = [
        Area(
            box((middle, _HEIGHT / 2), _WIDTH, _HEIGHT, 12), mix(GREY, PAPER, 2 / 4) if card.void else PAPER
        ),
        _title(card.label or card_title(card)),
    ]
    for slot, icon in enumerate(card.icons):
        shapes += icons.card_icon(icon, _spot(slot), _ICON)
    if card.void:
        # With no room under its icons, the word goes where the strip would be.
        at, size, room = (
            ((middle, _spot(2)[1]), 56, _WIDTH - 8) if len(card.icons) <= 2 else ((42, strip), 30, 80)
        )
        void = tr("VOID", "picture")
        shapes.append(
            Text(at, void, min(size, int(size * room / text_width(void, size, "Black"))), INK, "Black")
        )
    else:
        shapes.append(Area(box((middle, strip), _WIDTH, 24), mix(BROWN, INK, 1 / 4)))
    if card.consequence:
        shapes.append(Area(box((_WIDTH - 60, strip), 112, 36, 8), RED, PAPER, 2))
        # Translators: picture
        cost = tr("+ stress") if card.consequence == "stress" else f"−{consequence_name(card)}"
        shapes.append(Text((_WIDTH - 60, strip), cost, min(30, int(30 * 110 / text_width(cost, 30))), WHITE))
    return Sprite(tuple(shapes), INK)


def _title(text: str) -> Text:
    """Smaller if it is long, and then cut short."""
    room = _WIDTH - 8
    size = max(_SMALLEST_TITLE, min(_TITLE, int(_TITLE * room / text_width(text, _TITLE))))
    whole = legible(text)
    starts = (shortened(whole, length) for length in range(len(whole), 0, -1))
    return Text((_WIDTH / 2, 23), next(each for each in starts if text_width(each, size) <= room), size, INK)


@lru_cache(maxsize=8)
def _ring(slot: int | None) -> Sprite:
    """Round an icon that is being played, or with None, round the strip."""
    outline = box((_WIDTH / 2, _HEIGHT - 24), _WIDTH, 40, 8) if slot is None else box(_spot(slot), 86, 82, 12)
    ring = (*outline, outline[0])
    return Sprite((Line(ring, INK, 13), Line(ring, GOLD, 8)), INK)
