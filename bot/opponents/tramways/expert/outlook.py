"""What a town and a seat's counters will bring to its final margin, once this round is over."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from bot.games.tramways.model.cards import COMMERCE, INDUSTRY, LEISURE, PASSENGER, RESIDENCE, UPGRADE_LINK
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.model.position import CASH_PER_POINT, Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.evaluation import network as linked
from bot.opponents.tramways.expert.deck import Deck
from bot.opponents.tramways.expert.network import FARE, Network, Shape
from bot.opponents.tramways.expert.weights import weights

ACTIONS = 3  # in a round
# Points for a trip's destination, in the first round and in the last.
_ARRIVING = {LEISURE: (1.6, 3.2), RESIDENCE: (1.0, 1.2), COMMERCE: (0.5, -0.6), INDUSTRY: (0.6, -1.2)}
_FEW_ICONS = 0.9  # the share of that which is lost if the deck has no icon for it
ANY_ACTION = 2.5  # a trip is missed only for what it brings beyond this
_DENIED, _NEXT_DENIED = 0.5, 0.75  # the share of that which counts, for a rival's best trip and each after
_RISK, _MOST_RISK = 0.12, 0.5  # that a rival takes a passenger first, for each such point
_OPEN_TILE = 0.25  # points for each tile of a link that can still be completed
_COMES_BACK = 0.7  # the share of a passenger that rivals keep if the building refills after this round

CASH = ("cash", "cash_to_3", "cash_to_10", "cash_to_20", "cash_for_leisure")
STAFF = ("workers", "one_worker", "stress", "steps")


class Traffic(NamedTuple):
    """What a network promises, given its passengers and the seat's deck."""

    upgrades_in_reach: int
    waiting: int
    first_trip: float  # of the passengers who will be waiting as the next round begins
    next_trips: float
    further_trips: float
    long_trips: float
    later_trips: float  # of those who come after that
    tickets_to_leisure: float
    trips_to_refill: float


TOWN = (*Shape._fields, *Traffic._fields)
POSITION = (*TOWN, *CASH, *STAFF)


def staff_terms(tally: Tally) -> tuple[int, ...]:
    return tally.workers, tally.workers > 0, tally.stress, tally.step


def dot(some: Sequence[float], others: Sequence[float]) -> float:
    total: float = sum(map(mul, some, others))
    return total


