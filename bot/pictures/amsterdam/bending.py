"""Bending routes round the plates and the other routes in their way."""

import math
from collections import Counter

from bot.pictures.amsterdam.parts import Link, Plate
from rendering.geometry import Point, along, beside, length

_CELL = 16
_BENDS = tuple(side * bend for bend in (0.05, 0.1, 0.15, 0.21, 0.28, 0.36) for side in (1, -1))
_PLATE_COST = 4  # for each cell; a cell of another route costs 1
_TOLERATED = 8
_MOST_SAMPLES = 48  # along a road, which bounds the work

Cell = tuple[int, int]


def bent(plates: list[Plate], links: list[Link], frame: Point) -> list[Link]:
    """The links, with a bend for each that needs one and was given none."""
    taken: Counter[Cell] = Counter()
    for plate in plates:
        taken.update(dict.fromkeys(_plate_cells(plate), _PLATE_COST))
    laid = [_road_cells(link, plates) for link in links]
    for cells in laid:
        taken.update(cells)

    def cost(cells: set[Cell]) -> int:
        outside = sum(not (0 <= x < frame[0] / _CELL and 0 <= y < frame[1] / _CELL) for x, y in cells)
        return sum(taken.get(cell, 0) for cell in cells) + _PLATE_COST * outside

    links = links.copy()
    # The longest first: they have the most room to bend.
    for number in sorted(range(len(links)), key=lambda number: -length(links[number].road(plates))):
        link, cells = links[number], laid[number]
        taken.subtract(cells)
        if link.bend is None and (least := cost(cells) - _TOLERATED) > 0:
            for bend in _BENDS:
                if 40 * abs(bend) > least + _TOLERATED:
                    break
                trial = _road_cells(curved := link._replace(bend=bend), plates)
                if (price := cost(trial) + 40 * abs(bend) - _TOLERATED / 2) < least:
                    least, links[number], cells = round(price), curved, trial
        taken.update(cells)
    return links


def _cell(point: Point) -> Cell:
    return int(point[0] // _CELL), int(point[1] // _CELL)


def _plate_cells(plate: Plate) -> list[Cell]:
    (x, y), across, down = plate.centre, plate.width / 2 - 8, plate.height / 2
    (left, top), (right, bottom) = _cell((x - across, y - down)), _cell((x + across, y + down))
    return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


def _road_cells(link: Link, plates: list[Plate]) -> set[Cell]:
    """Leaves out the two ends, where routes are bound to meet."""
    road = link.road(plates, 6)
    whole, ends = length(road), (plates[link.start], plates[link.end])
    samples = min(_MOST_SAMPLES, int(whole / _CELL))
    half = int(link.width / 2) + 1
    cells: set[Cell] = set()
    for sample in range(samples):
        at, angle = along(road, whole * (sample + 0.5) / samples)
        if all(math.dist(at, plate.nearest(at)) > plate.height / 2 + 30 for plate in ends):
            cells.update(_cell(beside(at, angle, offset)) for offset in range(-half, half + 1, _CELL))
    return cells
