"""Transport cards and lane colours. Both are small numbers, so that a hand is a list of counts."""

PINK, BLUE, GREEN, BLACK, RED, ORANGE, WILD, GREY = range(8)
COLOURS = (PINK, BLUE, GREEN, BLACK, RED, ORANGE)
CARDS = (*COLOURS, WILD)
DECK = (*COLOURS * 6, *[WILD] * 8)

NAMES = ("pink", "blue", "green", "black", "red", "orange", "wild", "grey")  # codes, in maps and keys
EMOJI = ("🌷", "🌊", "🍀", "♠️", "🔺", "🍊", "🌈", "⬜")
