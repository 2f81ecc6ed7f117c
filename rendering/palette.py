"""The one palette. Pictures are stored in it, so a colour that is not here becomes its nearest."""

Colour = tuple[int, int, int]

INK = (36, 40, 56)
PAPER = (247, 238, 216)
WHITE = (255, 255, 255)

SAND = (234, 219, 186)
STONE = (208, 188, 150)
BRICK = (186, 116, 88)
MEADOW = (208, 220, 168)
PASTURE = (192, 210, 150)
LEAF = (140, 172, 112)
WATER = (164, 208, 218)
DEEP = (112, 168, 190)
SLATE = (68, 82, 108)
GOLD = (255, 196, 32)

# Cards. They differ in lightness as well as hue.
PINK = (246, 142, 188)
BLUE = (36, 100, 204)
GREEN = (44, 150, 88)
BLACK = (62, 60, 66)
RED = (200, 36, 44)
ORANGE = (246, 140, 28)
GREY = (176, 176, 178)

# Seats. None is a card colour.
YELLOW = (255, 226, 56)
PURPLE = (150, 76, 226)
CYAN = (48, 222, 226)
BROWN = (146, 92, 52)

_FLAT = (
    INK, PAPER, WHITE, SAND, STONE, BRICK, MEADOW, PASTURE, LEAF, WATER, DEEP, SLATE, GOLD,
    PINK, BLUE, GREEN, BLACK, RED, ORANGE, GREY, YELLOW, PURPLE, CYAN, BROWN,
)  # fmt: skip


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


# Smooth edges need the steps between each colour and the dark or light next to it.
PALETTE = tuple(
    dict.fromkeys(
        [
            *_FLAT,
            *(mix(INK, WHITE, step / 12) for step in range(12)),
            *(mix(flat, other, step / 4) for flat in _FLAT for other in (INK, PAPER) for step in (1, 2, 3)),
            *(mix(flat, WHITE, 1 / 2) for flat in _FLAT),
        ]
    )
)
