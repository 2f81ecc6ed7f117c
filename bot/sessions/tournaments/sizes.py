"""How many tables a round has, and how many rounds a tournament."""

from collections.abc import Collection
from itertools import count
from math import ceil, comb

from bot.sessions.tournaments.model import Format

FEWEST_DEFAULT_ROUNDS = 3
MOST_ROUNDS = 15  # enough for everyone to meet among 16 at tables of two


def table_sizes(players: int, wanted: int, allowed: Collection[int]) -> list[int]:
    """Largest first, and within one seat of each other. An odd number at tables of two leaves one out."""
    if wanted not in allowed:
        raise ValueError(f"the game has no table of {wanted}")
    if wanted == 2 and players >= 2:
        return [2] * (players // 2)
    splits = (_split(players, tables) for tables in range(players // 2, 0, -1))
    possible = [sizes for sizes in splits if all(size in allowed for size in sizes)]
    if not possible:
        raise ValueError(f"the game cannot seat {players}")

    def distance(sizes: list[int]) -> tuple[int, int]:
        gaps = [abs(size - wanted) for size in sizes]
        return max(gaps), sum(gaps)

    return min(possible, key=distance)


def _split(players: int, tables: int) -> list[int]:
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def default_rounds(kind: Format, players: int, wanted: int, allowed: Collection[int]) -> int:
    """Swiss: enough to leave one unbeaten player. League: enough for everyone to meet, up to a cap."""
    sizes = table_sizes(players, wanted, allowed)
    if kind is Format.SWISS:
        # At larger tables the winners thin out fast, but one more round is needed to order the rest.
        rounds = next(n for n in count(1) if wanted**n >= players) + (wanted > 2)
    else:
        to_meet = ceil(comb(players, 2) / sum(comb(size, 2) for size in sizes))
        rounds = max(to_meet, sizes[0])  # and a round in each seat
    return min(max(rounds, FEWEST_DEFAULT_ROUNDS), MOST_ROUNDS)
