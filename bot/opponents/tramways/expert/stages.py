"""The towns that a seat's actions could lead to, whatever pays for them. The rules make each one."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.actions import Construct, Deliver, MainAction
from bot.games.tramways.model.cards import COMMERCE, LEISURE, TYPES
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways.expert.network import Network, journeys, ways_of
from bot.opponents.tramways.expert.outlook import Outlook

# Counters that no action takes to a limit, so that what it does to them can be read off.
_ROOMY = Tally(cash=99, hp=0, workers=1, step=2, hard=False)
_TRIPS_TO_A_TYPE, _MOST_TRIPS = 2, 6  # a trip to a parcel is weighed only among the first so many
_EACH_ACTION, _EACH_ROUND = 0.35, 0.4  # points for a Development card


class Effect(NamedTuple):
    """On the seat's own counters and hand."""

    cash: int = 0
    workers: int = 0
    steps: int = 0
    card: int | None = None
    sells_hp: bool = False


class Move(NamedTuple):
    effect: Effect
    points: float  # its HP, and what the card that it brings is worth in later rounds
    stage: "Stage"


class Stage:
    def __init__(self, outlook: Outlook, position: Position, network: Network | None = None) -> None:
        self.outlook, self.seat, self.town = outlook, outlook.seat, position.town
        self.position = position.with_tally(self.seat, _ROOMY)
        self.network = network or Network(position, self.seat, outlook.arriving)
        self.terms = outlook.town_terms(self.town, self.network)
        self._unweighted = outlook.unweighted(position)
        self._moves: dict[MainAction, Move] = {}

    def worth(self, left: int = 0) -> float:
        return self.outlook.town(self.terms, left) + self._unweighted

    @cached_property
    def actor(self) -> Actor:
        return Actor(self.outlook.view.edition, self.position, self.seat, ())

    @cached_property
    def passenger(self) -> tuple[float, int | None]:
        """What one more would be worth, and where."""
        outlook, trips, buildings = self.outlook, self.network.trips, self.town.buildings
        empty = sorted((at for at in trips if not buildings[at].passenger), key=lambda at: -trips[at])
        now = outlook.town(self.terms)
        gains = [
            (
                outlook.town(outlook.town_terms(self.town, self.network, at))
                - now
                - outlook.denied.get(at, 0),
                at,
            )
            for at in empty[:3]
        ]
        return max(gains, default=(0, None))

    def move(self, action: MainAction) -> Move:
        if action not in self._moves:
            after, outlook = self.actor.effect(action, self.position), self.outlook
            tally = after.tallies[self.seat]
            effect = Effect(
                tally.cash - _ROOMY.cash, tally.workers - _ROOMY.workers, tally.step - _ROOMY.step
            )
            points, network = float(tally.hp), None
            if isinstance(action, Construct):
                effect, points = effect._replace(card=action.tile), points + outlook.deck.owning(action.tile)
            elif isinstance(action, Deliver):
                network = self.network
                effect = effect._replace(sells_hp=LEISURE in self.actor.need(action).icons[1])
            self._moves[action] = Move(effect, points, Stage(outlook, after, network))
        return self._moves[action]

    @cached_property
    def without_rails(self) -> list[tuple[MainAction, Need]]:
        actor, deck = self.actor, self.outlook.deck
        tiles = sorted(self.position.supply, key=lambda tile: deck.held(tile, deck.round) + deck.owning(tile))
        best_of_type = {actor.edition.cards[tile].icons[0]: tile for tile in tiles}
        actions: list[MainAction] = [
            *self._deliveries(),
            *legality.link_upgrades(actor),
            *legality.building_upgrades(actor),
            *(replace(site, tile=tile) for site in legality.sites(actor) for tile in best_of_type.values()),
        ]
        return [(action, actor.need(action)) for action in actions]

    def _deliveries(self) -> Iterator[Deliver]:
        """The best few to each type of destination."""
        town, ways = self.town, ways_of(self.town, self.seat, anyones=True)
        best: dict[tuple[int, str], tuple[float, tuple[int, ...]]] = {}
        waiting = {town.location[at]: at for at, building in town.buildings.items() if building.passenger}
        for start in sorted(waiting.keys() & ways):
            square, denied = waiting[start], self.outlook.denied.get(waiting[start], 0)
            for worth, links, _, icons in journeys(ways, start):
                key = square, icons[-1]
                if icons[-1] not in icons[:-1] and (key not in best or worth + denied > best[key][0]):
                    best[key] = worth + denied, links
        found: list[str] = []
        for (square, icon), (worth, links) in sorted(best.items(), key=lambda entry: -entry[1][0]):
            wanted = _TRIPS_TO_A_TYPE if icon in TYPES else len(found) < _MOST_TRIPS
            if found.count(icon) < wanted and (worth > 0 or icon not in found):
                found.append(icon)
                yield Deliver(square, links)
                if icon == COMMERCE and self.outlook.view.development_left and not self.outlook.last:
                    yield Deliver(square, links, development=True)


def development_worth(outlook: Outlook, left: int) -> float:
    """Of a card not yet seen, with this many actions still to come in the round."""
    return _EACH_ACTION * (left + 1) + _EACH_ROUND * (ROUNDS - outlook.round)
