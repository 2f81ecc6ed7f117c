"""A map as arrays, and the distances across it in many games at once."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import COLOURS, GREY
from bot.games.amsterdam.rules.claims import POINTS

Array = NDArray[Any]

FAR = 127  # more spaces than anyone has carts, and two of these fit in a byte

USUAL_CARTS = 16


class Tables:
    def __init__(self, board: Board) -> None:
        lanes = board.lanes
        self.start, self.end, self.colour, self.length, self.points, self.merchandise = np.array(
            [(x.start, x.end, x.colour, x.length, POINTS[x.length], x.merchandise) for x in lanes], np.int8
        ).T
        self.twin = np.array([lane.number if lane.twin is None else lane.twin for lane in lanes])
        self.contract_start, self.contract_end, self.contract_points = np.array(
            [(contract.start, contract.end, contract.points) for contract in board.contracts], np.int16
        ).T

        self.lengths = np.arange(1, self.length.max() + 1, dtype=np.int8)
        self.carts = board.source.carts
        self.margin_unit = 20 * max(self.carts / USUAL_CARTS, 1)  # points, which the network counts as 1
        self.of_colour = (self.colour == np.array(COLOURS)[:, None]).astype(np.float32)

        # Each lane with each colour that pays for it, and the number of that colour, greyness and length
        self.option_lane, self.option_colour = np.array(
            [(x.number, colour) for x in lanes for colour in COLOURS if x.colour in (colour, GREY)]
        ).T
        kind = 2 * self.option_colour + (self.colour[self.option_lane] == GREY)
        self.option_payment = kind * len(self.lengths) + self.length[self.option_lane] - 1

        # The first exit of every location, then the second, and so on. One with no more leads to itself.
        self.places = len(board.places)
        self._exits = [
            np.array([exits[nth] if nth < len(exits) else (0, at) for at, exits in enumerate(board.exits)]).T
            for nth in range(max(map(len, board.exits)))
        ]

    def gaps(self, reach: Array, end: Array) -> tuple[Array, Array]:
        """From the distances to both ends of a contract: its gap, and by lane its gap with that lane."""
        gap = reach[end, 0, np.arange(len(end))]
        through = reach[self.start] + reach[self.end][:, ::-1]
        return gap, np.minimum(np.minimum(through[:, 0], through[:, 1]), gap)

    def distances(self, spaces: Array, origins: Array) -> Array:
        """By location, origin and game, the spaces still to claim."""
        places = np.arange(self.places)[:, None, None]
        reach: Array = (places != origins) * np.uint8(FAR)
        steps = [(spaces[lanes][:, None], neighbours) for lanes, neighbours in self._exits]
        while True:
            before = reach.copy()
            for step, neighbours in steps:
                through = reach[neighbours]
                through += step
                np.minimum(reach, through, out=reach)
            if np.array_equal(reach, before):
                return reach


@lru_cache(maxsize=16)
def tables_of(board: Board) -> Tables:
    return Tables(board)