class Outlook:
    """Made for one decision."""

    def __init__(self, view: View) -> None:
        self.view, self.seat, self.round, self.deck = view, view.me.seat, max(1, view.round), Deck(view)
        self.last = self.round == ROUNDS
        self.rivals = [seat for seat in range(len(view.players)) if seat != self.seat]
        late = min(1, self.round / (ROUNDS - 1))
        self._usual = {kind: first + late * (last - first) for kind, (first, last) in _ARRIVING.items()}
        self.arriving = {
            kind: worth - _FEW_ICONS * 0.35 ** self.deck.traits[kind] * max(2, worth)
            for kind, worth in self._usual.items()
        }
        self._tickets = min(3, self.deck.traits[LEISURE]) / 2
        self._refilling = min(2, self.deck.traits[PASSENGER]) / 2
        town = view.position.town
        self._buying = self._tickets * (1 if LEISURE in map(town.icon, linked(town, self.seat)) else 0.5)
        self._refills = view.types[self.round - 1 :]
        self._town = [weights(TOWN, self.round - left / ACTIONS) for left in range(ACTIONS + 1)]
        self._cash, self._staff = weights(CASH, self.round), weights(STAFF, self.round)
        self.dollar = (self.cash(CASH_PER_POINT) - self.cash(0)) / CASH_PER_POINT
        # All pass in the last auction, as a rule, and whoever is last in the order then has to lead.
        settled = view.phase is not Phase.AUCTION
        self._to_lead = 2 * (self.round == ROUNDS - 1 and settled and view.order[-1] == self.seat)
        self.denied: dict[int, float] = {}  # what rivals lose with the passenger on a square
        self.risk: dict[int, float] = {}
        for rival in self.rivals:
            if not self.last or view.phase is not Phase.SECOND_PASS or rival in view.queue:
                self._watch(rival)

    def cash_terms(self, cash: int) -> tuple[float, ...]:
        return cash, min(cash, 3), min(cash, 10), min(cash, 20), min(cash, 30) * self._buying

    def cash(self, cash: int) -> float:
        if self.last:
            return cash // CASH_PER_POINT + cash / 1000  # it breaks a tie
        return dot(self._cash, self.cash_terms(cash))

    def staff(self, tally: Tally) -> float:
        """Its workers and its stress."""
        led = tally.stressed(self._to_lead)
        return dot(self._staff, staff_terms(led)) + led.hp - tally.hp

    def counters(self, tally: Tally) -> float:
        return tally.hp + self.cash(tally.cash) + self.staff(tally)

    def town_terms(self, town: Town, network: Network, added: int | None = None) -> tuple[float, ...]:
        """`added` is a square that gets a passenger."""
        now, later = [], []
        coming, afterwards = self._refills[:1], self._refills[1:]
        for square, worth in network.trips.items():
            building = town.buildings[square]
            if square in self.risk and worth > ANY_ACTION:
                worth -= self.risk[square] * (worth - ANY_ACTION)
            if building.passenger or building.type in coming or square == added:
                now.append(worth)
            if building.type in afterwards:
                later += [worth] * afterwards.count(building.type)
        now.sort(reverse=True)
        later.sort(reverse=True)
        return (
            *network.shape,
            *Traffic(
                min(network.shape.links_to_upgrade, self.deck.traits[UPGRADE_LINK]),
                min(len(now), 5),
                sum(now[:1]),
                sum(now[1:3]),
                sum(now[3:6]),
                sum([worth - 5 for worth in now[:3] if worth > 5]),
                sum(later[:3]),
                self._tickets * network.shape.links_to_leisure,
                self._refilling * max(0, network.shape.best_trip - ANY_ACTION),
            ),
        )

    def terms(self, town: Town, network: Network, tally: Tally) -> tuple[float, ...]:
        """One for each of POSITION."""
        return *self.town_terms(town, network), *self.cash_terms(tally.cash), *staff_terms(tally)

    def town(self, terms: Sequence[float], left: int = 0) -> float:
        """With this many actions still to come in the round."""
        return dot(self._town[left], terms)

    def unweighted(self, position: Position) -> float:
        """What the table leaves out: the rivals, and a link that is still open."""
        town, tallies = position.town, position.tallies
        worth = -sum([tallies[seat].hp + FARE * tallies[seat].cash for seat in self.rivals]) / len(
            self.rivals
        )
        for square, denied in self.denied.items():
            building = town.buildings[square]
            worth -= denied * (building.passenger or _COMES_BACK * (building.type in self._refills[:1]))
        for link in () if self.last else town.links:
            if link.worked and link.owner == self.seat and not town.is_complete(link):
                worth += _OPEN_TILE * len(link.tiles)
        return worth

    @property
    def rivals_come_between(self) -> bool:
        """Whether they act after the seat's next action, and before the others of its round."""
        return self.view.phase is Phase.FIRST_PASS or self.view.phase not in ACTION_PHASES

    def _watch(self, rival: int) -> None:
        """Note the passengers that a rival's own links could carry well."""
        trips, buildings = (
            Network(self.view.position, rival, self._usual).trips,
            self.view.position.town.buildings,
        )
        share = 1.0
        for square in sorted(trips, key=lambda square: -trips[square]):
            if (gain := share * (trips[square] - ANY_ACTION)) > 0:
                self.denied[square] = self.denied.get(square, 0) + _DENIED * gain / len(self.rivals)
                self.risk[square] = min(_MOST_RISK, self.risk.get(square, 0) + _RISK * gain)
                share *= _NEXT_DENIED if buildings[square].passenger else 1
