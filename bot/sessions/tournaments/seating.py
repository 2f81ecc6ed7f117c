"""The order of the seats at one table."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from bot.sessions.tournaments.history import History, earliness


def seated(entrants: Sequence[int], history: History, chance: Random) -> tuple[int, ...]:
    """Each gets a seat that they have had least, and then a late one if theirs have been early."""
    size = len(entrants)
    # Squares, so that no one player bears all the unevenness. The first term outweighs the second.
    costs = {
        n: [
            history.seats[n][seat] ** 2 * 10**6 + (history.earliness[n] + earliness(seat, size)) ** 2
            for seat in range(size)
        ]
        for n in entrants
    }
    orders = permutations(chance.sample(entrants, size))
    return min(orders, key=lambda order: sum(costs[n][seat] for seat, n in enumerate(order)))
