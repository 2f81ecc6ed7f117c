"""How a game went: a line for each seat, and its turning points. The message names the seats."""

import math
from collections.abc import Iterator, Sequence

from bot.i18n import ntr, tr
from bot.i18n.formats import figure
from bot.pictures import symbols
from bot.pictures.marks import MARKS
from rendering.geometry import Point, arc, box
from rendering.palette import GOLD, INK, PAPER, SLATE, mix
from rendering.scene import Area, Line, Scene, Shape, Sprite, Stamp, Text
from rendering.typeface import text_width

LETTERS = "ABC"  # of the turning points

_WIDTH, _HEIGHT = 900, 720
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, 716, 150, 600
_TYPE, _BADGE = 38, 29
_GRID, _LABEL = mix(INK, PAPER, 1 / 4), mix(PAPER, INK, 1 / 4)


def course_scene(
    turns: Sequence[int], scores: Sequence[Sequence[float]], turning: Sequence[tuple[int, int]]
) -> Scene:
    """`scores` holds each seat's at each of the `turns`. A turning point lies between two of those."""
    lowest, highest = min(map(min, scores)), max(map(max, scores))
    step = _step(highest - lowest)
    low, high = math.floor(lowest / step) * step, math.floor(highest / step + 1) * step

    def x(turn: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / max(1, turns[-1])

    def y(score: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low)

    shapes: list[Shape] = [_caption(tr("Expected final score"), 44), _caption(tr("Turn"), _HEIGHT - 34)]
    middles = [x((first + last) / 2) for first, last in turning]
    for (first, last), middle in zip(turning, middles, strict=True):
        shapes.append(
            Area(box((middle, (_TOP + _BOTTOM) / 2), x(last) - x(first) - 3, _BOTTOM - _TOP), SLATE)
        )
    for letter, middle in zip(LETTERS, _spread(middles, _RIGHT), strict=False):
        shapes += [
            Area(arc((middle, _TOP - 36), 27), GOLD),
            Text((middle, _TOP - 36), letter, 42, INK, "Black"),
        ]
    for score in range(low, high + 1, step):
        shapes.append(Line(((_LEFT, y(score)), (_RIGHT, y(score))), _GRID, 2))
        shapes.append(Text((_LEFT - 16, y(score)), _figure(score), _TYPE, _LABEL, align="r"))
    ticks = range(0, turns[-1] + 1, _step(turns[-1]))
    shapes += [Text((x(turn), _BOTTOM + 36), str(turn), _TYPE, _LABEL) for turn in ticks]

    seats = sorted(range(len(scores[0])), key=lambda seat: -scores[-1][seat])
    ends = _spread([y(scores[-1][seat]) for seat in seats], _BOTTOM)
    paths = {
        seat: [(x(turn), y(row[seat])) for turn, row in zip(turns, scores, strict=True)] for seat in seats
    }
    for seat, end in reversed(list(zip(seats, ends, strict=True))):
        path, badge = tuple(paths[seat]), (_RIGHT + 56, end)
        shapes += [Line(path, INK, 14), Line(path, MARKS[seat].colour, 8)]
        shapes += [Line((path[-1], badge), MARKS[seat].colour, 3), *_badge(seat, badge, _BADGE)]
        shapes.append(Text((_RIGHT + 94, end), _figure(scores[-1][seat]), 46, PAPER, "Black", "l"))
    for seat, points in paths.items():  # staggered, so that lines which cross can be followed without colour
        apart = max(len(seats), len(points) // 3)
        shapes += [
            shape
            for at in points[1 + seat * apart // len(seats) : -1 : apart]
            for shape in _badge(seat, at, 20)
        ]
    return Scene(_WIDTH, _HEIGHT, (Stamp(Sprite(tuple(shapes), INK, (_WIDTH, _HEIGHT))),), _alt_text(scores))


def _step(span: float) -> int:
    """A round one, of which at most six cover the span."""
    return next(
        step for power in range(12) for unit in (1, 2, 5) if span <= 6 * (step := unit * int(10**power))
    )


def _spread(places: Sequence[float], most: float) -> list[float]:
    """Rising places, moved so that badges there do not overlap."""
    moved, gap = list(places), 2 * _BADGE + 4
    for index in range(1, len(moved)):
        moved[index] = max(moved[index], moved[index - 1] + gap)
    return [min(place, most - gap * (len(moved) - 1 - index)) for index, place in enumerate(moved)]


def _badge(seat: int, at: Point, radius: float) -> Iterator[Shape]:
    yield Area(arc(at, radius), MARKS[seat].colour, INK, 3)
    yield from symbols.drawn(MARKS[seat].symbol, at, radius * 0.66, MARKS[seat].ink)


def _caption(text: str, y: float) -> Text:
    size = min(_TYPE + 4, int(_TYPE * (_RIGHT - _LEFT) / text_width(text, _TYPE)))
    return Text(((_LEFT + _RIGHT) / 2, y), text, size, PAPER)


def _figure(score: float) -> str:
    return figure(round(score))


def _alt_text(scores: Sequence[Sequence[float]]) -> str:
    sentences = [tr("A chart of each player's expected final score, turn by turn.")]
    sentences += [
        ntr(
            "{mark} starts at {first}, and ends with {count} point.",
            "{mark} starts at {first}, and ends with {count} points.",
            round(last),
            mark=mark.name,
            first=_figure(first),
        )
        for mark, first, last in zip(MARKS, scores[0], scores[-1], strict=False)
    ]
    return " ".join(sentences)
