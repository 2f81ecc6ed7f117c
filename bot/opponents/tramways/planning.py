"""The round's actions and its Administration, planned together. Rivals are taken to stand still."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, Construct, Deliver, Income, MainAction, Pass, Payment
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.effects import INCOME, Actor
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways import candidates
from bot.opponents.tramways.administration import AdministrationPlanner
from bot.opponents.tramways.evaluation import network
from bot.opponents.tramways.forecast import Forecast

_LONGEST_LINK, _ROUTES_FROM_A_PLACE, _ROUTES_ELSEWHERE = 6, 4, 12
_PAYMENTS_WEIGHED, _PAYMENTS_KEPT = 40, 2
_ANY_CARD, _GOOD_CARD = 0.15, 0.12  # points for a card still in hand, for each action to come
_DEVELOPMENT = 1.5  # points for a card not yet seen


class RoundPlan(NamedTuple):
    worth: float
    actions: tuple[Action, ...]
    position: Position
    hand: tuple[int, ...]
    gained: float = 0  # the worth of the cards that it adds to the deck


class Planner:
    def __init__(self, forecast: Forecast) -> None:
        self.view, self.seat, self.forecast = forecast.view, forecast.seat, forecast
        self.administration = AdministrationPlanner(forecast)
        self._hand_worth = cache(self._work_out_hand_worth)

    def best(self, hand: tuple[int, ...], actions: int, width: int) -> RoundPlan:
        """A beam search: only `width` plans go on from each action to the next."""
        plans = [RoundPlan(0, (), self.view.position, hand)]
        for left in reversed(range(actions)):
            longer = [child for plan in plans for child in self._longer(plan, left)]
            plans = _varied(sorted(longer, key=lambda plan: -plan.worth), width)
        return plans[0]

    def _longer(self, plan: RoundPlan, left: int) -> Iterator[RoundPlan]:
        """The plan with one more action, after which `left` remain."""
        actor = Actor(self.view.edition, plan.position, self.seat, plan.hand)
        had_income = not left and (plan.actions[-1] == Income() if plan.actions else self.view.took_income)
        rested = plan.position.giving(self.seat, cash=0 if had_income else INCOME)
        worth = self.forecast.board(rested) + self._hand_worth(plan.hand, rested.tallies[self.seat], left)
        rest = Pass() if had_income else Income()
        yield RoundPlan(worth + plan.gained, (*plan.actions, rest), rested, plan.hand, plan.gained)

        payments: dict[Need, list[tuple[Payment, Position, tuple[int, ...]]]] = {}
        for action in self._main_actions(actor):
            if (need := actor.need(action)) not in payments:
                payments[need] = self._payments(actor, need, left)
            board, gained = None, plan.gained + self._cards_gained(action)
            for payment, paid, kept in payments[need]:
                after = actor.effect(action, paid)
                board = self.forecast.board(after) if board is None else board
                hand = (*kept, action.tile) if isinstance(action, Construct) else kept
                worth = board + gained + self._hand_worth(hand, after.tallies[self.seat], left)
                yield RoundPlan(worth, (*plan.actions, replace(action, payment=payment)), after, hand, gained)

    def _main_actions(self, actor: Actor) -> Iterator[MainAction]:
        """Links are looked for elsewhere only if none can join the seat's network."""
        if actor.tally.workers and actor.payer.most_rails:
            homes = network(actor.town, self.seat)
            joining = list(candidates.links(actor, _LONGEST_LINK, _ROUTES_FROM_A_PLACE, homes))
            yield from joining or islice(candidates.links(actor), _ROUTES_ELSEWHERE if homes else None)
        yield from candidates.without_rails(actor, self.view.development_left)

    def _payments(
        self, actor: Actor, need: Need, left: int
    ) -> list[tuple[Payment, Position, tuple[int, ...]]]:
        """The best few, each with the position once it is made and the cards that it leaves."""
        ways: dict[tuple[tuple[int, ...], Tally], Payment] = {}
        for payment in actor.payer.some_payments(need, _PAYMENTS_WEIGHED):
            spent = {use.card for use in payment}
            kept = tuple([card for card in actor.payer.hand if card not in spent])
            ways.setdefault((kept, actor.payer.after(need, payment)), payment)
        best = sorted(ways, key=lambda way: -self._hand_worth(*way, left))[: _PAYMENTS_KEPT + (left > 0)]
        return [
            (ways[kept, tally], actor.position.with_tally(self.seat, tally), kept) for kept, tally in best
        ]

    def _work_out_hand_worth(self, hand: tuple[int, ...], tally: Tally, left: int) -> float:
        """The worth of a hand and counters, with this many actions to come."""
        worth = self.administration.worth(hand, tally, acting=left > 0)
        if left:
            worth += left * sum([_ANY_CARD + _GOOD_CARD * self.forecast.card(card) for card in hand])
        return worth

    def _cards_gained(self, action: MainAction) -> float:
        if isinstance(action, Construct):
            return self.forecast.owning(action.tile)
        return _DEVELOPMENT * self.forecast.soon * (isinstance(action, Deliver) and action.development)


def _varied(plans: list[RoundPlan], width: int) -> list[RoundPlan]:
    """The best plans, without the same actions in another order, and not all of the same kinds."""
    kept: dict[float, RoundPlan] = {}
    kinds: Counter[tuple[type, ...]] = Counter()
    for plan in plans:
        kind, worth = tuple(map(type, plan.actions)), round(plan.worth, 6)
        if worth not in kept and kinds[kind] < (width + 2) // 3:
            kept[worth] = plan
            kinds[kind] += 1
            if len(kept) == width:
                break
    return list(kept.values())
