"""Transport cards and lane colours. Both are small numbers, so that a hand is a list of counts."""

from bot.games.reader.spelling import folded

PINK, BLUE, GREEN, BLACK, RED, ORANGE, WILD, GREY = range(8)
COLOURS = (PINK, BLUE, GREEN, BLACK, RED, ORANGE)
CARDS = (*COLOURS, WILD)
DECK = (*COLOURS * 6, *[WILD] * 8)

NAMES = ("pink", "blue", "green", "black", "red", "orange", "wild", "grey")  # codes, in maps and keys
EMOJI = ("🌷", "🌊", "🍀", "♠️", "🔺", "🍊", "🌈", "⬜")

_IN_MAP_FILES = {name: colour for colour, name in enumerate(NAMES)} | {"gray": GREY}


def colour_named(text: str) -> int | None:
    return _IN_MAP_FILES.get(folded(text).removesuffix("s"))
