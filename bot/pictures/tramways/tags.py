"""Where a menu's letters and the districts' names go, so that they hide nothing that matters."""

from collections.abc import Collection, Iterator
from itertools import chain
from math import inf

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.menus.districts import Window
from bot.games.tramways.model.town import SITE, Town

_LETTERS_ON_A_TAG = 6
_NAME_SQUARES = 4
_OVER_A_SITE = 9  # the harm of a pointer that crosses a building or a parcel


def letter_tags(
    town: Town, shown: Collection[int], overlay: Overlay
) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Each tag's own square, the square that it means, and its letters.

    A tag lies on the square that it means if that is bare, and otherwise on the best free square near it.
    """
    letters: dict[int, list[str]] = {}
    for square, text in overlay.letters:
        if square in shown:
            letters.setdefault(square, []).append(text)
    free = {at for at in shown if town.terrain[at] != SITE}
    planned = set(chain(*overlay.rails))
    lone_tiles = {link.tiles[0] for link in town.links if len(link.tiles) == 1}

    def harm(spot: int, square: int) -> tuple[int, int]:
        down, across = spot // town.width - square // town.width, spot % town.width - square % town.width
        hidden = 9 if spot in lone_tiles else 5 if spot in town.railed else 2 if spot in planned else 0
        return down * down + across * across + hidden, spot

    def best_spot(square: int) -> int:
        least, best = inf, square
        for near, spot in sorted(harm(at, square) for at in free):
            if near >= least:
                break
            crossed = sum(town.terrain[at] == SITE for at in _between(town, spot, square))
            least, best = min((least, best), (near + _OVER_A_SITE * crossed, spot))
        return best

    def room(square: int) -> tuple[bool, int]:
        beside = sum(at in free and at not in town.railed for _, at in town.neighbours[square])
        return square not in free or square in town.railed, beside

    for square in sorted(letters, key=room):
        for first in range(0, len(letters[square]), _LETTERS_ON_A_TAG):
            free.discard(spot := best_spot(square))
            yield spot, square, tuple(letters[square][first : first + _LETTERS_ON_A_TAG])


def _between(town: Town, start: int, end: int) -> set[int]:
    """The squares under the line from one to another."""
    (row, column), (to_row, to_column) = divmod(start, town.width), divmod(end, town.width)
    steps = 3 * max(abs(to_row - row), abs(to_column - column))
    return {
        round(row + (to_row - row) * step / steps) * town.width
        + round(column + (to_column - column) * step / steps)
        for step in range(1, steps)
    } - {start, end}


def name_spot(town: Town, district: Window) -> int:
    """The first of the emptiest run of squares near a district's middle."""
    columns, rows = district

    def harm(start: int) -> tuple[int, int]:
        run = range(start, start + _NAME_SQUARES)
        hidden = sum(3 * (town.terrain[at] == SITE) + (at in town.railed) for at in run)
        row, column = divmod(start, town.width)
        across = 2 * column + _NAME_SQUARES - columns.start - columns.stop
        return hidden, across**2 + (2 * row + 1 - rows.start - rows.stop) ** 2

    starts = Window(range(columns.start, columns.stop - _NAME_SQUARES + 1), rows).squares(town)
    return min(starts, key=harm)
