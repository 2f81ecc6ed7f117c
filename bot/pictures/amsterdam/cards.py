"""Transport cards, and the shelves under the map that hold them."""

from functools import cache, lru_cache

from bot.games.amsterdam.model.cards import NAMES, WILD
from bot.games.amsterdam.rules.views import View
from bot.pictures import symbols
from bot.pictures.amsterdam.parts import WIDTH
from rendering import palette
from rendering.geometry import Point, arc, box, placed
from rendering.palette import BRICK, BROWN, INK, PAPER, SLATE, STONE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Sprite, Stamp, Text

SHELF = 176
_CARD = (182, 136)
_PITCH = 198

# By card, then grey: colour, symbol, and what shows best on the colour.
FACES: tuple[tuple[Colour, symbols.Symbol, Colour], ...] = (
    (palette.PINK, symbols.TULIP, INK),
    (palette.BLUE, symbols.WAVES, WHITE),
    (palette.GREEN, symbols.CLOVER, WHITE),
    (palette.BLACK, symbols.SPADE, WHITE),
    (palette.RED, symbols.TRIANGLE, WHITE),
    (palette.ORANGE, symbols.DISC, INK),
    (WHITE, (), INK),
    (palette.GREY, (), INK),
)


def crate(at: Point, size: float) -> list[Shape]:
    """The sign for merchandise."""
    inner = box(at, size * 0.62, size * 0.62)
    return [
        Area(box(at, size - 6, size - 6, 3), mix(palette.ORANGE, PAPER, 2 / 4), INK, 3),
        Line((*inner, inner[0], inner[2]), BROWN, size / 11),
        Line((inner[1], inner[3]), BROWN, size / 11),
    ]


def table_shelf(top: int, view: View) -> list[Stamp]:
    # An empty deck is only replaced at the next draw. Until then the pile to draw from is the discards.
    pile = "discards" if view.discards and not view.deck else "deck"
    stamps = [Stamp(_table(pile), 0, top)]
    for place, card in enumerate(view.row):
        if card is not None:
            stamps.append(_in_slot(_face_up(card, place in view.refilled), place + 1, top))
    for slot, left in ((0, view.deck or view.discards), (6, view.contracts), (7, view.merchandise)):
        stamps.append(_in_slot(_count(left), slot, top))
    return stamps


def hand_shelf(top: int, hand: tuple[int, ...]) -> list[Stamp]:
    held = [_held(card, count) for card, count in enumerate(hand) if count]
    return [Stamp(_hand(), 0, top), *(_in_slot(sprite, slot, top) for slot, sprite in enumerate(held, 1))]


def _slot(slot: int) -> tuple[int, int]:
    return WIDTH // 2 + (2 * slot - 7) * _PITCH // 2, SHELF // 2


def _in_slot(sprite: Sprite, slot: int, top: int) -> Stamp:
    x, y = _slot(slot)
    return Stamp(sprite, x, top + y)


@cache
def _table(pile: str) -> Sprite:
    shapes: list[Shape] = [Line(((0, 0), (WIDTH, 0)), INK, 8)]
    shapes += [Area(box(_slot(slot), *_CARD, 14), mix(SLATE, INK, 2 / 4)) for slot in range(1, 6)]
    for slot, caption in ((0, pile), (6, "contracts"), (7, "merchandise")):
        x, y = _slot(slot)
        shapes.append(Text((x, y + 48), caption, 34, PAPER, "Semibold"))
        icon = (x - 42, y - 22)
        if slot == 7:
            shapes += crate(icon, 62)
        elif slot == 6:
            shapes.append(Area(box(icon, 52, 66, 5), PAPER, INK, 3))
            shapes += [Line(placed(((-15, y), (15, y)), icon), STONE, 4) for y in (-19, -8, 3)]
            shapes += symbols.drawn(symbols.DISC, (icon[0] + 9, icon[1] + 19), 10, palette.RED)
        else:
            for step in (5, 0):
                shapes.append(Area(box((icon[0] + step - 2, icon[1] + step), 50, 66, 7), BRICK, PAPER, 3))
            for step in (-19, 0, 19):
                shapes += symbols.drawn(symbols.CROSS, (icon[0] - 2, icon[1] + step), 8, PAPER)
    return Sprite(tuple(shapes), SLATE, (WIDTH, SHELF))


@cache
def _hand() -> Sprite:
    x, y = _slot(0)
    caption = (Text((x, y - 26), "Your", 52, PAPER), Text((x, y + 26), "hand", 52, PAPER))
    return Sprite(caption, INK, (WIDTH, SHELF))


@lru_cache(maxsize=128)
def _count(left: int) -> Sprite:
    return Sprite((Text((0, -20), str(left), 66, WHITE, align="l"),), SLATE)


def _card(card: int, symbol_at: Point) -> list[Shape]:
    colour, symbol, ink = FACES[card]
    shapes: list[Shape] = [Area(box((0, 0), _CARD[0] - 8, _CARD[1] - 8, 11), colour, PAPER, 4)]
    if card == WILD:
        centre = (symbol_at[0], symbol_at[1] + 22)
        bands = (palette.RED, palette.ORANGE, palette.GREEN, palette.BLUE, WHITE)
        shapes += [Area(arc(centre, 46 - 8 * n, 180, 360), band) for n, band in enumerate(bands)]
    shapes += symbols.drawn(symbol, symbol_at, 32, ink)
    return [*shapes, Text((0, 38), NAMES[card], 42, ink)]


@cache
def _face_up(card: int, fresh: bool) -> Sprite:
    tag = (Area(box((62, -62), 60, 28, 14), palette.GOLD, INK, 3), Text((62, -65), "new", 27, INK))
    return Sprite((*_card(card, (0, -22)), *(tag if fresh else ())), SLATE)


@lru_cache(maxsize=64)
def _held(card: int, count: int) -> Sprite:
    number = Text((48, -22), str(count), 80, FACES[card][2], "Black")
    return Sprite((*_card(card, (-32, -22)), number), INK)
