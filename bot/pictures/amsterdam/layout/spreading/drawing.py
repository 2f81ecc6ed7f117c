"""A drawing as a vector of variables, and which of its parts are too near each other.

Each part is a chain of seven segments. A route has two for the bare lead at each end, and three between them
for its spaces. A label, and a side of the frame, use only their first.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.amsterdam.layout.elements import HEIGHT, MARGIN, WIDTH, Label, RouteLine
from bot.pictures.amsterdam.layout.spreading.segments import (
    Flags,
    Indices,
    Numbers,
    Points,
    cross,
    distance,
    nearest_shares,
    on_curve,
)

CORNERS = 8
_IS_LEAD = np.array([True, True, False, False, False, True, True])
_LABEL_GAP, _ROAD_GAP, _LEAD_RADIUS = 30, 12, 2
_CRATE_ROOM = 8
_HIDDEN = 20  # of a lead, under its label, where routes may meet
_FRAME = np.array([0, WIDTH, complex(WIDTH, HEIGHT), HEIGHT * 1j, 0])
_NUDGE = 1e-6


class Contacts(NamedTuple):
    """Pairs of points that should be some way apart. Each is a corner's number, plus a share of the next."""

    first: Numbers
    second: Numbers
    need: Numbers  # with pieces of full size
    first_bow: Numbers  # how far its curve may be from the segment that stands for it
    second_bow: Numbers

    def gaps(self, corners: Points) -> Points:
        return between(corners.ravel(), self.first) - between(corners.ravel(), self.second)


def between(corners: Points, at: Numbers) -> Points:
    before = at.astype(np.intp)
    share = (at - before).reshape(-1, *[1] * (corners.ndim - 1))
    return corners[before] * (1 - share) + corners[before + 1] * share


