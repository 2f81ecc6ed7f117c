"""Which parts of the town a picture shows, and where in the picture each lies.

A phone shows a picture in 300 x 400, and the desktop app in 550 x 350. In both, a square comes to at least
14 pixels in an overview, and 28 in a close-up.
"""

from itertools import chain
from typing import NamedTuple

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.menus.districts import CLOSE_UP, Window, bounds, fit
from bot.games.tramways.model.town import Town
from bot.pictures.tramways.squares import SQUARE

RULER, _MARGIN = 50, 12
_FRAMES = (300, 400), (550, 350)
_LONGEST_OVERVIEW = 24  # rows
_FEWEST_ROWS = 7
# For squares that lie far apart: how many panels across and down, and each one's columns and rows.
_PANELS = ((1, 2, (9, 5)), (2, 2, (4, 5)), (3, 2, (3, 5)), (3, 3, (3, 3)))


class Panel(NamedTuple):
    window: Window
    left: int  # of its first square
    top: int

    def corners(self, town: Town) -> dict[int, tuple[int, int]]:
        """For each of its squares."""
        return {
            row * town.width + column: (self.left + across * SQUARE, self.top + down * SQUARE)
            for down, row in enumerate(self.window.rows)
            for across, column in enumerate(self.window.columns)
        }


class Sheet(NamedTuple):
    width: int
    height: int
    panels: list[Panel]


def least_width(height: int) -> int:
    """No picture is taller than 3:4."""
    return -(-height * 3 // 4)


def least_scale(width: int, height: int) -> float:
    """Of a picture, in the frame that shows it smaller."""
    return min(min(wide / width, tall / height) for wide, tall in _FRAMES)


def overview(town: Town) -> Sheet:
    """A very long town is shown as two halves side by side, which share a row."""
    columns, middle = range(town.width), town.height // 2
    if town.height <= _LONGEST_OVERVIEW:
        return _sheet([Window(columns, range(town.height))], 1)
    return _sheet([Window(columns, range(middle + 1)), Window(columns, range(middle, town.height))], 2)


def close_up(town: Town, overlay: Overlay) -> Sheet:
    """Every letter, or without letters both ends of the move; and as much more of it as fits."""
    ends = [*overlay.squares[:1], *overlay.squares[-1:]]
    needed = list(dict(overlay.letters)) or ends
    if fit(town, needed):
        for square in chain(reversed(ends), overlay.squares, *map(reversed, overlay.rails)):
            needed += [square] if square not in needed and fit(town, [*needed, square]) else []
        columns, rows = bounds(town, needed)
        down = min(CLOSE_UP[1], max(_FEWEST_ROWS, len(rows) + 2))
        across = min(CLOSE_UP[0], max(down, len(columns) + 2)) if overlay.zoom else CLOSE_UP[0]
        return _sheet([_around(town, needed, (across, down))], 1)
    for across, down, size in _PANELS:
        if len(groups := _groups(town, needed, (size[0] - 2, size[1] - 2))) <= across * down:
            break
    return _sheet([_around(town, group, size) for group in groups], across)


def _groups(town: Town, squares: list[int], size: tuple[int, int]) -> list[list[int]]:
    groups: list[list[int]] = []
    for square in squares:
        if group := next((group for group in groups if fit(town, [*group, square], size)), None):
            group.append(square)
        else:
            groups.append([square])
    return groups


def _around(town: Town, squares: list[int], size: tuple[int, int]) -> Window:
    def span(inner: range, wanted: int, whole: int) -> range:
        length = min(whole, wanted)
        start = min(whole - length, max(0, (inner.start + inner.stop - length) // 2))
        return range(start, start + length)

    columns, rows = bounds(town, squares)
    return Window(span(columns, size[0], town.width), span(rows, size[1], town.height))


def _sheet(windows: list[Window], across: int) -> Sheet:
    wide = RULER + SQUARE * max(len(window.columns) for window in windows)
    tall = RULER + SQUARE * max(len(window.rows) for window in windows)
    filled, height = across * wide + _MARGIN, -(-len(windows) // across) * tall + _MARGIN
    width = max(filled, least_width(height))
    left = (width - filled) // 2 + RULER
    panels = [
        Panel(window, left + number % across * wide, RULER + number // across * tall)
        for number, window in enumerate(windows)
    ]
    return Sheet(width, height, panels)
