"""The drawing to start from: places as points and routes as thin lines, with as few crossings as can be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH, RouteLine
from bot.pictures.amsterdam.layout.spreading.segments import (
    Indices,
    Numbers,
    Points,
    cross,
    distance,
    on_curve,
)

# Where a route's corners lie. Not at its ends, where routes meet, nor at round shares, where grids cross.
_SHARES = np.array([1e-6, 0.1291, 0.2573, 0.4191, 0.5809, 0.7427, 0.8709, 1 - 1e-6])
FIRST_LEAD = 0.53  # beside the length of the spaces; it gives those corners
_BENDS = np.array([side * bend for bend in (0.01, 0.05, 0.1, 0.15, 0.21, 0.27) for side in (1, -1)])
_PARTING = 100
_TOUCHING = 0.01
_THROUGH_A_PLACE = 1000  # counts as so many crossings
_TANGLE = 150  # crossings
_MOST_UNTANGLED = 40  # routes, which bounds the work


class Start(NamedTuple):
    places: Points
    bends: Numbers
    crossings: float = 0

    @property
    def is_tangle(self) -> bool:
        """Whether too many routes cross for there to be room between them."""
        return self.crossings > _TANGLE


def starting_drawing(given: Points, wanted: Points, lines: Sequence[RouteLine]) -> Start:
    """If the map has no crossing as given, nor has this."""
    bends = np.array([line.bend or 0.0 for line in lines])
    sketches = [_Sketch(wanted, lines, bends)]
    if bends.any():  # stretching a map keeps straight routes apart, but not bent ones
        sketches += [_Sketch(given, lines, bends), _Sketch(wanted, lines, np.zeros_like(bends))]
    for sketch in sketches:
        if not any(sketch.faults()):
            return Start(sketch.in_frame(), sketch.bends)
    sketch = sketches[0]
    sketch.untangle()
    return Start(sketch.in_frame(), sketch.bends, sum(sketch.faults()) / 2)


def _parted(places: Points, ends: Indices) -> Points:
    """Places on one spot each move towards where their routes lead, and along a spiral."""
    apart = np.abs(places[:, None] - places)
    shared, earlier = (apart < 0.1).sum(axis=1) > 1, np.tril(apart < 0.1, -1).sum(axis=1)
    pull = np.zeros_like(places)
    np.add.at(
        pull, ends, np.exp(1j * np.angle(ways := places[ends[:, ::-1]] - places[ends])) * (abs(ways) > 0.1)
    )
    way = pull / np.maximum(1, abs(pull)) + 0.2 * np.sqrt(earlier + 1) * np.exp(2.4j * earlier)
    parted: Points = places + shared * way * np.where(apart < 0.1, 4 * _PARTING, apart).min(axis=1) / 4
    return parted


class _Sketch:
    def __init__(self, places: Points, lines: Sequence[RouteLine], bends: Numbers) -> None:
        self.ends = np.array([(line.start, line.end) for line in lines])
        self.places = _parted(places, self.ends)
        self.is_free = [line.bend is None for line in lines]
        self.bends = bends.copy()
        self.roads = on_curve(self.places[self.ends[:, 0]], self.places[self.ends[:, 1]], bends, _SHARES)

    def faults(self) -> Iterator[float]:
        """By route."""
        return (self._faults(route, road[None])[0] for route, road in enumerate(self.roads))

    def untangle(self) -> None:
        """Bends routes round what is in their way, the worst first."""
        faults = np.array(list(self.faults()))
        if (faults % _THROUGH_A_PLACE).sum() / 2 > 3 * _TANGLE:  # past mending
            return
        for rank, route in enumerate(np.argsort(-faults, kind="stable")):
            is_blocked = faults[route] >= _THROUGH_A_PLACE
            if is_blocked or (faults[route] and self.is_free[route] and rank < _MOST_UNTANGLED):
                bends = self.bends[route] + np.append(0, _BENDS if rank < _MOST_UNTANGLED else _BENDS[:2])
                start, end = self.places[self.ends[route, :, None]]
                roads = on_curve(start, end, bends, _SHARES)
                best = self._faults(route, roads).argmin()
                self.bends[route], self.roads[route] = bends[best], roads[best]

    def in_frame(self) -> Points:
        middle = complex(WIDTH, HEIGHT) / 2
        reach = np.append(self.roads, self.places) - middle
        excess: float = 1.02 * max(abs(reach.real).max() / middle.real, abs(reach.imag).max() / middle.imag)
        return middle + (self.places - middle) / max(1, excess)

    def _faults(self, route: int, roads: Points) -> Numbers:
        """For each way in which the route might run."""
        near = np.arange(len(self.roads)) != route
        for ours, theirs in ((roads.real, self.roads.real), (roads.imag, self.roads.imag)):
            near &= (theirs.min(axis=1) <= ours.max()) & (theirs.max(axis=1) >= ours.min())
        start, end, others = roads[:, :-1, None], roads[:, 1:, None], self.roads[near]
        crossed = cross(start, end, others[:, :-1].ravel(), others[:, 1:].ravel())
        touched = distance(np.delete(self.places, self.ends[route]), start, end) < _TOUCHING
        faults: Numbers = crossed.sum(axis=(1, 2)) + _THROUGH_A_PLACE * touched.sum(axis=(1, 2))
        return faults
