"""What `strong` expects a town, its counters and its cards to bring by the end of the game, in points."""

from collections import Counter
from functools import cache, cached_property
from math import sqrt

from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import CASH_PER_POINT, LINK_POINTS, Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.evaluation import network, time_left

# Points, as of the first round. Self-play is flat around these.
_DOLLAR, _SPARE_DOLLAR, _WORKER, _STEP = 0.2, 0.13, 1.7, 0.5
_LINK_TO_UPGRADE, _BUILDING_TO_UPGRADE, _LARGER_HAND = 0.3, 0.8, 1.8
_ARRIVING = {icons.LEISURE: 1.5, icons.RESIDENCE: 0.8, icons.COMMERCE: 0.3, icons.INDUSTRY: 0}
_AT_A_PARCEL = -0.5  # only one card bears its label
_ICONS = {
    icons.UPGRADE_LINK: 1.2, icons.UPGRADE_BUILDING: 0.8, icons.CONSTRUCT: 0.4,
    icons.WORKER: 0.9, icons.CALM: 0.7, icons.PASSENGER: 0.5,
    icons.LEISURE: 0.9, icons.RESIDENCE: 0.7, icons.COMMERCE: 0.4, icons.INDUSTRY: 0.4,
    **{icon: 0.3 + 0.1 * symbols for icon, symbols in icons.RAILS.items()},
    **{icon: 0.15 * money for icon, money in icons.MONEY.items()},
}  # fmt: skip
_CONSEQUENCES, _FEE = {"stress": 1.1, "hp": 1.0}, 0.3
_LABEL, _VOID, _MORE_CHOICE = 0.1, 0.6, 0.4

# Shares: how much of each counts.
_RIVALS, _RIVAL_TRIPS, _EARLY_STRESS = 0.8, 0.5, 0.35
_BEST_TRIP, _NEXT_TRIP, _COMING_PASSENGER = 0.8, 0.85, 0.7
_NEXT_ICON, _CARD_OWNED, _CARD_KEPT = 0.75, 1.2, 0.35

_TRIPS_A_ROUND = 1.3
_PLENTY = 20  # dollars: beyond them, Leisure's prices leave little to buy
_MOST_STEPS = 60  # trips tried from each location


class Forecast:
    """Made for one decision. It judges positions as they will stand once this round is over."""

    def __init__(self, view: View) -> None:
        self.view, self.seat, self.future = view, view.me.seat, time_left(view)
        self.rounds = ROUNDS - max(1, view.round)  # after this one
        self.soon = sqrt(self.future)  # for what needs only a round or two to pay
        self.deck = (*view.me.hand, *view.pool)
        self._rivals = [seat for seat in range(len(view.players)) if seat != self.seat]
        self._leader = max(self._rivals, key=view.position.score)
        self._refills = {kind: view.types[max(1, view.round) - 1 :].count(kind) for kind in view.types}
        self.card = cache(self._card)
        self._trips: dict[object, dict[int, float]] = {}

    def board(self, position: Position) -> float:
        """All but the seat's own counters."""
        rivals = sum(position.tallies[s].hp + _DOLLAR * position.tallies[s].cash for s in self._rivals)
        town = position.town
        links = [town.links[number] for number in town.links_of(self.seat, complete=True)]
        worth = LINK_POINTS * len(links) - _RIVALS * rivals / len(self._rivals)
        if not self.rounds:
            return worth
        worth += self.soon * _LINK_TO_UPGRADE * sum([not link.upgraded for link in links])
        for building in town.buildings.values():
            if building.owner == self.seat:
                worth += self.soon * _BUILDING_TO_UPGRADE * (not building.upgraded)
                worth += self.soon * _LARGER_HAND * (building.type == icons.INDUSTRY)
        theirs = _RIVAL_TRIPS / len(self._rivals) * self._deliveries(town, self._leader)
        return worth + self._deliveries(town, self.seat) - theirs

    def counters(self, tally: Tally, *, acting: bool = False) -> float:
        """`acting` is whether an action is still to come in this round."""
        if not (self.rounds or acting):
            return tally.hp + tally.cash // CASH_PER_POINT + tally.cash / 1000 - tally.stress
        cash = _DOLLAR * tally.cash - (_DOLLAR - _SPARE_DOLLAR) * max(0, tally.cash - _PLENTY)
        stress = tally.stress * (1 - self.future * (1 - _EARLY_STRESS)) + self.future * _STEP * tally.step
        return tally.hp + cash - stress + _WORKER * tally.workers

    def _card(self, card: int) -> float:
        """How useful it is to hold. An icon counts for less, the more of it the rest of the deck has."""
        face = self.view.cards[card]
        others = {icon: self._icons[icon] - (card in self.deck) for icon in face.icons}
        worths = sorted(
            (_ICONS.get(icon, _LABEL) * 4 / (2 + others[icon]) for icon in face.icons), reverse=True
        )
        worth = sum(worth * _NEXT_ICON**rank for rank, worth in enumerate(worths))
        return worth - _CONSEQUENCES.get(face.consequence or "", _FEE * face.fee) - _VOID * face.void

    def owning(self, card: int) -> float:
        """What one more card does to the hands of later rounds."""
        return _CARD_OWNED * self.future * (self.card(card) - self._usual + _MORE_CHOICE)

    def keeping(self, card: int) -> float:
        """A card kept takes the place of one drawn, or before the last round, of one chosen."""
        better = _CARD_KEPT * (self.card(card) - self._usual)
        return better if self.rounds > 1 else min(0, 2 * better) * self.rounds

    @cached_property
    def _icons(self) -> Counter[str]:
        return Counter(icon for card in self.deck for icon in self.view.cards[card].icons)

    @cached_property
    def _usual(self) -> float:
        return sum(map(self.card, self.deck)) / max(1, len(self.deck))

    def _deliveries(self, town: Town, seat: int) -> float:
        """The best trips that the waiting and the coming passengers could make on a seat's own links."""
        mine = tuple([link for link in town.links if link.owner == seat])
        key = mine, tuple(town.parcels), tuple([building.type for building in town.buildings.values()])
        if key not in self._trips:
            self._trips[key] = self._best_trips(town, seat)
        worths = []
        for square, worth in self._trips[key].items():
            building = town.buildings[square]
            refills = self._refills.get(building.type, 0)
            worths += ([worth] if building.passenger else []) + [worth * _COMING_PASSENGER] * refills
        worths.sort(reverse=True)
        taken = worths[: int(_TRIPS_A_ROUND * self.rounds + 1)]
        return _BEST_TRIP * sum([worth * _NEXT_TRIP**rank for rank, worth in enumerate(taken)])

    def _best_trips(self, town: Town, seat: int) -> dict[int, float]:
        """For each building square on the seat's links, what the best trip from it would bring."""
        best = {}
        for location in network(town, seat):
            most, tried = 0.0, [(0.0, trips.set_out(town, location))]
            for worth, trip in tried if location in town.buildings else ():
                if trips.may_end(town, trip):
                    most = max(most, worth + _ARRIVING.get(town.icon(trip.stops[-1]), _AT_A_PARCEL))
                for step in trips.onward(town, trip) if len(tried) < _MOST_STEPS else ():
                    if (link := town.links[step.links[-1]]).owner == seat:
                        tried.append((worth + 1 + _DOLLAR * link.fare, step))
            best[location] = most
        return {at: best[town.location[at]] for at in town.buildings if town.location[at] in best}
