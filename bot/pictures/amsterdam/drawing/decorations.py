"""Small drawings that decorate a map."""

from bot.games.amsterdam.model.edition import MapFile
from bot.games.reader.spelling import words
from bot.pictures import symbols
from rendering.geometry import Outline, Point, arc, box, placed, smoothed
from rendering.palette import BRICK, BROWN, DEEP, INK, LEAF, PAPER, RED, SLATE, STONE, WHITE, Colour, mix
from rendering.scene import Area, Line, Shape, Text
from rendering.typeface import text_width

_TIMBER = mix(BROWN, PAPER, 1 / 4)
# An area takes in its right and lower edges. Stopping just short keeps them crisp, and the file small.
_SLIVER = 0.2
_LONGEST_TITLE = 700
_LOZENGE: symbols.Symbol = (((0, -0.75), (0.75, 0), (0, 0.75), (-0.75, 0)),)
_GABLES: tuple[Outline, ...] = (
    ((11, 0), (11, -24), (8, -24), (8, -29), (5, -29), (5, -34), (2, -34), (2, -39)),  # stepped
    ((11, 0), (11, -28), (6, -31), (5, -41), (0, -44)),  # neck
    ((11, 0), (11, -23), (2, -35), (2, -39)),  # spout
    ((11, 0), (11, -26), (7, -29), (6, -36), (3, -40)),  # bell
)


def house(at: Point, style: int, colour: Colour, pixel: float) -> list[Shape]:
    """A canal house, 22 wide, standing on `at`. Its corners lie on whole pixels, each `pixel` wide."""

    def whole(*points: Point) -> Outline:
        return tuple((round(x / pixel) * pixel, round(y / pixel) * pixel) for x, y in points)

    def window(left: float, top: float) -> Area:
        (x, y), (end, height) = whole((left, top), (left + 4, 6))
        right, bottom = end - _SLIVER, y + height - _SLIVER
        return Area(placed(((x, y), (right, y), (right, bottom), (x, bottom)), foot), PAPER)

    foot, *half = whole(at, *_GABLES[style % len(_GABLES)])
    side = ((x - _SLIVER, y or -_SLIVER) for x, y in half)
    front = placed((*side, *((-x, y or -_SLIVER) for x, y in reversed(half))), foot)
    return [Area(front, colour), *(window(x, y) for x in (-7, 3) for y in (-11, -21)), window(-2, -31)]


def tree(at: Point) -> list[Shape]:
    x, y = at
    return [Line(((x, y), (x, y - 12)), _TIMBER, 3), Area(arc((x, y - 19), 11, steps=16), LEAF)]


def ship(at: Point, facing: int) -> list[Shape]:
    def part(*points: Point) -> Outline:
        return placed(((x * facing, y) for x, y in points), at)

    shapes: list[Shape] = [
        Line(part((-58, 17), (54, 17)), DEEP, 3),
        Line(part((38, -6), (64, -20)), _TIMBER, 3),
    ]
    for x, top, half in ((-28, -58, 10), (0, -84, 16), (28, -66, 12)):
        shapes.append(Line(part((x, -2), (x, top)), _TIMBER, 3))
        shapes.append(Area(part((x, top), (x + 17, top + 3), (x, top + 8)), RED))
        waist = (top + 2) / 2 - 2
        for upper, lower, wide in ((top + 13, waist - 2, half * 0.75), (waist + 1, -12, half)):
            belly = smoothed(
                part((x + wide, upper), (x + wide + 7, (upper + lower) / 2), (x + wide + 2, lower))
            )
            shapes.append(Area((*part((x - wide, upper)), *belly, *part((x - wide + 1, lower))), WHITE))
    hull = part((-48, -20), (-32, -18), (-29, -7), (28, -6), (46, -12), (34, 13), (-38, 13))
    return [*shapes, Area(hull, BROWN), Line(part((-38, 1), (36, 1)), STONE, 2)]


def mill(at: Point) -> list[Shape]:
    hub = (at[0], at[1] - 34)
    shapes: list[Shape] = [Area(placed(((-14, 0), (-8, -34), (0, -42), (8, -34), (14, 0)), at), _TIMBER)]
    for turn in range(4):
        angle = 0.6 + turn * 1.571
        shapes.append(Area(placed(((9, 0), (34, 0), (34, 9), (9, 9)), hub, angle=angle), WHITE, _TIMBER, 1.5))
        shapes.append(Line(placed(((0, 0), (35, 0)), hub, angle=angle), BROWN, 2.5))
    return shapes


def compass(at: Point) -> list[Shape]:
    shapes: list[Shape] = [Line(arc(at, 40), DEEP, 3)]
    for turn in (1, 3, 5, 7, 0, 2, 4, 6):
        reach, dark = 38 if turn % 2 else 62, BRICK if turn == 6 else SLATE
        for side, colour in ((9, dark), (-9, WHITE)):
            shapes.append(Area(placed(((0, 0), (reach, 0), (10, side)), at, angle=turn * 0.7854), colour))
    return shapes


def emblem(map_file: MapFile) -> symbols.Symbol:
    """It is drawn three times. Three crosses are the arms of Amsterdam."""
    return symbols.CROSS if "amsterdam" in words(f"{map_file.name} {map_file.label or ''}") else _LOZENGE


def _title_size(name: str) -> int:
    return min(56, int(56 * _LONGEST_TITLE / text_width(name.upper(), 56, "Black")))


def title_width(name: str) -> float:
    return max(text_width(name.upper(), _title_size(name), "Black") + 64, 240)


def title(at: Point, name: str, symbol: symbols.Symbol) -> list[Shape]:
    """The map's name on a banner, over its emblem."""
    (x, y), text = at, name.upper()
    width = title_width(name)
    shapes: list[Shape] = [
        Area(box((x, y + 14), width, 116, 10), PAPER, INK, 3),
        Line((*(frame := box((x, y + 14), width - 16, 100, 5)), frame[0]), STONE, 2),
        Text((x, y - 2), text, _title_size(name), INK, "Black"),
    ]
    for step in (-1, 0, 1):
        shapes += symbols.drawn(symbol, (x + step * 36, y + 42), 12, RED)
    return shapes + [
        Line(((x + s * 68, y + 42), (x + s * (width / 2 - 34), y + 42)), STONE, 3) for s in (-1, 1)
    ]
