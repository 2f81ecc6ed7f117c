"""The town, or a close-up of part of it, between rulers that give each square its coordinates."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import chain
from typing import NamedTuple

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.town import COLUMNS, LAKE, MOUNTAIN, Town, tiles_of
from bot.games.tramways.rules.layout import BOARD
from bot.pictures.tramways import squares
from bot.pictures.tramways.cards import backing
from bot.pictures.tramways.squares import SQUARE
from rendering.palette import SLATE
from rendering.scene import Sprite, Stamp

RULER = 48
_SMALLEST_VIEW = 6  # squares
_LETTER_SPOTS = ((14, 82), (82, 14), (14, 14), (48, 48), (48, 82), (14, 48), (48, 14), (82, 48))


class Window(NamedTuple):
    columns: range
    rows: range

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns) * SQUARE + 2 * RULER, len(self.rows) * SQUARE + 2 * RULER


def window_on(town: Town, overlay: Overlay) -> Window:
    """All that the overlay touches, with a margin; the whole town if it touches nothing."""
    focus = [*overlay.squares, *chain(*overlay.rails), *dict(overlay.letters)]
    columns = _span([at % town.width for at in focus] if overlay.zoom else [], town.width)
    return Window(columns, _span([at // town.width for at in focus], town.height))


def _span(wanted: list[int], whole: int) -> range:
    if not wanted:
        return range(whole)
    size = min(whole, max(_SMALLEST_VIEW, max(wanted) - min(wanted) + 3))
    start = min(whole - size, max(0, (min(wanted) + max(wanted) + 1 - size) // 2))
    return range(start, start + size)


def town_stamps(town: Town, window: Window, marked: Collection[int], overlay: Overlay) -> list[Stamp]:
    corners = {
        row * town.width + column: (RULER + across * SQUARE, RULER + down * SQUARE)
        for down, row in enumerate(window.rows)
        for across, column in enumerate(window.columns)
    }
    layers: list[tuple[int, Sprite]] = [(at, _ground(town, at)) for at in corners]
    for link in town.links:
        for at, *sides in tiles_of(link.path):
            layers.append((at, squares.rail(min(sides), max(sides), link.owner, link.upgraded)))
    for link in town.links:
        if not town.is_complete(link):
            layers += [(at, squares.open_end(side)) for at, _, side in tiles_of(link.path[-3:])]
    for path in overlay.rails:
        layers += [(at, squares.planned_rail(*sorted(sides))) for at, *sides in tiles_of(path)]
    for area, planned in ((marked, False), (overlay.squares, True)):
        for at in area:
            if outer := 15 - sum(1 << side for side, other in town.neighbours[at] if other in area):
                layers.append((at, squares.border(outer, planned)))
    layers += [(at, squares.parcel_tag(town.icon(at))) for at in town.parcels if at in town.railed]
    for at, building in town.buildings.items():
        layers += [(at, squares.owner_badge(building.owner))] if building.owner is not None else []
        layers += [(at, squares.upgrade_badge())] if building.upgraded else []
        layers += [(at, squares.passenger())] if building.passenger else []

    stamps = [Stamp(backing(*window.size, SLATE)), *_rulers(window)]
    stamps += [Stamp(sprite, *corners[at]) for at, sprite in layers if at in corners]
    lettered: Counter[int] = Counter()
    for at, text in overlay.letters:
        spots = _LETTER_SPOTS if at in town.location else _LETTER_SPOTS[3:]
        x, y = spots[lettered[at] % len(spots)]
        stamps.append(Stamp(squares.letter(text), corners[at][0] + x, corners[at][1] + y))
        lettered[at] += 1
    return stamps


def _ground(town: Town, at: int) -> Sprite:
    row, column = divmod(at, town.width)
    shade = (row // BOARD + column // BOARD) % 2 == 1

    def sides_where(alike: Callable[[int], bool]) -> int:
        return sum(1 << side for side, other in town.neighbours[at] if alike(other))

    if at in town.buildings:
        merged = sides_where(lambda other: town.location.get(other) == town.location[at])
        return squares.building(shade, town.icon(at), merged)
    if parcel := town.parcels.get(at):
        return squares.parcel(shade, "" if at in town.railed else parcel.label, parcel.owner)
    if town.terrain[at] == LAKE:
        return squares.lake(shade, sides_where(lambda other: town.terrain[other] == LAKE))
    if town.terrain[at] == MOUNTAIN:
        return squares.mountain(shade)
    return squares.plain(shade, (at * 5 + row * row) % 8)


def _rulers(window: Window) -> list[Stamp]:
    (width, height), first = window.size, RULER + SQUARE // 2
    stamps = []
    for index, column in enumerate(window.columns):
        mark = squares.ruler_mark(COLUMNS[column])
        stamps += [Stamp(mark, first + index * SQUARE, y - 5) for y in (RULER // 2, height - RULER // 2)]
    for index, row in enumerate(window.rows):
        mark = squares.ruler_mark(str(row + 1))
        stamps += [Stamp(mark, x, first + index * SQUARE) for x in (RULER // 2, width - RULER // 2)]
    return stamps
