"""A tournament's leaders, with their points round by round. The message names them, in the same order."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.i18n import ntr, tr
from bot.pictures import symbols
from rendering.geometry import box
from rendering.palette import BRICK, GOLD, GREY, INK, PAPER, SAND, SLATE, STONE, WATER, WHITE, Colour, mix
from rendering.scene import Area, Line, Scene, Shape, Sprite, Stamp, Text
from rendering.typeface import text_width

MOST_ROWS = 10
MOST_COLUMNS = 7

_WIDTH, _HEADER, _ROW, _MARGIN = 900, 84, 76, 24
_RANK_X, _CELLS_LEFT, _CELLS_RIGHT, _TOTAL_X = 72, 136, 744, 816
_MEDALS = {1: GOLD, 2: GREY, 3: mix(BRICK, PAPER, 1 / 4)}


class Row(NamedTuple):
    rank: int
    points: Sequence[int | None]  # for each round that has begun; None while the game goes on


def standings_scene(rows: Sequence[Row], length: int, win: int) -> Scene:
    """`rows` are all who have a rank, best first. `length` is in rounds, and `win` in points."""
    shown, rest = rows[:MOST_ROWS], len(rows) - MOST_ROWS
    begun = max((len(row.points) for row in rows), default=0)
    first = max(0, begun - MOST_COLUMNS)  # a long tournament shows its latest rounds
    numbers = range(first, min(length, first + MOST_COLUMNS))
    step = (_CELLS_RIGHT - _CELLS_LEFT) // len(numbers)
    columns = {number: _CELLS_LEFT + step * i + step // 2 for i, number in enumerate(numbers)}

    bottom = _HEADER + _MARGIN // 2 + _ROW * len(shown)
    height = bottom + (_ROW if rest > 0 else _MARGIN // 2)
    stamps = [Stamp(Sprite((), PAPER, (_WIDTH, height))), Stamp(_header(columns, step))]
    for i, row in enumerate(shown):
        y = _HEADER + _MARGIN // 2 + _ROW * i + _ROW // 2
        stamps.append(Stamp(_rank(row.rank, any(row.points)), _RANK_X, y))
        for number, x in columns.items():
            cell = _cell(row.points[number], win, step) if number < len(row.points) else _to_come(step)
            stamps.append(Stamp(cell, x, y))
        stamps.append(Stamp(Sprite((Text((0, 0), str(_total(row)), 56, INK, "Black"),)), _TOTAL_X, y))
    if rest > 0:
        more = ntr("and {count} more player", "and {count} more players", rest)
        line = _fitted(more, 0, 0, _WIDTH - 2 * _MARGIN, SLATE)
        stamps.append(Stamp(Sprite((line,)), _WIDTH // 2, bottom + _ROW // 2 - 4))
    return Scene(_WIDTH, height, tuple(stamps), _alt_text(shown, begun, length))


def _total(row: Row) -> int:
    return sum(points or 0 for points in row.points)


def _fitted(text: str, x: float, y: float, room: float, colour: Colour) -> Text:
    return Text((x, y), text, min(40, int(40 * room / text_width(text, 40))), colour)


def _header(columns: dict[int, int], step: int) -> Sprite:
    # Translators: picture
    labels = [(tr("Rank"), _RANK_X, 116), (tr("Total"), _TOTAL_X, 132)]
    in_full = all(
        text_width(tr("Round {number}", "of a tournament", number=n + 1), 40) < step - 12 for n in columns
    )
    for n, x in columns.items():
        # Translators: short for Round, as the heading of a narrow column.
        label = (
            tr("Round {number}", "of a tournament", number=n + 1)
            if in_full
            else tr("R{number}", number=n + 1)
        )
        labels.append((label, x, step - 12))
    shapes = tuple(_fitted(label, x, _HEADER / 2, room, PAPER) for label, x, room in labels)
    return Sprite(shapes, INK, (_WIDTH, _HEADER))


def _rank(rank: int, has_points: bool) -> Sprite:
    medal = symbols.drawn(symbols.DISC, (0, 0), 39, _MEDALS[rank]) if has_points and rank in _MEDALS else []
    return Sprite((*medal, Text((0, 0), str(rank), 46, INK, "Black")))


def _cell(points: int | None, win: int, step: int) -> Sprite:
    """Filled from the left by its share of a win. Three dots stand for a game that goes on."""
    width, height = step - 10, _ROW - 14
    shapes: list[Shape] = [Area(box((0, 0), width, height, 10), WHITE if points is None else SAND)]
    if points is None:
        shapes += [dot for x in (-17, 0, 17) for dot in symbols.drawn(symbols.DISC, (x, 0), 6, SLATE)]
        return Sprite(tuple(shapes))
    if filled := width * points / win:
        shapes.append(
            Area(box(((filled - width) / 2, 0), filled, height, 10), GOLD if points == win else WATER)
        )
    return Sprite((*shapes, Text((0, 0), str(points), 44, INK)))


def _to_come(step: int) -> Sprite:
    outline = box((0, 0), step - 12, _ROW - 16, 10)
    return Sprite((Line((*outline, outline[0]), STONE, 2),))


def _alt_text(shown: Sequence[Row], begun: int, length: int) -> str:
    sentences = [tr("The standings in round {number} of {length}.", number=begun, length=length)]
    sentences += [
        ntr("Rank {rank} has {count} point.", "Rank {rank} has {count} points.", _total(row), rank=row.rank)
        for row in shown
    ]
    return " ".join(sentences)
