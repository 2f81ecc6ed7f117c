"""Paying with cards: what a set of icons costs, and which sets meet a need."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from bot.games.refusal import Refused
from bot.games.tramways.actions import Payment, Use
from bot.games.tramways.cards import MONEY, RAILS, Card
from bot.games.tramways.tally import Tally

_MOST_WEIGHED = 150  # sets of cards compared for a suggestion; the cheapest cards are tried first


class Need(NamedTuple):
    icons: tuple[tuple[str, ...], ...] = ()  # one icon out of each group; no icon is in two groups
    rails: int = 0  # exactly
    money: int = 0  # in icons, cash or both


def cards_in(payment: Payment) -> list[int]:
    return list(dict.fromkeys(use.card for use in payment))


class Purse:
    """A player's hand and counters."""

    def __init__(self, cards: Sequence[Card], hand: Sequence[int], tally: Tally) -> None:
        self.cards, self.hand, self.tally = cards, hand, tally
        by_worth = sorted(
            hand, key=lambda card: (cards[card].worth + 2 * bool(cards[card].consequence), card)
        )
        self.icons = {
            Use(card, slot): icon for card in by_worth for slot, icon in enumerate(cards[card].slots)
        }
        self._rails = [(use, RAILS[icon]) for use, icon in self.icons.items() if icon in RAILS]
        self._money = [(use, MONEY[icon]) for use, icon in self.icons.items() if icon in MONEY]
        self._payable: dict[Need, bool] = {}
        self.most_rails = sum(symbols for _, symbols in self._rails)
        self.most_money = tally.cash + sum(money for _, money in self._money)

    @cached_property
    def rail_sums(self) -> list[int]:
        """The numbers of rail symbols that can be played."""
        return [symbols for symbols in range(1, self.most_rails + 1) if self.can_pay(Need(rails=symbols))]

    def has(self, icon: str) -> bool:
        return icon in self.icons.values()

    def charged(self, need: Need, payment: Payment) -> Tally:
        """The counters once the payment is made: Consequences, then stress for extra icons, then money."""
        if len(set(payment)) < len(payment) or any(use not in self.icons for use in payment):
            raise Refused("Pay with icons from your hand, each once.")
        icons = [self.icons[use] for use in payment]
        rest = [icon for icon in icons if icon not in RAILS and icon not in MONEY]
        if len(rest) != len(need.icons) or any(set(group).isdisjoint(rest) for group in need.icons):
            raise Refused("Those are not the icons that this needs.")
        if sum(RAILS.get(icon, 0) for icon in icons) != need.rails:
            raise Refused(
                f"This takes exactly {need.rails} rail symbols, and every symbol played must be used."
            )
        money = [MONEY[icon] for icon in icons if icon in MONEY]
        if money and sum(money) - min(money) >= need.money:
            raise Refused("One of those money icons is not needed.")
        cash = max(0, need.money - sum(money))
        if cash + self._fees(payment) > self.tally.cash:
            raise Refused("You do not have the cash for that, with its cards' Consequences.")
        tally, played = self.tally, cards_in(payment)
        for card in played:
            tally = tally.after_consequence(self.cards[card])
        return tally.stressed(len(payment) - len(played)).plus(cash=sum(money) - need.money)

    def can_pay(self, need: Need) -> bool:
        if need not in self._payable:
            self._payable[need] = next(self.payments(need), None) is not None
        return self._payable[need]

    def payments(self, need: Need) -> Iterator[Payment]:
        """Every legal payment, each once."""
        groups = [[use for use, icon in self.icons.items() if icon in group] for group in need.icons]
        if not all(groups) or need.rails > self.most_rails or need.money > self.most_money:
            return
        for rails in self._adding_up(self._rails, need.rails, ()):
            for icons in self._one_of_each(groups, rails):
                yield from self._with_money(self._money if need.money else [], need.money, icons, 0, 0)

    def suggestions(self, need: Need) -> list[Payment]:
        """The few sensible payments: the best all round, then the calmest and the one of fewest cards."""
        weighed = [
            (self.burden(need, payment), len(payment) - len(cards_in(payment)), payment)
            for payment in islice(self.payments(need), _MOST_WEIGHED)
        ]
        weighed.sort()
        picks = [
            *weighed[:1],
            *sorted(weighed, key=lambda entry: entry[1])[:1],
            *sorted(weighed, key=lambda entry: len(cards_in(entry[2])))[:1],
            *weighed[1:3],
        ]
        by_cards: dict[frozenset[int], Payment] = {}
        for _, _, payment in picks:
            by_cards.setdefault(frozenset(cards_in(payment)), payment)
        return list(by_cards.values())

    def burden(self, need: Need, payment: Payment) -> float:
        """Roughly what a payment costs, in points."""
        before, after = self.tally, self.charged(need, payment)
        return (
            (after.step - before.step) * 1.5
            + (after.stress - before.stress) * 0.4
            + (before.hp - after.hp)
            + (before.cash - after.cash) * 0.35
            + sum(0.5 + 0.4 * self.cards[card].worth for card in cards_in(payment))
        )

    def _fees(self, payment: Payment) -> int:
        return sum(self.cards[card].fee for card in {use.card for use in payment})

    def _adding_up(self, rails: list[tuple[Use, int]], left: int, chosen: Payment) -> Iterator[Payment]:
        if left == 0:
            yield chosen
        if not 0 < left <= sum(symbols for _, symbols in rails):
            return
        for index, (use, symbols) in enumerate(rails):
            if symbols <= left and self._fees(more := (*chosen, use)) <= self.tally.cash:
                yield from self._adding_up(rails[index + 1 :], left - symbols, more)

    def _one_of_each(self, groups: list[list[Use]], chosen: Payment) -> Iterator[Payment]:
        if not groups:
            yield chosen
            return
        for use in groups[0]:
            yield from self._one_of_each(groups[1:], (*chosen, use))

    def _with_money(
        self, money: list[tuple[Use, int]], price: int, chosen: Payment, total: int, least: int
    ) -> Iterator[Payment]:
        if total and total - least >= price:
            return
        if max(0, price - total) + self._fees(chosen) <= self.tally.cash:
            yield tuple(sorted(chosen))
        for index, (use, value) in enumerate(money):
            yield from self._with_money(
                money[index + 1 :], price, (*chosen, use), total + value, min(least or value, value)
            )
