"""A cheap way to split players into larger tables. No matching does that, so it searches by swaps."""

from collections.abc import Iterable, Sequence
from random import Random

RESTARTS = 60
MOST_LOOKS = 2500  # for one player's best swap


def cheap_tables(
    sizes: Sequence[int],
    together: Sequence[Sequence[int]],
    smaller: Sequence[int],
    enough: int,
    chance: Random,
) -> list[list[int]]:
    """Players are numbered from 0, and start at the tables in that order.

    `together` is what two players cost at one table, and `smaller` what one costs at a smaller table.
    The search ends early once the whole costs less than `enough`.
    """
    search = _Search(sizes, together, smaller)
    players = range(len(together))
    search.improve(players)
    for _ in range(RESTARTS):
        if len(sizes) == 1 or search.cost < enough or search.looks >= MOST_LOOKS:
            break
        before = search.cost
        search.swaps.clear()
        dearest = max(chance.sample(players, len(players) // 4), key=search.cost_of)
        moved = [dearest, *chance.sample(players, 3)]
        search.swap(*moved[:2])
        search.swap(*moved[2:])
        search.improve(moved)
        if search.cost > before:
            for swap in search.swaps[::-1]:
                search.swap(*swap)
    return search.tables


class _Search:
    def __init__(
        self, sizes: Sequence[int], together: Sequence[Sequence[int]], smaller: Sequence[int]
    ) -> None:
        self.together = together
        self.table_of = [table for table, size in enumerate(sizes) for _ in range(size)]
        self.tables = [
            [p for p, at in enumerate(self.table_of) if at == table] for table in range(len(sizes))
        ]
        # By table, then player: what they would cost beside all who sit there now.
        self.costs = [
            [
                sum(row[p] for p in table) + own * (len(table) < max(sizes))
                for row, own in zip(together, smaller, strict=True)
            ]
            for table in self.tables
        ]
        self.cost = sum(together[p][q] for table in self.tables for p in table for q in table if p < q)
        self.cost += sum(smaller[p] for table in self.tables if len(table) < max(sizes) for p in table)
        self.swaps: list[tuple[int, int]] = []
        self.looks = 0

    def cost_of(self, player: int) -> int:
        return self.costs[self.table_of[player]][player]

    def change(self, first: int, second: int) -> int:
        here, there = self.costs[self.table_of[first]], self.costs[self.table_of[second]]
        if here is there:
            return 0
        return there[first] - here[first] + here[second] - there[second] - 2 * self.together[first][second]

    def swap(self, first: int, second: int) -> None:
        self.cost += self.change(first, second)
        self.swaps.append((first, second))
        here, there = self.table_of[first], self.table_of[second]
        for table, goes, comes in ((here, first, second), (there, second, first)):
            self.tables[table].remove(goes)
            self.tables[table].append(comes)
            self.table_of[comes] = table
            rows = zip(self.costs[table], self.together[goes], self.together[comes], strict=True)
            self.costs[table] = [cost - less + more for cost, less, more in rows]

    def improve(self, players: Iterable[int]) -> None:
        """Gives each their best swap, and looks again at every table that changes."""
        waiting = dict.fromkeys(players)
        while waiting and self.looks < MOST_LOOKS:
            player, _ = waiting.popitem()
            self.looks += 1
            change, other = min((self.change(player, other), other) for other in range(len(self.table_of)))
            if change < 0:
                self.swap(player, other)
                for moved in (player, other):
                    waiting |= dict.fromkeys(self.tables[self.table_of[moved]])
