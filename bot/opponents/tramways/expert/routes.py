"""The links worth building: from the ends of a network, at several lengths, and through one's own parcels."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Build
from bot.games.tramways.model.cards import LEISURE
from bot.games.tramways.rules.payments import Need
from bot.games.tramways.rules.rails import Builder, Draft, Path, Start
from bot.opponents.tramways.expert.network import Network, around
from bot.opponents.tramways.expert.purses import Purse
from bot.opponents.tramways.expert.stages import Stage

_LONGEST, _DETOUR = 8, 2  # in rail symbols
_HOMES, _FIRST_HOMES = 4, 10  # locations to start from: on the network, and off it
_ALIKE = 2  # routes between the same two squares
_CUT, _AT_AN_END, _NEW_STOP, _PASSENGER, _LEISURE, _TILE = 2.5, 1.5, 1.5, 0.8, 1.0, 0.3  # rough points


class Route(NamedTuple):
    path: Path
    home: int
    end: int
    symbols: int
    cuts: int


class Routes:
    """Those from a location are found once for a whole search, so a later town may refuse one."""

    def __init__(self, symbols: int) -> None:
        self._budget = min(symbols, _LONGEST)
        self._found: dict[tuple[int, bool], list[Route]] = {}
        self._ranked: dict[tuple[Network, bool], list[tuple[float, Route, Need]]] = {}

    def best(self, stage: Stage, pay: Callable[[Need], list[Purse]], most: int) -> list[tuple[Build, Need]]:
        """They start on the seat's network, or if none can, near its parcels."""
        found: list[tuple[Build, Need]] = []
        between: Counter[frozenset[int]] = Counter()
        for joining in (True, False):
            if (key := (stage.network, joining)) not in self._ranked:
                self._ranked[key] = list(self._rank(stage, joining))
            payable = [
                (worth + purses[0].worth, route, need)
                for worth, route, need in self._ranked[key]
                if (purses := pay(need))
            ]
            for _, route, need in sorted(payable, key=lambda entry: -entry[0]):
                if len(found) < most and between[ends := frozenset((route.home, route.end))] < _ALIKE:
                    with suppress(Illegal):
                        if stage.actor.need(Build(route.path)) == need:
                            found.append((Build(route.path), need))
                            between[ends] += 1
            if found:
                break
        return found

    def _rank(self, stage: Stage, joining: bool) -> Iterator[tuple[float, Route, Need]]:
        """Each with a rough worth."""
        town, network = stage.town, stage.network
        ends = network.chain[:1] + network.chain[-1:]
        routes = [route for home in _homes(stage, joining) for route in self._from(stage, home, False)]
        for number in town.links_of(stage.seat, complete=False):
            routes += self._from(stage, town.location[town.links[number].path[0]], True)
        for route in routes:
            if route.home in town.location and route.end in town.location:
                worth = _CUT * route.cuts + _TILE * len(route.path)
                for square in (route.home, route.end):
                    stop, building = town.location[square], town.buildings.get(square)
                    if stop in network.ways:
                        worth += _AT_AN_END * (stop in ends)
                    else:
                        worth += _NEW_STOP
                        if building:
                            worth += _PASSENGER * building.passenger + _LEISURE * (building.type == LEISURE)
                icons = tuple(sorted({town.icon(route.home), town.icon(route.end)}))
                yield worth, route, Need((icons,), route.symbols)

    def _from(self, stage: Stage, home: int, unfinished: bool) -> list[Route]:
        if (home, unfinished) not in self._found:
            builder, location = stage.actor.builder, stage.town.location
            starts = [
                start
                for start in builder.starts.values()
                if location[start.home] == home and (start.link is not None) == unfinished
            ]
            self._found[home, unfinished] = list(_search(builder, starts, self._budget))
        return self._found[home, unfinished]


def _homes(stage: Stage, joining: bool) -> list[int]:
    town, network = stage.town, stage.network
    if joining:
        ends = network.chain[:1] + network.chain[-1:]
        return sorted(network.ways, key=lambda at: (at not in ends, len(network.ways[at])))[:_HOMES]
    parcels = {at for at, parcel in town.parcels.items() if parcel.owner == stage.seat}
    homes = {town.location[at] for at in town.buildings} - network.ways.keys()
    return sorted(homes, key=lambda at: (-len(parcels & around(town.width, at)), at))[:_FIRST_HOMES]


def _search(builder: Builder, starts: list[Start], budget: int) -> Iterator[Route]:
    """To each location, one route of each cost and each number of parcels that a building could cut it at."""
    town = builder.town
    by_cost: list[list[tuple[Draft, int]]] = [[] for _ in range(budget + 1)]
    by_cost[0] = [(builder.begin(start), 0) for start in starts]
    cheapest: dict[tuple[int, int], int] = {}
    passed, reached = set(), set()
    for cost, drafts in enumerate(by_cost):
        for draft, parcels in drafts:
            path = draft.path
            square = path[-1]
            if cost and square in town.location and (end := builder.far_end(draft)) is not None:
                cuts = sum([at in town.parcels for at in path[2:-2]]) if parcels else 0
                if (key := (town.location[end], cost, cuts)) not in reached:
                    reached.add(key)
                    yield Route(path, draft.start.home, end, cost, cuts)
            if cost == budget or (square, cost, parcels) in passed:
                continue
            if cost <= cheapest.setdefault((square, parcels), cost) + _DETOUR:
                through = parcels + (cost > 0 and square in town.parcels)
                for step in builder.onward(draft):
                    passed.add((square, cost, parcels))
                    if step.symbols <= budget and step.path[-1] not in path:
                        by_cost[step.symbols].append((step, through))
