"""Ways across the board."""

from collections.abc import Sequence
from heapq import heappop, heappush

from bot.games.amsterdam.board import Board, Contract

Costs = Sequence[float | None]  # by lane; None for a lane that cannot be used


def cheapest_way(board: Board, contract: Contract, costs: Costs) -> list[int] | None:
    """The lanes of the cheapest way between a contract's locations, if there is any."""
    frontier: list[tuple[float, int, tuple[int, ...]]] = [(0, contract.start, ())]
    reached = set()
    while frontier:
        cost, place, way = heappop(frontier)
        if place == contract.end:
            return list(way)
        if place in reached:
            continue
        reached.add(place)
        for lane, neighbour in board.exits[place]:
            step = costs[lane]
            if step is not None and neighbour not in reached:
                heappush(frontier, (cost + step, neighbour, (*way, lane)))
    return None


def is_complete(board: Board, owners: Sequence[int | None], seat: int, contract: Contract) -> bool:
    return cheapest_way(board, contract, [0 if owner == seat else None for owner in owners]) is not None
