"""Bending routes round the labels and the other routes in their way."""

import math
from collections import Counter

from bot.pictures.amsterdam.layout.elements import Label, RouteLine
from rendering.geometry import Point, along, beside, length

_CELL = 16
_BENDS = tuple(side * bend for bend in (0.05, 0.1, 0.15, 0.21, 0.28, 0.36) for side in (1, -1))
_LABEL_COST = 4  # for each cell; a cell of another route costs 1
_TOLERATED = 8
_MOST_SAMPLES = 48  # along a road, which bounds the work

Cell = tuple[int, int]


def with_bends(labels: list[Label], lines: list[RouteLine], frame: Point) -> list[RouteLine]:
    """The links, with a bend for each that needs one and was given none."""
    taken: Counter[Cell] = Counter()
    for label in labels:
        taken.update(dict.fromkeys(_label_cells(label), _LABEL_COST))
    laid = [_road_cells(line, labels) for line in lines]
    for cells in laid:
        taken.update(cells)

    def cost(cells: set[Cell]) -> int:
        outside = sum(not (0 <= x < frame[0] / _CELL and 0 <= y < frame[1] / _CELL) for x, y in cells)
        return sum(taken.get(cell, 0) for cell in cells) + _LABEL_COST * outside

    lines = lines.copy()
    # The longest first: they have the most room to bend.
    for number in sorted(range(len(lines)), key=lambda number: -length(lines[number].road(labels))):
        line, cells = lines[number], laid[number]
        taken.subtract(cells)
        if line.bend is None and (least := cost(cells) - _TOLERATED) > 0:
            for bend in _BENDS:
                if 40 * abs(bend) > least + _TOLERATED:
                    break
                trial = _road_cells(curved := line._replace(bend=bend), labels)
                if (trial_cost := cost(trial) + 40 * abs(bend) - _TOLERATED / 2) < least:
                    least, lines[number], cells = round(trial_cost), curved, trial
        taken.update(cells)
    return lines


def _cell(point: Point) -> Cell:
    return int(point[0] // _CELL), int(point[1] // _CELL)


def _label_cells(label: Label) -> list[Cell]:
    (x, y), across, down = label.centre, label.width / 2 - 8, label.height / 2
    (left, top), (right, bottom) = _cell((x - across, y - down)), _cell((x + across, y + down))
    return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


def _road_cells(line: RouteLine, labels: list[Label]) -> set[Cell]:
    """Leaves out the two ends, where routes are bound to meet."""
    road = line.road(labels, 6)
    whole, ends = length(road), (labels[line.start], labels[line.end])
    samples = min(_MOST_SAMPLES, int(whole / _CELL))
    half = int(line.width / 2) + 1
    cells: set[Cell] = set()
    for sample in range(samples):
        at, angle = along(road, whole * (sample + 0.5) / samples)
        if all(math.dist(at, label.nearest(at)) > label.height / 2 + 30 for label in ends):
            cells.update(_cell(beside(at, angle, offset)) for offset in range(-half, half + 1, _CELL))
    return cells
