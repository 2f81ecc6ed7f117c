"""What makes one drawing better than another: room for large pieces, and the shape of the map as given."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.amsterdam.layout.elements import CRATE, WIDTH, RouteLine
from bot.pictures.amsterdam.layout.spreading.drawing import CORNERS, Contacts, Drawing, between
from bot.pictures.amsterdam.layout.spreading.least_squares import Errors
from bot.pictures.amsterdam.layout.spreading.segments import Flags, Indices, Numbers, Points

_LEAST_PITCH, _GOOD_PITCH, _BARE_PITCH = 52, 76, 120
_CROSSING_ROOM = 90
_EAGERNESS, _MOST_URGE = 0.25, 0.55  # as logarithms of a size
_FORESIGHT = 1.5  # parts are watched from so many times the room that they need

# The weights of errors.
_SIZE = 1.4
_BEARING, _ROUTE_BEARING = 1.6, 1.3
_POSITION, _POSITION_IN_SCENERY = 1.5, 9
_BEND, _GIVEN_BEND = 2.5, 12
_ANCHOR, _LEAD = 0.2, 0.08
_PITCH, _BARE = 0.5, 0.7

_WAY_SLOPES = np.array([1, 1j, -1, -1j])


class Verdict(NamedTuple):
    errors: list[Errors]
    crossed: Flags  # by pair of parts
    tightest: Numbers  # by part, the least share that it has of the room that it needs


class Goals:
    def __init__(
        self, drawing: Drawing, lines: Sequence[RouteLine], wanted: Points, zoom: float, *, has_scenery: bool
    ) -> None:
        self.drawing, places = drawing, len(wanted)
        self.spaces = np.array([line.spaces for line in lines])
        self.shortest = np.array([CRATE if line.has_crate else 16 for line in lines])
        self.round_ends = np.array([0.6 * line.width for line in lines])  # which hold some of the spaces

        self.largest = -math.log(zoom)
        self.ideal, self.weights = np.zeros(drawing.count), np.zeros(drawing.count)
        position = (_POSITION_IN_SCENERY if has_scenery else _POSITION) / WIDTH
        heading = np.cos(np.angle(np.diff(wanted[drawing.ends])[:, 0]))
        for variables, ideal, weight in (
            (drawing.x, wanted.real, position),
            (drawing.y, wanted.imag, position),
            (drawing.anchors, [1.3 * heading, -1.3 * heading], _ANCHOR),
            (drawing.leads, -1, _LEAD),
            (
                drawing.bend,
                [line.bend or 0 for line in lines],
                [_BEND if line.bend is None else _GIVEN_BEND for line in lines],
            ),
        ):
            self.ideal[variables], self.weights[variables] = ideal, weight

        weights = np.full((places, places), _BEARING / math.sqrt(places))
        weights[drawing.ends, drawing.ends[:, ::-1]] += _ROUTE_BEARING * (1.5 if has_scenery else 1)
        self.pairs = np.nonzero(np.triu(wanted[:, None] != wanted))
        self.bearings, self.bearing_weights = np.subtract(*wanted[np.array(self.pairs)]), weights[self.pairs]

    def give_up_on_routes(self) -> None:
        """A tangle has no room between its routes, but its names can still be read."""
        self.drawing.ignore_routes()
        self.weights[self.drawing.bend] = 10 * _GIVEN_BEND

    def judge(self, values: Numbers, firmness: float) -> Verdict:
        """`firmness` is the weight of pieces that lack room."""
        drawing, size = self.drawing, math.exp(values[self.drawing.piece_size])
        corners, slopes = drawing.corners(values), drawing.slopes(values)
        contacts, crossed = drawing.contacts(values, corners, size * _FORESIGHT)
        crossings = np.minimum(3, crossed.sum(axis=0) + crossed.sum(axis=1))[drawing.routes]
        first = np.arange(2, CORNERS * len(self.spaces), CORNERS, dtype=np.float64)  # where spaces begin

        def lengths(pitch: float) -> Contacts:
            need = (
                np.maximum(self.shortest, pitch * self.spaces - self.round_ends) + _CROSSING_ROOM * crossings
            )
            return Contacts(first, first + 3, need, 0 * need, 0 * need)

        tightest, shares = np.ones(len(corners)), np.abs(contacts.gaps(corners)) / (size * contacts.need)
        for at in (contacts.first, contacts.second):
            np.minimum.at(tightest, at.astype(np.intp) // CORNERS, shares)
        errors = [
            self._gaps(values, corners, slopes, contacts, firmness),
            self._gaps(values, corners, slopes, lengths(_LEAST_PITCH), firmness),
            self._gaps(values, corners, slopes, lengths(_GOOD_PITCH), _PITCH),
            self._bare_roads(values),
            self._label_sizes(values, firmness),
            self._piece_size(values),
            self._bearings(values),
            Errors(
                self.weights * (values - self.ideal), np.arange(drawing.count)[:, None], self.weights[:, None]
            ),
        ]
        return Verdict(errors, crossed, tightest)

    def _gaps(
        self, values: Numbers, corners: Points, slopes: Points, contacts: Contacts, weight: float
    ) -> Errors:
        """By the logarithm of the lack of room, which grows without end as two parts come to touch."""
        gaps, size = contacts.gaps(corners) + 1e-9, math.exp(values[self.drawing.piece_size])
        room = size * contacts.need + contacts.first_bow + contacts.second_bow
        near = np.abs(gaps) < room * _FORESIGHT
        (first, second, need, *bows), gaps, room = (each[near] for each in contacts), gaps[near], room[near]
        moves = [
            (between(slopes, at) / (side * gaps)[:, None]).real for at, side in ((first, -1), (second, 1))
        ]
        parts = [self.drawing.variables[at.astype(np.intp) // CORNERS] for at in (first, second)]
        for move, part, bow in zip(moves, parts, bows, strict=True):
            move[:, -1] += bow / room / (values[part[:, -1]] + 1e-12)  # a route's last variable is its bend
        variables = np.hstack([*parts, np.full((len(gaps), 1), self.drawing.piece_size)])
        return Errors(
            weight * np.log(room / np.abs(gaps)),
            variables,
            weight * np.column_stack([*moves, size * need / room]),
            0,
        )

    def _bare_roads(self, values: Numbers) -> Errors:
        """A route far longer than its spaces draws its ends together, which makes room elsewhere."""
        drawing = self.drawing
        ways, variables = self._ways(values, *drawing.ends.T)
        longest = _BARE_PITCH * (self.spaces + 1) + 0.7 * drawing.half_axis[drawing.ends].sum(axis=1)
        sizes = _BARE * (np.log(np.abs(ways) / longest) - values[drawing.piece_size])
        slopes = np.column_stack([(_WAY_SLOPES / ways[:, None]).real, np.full(len(ways), -1)])
        return Errors(
            sizes, np.column_stack([variables, np.full(len(ways), drawing.piece_size)]), _BARE * slopes, 0
        )

    def _piece_size(self, values: Numbers) -> Errors:
        """Pieces aim beyond their largest size, or they would stop short of it, and are held there.

        Their urge to grow has a limit, since a map that is pressed too hard buckles.
        """
        own, weight = self.drawing.piece_size, _SIZE * math.sqrt(len(self.drawing.x))
        excess = values[own] - self.largest
        lack, slope = _EAGERNESS - excess, -1.0
        if lack > _MOST_URGE:
            lack = math.sqrt(_MOST_URGE * (2 * lack - _MOST_URGE))
            slope = -_MOST_URGE / lack
        return Errors(
            np.array([weight * lack, 100 * excess]),
            np.full((2, 1), own),
            np.array([[weight * slope], [100]]),
            0,
        )

    def _label_sizes(self, values: Numbers, weight: float) -> Errors:
        """Each label has its own size, so that it can wait for room, but must catch up with the pieces."""
        own = self.drawing.label_size
        variables = np.stack([own, np.full_like(own, self.drawing.piece_size)], axis=1)
        slopes = np.broadcast_to([2 * weight, -2 * weight], variables.shape)
        return Errors((slopes * values[variables]).sum(axis=1), variables, slopes)

    def _bearings(self, values: Numbers) -> Errors:
        """The direction from each place to each other. It does not mind a district growing as a whole."""
        (ways, variables), weights = self._ways(values, *self.pairs), self.bearing_weights
        slopes = (_WAY_SLOPES * (weights / ways)[:, None]).imag
        return Errors(weights * np.angle(ways / self.bearings), variables, slopes)

    def _ways(self, values: Numbers, to: Indices, start: Indices) -> tuple[Points, Indices]:
        """From place to place, with the variables that `_WAY_SLOPES` is for."""
        x, y, centres = self.drawing.x, self.drawing.y, self.drawing.centres(values)
        return centres[to] - centres[start], np.column_stack([x[to], y[to], x[start], y[start]])
