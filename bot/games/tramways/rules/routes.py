"""Searching for rails that a hand can pay for."""

from collections.abc import Iterable, Iterator

from bot.games.tramways.rules.payments import Payer
from bot.games.tramways.rules.rails import Builder, Draft, Start

_DETOUR = 2  # symbols beyond the shortest way, since a hand may not make the exact sum


def can_stop(builder: Builder, payer: Payer, draft: Draft) -> bool:
    need = builder.need(draft)
    return need is not None and payer.can_pay(need)


def leads_somewhere(builder: Builder, payer: Payer, draft: Draft) -> bool:
    """Whether some legal action begins with the draft. Open ground ends the search within a few tiles."""
    return can_stop(builder, payer, draft) or (
        draft.symbols < max(payer.rail_sums, default=0)
        and any(leads_somewhere(builder, payer, step) for step in builder.onward(draft))
    )


def best_routes(
    builder: Builder, payer: Payer, starts: Iterable[Start], most_symbols: int = 99
) -> Iterator[Draft]:
    """The cheapest complete link that the hand can pay for to each location, nearest first.

    A square is passed at no more than three costs, which bounds the search by the size of the map.
    """
    budget = min(most_symbols, max(payer.rail_sums, default=0))
    by_cost: list[list[Draft]] = [[builder.begin(start) for start in starts], *([] for _ in range(budget))]
    cheapest: dict[int, int] = {}
    passed, reached = set(), set()
    for cost, drafts in enumerate(by_cost):
        for draft in drafts:
            square = draft.path[-1]
            end = builder.far_end(draft) if cost else None
            location = None if end is None else builder.town.location[end]
            if location is not None and location not in reached and can_stop(builder, payer, draft):
                reached.add(location)
                yield draft
            least = cheapest.setdefault(square, cost)
            if cost == budget or (square, cost) in passed or cost > least + _DETOUR:
                continue
            for step in builder.onward(draft):
                passed.add((square, cost))
                if step.symbols <= budget and step.path[-1] not in draft.path:
                    by_cost[step.symbols].append(step)
