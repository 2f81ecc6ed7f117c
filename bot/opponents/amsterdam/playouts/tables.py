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

# Work is counted in what takes about a nanosecond.
TURN_WORK = 1_000_000  # however few the games
_EXIT_WORK, _DISTANCE_WORK = 4000, 0.3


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
        self.kinds = [
            (colour, length, np.array(numbers))
            for colour in (*COLOURS, GREY)
            for length in self.lengths
            if (numbers := [x.number for x in lanes if (x.colour, x.length) == (colour, length)])
        ]

        # The first exit of every location, then the second, and so on. One with no more leads to itself.
        self.places = len(board.places)
        self._exits = [
            np.array([exits[nth] if nth < len(exits) else (0, at) for at, exits in enumerate(board.exits)]).T
            for nth in range(max(map(len, board.exits)))
        ]
        self.work = 1500 + 20 * len(lanes)  # for a turn of one game, without its distances
        self.usual_work = self.work + self.places**2 * len(self._exits) / 4

    def distances(self, spaces: Array, origins: Array) -> tuple[Array, int]:
        """By location, origin and game, the spaces still to claim; and the work of finding them."""
        places = np.arange(self.places)[:, None, None]
        reach = (places != origins) * np.uint8(FAR)
        steps = [(spaces[lanes][:, None], neighbours) for lanes, neighbours in self._exits]
        work = 0
        while True:
            before = reach.copy()
            work += len(steps) * int(_EXIT_WORK + _DISTANCE_WORK * reach.size)
            for step, neighbours in steps:
                through = reach[neighbours]
                through += step
                np.minimum(reach, through, out=reach)
            if np.array_equal(reach, before):
                return reach, work


@lru_cache(maxsize=16)
def tables_of(board: Board) -> Tables:
    return Tables(board)
