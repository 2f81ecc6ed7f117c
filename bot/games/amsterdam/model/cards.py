"""Transport cards and lane colours. Both are small numbers, so that a hand is a list of counts."""

from bot.games.reader.spelling import folded
from bot.i18n.formats import unbroken

PINK, BLUE, GREEN, BLACK, RED, ORANGE, WILD, GREY = range(8)
COLOURS = (PINK, BLUE, GREEN, BLACK, RED, ORANGE)
CARDS = (*COLOURS, WILD)
DECK = (*COLOURS * 6, *[WILD] * 8)

NAMES = ("pink", "blue", "green", "black", "red", "orange", "wild", "grey")
EMOJI = ("🌷", "🌊", "🍀", "♠️", "🔺", "🍊", "🌈", "⬜")

_ALSO_CALLED = {WILD: ("joker", "jokers", "wildcard", "wildcards"), GREY: ("gray",)}
TERMS = tuple(
    (name, f"{name}s", EMOJI[colour], *_ALSO_CALLED.get(colour, ())) for colour, name in enumerate(NAMES)
)
_SPELLINGS = {word: colour for colour, term in enumerate(TERMS) for word in term}


def colour_named(text: str) -> int | None:
    return _SPELLINGS.get(folded(text))


def shown(colour: int) -> str:
    return unbroken(f"{EMOJI[colour]} {NAMES[colour]}")
