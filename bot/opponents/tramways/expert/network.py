"""What a seat's links and buildings promise, as the numbers that the weights multiply."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.games.tramways.model.cards import INDUSTRY, LEISURE, RESIDENCE
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.town import STOCK, Town

FARE = 0.22  # points for a dollar of it
_AT_A_PARCEL = -1.0  # only one card bears its label
_MOST_STEPS = 50  # trips tried from each location
_NEAR = 6  # squares

Ways = dict[
    int, list[tuple[int, int, float, str]]
]  # from each location: a link, its end, its worth, the icon
Journey = tuple[float, tuple[int, ...], tuple[int, ...], tuple[str, ...]]  # worth, links, stops, their icons


class Shape(NamedTuple):
    links: int
    links_to_upgrade: int
    two_to_upgrade: int
    buildings_to_upgrade: int
    one_to_upgrade: bool
    cuts: int  # own parcels where a building would make two links of one
    one_cut: bool
    industries: int
    parcels: int
    parcels_at_ends: int
    tiles_short: int  # laid beyond half of the stock
    tiles_out: int  # and beyond three quarters
    chain: int  # links in the longest run
    chain_worth: float
    room_to_grow: int  # buildings near its ends
    leisure_near: bool
    leisure: bool
    links_to_leisure: int
    residence: bool
    best_trip: float


def ways_of(town: Town, seat: int, *, anyones: bool = False) -> Ways:
    """A link is worth its HP and its fare: to the seat, or else to a rival."""
    ways: Ways = {}
    location = town.location
    for number, link in enumerate(town.links):
        if (anyones or link.owner == seat) and link.path[-1] in location and town.is_complete(link):
            start, end = location[link.path[0]], location[link.path[-1]]
            worth = 1 + FARE * link.fare if link.owner == seat else -0.7 - 1.7 * FARE * link.fare
            if start != end:
                ways.setdefault(start, []).append((number, end, worth, town.icon(end)))
                ways.setdefault(end, []).append((number, start, worth, town.icon(start)))
    return ways


def journeys(ways: Ways, start: int) -> list[Journey]:
    """The runs of links from a location, shortest first. None goes on once it has lost more than a link."""
    tried: list[Journey] = [(0.0, (), (start,), ())]
    for worth, links, stops, icons in tried:
        if worth > -2 and len(tried) < _MOST_STEPS:
            for number, stop, gain, icon in ways[stops[-1]]:
                if stop not in stops:
                    tried.append((worth + gain, (*links, number), (*stops, stop), (*icons, icon)))
    return tried[1:]


class Network:
    """All of it that passengers do not change. `arriving` is the worth of each type of destination."""

    def __init__(self, position: Position, seat: int, arriving: Mapping[str, float]) -> None:
        town = position.town
        self.ways = ways = ways_of(town, seat)
        best: dict[int, float] = {}
        self.chain: tuple[int, ...] = ()
        longest, to_leisure = 0.0, 0
        for start in ways:
            most = 0.0
            for worth, run, stops, icons in journeys(ways, start):
                if worth > longest:
                    longest, self.chain = worth, stops
                if icons.index(icon := icons[-1]) == len(run) - 1:
                    if (worth := worth + arriving.get(icon, _AT_A_PARCEL)) > most:
                        most = worth
                    if icon == LEISURE and len(run) > to_leisure:
                        to_leisure = len(run)
            best[start] = most
        location, buildings = town.location, town.buildings
        # For each building square on the network, what the best trip from it would bring.
        self.trips = {at: best[location[at]] for at in buildings if location[at] in best}

        links = [link for link in town.links if link.owner == seat and town.is_complete(link)]
        owned = [building for building in buildings.values() if building.owner == seat]
        parcels = [at for at, parcel in town.parcels.items() if parcel.owner == seat]
        laid = sum([len(link.tiles) for link in links])
        plain = sum([not link.upgraded for link in links])
        unimproved = sum([not building.upgraded for building in owned])
        cuts = [at for link in links for at in link.path[2:-2] if at in parcels][: len(position.supply)]
        types = {buildings[at].type for at in self.trips}
        near = [
            [buildings[at].type for at in buildings.keys() & around(town.width, end) if at not in self.trips]
            for end in self.chain[:1] + self.chain[-1:]
        ]
        self.shape = Shape(
            links=len(links),
            links_to_upgrade=min(plain, 5),
            two_to_upgrade=min(plain, 2),
            buildings_to_upgrade=min(unimproved, 3),
            one_to_upgrade=unimproved > 0,
            cuts=min(len(cuts), 3),
            one_cut=bool(cuts),
            industries=min(2, sum([building.type == INDUSTRY for building in owned])),
            parcels=len(parcels),
            parcels_at_ends=sum([at in ways for at in parcels]),
            tiles_short=max(0, laid - STOCK),
            tiles_out=max(0, laid - STOCK * 3 // 2),
            chain=max(0, len(self.chain) - 1),
            chain_worth=longest,
            room_to_grow=sum([min(3, len(found)) for found in near]),
            leisure_near=LEISURE not in types and any(LEISURE in found for found in near),
            leisure=LEISURE in types,
            links_to_leisure=to_leisure,
            residence=RESIDENCE in types,
            best_trip=max(self.trips.values(), default=0),
        )


@cache
def around(width: int, square: int) -> frozenset[int]:
    """The squares that a short link from this one could reach."""
    row, column = divmod(square, width)
    return frozenset(
        y * width + x
        for y in range(row - _NEAR, row + _NEAR + 1)
        for x in range(width)
        if 1 < abs(y - row) + abs(x - column) <= _NEAR
    )
