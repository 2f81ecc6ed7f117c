"""The best round from here. A beam keeps runs of actions, and each run keeps its best few ways of paying."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Action, Build, Construct, Deliver, Income, MainAction, Pass
from bot.games.tramways.model.cards import RAILS
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.effects import INCOME
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways.expert.leftovers import bits
from bot.opponents.tramways.expert.outlook import ACTIONS, Outlook
from bot.opponents.tramways.expert.purses import Purse, Purses
from bot.opponents.tramways.expert.routes import Routes
from bot.opponents.tramways.expert.stages import Effect, Stage, development_worth

_BUILDING = Effect(workers=-1)
_SPARE_SYMBOLS = 1  # for a card that may yet come into the hand
_SNATCHED = 2.5  # points lost if a rival takes the passenger that a later action was to carry


class Effort(NamedTuple):
    plans: int  # kept from one action to the next
    purses: int  # kept for each
    links: int  # weighed at each step


class Plan(NamedTuple):
    worth: float
    actions: tuple[Action, ...]  # without payments
    stage: Stage
    purses: list[Purse]
    points: float = 0

    @property
    def first(self) -> Action:
        action, paying = self.actions[0], self.purses[0].first
        if paying is None or not isinstance(action, MainAction):
            return action
        action = replace(action, payment=tuple(sorted(paying[0])))
        return replace(action, happiness=paying[1]) if isinstance(action, Deliver) else action


class Search:
    """Its searches share what they find. Of the cards in `pool`, no more than `room` may be played."""

    def __init__(self, outlook: Outlook, pool: Iterable[int] = (), room: int = 0) -> None:
        self.outlook, self.purses = outlook, Purses(outlook, bits(pool), room)
        view = outlook.view
        self.root = Stage(outlook, view.position)
        icons = [icon for card in (*view.me.hand, *pool) for icon in view.cards[card].icons]
        self._routes = Routes(sum([RAILS.get(icon, 0) for icon in icons]) + _SPARE_SYMBOLS)

    def plans(
        self, stage: Stage, hand: Iterable[int], tally: Tally, actions: int, effort: Effort, *, rested: bool = False
    ) -> list[Plan]:
        """The best first. `rested` is whether the seat has had the $2 of its second pass."""
        counters = bits(hand), tally.cash, tally.workers, tally.step
        worth = tally.hp + self.purses.worth(*counters, 0, stage.passenger[0])
        purse = Purse(worth, counters[0], tally.cash, tally.hp, tally.workers, tally.step)
        plans = [Plan(stage.worth() + worth, (), stage, [purse])]
        for left in reversed(range(actions)):
            longer = [
                child
                for plan in varied(plans, effort.plans)
                for child in self._longer(plan, left, effort, plan.actions[-1] == Income() if plan.actions else rested)
            ]
            plans = sorted(longer, key=lambda plan: -plan.worth)
        return plans

    def _longer(self, plan: Plan, left: int, effort: Effort, rested: bool) -> Iterator[Plan]:
        """The plan with one more action, after which `left` remain."""
        stage, paid = plan.stage, dict[tuple[Need, Effect, float], list[Purse]]()
        cards = 0
        for purse in plan.purses:
            cards |= purse.hand
        adds = cards & self.purses.leftovers.passengers and not self.outlook.last

        def pay(need: Need, effect: Effect, after: Stage) -> list[Purse]:
            key = need, effect, round(after.passenger[0] * 2) / 2 if adds else 0
            if key not in paid:
                paid[key] = self.purses.after(plan.purses, need, effect, left, key[2], effort.purses)
            return paid[key]

        idle = rested and not left
        purses = pay(Need(), Effect(cash=0 if idle else INCOME), stage)
        worth = stage.worth(left) + plan.points + purses[0].worth
        yield Plan(worth, (*plan.actions, Pass() if idle else Income()), stage, purses, plan.points)

        candidates = [
            (action, need)
            for action, need in stage.without_rails
            if self.purses.ways(need, cards, False)
        ]
        for joining in (True, False) if any(purse.workers for purse in plan.purses) else ():
            ranked = [
                (worth + purses[0].worth, route, need)
                for worth, route, need in self._routes.at(stage, joining=joining)
                if (purses := pay(need, _BUILDING, stage))
            ]
            ranked.sort(key=lambda entry: -entry[0])
            pairs: Counter[frozenset[int]] = Counter()
            for _, route, need in ranked:
                if pairs.total() == effort.links * (1 if plan.actions else 2):
                    break
                if pairs[pair := frozenset((route.home, route.end))] < 2:
                    with suppress(Illegal):
                        if stage.actor.need(action := Build(route.path)) == need:
                            candidates.append((action, need))
                            pairs[pair] += 1
            if pairs.total():
                break

        for action, need in candidates:
            effect, points, after = stage.move(action)
            if purses := pay(need, effect, after):
                points += plan.points
                if isinstance(action, Deliver):
                    points += action.development * development_worth(self.outlook, left)
                    if left < ACTIONS - 1 and self.outlook.rivals_come_between:
                        points -= _SNATCHED * self.outlook.risk.get(action.square, 0)
                yield Plan(after.worth(left) + points + purses[0].worth, (*plan.actions, action), after, purses, points)



def varied(plans: list[Plan], width: int) -> list[Plan]:
    """The best plans, without the same actions in another order, and not all of the same kinds."""
    kept: dict[object, Plan] = {}
    kinds: Counter[object] = Counter()
    for plan in plans:
        kind, actions = tuple(map(type, plan.actions)), frozenset(plan.actions)
        if actions not in kept and kinds[kind] < (width + 2) // 3:
            kept[actions] = plan
            kinds[kind] += 1
            if len(kept) == width:
                break
    return list(kept.values())
