"""Paying with cards: what a set of icons costs, and which sets meet a need."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice, product
from typing import NamedTuple

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Payment, Use
from bot.games.tramways.model.cards import MONEY, RAILS, WORKER, Card
from bot.games.tramways.model.tally import Tally

_MOST_WEIGHED = 150  # sets of cards compared for a suggestion; the cheapest cards are tried first
_COUNTED = RAILS | MONEY


class Need(NamedTuple):
    icons: tuple[tuple[str, ...], ...] = ()  # one icon out of each group; no icon is in two groups
    rails: int = 0  # exactly
    money: int = 0  # in icons, cash or both


def cards_in(payment: Payment) -> list[int]:
    return list(dict.fromkeys(use.card for use in payment))


def _extras(payment: Payment) -> int:
    """How many of its icons are not the first on their card."""
    return len(payment) - len({use.card for use in payment})


class Payer:
    """A player's hand and counters."""

    def __init__(self, cards: Sequence[Card], hand: Sequence[int], tally: Tally) -> None:
        self.cards, self.hand, self.tally = cards, hand, tally
        by_worth = sorted(
            hand, key=lambda card: (cards[card].worth + 2 * bool(cards[card].consequence), card)
        )
        self.icons = {
            Use(card, slot): icon for card in by_worth for slot, icon in enumerate(cards[card].slots)
        }
        self._uses: dict[str, list[Use]] = {}
        for use, icon in self.icons.items():
            self._uses.setdefault(icon, []).append(use)
        self._rails = [(use, RAILS[icon]) for use, icon in self.icons.items() if icon in RAILS]
        self._money = [(use, MONEY[icon]) for use, icon in self.icons.items() if icon in MONEY]
        self._payable: dict[Need, bool] = {}
        self._recommended: dict[Need, list[Payment]] = {}
        self.most_rails = sum(symbols for _, symbols in self._rails)
        self.most_money = tally.cash + sum(money for _, money in self._money)

    @cached_property
    def rail_sums(self) -> list[int]:
        """The numbers of rail symbols that can be played."""
        return [symbols for symbols in range(1, self.most_rails + 1) if self.can_pay(Need(rails=symbols))]

    @cached_property
    def _worker_cards(self) -> set[int]:
        return {use.card for use in self._uses.get(WORKER, ())}

    def has(self, icon: str) -> bool:
        return icon in self._uses

    def charged(self, need: Need, payment: Payment) -> Tally:
        """The counters once the payment is made: Consequences, then stress for extra icons, then money."""
        if len(set(payment)) < len(payment) or any(use not in self.icons for use in payment):
            raise Illegal("icons-not-in-hand")
        icons = [self.icons[use] for use in payment]
        rest = [icon for icon in icons if icon not in _COUNTED]
        if len(rest) != len(need.icons) or any(set(group).isdisjoint(rest) for group in need.icons):
            raise Illegal("wrong-icons")
        if sum(RAILS.get(icon, 0) for icon in icons) != need.rails:
            raise Illegal("wrong-rail-count")
        money = [MONEY[icon] for icon in icons if icon in MONEY]
        if money and sum(money) - min(money) >= need.money:
            raise Illegal("needless-money-icon")
        cash = max(0, need.money - sum(money))
        if cash + self._fees(payment) > self.tally.cash:
            raise Illegal("too-little-cash")
        return self.after(need, payment)

    def after(self, need: Need, payment: Payment) -> Tally:
        """As `charged`, for a payment that is known to be legal."""
        tally, played = self.tally, {use.card for use in payment}
        for card in played:
            tally = tally.after_consequence(self.cards[card])
        tally = tally.stressed(len(payment) - len(played))
        if not need.money:
            return tally
        return tally.plus(cash=sum(MONEY.get(self.icons[use], 0) for use in payment) - need.money)

    def can_pay(self, need: Need) -> bool:
        if need not in self._payable:
            self._payable[need] = next(self.payments(need), None) is not None
        return self._payable[need]

    def payments(self, need: Need, including: Payment = ()) -> Iterator[Payment]:
        """Every legal payment that goes on from these icons, each once."""
        for icons in self._one_of_each(need, including):
            yield from self._completions(need, icons)

    def addable(self, need: Need, chosen: Payment, uses: set[Use]) -> set[Use]:
        """Which of these icons some legal payment adds to those chosen."""
        found = set(chosen)
        for use in uses:
            if use not in found:
                found.update(next(self.payments(need, (*chosen, use)), ()))
        return found - set(chosen)

    def some_payments(self, need: Need, most: int) -> Iterator[Payment]:
        """About this many at most, of the cheapest cards, and at least one for each choice of icons."""
        choices = self._one_of_each(need, ())
        for icons in choices:
            yield from islice(self._completions(need, icons), most // len(choices) or 1)

    def suggestions(self, need: Need) -> list[Payment]:
        """The few sensible payments: the best all round, then the calmest and the one of fewest cards."""
        return self._few(self._cheapest_first(need))

    def recommendations(self, need: Need) -> list[Payment]:
        """The suggestions, for a person who may confirm the first unread.

        At no more stress, HP or cash than the best all round, that one avoids Consequences if it can, then
        keeps a worker card, and then a dollar.
        """
        if need not in self._recommended:
            suggested = self._few(payments := self._cheapest_first(need))
            if any(self._drawbacks(need, suggested[0])):
                best = self._without_drawbacks(need, payments)
                suggested = [best, *(way for way in suggested if self._faces(way) != self._faces(best))]
            self._recommended[need] = suggested
        return self._recommended[need]

    def cost(self, need: Need, payment: Payment) -> float:
        """Roughly what a payment costs, in points."""
        before, after = self.tally, self.after(need, payment)
        return (
            (after.step - before.step) * 1.5
            + (after.stress - before.stress) * 0.4
            + (before.hp - after.hp)
            + (before.cash - after.cash) * 0.35
            + sum(0.5 + 0.4 * self.cards[card].worth for card in cards_in(payment))
        )

    def _few(self, cheapest_first: list[Payment]) -> list[Payment]:
        if not cheapest_first:
            return []
        calmest = min(cheapest_first, key=_extras)
        smallest = min(cheapest_first, key=lambda payment: len(cards_in(payment)))
        by_cards: dict[frozenset[tuple[Card, int]], Payment] = {}
        for payment in (cheapest_first[0], calmest, smallest, *cheapest_first[1:3]):
            by_cards.setdefault(self._faces(payment), payment)
        return list(by_cards.values())

    def _faces(self, payment: Payment) -> frozenset[tuple[Card, int]]:
        """The cards that it spends, where like cards are not told apart."""
        return frozenset(Counter(self.cards[card] for card in cards_in(payment)).items())

    def _cheapest_first(self, need: Need) -> list[Payment]:
        return sorted(
            self.some_payments(need, _MOST_WEIGHED), key=lambda way: (self.cost(need, way), _extras(way), way)
        )

    def _without_drawbacks(self, need: Need, payments: list[Payment]) -> Payment:
        usual = self.after(need, payments[0])
        as_cheap = [
            payment
            for payment in self._sparing_payments(need, usual).union(payments)
            for after in [self.after(need, payment)]
            if after.step <= usual.step and after.hp >= usual.hp and after.cash >= usual.cash
        ]
        return min(as_cheap, key=lambda way: (self._drawbacks(need, way), self.cost(need, way), way))

    def _drawbacks(self, need: Need, payment: Payment) -> tuple[int, ...]:
        """Its Consequences, and whether it leaves no worker card, and no cash, where there was some."""
        played = {use.card for use in payment}
        consequences = [self.cards[card].consequence for card in played]
        return (
            consequences.count("hp") + consequences.count("stress"),
            self._fees(payment),
            bool(self._worker_cards) and self._worker_cards <= played,
            self.tally.cash > self.after(need, payment).cash == 0,
        )

    def _sparing_payments(self, need: Need, usual: Tally) -> set[Payment]:
        """Payments with a worker card or a dollar set aside, which the cheapest cards alone may not show."""
        hands = [[card for card in self.hand if card != kept] for kept in self._worker_cards]
        payers = [Payer(self.cards, hand, self.tally) for hand in hands]
        if self.tally.cash and not usual.cash:
            payers += [Payer(self.cards, hand, self.tally.plus(cash=-1)) for hand in (self.hand, *hands)]
        return {payment for payer in payers for payment in payer.some_payments(need, _MOST_WEIGHED)}

    def _fees(self, payment: Payment) -> int:
        return sum([self.cards[card].fee for card in {use.card for use in payment}])

    def _one_of_each(self, need: Need, including: Payment) -> list[Payment]:
        """`including`, with each choice of an icon from the groups that it leaves open."""
        if need.rails > self.most_rails or need.money > self.most_money:
            return []
        named = [self.icons[use] for use in including if self.icons[use] not in _COUNTED]
        groups = [group for group in need.icons if not any(icon in group for icon in named)]
        if len(groups) + len(named) != len(need.icons):
            return []
        uses = [
            [use for icon in dict.fromkeys(group) for use in self._uses.get(icon, ())] for group in groups
        ]
        return [including + icons for icons in product(*uses)]

    def _completions(self, need: Need, chosen: Payment) -> Iterator[Payment]:
        """Each way to add the rails and the money."""
        if not (need.rails or need.money):
            if len(chosen) == len(need.icons) and self._fees(chosen) <= self.tally.cash:
                yield tuple(sorted(chosen))
            return
        if need.rails and next(self._adding_up(self._money, need.money, chosen, in_cash=True), None) is None:
            return  # rails only add fees, so no choice of them would help
        for railed in self._adding_up(self._rails, need.rails, chosen, in_cash=False):
            paid = self._adding_up(self._money, need.money, railed, in_cash=True) if need.money else (railed,)
            for payment in paid:
                yield tuple(sorted(payment))

    def _adding_up(
        self, icons: list[tuple[Use, int]], wanted: int, base: Payment, *, in_cash: bool
    ) -> Iterator[Payment]:
        """Rails add up exactly. Money may be made up in cash, or get change if no icon could be left out.

        No dead end is entered twice, so the time to each payment does not grow with the number of subsets.
        """
        played = {use.card for use in base}
        given = [value for use, value in icons if use in base]
        cash = self.tally.cash - self._fees(base)
        if not wanted:
            return iter([base] if cash >= 0 and not given else ())
        spare, dead = [entry for entry in icons if entry[0] not in base], set()
        most_from = list(accumulate(value for _, value in reversed(spare)))[::-1]

        def going_on(chosen: Payment, first: int, total: int, least: int, cash: int) -> Iterator[Payment]:
            state = first, total, least, cash
            if cash < 0 or state in dead or (total - least >= wanted if in_cash else total > wanted):
                return
            if found := total + cash * in_cash >= wanted:
                yield chosen
            for index in range(first, len(spare)) if total < wanted else ():
                if total + most_from[index] + cash * in_cash < wanted:
                    break
                use, value = spare[index]
                # A card's icons lie together, so only the one before can have paid its Consequence.
                paid = use.card in played or (first and use.card == chosen[-1].card)
                left = cash if paid else cash - self.cards[use.card].fee
                for payment in going_on((*chosen, use), index + 1, total + value, min(least, value), left):
                    found = True
                    yield payment
            if not found:
                dead.add(state)

        return going_on(base, 0, sum(given), min(given, default=max(_COUNTED.values())), cash)
