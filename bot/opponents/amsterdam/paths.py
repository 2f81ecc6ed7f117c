"""Shortest paths and detours. They are cached, because play-outs meet the same board again and again."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.network import cheapest_way

Spaces = tuple[int | None, ...]  # by lane, as `Claimant.spaces_to_claim` gives them

_NO_PATH = 999  # more spaces than anyone has carts


class Gap(NamedTuple):
    """What a contract still lacks."""

    spaces: int
    routes: list[int]


def spaces_along(path: Sequence[int] | None, spaces: Sequence[int | None]) -> int:
    return _NO_PATH if path is None else sum([spaces[lane] or 0 for lane in path])


@lru_cache(maxsize=256)
def gaps(board: Board, spaces: Spaces) -> list[Gap]:
    """By contract, along its shortest path."""
    paths = [cheapest_way(board, contract, spaces) for contract in board.contracts]
    return [
        Gap(spaces_along(path, spaces), [board.lanes[lane].route for lane in path or () if spaces[lane]])
        for path in paths
    ]


@lru_cache(maxsize=4096)
def detour(board: Board, spaces: Spaces, number: int, closes_twin: bool) -> int:
    """The extra spaces that it takes to join a lane's ends once someone else has claimed it."""
    lane, without = board.lanes[number], list(spaces)
    without[number] = None
    if lane.twin is not None and closes_twin:
        without[lane.twin] = None
    return max(0, spaces_along(cheapest_way(board, lane, without), without) - lane.length)
