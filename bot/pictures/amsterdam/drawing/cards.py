"""Transport cards, and the bars under the map that hold them."""

from functools import lru_cache

from bot.games.amsterdam.model.actions import DrawCard, DrawContracts
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.terms import colour_name
from bot.i18n import cached_per_language, tr
from bot.pictures import symbols
from bot.pictures.amsterdam.drawing.decorations import emblem
from bot.pictures.amsterdam.layout.elements import WIDTH
from rendering import palette
from rendering.geometry import Point, arc, box, placed
from rendering.palette import BRICK, BROWN, INK, PAPER, SLATE, STONE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Sprite, Stamp, Text, Weight
from rendering.typeface import text_width

BAR_HEIGHT = 176
_CARD = (182, 136)
_PITCH = 198

# By card, then grey: colour, symbol, and what shows best on the colour.
CARD_STYLES: tuple[tuple[Colour, symbols.Symbol, Colour], ...] = (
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


def table_bar(top: int, view: View) -> list[Stamp]:
    # An empty deck is only replaced at the next draw. Until then the pile to draw from is the discards.
    stamps = [Stamp(_table(bool(view.discards and not view.deck), emblem(view.board.source)), 0, top)]
    for place, card in enumerate(view.row):
        if card is not None:
            stamps.append(_in_slot(_face_up(card, place in view.refilled), place + 1, top))
    for slot, left in ((0, view.deck or view.discards), (6, view.contracts), (7, view.merchandise)):
        stamps.append(_in_slot(_count(left), slot, top))
    return stamps


def draw_mark(top: int, view: View, draw: DrawCard | DrawContracts) -> Stamp:
    """A frame round the card or the pile that it takes from."""
    if isinstance(draw, DrawContracts):
        return _in_slot(_frame(), 6, top)
    return _in_slot(_frame(), 0 if draw.face_up is None else view.row.index(draw.face_up) + 1, top)


@lru_cache(maxsize=1)
def _frame() -> Sprite:
    outline = box((0, 0), _CARD[0] + 6, _CARD[1] + 16, 16)
    ring = (*outline, outline[0])
    tick = Area(box((0, -104), 88, 88, 44), palette.GOLD, INK, 5), Text((0, -104), "✓", 72, INK, "Black")
    return Sprite((Line(ring, INK, 22), Line(ring, palette.GOLD, 15), *tick), SLATE)


def hand_bar(top: int, hand: tuple[int, ...]) -> list[Stamp]:
    held = [_held(card, count) for card, count in enumerate(hand) if count]
    return [Stamp(_hand(), 0, top), *(_in_slot(sprite, slot, top) for slot, sprite in enumerate(held, 1))]


def _slot(slot: int) -> tuple[int, int]:
    return WIDTH // 2 + (2 * slot - 7) * _PITCH // 2, BAR_HEIGHT // 2


def _in_slot(sprite: Sprite, slot: int, top: int) -> Stamp:
    x, y = _slot(slot)
    return Stamp(sprite, x, top + y)


def _words(at: Point, text: str, size: int, ink: Colour, room: int, weight: Weight = "Bold") -> Text:
    """Smaller, if a translation is too wide for its room."""
    return Text(at, text, min(size, size * room // (text_width(text, size, weight) or 1)), ink, weight)


@cached_per_language(16)
def _table(from_discards: bool, symbol: symbols.Symbol) -> Sprite:
    # Translators: picture
    pile = tr("discards") if from_discards else tr("deck")
    shapes: list[Shape] = [Line(((0, 0), (WIDTH, 0)), INK, 8)]
    shapes += [Area(box(_slot(slot), *_CARD, 14), mix(SLATE, INK, 2 / 4)) for slot in range(1, 6)]
    # Translators: picture
    for slot, caption in ((0, pile), (6, tr("contracts")), (7, tr("merchandise", "picture"))):
        x, y = _slot(slot)
        shapes.append(_words((x, y + 48), caption, 34, PAPER, _PITCH - 4, "Semibold"))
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
                shapes += symbols.drawn(symbol, (icon[0] - 2, icon[1] + step), 8, PAPER)
    return Sprite(tuple(shapes), SLATE, (WIDTH, BAR_HEIGHT))


@cached_per_language(8)
def _hand() -> Sprite:
    # Translators: picture
    (x, y), words = _slot(0), tr("Your hand").rsplit(maxsplit=1)
    top = y - 26 * (len(words) - 1)
    caption = (_words((x, top + 52 * row), text, 52, PAPER, _CARD[0]) for row, text in enumerate(words))
    return Sprite(tuple(caption), INK, (WIDTH, BAR_HEIGHT))


@lru_cache(maxsize=128)
def _count(left: int) -> Sprite:
    return Sprite((Text((0, -20), str(left), 66, WHITE, align="l"),), SLATE)


def _card(card: int, symbol_at: Point) -> list[Shape]:
    colour, symbol, ink = CARD_STYLES[card]
    shapes: list[Shape] = [Area(box((0, 0), _CARD[0] - 8, _CARD[1] - 8, 11), colour, PAPER, 4)]
    if card == WILD:
        centre = (symbol_at[0], symbol_at[1] + 22)
        bands = (palette.RED, palette.ORANGE, palette.GREEN, palette.BLUE, WHITE)
        shapes += [Area(arc(centre, 46 - 8 * n, 180, 360), band) for n, band in enumerate(bands)]
    shapes += symbols.drawn(symbol, symbol_at, 32, ink)
    return [*shapes, _words((0, 38), colour_name(card), 42, ink, _CARD[0] - 20)]


@cached_per_language(128)
def _face_up(card: int, fresh: bool) -> Sprite:
    return Sprite((*_card(card, (0, -22)), *(_new_tag() if fresh else ())), SLATE)


def _new_tag() -> tuple[Shape, Shape]:
    """It grows leftwards from the card's corner, to fit its word."""
    # Translators: picture
    word = tr("new")
    width = min(max(60, round(text_width(word, 27, "Bold")) + 10), 92)
    x = 92 - width // 2
    return Area(box((x, -62), width, 28, 14), palette.GOLD, INK, 3), _words(
        (x, -65), word, 27, INK, width - 4
    )


@cached_per_language(256)
def _held(card: int, count: int) -> Sprite:
    number = Text((48, -22), str(count), 80, CARD_STYLES[card][2], "Black")
    return Sprite((*_card(card, (-32, -22)), number), INK)
