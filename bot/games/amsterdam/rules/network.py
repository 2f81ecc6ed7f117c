"""Ways across the board."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

from bot.games.amsterdam.model.board import Board, Contract, Lane

Costs = Sequence[float | None]  # by lane; None for a lane that cannot be used


def cheapest_way(board: Board, contract: Contract | Lane, costs: Costs) -> list[int] | None:
    """The lanes of the cheapest way between the two ends of a contract or lane, if there is any."""
    frontier: list[tuple[float, int, tuple[int, ...]]] = [(0, contract.start, ())]
    cheapest = [inf] * len(board.places)
    cheapest[contract.start] = 0
    while frontier:
        cost, place, way = heappop(frontier)
        if place == contract.end:
            return list(way)
        if cost > cheapest[place]:
            continue
        cheapest[place] = -inf  # settled
        for lane, neighbour in board.exits[place]:
            step = costs[lane]
            if step is not None and cost + step <= cheapest[neighbour]:
                cheapest[neighbour] = cost + step
                heappush(frontier, (cost + step, neighbour, (*way, lane)))
    return None


def networks(board: Board, owners: Sequence[int | None], seat: int) -> list[int]:
    """By location, a number that it shares with every location that the seat's lanes join it to."""
    joined = list(range(len(board.places)))
    for lane, owner in zip(board.lanes, owners, strict=True):
        if owner == seat:
            joined = joined_by(joined, lane)
    return joined


def joined_by(joined: Sequence[int], lane: Lane) -> list[int]:
    """The same networks with one more lane."""
    kept, merged = joined[lane.start], joined[lane.end]
    return [kept if network == merged else network for network in joined]


def joins(joined: Sequence[int], contract: Contract) -> bool:
    return joined[contract.start] == joined[contract.end]
