"""The hands and counters that a run of actions may leave, by how each is paid for.

A search tries far too many payments to put each through the rules, so they are listed once and then sifted.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, islice, product
from operator import itemgetter, or_
from typing import NamedTuple

from bot.games.tramways.model.actions import Payment, Use
from bot.games.tramways.model.cards import MONEY, RAILS
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.effects import leisure_price
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways.expert.leftovers import Leftovers, cards_of
from bot.opponents.tramways.expert.outlook import Outlook
from bot.opponents.tramways.expert.stages import Effect

_MOST_RAIL_ICONS, _MOST_MONEY_ICONS, _MOST_STEPS = 4, 2, 3
_MOST_ICONS, _MOST_LISTED = 10, 300  # icons of a kind, and payments of a need
_PRICES, _AMOUNTS = [leisure_price(amount) for amount in range(10)], 3  # of HP at Leisure
# Rough points, for each action to come.
_ANY_CARD, _GOOD_CARD, _READY_CASH, _READY_WORKER = 0.2, 0.2, 0.03, 0.3
_STEP = 1.1  # rough points for a step of stress


class Purse(NamedTuple):
    worth: float
    hand: int
    cash: int
    hp: int
    workers: int
    step: int
    first: tuple[Payment, int] | None = None  # for the first action: its payment, and the HP that it buys


class Way(NamedTuple):
    cost: float  # roughly
    cards: int
    steps: int
    hp: int
    least_cash: int
    cash: int
    payment: Payment


def all_cards(purses: list[Purse]) -> int:
    return reduce(or_, [purse.hand for purse in purses])


@cache
def _stressed(step: int, steps: int, then: int, hard: bool) -> tuple[int, int]:
    """The step and the change in HP, after a payment's stress and then an action's."""
    tally = Tally(0, 0, 0, step, hard).stressed(steps)
    tally = tally.calmed() if then < 0 else tally.stressed(then)
    return tally.step, tally.hp


class Purses:
    """Of the cards in `pool`, no more than `room` may be played."""

    def __init__(self, outlook: Outlook, pool: int = 0, room: int = 0) -> None:
        self.outlook, self.pool, self.room = outlook, pool, room
        self.leftovers, self._cards = Leftovers(outlook, pool), outlook.view.cards
        self._tally = outlook.view.position.tallies[outlook.seat]
        self._cash = cache(outlook.cash)
        self._in_hand = cache(self._work_out_in_hand)
        self._uses = cache(self._list_uses)
        self._rails = cache(lambda cards: list(_sets(self._uses(cards), RAILS, _MOST_RAIL_ICONS)))
        self._coins = cache(lambda cards: list(_sets(self._uses(cards), MONEY, _MOST_MONEY_ICONS)))
        self.ways = cache(self._list_ways)

    def room_left(self, hand: int) -> int:
        return self.room - (self.pool & ~hand).bit_count()

    def worth(self, hand: int, cash: int, workers: int, step: int, left: int, passenger: float) -> float:
        """All but the HP, with `left` actions to come."""
        room = self.room_left(hand) if self.pool else 0
        outcome = self.leftovers.best(hand, workers, step, passenger, False, room)
        if not left:
            return outcome.worth + self._cash(max(0, cash + outcome.cash))
        ready = self._in_hand(hand) + _READY_CASH * min(cash, 15) + _READY_WORKER * (workers > 0)
        total = max(0, cash + outcome.cash)
        worth = self.outlook.dollar * total if self.outlook.last else self._cash(total)
        return outcome.worth + worth + left * ready

    def after(
        self, purses: list[Purse], left: int, most: int, need: Need, effect: Effect, passenger: float
    ) -> list[Purse]:
        """The best that an action can leave, `most` at most."""
        found: dict[tuple[int, int, int, int], tuple[int, tuple[Payment, int]]] = {}
        cards, gained = all_cards(purses), 0 if effect.card is None else 1 << effect.card
        hard, limit = self._tally.hard, self._tally.worker_limit
        for _, hand, cash, hp, workers, step, first in purses:
            if (workers := min(limit, workers + effect.workers)) < 0:
                continue
            for happiness, ways in self._offers(need, effect, cards, hand, cash):
                tries = most + 2
                for _, spent, steps, lost, least_cash, change, payment in ways:
                    if spent & ~hand or least_cash > cash or (self.pool and self.room_left(hand ^ spent) < 0):
                        continue
                    stress, strain = _stressed(step, steps, effect.steps, hard)
                    key = hand ^ spent | gained, max(0, cash + change + effect.cash), workers, stress
                    points = hp + lost + strain + happiness
                    if key not in found or points > found[key][0]:
                        found[key] = points, first or (payment, happiness)
                    if not (tries := tries - 1):
                        break
        ranked = [
            (hp + self.worth(*key, left, passenger), key, hp, first) for key, (hp, first) in found.items()
        ]
        ranked.sort(key=itemgetter(0), reverse=True)
        return [
            Purse(worth, hand, cash, hp, workers, step, first)
            for worth, (hand, cash, workers, step), hp, first in ranked[: most if left else 1]
        ]

    def _offers(
        self, need: Need, effect: Effect, cards: int, hand: int, cash: int
    ) -> Iterator[tuple[int, list[Way]]]:
        """The amounts of HP worth buying. A money icon is used only where the cash falls short."""
        if not effect.sells_hp:
            yield 0, self.ways(need, cards, False)
            return
        sure = bisect_right(_PRICES, cash) - 1
        most = bisect_right(_PRICES, cash + max([total for _, total, _ in self._coins(hand)])) - 1
        for amount in range(max(0, sure + 1 - _AMOUNTS), most + 1):
            yield amount, self.ways(Need(need.icons, 0, _PRICES[amount]), cards, amount > sure)

    def _work_out_in_hand(self, hand: int) -> float:
        if not hand:
            return 0
        card, deck = hand.bit_length() - 1, self.outlook.deck
        worth = _ANY_CARD * (1 + (self.pool >> card & 1)) + _GOOD_CARD * max(0, deck.held(card, deck.round))
        return worth + self._in_hand(hand ^ 1 << card)

    def _list_uses(self, cards: int) -> dict[str, list[Use]]:
        uses: dict[str, list[Use]] = {}
        for card in sorted(cards_of(cards), key=lambda card: self._in_hand(1 << card)):
            for slot, icon in enumerate(self._cards[card].slots):
                uses.setdefault(icon, []).append(Use(card, slot))
        return uses

    def _list_ways(self, need: Need, cards: int, coins: bool) -> list[Way]:
        """The payments, roughly the cheapest first."""
        uses = self._uses(cards)
        groups = [
            list({use.card: use for icon in group for use in uses.get(icon, ())}.values())[:_MOST_ICONS]
            for group in need.icons
        ]
        if not all(groups):
            return []
        rails = (
            [icons for icons, total, _ in self._rails(cards) if total == need.rails] if need.rails else [()]
        )
        money = [
            (icons, total)
            for icons, total, least in (self._coins(cards) if coins else [((), 0, 0)])
            if not icons or total - least < need.money
        ]
        ways = []
        for (coined, total), railed, named in islice(product(money, rails, product(*groups)), _MOST_LISTED):
            payment = named + railed + coined
            played = {use.card for use in payment}
            spent, steps, hp, fees = 0, len(payment) - len(played), 0, 0
            for card in played:
                spent |= 1 << card
                if consequence := self._cards[card].consequence:
                    steps += consequence == "stress"
                    hp -= consequence == "hp"
                    fees += self._cards[card].fee
            if steps <= _MOST_STEPS:
                cost = 2 * self._in_hand(spent) + _STEP * steps - hp + self.outlook.dollar * fees
                least_cash = max(0, need.money - total) + fees
                ways.append(Way(cost, spent, steps, hp, least_cash, total - need.money - fees, payment))
        return sorted(ways, key=itemgetter(0))


def _sets(
    uses: dict[str, list[Use]], values: dict[str, int], most: int
) -> Iterator[tuple[Payment, int, int]]:
    """Each set of up to `most` of these icons, with their total and the least of them."""
    yield (), 0, 0
    valued = [(use, values[icon]) for icon in reversed(values) for use in uses.get(icon, ())][:_MOST_ICONS]
    for size in range(1, most + 1):
        for chosen in combinations(valued, size):
            icons, amounts = zip(*chosen, strict=True)
            yield icons, sum(amounts), amounts[-1]