class Drawing:
    def __init__(self, labels: Sequence[Label], lines: Sequence[RouteLine]) -> None:
        places, routes = len(labels), len(lines)
        self.ends = np.array([(line.start, line.end) for line in lines])
        self.half_axis = np.array([(label.width - label.height) / 2 for label in labels])
        self.routes, self.places = slice(routes), slice(routes, routes + places)

        # The numbers of the variables. Sizes and lengths are logarithms, so that none can reach zero.
        self.x, self.y, self.label_size = np.arange(3 * places).reshape(3, -1)
        own = 3 * places + np.arange(5 * routes).reshape(5, -1)
        self.anchors, self.leads, self.bend = own[:2], own[2:4], own[4]
        self.piece_size = 3 * places + 5 * routes
        self.count = self.piece_size + 1

        of_places = np.stack([self.x, self.y, self.label_size])
        self.variables = np.zeros((routes + places + 4, 11), np.intp)  # that each part depends on
        self.variables[self.routes] = np.concatenate([*(of_places[:, end] for end in self.ends.T), own]).T
        self.variables[self.places, :3] = of_places.T
        self._measure(labels, lines)

    def _measure(self, labels: Sequence[Label], lines: Sequence[RouteLine]) -> None:
        """How much room each segment takes, and how much is left between each two parts."""
        parts = len(self.variables)
        self._radius = np.full((parts, CORNERS - 1), -np.inf)
        self._radius[self.routes] = [[line.width / 2 + _CRATE_ROOM * line.has_crate] for line in lines]
        self._radius[self.places, 0] = [label.height / 2 for label in labels]
        self._radius[-4:, 0] = MARGIN - _ROAD_GAP + 2
        self._gap = np.full((parts, parts), float(_ROAD_GAP))
        self._gap[self.places, self.places] = _LABEL_GAP
        at = np.full((parts, 2), -1)
        at[self.routes], at[self.places] = self.ends, np.arange(len(labels))[:, None]
        self._meet = (at[:, None, :, None] == at[None, :, None, :]).any(axis=(2, 3))
        self._pairs = np.triu(np.ones((parts, parts), bool), 1)
        self._pairs[-4:] = False

    def ignore_routes(self) -> None:
        """But for keeping them in the frame."""
        self._pairs[self.routes, :-4] = False

    def variables_of(self, parts: Flags) -> Indices:
        routes, places = self.variables[self.routes], self.variables[self.places, :3]
        return np.append(routes[parts[self.routes]], places[parts[self.places]])

    def zoom(self, values: Numbers) -> float:
        return math.exp(-values[self.piece_size])

    def enlarged(self, values: Numbers, most: float) -> Numbers:
        """The same drawing in the middle of the frame, and larger if it fits."""
        corners, size = self.corners(values)[:-4], 1 / self.zoom(values)
        reach = size * (self._radius[:-4, :1] + 2 * MARGIN)
        low, high = (
            complex(edge(corners.real + side * reach), edge(corners.imag + side * reach))
            for edge, side in ((np.min, -1), (np.max, 1))
        )
        factor = min(most, WIDTH / (high - low).real, HEIGHT / (high - low).imag)
        if factor <= 1:
            return values
        values, centres = values.copy(), _FRAME[2] / 2 + (self.centres(values) - (low + high) / 2) * factor
        values[self.x], values[self.y] = centres.real, centres.imag
        values[[*self.label_size, self.piece_size]] += math.log(factor)
        return values

    def centres(self, values: Numbers) -> Points:
        return values[self.x] + 1j * values[self.y]

    def _route_ends(self, values: Numbers) -> Points:
        reach = (self.half_axis * np.exp(values[self.label_size]))[self.ends.T]
        ends: Points = self.centres(values)[self.ends.T] + reach * np.tanh(values[self.anchors])
        return ends

    def roads(self, values: Numbers) -> list[Points]:
        """Each route's curve, or its chain, if the curve comes so near another part that it might cross."""
        corners, (starts, ends) = self.corners(values), self._route_ends(values)
        contacts, _ = self.contacts(values, corners, _NUDGE)
        tight = np.stack([contacts.first, contacts.second])[
            :, np.abs(contacts.gaps(corners)) < contacts.first_bow + contacts.second_bow
        ]
        curves = on_curve(starts, ends, values[self.bend], np.linspace(0, 1, 13))
        return [
            np.array([curve[0], *corners[route], curve[-1]]) if route in tight // CORNERS else curve
            for route, curve in enumerate(curves)
        ]

    def corners(self, values: Numbers) -> Points:
        return self._corners(values[self.variables.T])

    def slopes(self, values: Numbers) -> Points:
        """By corner, how it moves with each variable of its part."""
        own = values[self.variables.T][:, None] + _NUDGE * np.eye(11, 12)[..., None]
        corners = self._corners(own).reshape(12, -1)
        slopes: Points = np.ascontiguousarray((corners[:-1] - corners[-1]).T) / _NUDGE
        return slopes

    def _corners(self, own: Numbers) -> Points:
        corners = np.empty((*own.shape[1:], CORNERS), complex)
        x, y, size, end_x, end_y, end_size, anchor, end_anchor, lead, end_lead, bend = own[..., self.routes]
        size, end_size, lead, end_lead = np.exp([size, end_size, lead, end_lead])
        start = x + 1j * y + self.half_axis[self.ends[:, 0]] * size * np.tanh(anchor)
        end = end_x + 1j * end_y + self.half_axis[self.ends[:, 1]] * end_size * np.tanh(end_anchor)
        whole, hidden = 1 + lead + end_lead, _HIDDEN / np.abs(end - start)
        spaces = [(lead + part / 3) / whole for part in range(4)]
        first = np.minimum(hidden * size, 0.7 * lead / whole)
        last = 1 - np.minimum(hidden * end_size, 0.7 * end_lead / whole)
        shares = [first, (first + spaces[0]) / 2, *spaces, (spaces[-1] + last) / 2, last]
        corners[..., self.routes, :] = on_curve(start, end, bend, np.stack(shares, axis=-1))

        x, y, size = own[:3, ..., self.places]
        sides = np.where(np.arange(CORNERS), 1, -1)
        corners[..., self.places, :] = (x + 1j * y)[..., None] + (self.half_axis * np.exp(size))[
            ..., None
        ] * sides
        corners[..., -4:, 0], corners[..., -4:, 1:] = _FRAME[:-1], _FRAME[1:, None]
        return corners

    def room(self, values: Numbers) -> Numbers:
        """By place, how far off the nearest part is that does not meet there."""
        corners = self.corners(values)
        gaps = distance(self.centres(values)[:, None, None], corners[:, :-1], corners[:, 1:]).min(axis=2)
        room: Numbers = np.where(
            (self._pairs | self._pairs.T)[self.places] & ~self._meet[self.places], gaps, np.inf
        ).min(axis=1)
        return room

    def contacts(self, values: Numbers, corners: Points, size: float) -> tuple[Contacts, Flags]:
        """Where parts may be too near for pieces of this size, and which pairs of parts cross."""
        bows, roads = np.zeros(corners.shape), corners[self.routes]
        bows[self.routes, :-1] = np.abs(
            np.diff(roads) ** 2 * (values[self.bend] / (roads[:, -1] - roads[:, 0]))[:, None]
        )
        first, second, need = self._near(corners, bows[:, :-1], size)
        flat = corners.ravel()
        segments = flat[first], flat[first + 1], flat[second], flat[second + 1]
        crossing, crossed = cross(*segments), np.zeros_like(self._pairs)
        crossed[first[crossing] // CORNERS, second[crossing] // CORNERS] = True
        apart = ~crossed[first // CORNERS, second // CORNERS]
        ours, theirs = nearest_shares(*(each[apart] for each in segments))
        first, second = first[apart], second[apart]
        return Contacts(
            first + ours, second + theirs, need[apart], bows.flat[first], bows.flat[second]
        ), crossed

    def _near(self, corners: Points, bows: Numbers, size: float) -> tuple[Indices, Indices, Numbers]:
        """Pairs of segments that may be too near, by their first corners, and the room that each needs."""
        near, reach = self._pairs.copy(), size * (self._radius[:, 0] + _LABEL_GAP / 2) + bows.max(axis=1)
        for along in (corners.real, corners.imag):
            reaches = along.min(axis=1)[:, None] - reach[:, None] < along.max(axis=1) + reach
            near &= reaches & reaches.T
        one, other = np.nonzero(near)

        # Where two parts meet, leads hold no spaces, and run under their own label.
        meet, is_label = self._meet[one, other, None], other[:, None] >= self.routes.stop
        ours = np.where(meet & _IS_LEAD, np.where(is_label, -np.inf, _LEAD_RADIUS), self._radius[one])
        theirs = np.where(meet & _IS_LEAD & ~is_label, _LEAD_RADIUS, self._radius[other])
        need = ours[:, :, None] + (theirs + self._gap[one, other, None])[:, None]
        middles, halves = (corners[:, 1:] + corners[:, :-1]) / 2, np.abs(np.diff(corners)) / 2 + bows
        within = size * need + halves[one, :, None] + halves[other, None]
        pair, our, their = np.nonzero(np.abs(middles[one, :, None] - middles[other, None]) < within)
        return one[pair] * CORNERS + our, other[pair] * CORNERS + their, need[pair, our, their]
