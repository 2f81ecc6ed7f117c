"""The cheapest way to split players into twos."""

from collections.abc import Mapping


def cheapest_pairs(players: int, costs: Mapping[tuple[int, int], int]) -> list[list[int]]:
    """Players are numbered from 0. Only pairs that have a cost can be chosen."""
    import rustworkx  # here, so that a bot that pairs nobody never loads it

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(players))
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(first, second, ceiling - cost) for (first, second), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(sorted(pair) for pair in pairs)
