"""How each name is spelt and set in a picture, and how large."""

import math
import re
from collections.abc import Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.edition import Location, MapFile
from bot.pictures.amsterdam.layout.elements import HEIGHT, LABEL_HEIGHT, LINE_HEIGHT, NAME_SIZE, WIDTH, Label
from rendering.geometry import Point
from rendering.typeface import legible, text_width

_SPACES_THAT_FIT = 100  # at full size
_NAMES_SHARE = 0.19  # of the map's area, at most
_LARGEST_NAMES = 1.3  # beside the pieces, on a map of many spaces
_LONGEST_ROW = 370


def drawn_name(named: Location | MapFile) -> str:
    return legible(named.label or named.name)


def sized_labels(board: Board, centres: Sequence[Point]) -> tuple[float, list[Label]]:
    """The least zoom that a map so full could have, and a label at each centre."""
    plain = [_label(drawn_name(place), at) for place, at in zip(board.source.locations, centres, strict=True)]
    names = max(1, sum(each.width * each.height for each in plain) / (_NAMES_SHARE * WIDTH * HEIGHT)) ** 0.5
    names = max(names, max(each.width for each in plain) / (WIDTH / 2))
    zoom = max(names, math.sqrt(sum(lane.length for lane in board.lanes) / _SPACES_THAT_FIT))
    size = min(zoom / names, _LARGEST_NAMES)
    return zoom, [
        Label(centre, width * size, height * size, rows, name_size * size)
        for centre, width, height, rows, name_size in plain
    ]


def _label(name: str, centre: Point) -> Label:
    """A long name takes two rows, if it has a place to break."""
    choices: list[tuple[str, ...]] = [(name,)]
    if _width(choices[0]) > _LONGEST_ROW:
        breaks = (found.end() for found in re.finditer("[ /-](?=..)", name))
        choices += [(name[:at].rstrip(), name[at:].lstrip()) for at in breaks]
    rows = min(choices, key=lambda rows: _width(rows) + 90 * len(rows))
    height = LABEL_HEIGHT + (len(rows) - 1) * NAME_SIZE * LINE_HEIGHT
    return Label(centre, max(_width(rows) + 37 * len(rows), height + 2), height, rows, NAME_SIZE)


def _width(rows: Sequence[str]) -> float:
    return max(text_width(row, NAME_SIZE) for row in rows)
