"""What each paid action needs and does. The engine, the menus and the computers all resolve them here."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.actions import (
    Bid,
    Build,
    Construct,
    Deliver,
    PaidAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.state import State
from bot.games.tramways.model.town import Building, Link, Town
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.payments import Need, Payer
from bot.games.tramways.rules.rails import Builder

INCOME, COMMERCE_CASH, UPGRADE_HP, CONSTRUCT_HP = 2, 5, 3, 1


def leisure_price(happiness: int) -> int:
    return happiness * (happiness + 1) // 2


class Actor:
    """One player, with their hand, in one position."""

    def __init__(self, edition: Edition, position: Position, seat: int, hand: tuple[int, ...]) -> None:
        self.edition, self.position, self.seat = edition, position, seat
        self.town, self.tally = position.town, position.tallies[seat]
        self.payer = Payer(edition.cards, hand, self.tally)

    @cached_property
    def builder(self) -> Builder:
        return Builder(self.town, self.seat)

    def need(self, action: PaidAction) -> Need:
        """What the action must be paid with. Refuses an action that no payment would make legal."""
        town, seat = self.town, self.seat
        match action:
            case Bid(amount):
                return Need(money=amount)
            case Build(path):
                if not self.tally.workers:
                    raise Illegal("no-worker")
                return self.builder.need(self.builder.follow(path)) or Need()
            case UpgradeLink(number):
                if number not in town.links_of(seat, complete=True) or town.links[number].upgraded:
                    raise Illegal("link-not-upgradable")
                return Need(((icons.UPGRADE_LINK,), tuple(map(town.icon, town.links[number].ends))))
            case Construct(square, tile):
                if square not in town.parcels or town.parcels[square].owner != seat:
                    raise Illegal("parcel-not-owned")
                if tile not in self.position.supply:
                    raise Illegal("tile-not-in-supply")
                return Need(((icons.CONSTRUCT,), (town.icon(square),)))
            case UpgradeBuilding(square):
                building = town.buildings.get(square)
                if building is None or building.owner != seat or building.upgraded:
                    raise Illegal("building-not-upgradable")
                return Need(((icons.UPGRADE_BUILDING,), (building.type,)))
            case Deliver(square, links, development, happiness):
                icon = town.icon(trips.follow(town, square, links).stops[-1])
                if (
                    (development and icon != icons.COMMERCE)
                    or happiness < 0
                    or (happiness and icon != icons.LEISURE)
                ):
                    raise Illegal("reward-not-offered")
                return Need(((icons.STRIP,), (icon,)), money=leisure_price(happiness))

    def resolve(self, action: PaidAction) -> Position:
        paid = self.position.with_tally(self.seat, self.payer.charged(self.need(action), action.payment))
        return self.effect(action, paid)

    def effect(self, action: PaidAction, paid: Position) -> Position:
        """What a legal action does, once it is paid for."""
        town, seat = self.town, self.seat
        match action:
            case Bid():
                return paid
            case Build(path):
                town = self.builder.built(self.builder.follow(path))
                return replace(paid, town=town).giving(seat, workers=-1)
            case UpgradeLink(number):
                links = list(town.links)
                links[number] = replace(links[number], upgraded=True)
                return replace(paid, town=replace(town, links=tuple(links))).giving(seat, hp=UPGRADE_HP)
            case Construct(square, tile):
                town = replace(
                    town,
                    buildings=town.buildings | {square: Building(self.edition.cards[tile].icons[0], seat)},
                    parcels={at: parcel for at, parcel in town.parcels.items() if at != square},
                )
                town = replace(town, links=tuple(self._links_left(town, square)))
                supply = tuple(other for other in paid.supply if other != tile)
                return Position(town, paid.tallies, supply).giving(seat, hp=CONSTRUCT_HP)
            case UpgradeBuilding(square):
                building = replace(town.buildings[square], upgraded=True, passenger=True)
                town = replace(town, buildings=town.buildings | {square: building})
                return replace(paid, town=town).giving(seat, hp=UPGRADE_HP)
            case Deliver():
                return self.delivered(action, paid).with_passenger(action.square, waiting=False)

    def _links_left(self, town: Town, square: int) -> Iterator[Link]:
        """Once the rails under the town's new building have come up."""
        for link in town.links:
            if square not in link.tiles:
                yield link
                continue
            for piece in pieces(link, square):
                is_loop = all(town.location.get(end) == town.location[square] for end in piece.ends)
                if not (is_loop and self.edition.rulings.loops_vanish):
                    yield piece

    def fares(self, action: Deliver, cash: int) -> Iterator[tuple[Link, int]]:
        """What each link pays its owner, if the mover arrives with this cash. None pays after a shortfall."""
        for number in action.links:
            link = self.town.links[number]
            fare = link.fare if link.owner == self.seat else min(link.fare, cash)
            yield link, fare
            if fare < link.fare:
                return
            cash += fare if link.owner == self.seat else -fare

    def delivered(self, action: Deliver, paid: Position) -> Position:
        """All that a trip does to the counters. The town stays as it is, with all that it has cached."""
        position = self.arrival(action, paid)
        for link, fare in self.fares(action, position.tallies[self.seat].cash):
            position = position.giving(link.owner, cash=fare)
            if link.owner != self.seat:
                position = position.giving(self.seat, cash=-fare)
        return position

    def arrival(self, action: Deliver, position: Position) -> Position:
        """A trip up to its fares: the links' HP, and then the destination's effect."""
        seat, links = self.seat, [self.town.links[number] for number in action.links]
        for link in links:
            position = position.giving(link.owner, hp=1)

        tally = position.tallies[seat]
        icon = self.town.icon(trips.destination(self.town, action.square, action.links))
        if icon == icons.COMMERCE:
            tally = tally.stressed().plus(cash=0 if action.development else COMMERCE_CASH)
        elif icon == icons.INDUSTRY:
            tally = tally.stressed().plus(workers=1)
        elif icon == icons.RESIDENCE:
            tally = tally.calmed()
        return position.with_tally(seat, tally.plus(hp=action.happiness))


def pieces(link: Link, square: int) -> Iterator[Link]:
    """The pieces of a link that are left with a tile once a building stands on the square."""
    cuts = [0, *(index for index, tile in enumerate(link.tiles, 1) if tile == square), len(link.path) - 1]
    for first, last in pairwise(cuts):
        if last - first > 1:
            yield replace(link, path=link.path[first : last + 1])


def actor_at(state: State, seat: int) -> Actor:
    return Actor(state.edition, state.position, seat, tuple(state.players[seat].hand))
