"""Parts of a town that are small enough to show large on a phone."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.games.tramways.model.town import Town
from bot.i18n import Template

CLOSE_UP = 10, 11  # the most columns and rows of one close-up
MOST_APART = 9  # squares that can each have a small close-up of their own
_DISTRICT_ROWS = 9
_NAMES = (
    (Template("North-west"), Template("North"), Template("North-east")),
    (Template("West"), Template("Centre"), Template("East")),
    (Template("South-west"), Template("South"), Template("South-east")),
)
_THIRDS = {1: (1,), 2: (0, 2), 3: (0, 1, 2)}  # by how many parts a side is cut into


class Window(NamedTuple):
    columns: range
    rows: range

    def squares(self, town: Town) -> list[int]:
        return [row * town.width + column for row in self.rows for column in self.columns]


class District(NamedTuple):
    name: Template
    window: Window


def bounds(town: Town, squares: Collection[int]) -> Window:
    columns, rows = [at % town.width for at in squares], [at // town.width for at in squares]
    return Window(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))


def fit(town: Town, squares: Collection[int], size: tuple[int, int] = CLOSE_UP) -> bool:
    columns, rows = bounds(town, squares)
    return len(columns) <= size[0] and len(rows) <= size[1]


def can_show(town: Town, squares: Collection[int]) -> bool:
    """Whether one picture can show them all close up."""
    return len(set(squares)) <= MOST_APART or fit(town, squares)


def districts(town: Town) -> list[District]:
    return [
        District(_NAMES[down][across], Window(columns, rows))
        for down, rows in _parts(town.height, _DISTRICT_ROWS)
        for across, columns in _parts(town.width, CLOSE_UP[0])
    ]


def _parts(whole: int, most: int) -> Iterator[tuple[int, range]]:
    count = min(3, -(-whole // most))  # a third of the longest town still fits a close-up
    for part, third in enumerate(_THIRDS[count]):
        yield third, range(-(-whole * part // count), -(-whole * (part + 1) // count))
