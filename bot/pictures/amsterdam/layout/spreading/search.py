"""From the map as given to one with room for its pieces."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.amsterdam.layout.elements import Label, RouteLine
from bot.pictures.amsterdam.layout.spreading.drawing import Drawing
from bot.pictures.amsterdam.layout.spreading.goals import Goals, Verdict
from bot.pictures.amsterdam.layout.spreading.least_squares import step, total
from bot.pictures.amsterdam.layout.spreading.segments import Numbers, Points
from bot.pictures.amsterdam.layout.spreading.start import FIRST_LEAD, Start, starting_drawing
from rendering.geometry import Outline, Point

# Soft pieces slide past each other, and firm ones end up with all their room.
_STAGES = ((0.6, 14), (1.3, 10), (3.0, 8), (8.0, 12))  # how firm they are, and the most steps at that
_SETTLED = 0.006  # of the errors, gained by a step
_TRIES = 8
_HOPELESS = 3.5  # times the least zoom


class Spread(NamedTuple):
    zoom: float  # at which there is room
    centres: Outline
    roads: list[Outline]
    is_tangle: bool  # nothing was done to keep its routes apart


def spread(
    labels: Sequence[Label],
    given: Sequence[Point],
    lines: Sequence[RouteLine],
    zoom: float,
    *,
    has_scenery: bool,
) -> Spread:
    """`labels` lie where they are wanted, and `zoom` is the least that is."""
    drawing, wanted = Drawing(labels, lines), np.array([complex(*label.centre) for label in labels])
    goals = Goals(drawing, lines, wanted, zoom, has_scenery=has_scenery)
    start = starting_drawing(np.array([complex(*at) for at in given]), wanted, lines)

    values = _first_values(drawing, start, zoom)
    if not start.is_tangle:
        values = _improved(goals, values, *_STAGES[0])
    if is_tangle := start.is_tangle or (start.crossings > 0 and drawing.zoom(values) > _HOPELESS * zoom):
        goals.give_up_on_routes()
        values = _improved(goals, _first_values(drawing, start, zoom), *_STAGES[0])
    for stage in _STAGES[2:3] if is_tangle else _STAGES[1:]:
        values = _improved(goals, values, *stage)
    if not has_scenery:
        values = drawing.enlarged(values, drawing.zoom(values) / zoom)
    roads = [_outline(road) for road in drawing.roads(values)]
    return Spread(max(zoom, drawing.zoom(values)), _outline(drawing.centres(values)), roads, is_tangle)


def _outline(points: Points) -> Outline:
    return tuple((at.real, at.imag) for at in points.tolist())


def _first_values(drawing: Drawing, start: Start, zoom: float) -> Numbers:
    """Each label is so small that it touches nothing."""
    values = np.zeros(drawing.count)
    values[drawing.x], values[drawing.y], values[drawing.bend] = (
        start.places.real,
        start.places.imag,
        start.bends,
    )
    values[drawing.leads], values[drawing.label_size] = math.log(FIRST_LEAD), -30
    sizes = 0.2 * drawing.room(values) / (drawing.half_axis + 20)
    values[drawing.label_size] = np.log(np.clip(sizes, 1e-9, 1 / zoom))
    values[drawing.piece_size] = values[drawing.label_size].mean()
    return values


def _improved(goals: Goals, values: Numbers, firmness: float, steps: int) -> Numbers:
    drawing = goals.drawing
    longest = np.full(drawing.count, 0.6)
    longest[drawing.x] = longest[drawing.y] = 200
    longest[drawing.bend] = 0.1
    verdict = goals.judge(values, firmness)
    for _ in range(steps):
        move, before = np.clip(step(verdict.errors, drawing.count), -longest, longest), total(verdict.errors)
        if not (found := _safe_part(goals, values, move, verdict, firmness)):
            break
        values, verdict, is_whole = found
        if is_whole and total(verdict.errors) > before * (1 - _SETTLED):
            break
    return values


def _safe_part(
    goals: Goals, values: Numbers, move: Numbers, before: Verdict, firmness: float
) -> tuple[Numbers, Verdict, bool] | None:
    """As much of a move as does good, adds no crossing, and does not all but close a gap."""
    for tries in range(_TRIES):
        after = goals.judge(values + move, firmness)
        added = after.crossed & ~before.crossed
        unsafe = added.any(axis=0) | added.any(axis=1) | (after.tightest < before.tightest / 5)
        if not unsafe.any() and total(after.errors) < total(before.errors):
            return values + move, after, tries == 0
        move[goals.drawing.variables_of(unsafe)] /= 2.5  # the rest of the map need not wait for these
        if not unsafe.any() or tries > 2:
            move /= 2
    return None
