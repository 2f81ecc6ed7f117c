"""The best round from here. A beam keeps runs of actions, and each run keeps its best few ways of paying."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, Deliver, Income, MainAction, Pass
from bot.games.tramways.model.cards import RAILS
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.effects import INCOME
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways.expert.leftovers import bits
from bot.opponents.tramways.expert.outlook import ACTIONS, Outlook
from bot.opponents.tramways.expert.purses import Purse, Purses, all_cards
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
    points: float = 0  # that are neither in the stage nor in the purses
    rested: bool = False  # its last action is to take $2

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
        self,
        stage: Stage,
        hand: Iterable[int],
        tally: Tally,
        actions: int,
        effort: Effort,
        *,
        rested: bool = False,
    ) -> list[Plan]:
        """The best first. `rested` is whether the seat's action before these was to take $2."""
        cards = bits(hand)
        worth = tally.hp + self.purses.worth(
            cards, tally.cash, tally.workers, tally.step, 0, stage.passenger[0]
        )
        purse = Purse(worth, cards, tally.cash, tally.hp, tally.workers, tally.step)
        plans = [Plan(stage.worth() + worth, (), stage, [purse], rested=rested)]
        for left in reversed(range(actions)):
            longer = [
                child for plan in varied(plans, effort.plans) for child in self._longer(plan, left, effort)
            ]
            plans = sorted(longer, key=lambda plan: -plan.worth)
        return plans

    def _longer(self, plan: Plan, left: int, effort: Effort) -> Iterator[Plan]:
        """The plan with one more action, after which `left` remain."""
        stage, outlook, cards = plan.stage, self.outlook, all_cards(plan.purses)
        adds = cards & self.purses.leftovers.passengers and not outlook.last
        paid = cache(partial(self.purses.after, plan.purses, left, effort.purses))

        def pay(need: Need, effect: Effect, after: Stage = stage) -> list[Purse]:
            # Rounded, so that most actions with the same need share their purses.
            return paid(need, effect, round(after.passenger[0] * 2) / 2 if adds else 0)

        def then(action: Action, after: Stage, purses: list[Purse], points: float) -> Plan:
            worth = after.worth(left) + points + purses[0].worth
            return Plan(worth, (*plan.actions, action), after, purses, points, isinstance(action, Income))

        if plan.rested and not left:
            yield then(Pass(), stage, pay(Need(), Effect()), plan.points)
        else:
            yield then(Income(), stage, pay(Need(), Effect(cash=INCOME)), plan.points)

        candidates = [
            (action, need) for action, need in stage.without_rails if self.purses.ways(need, cards, False)
        ]
        if any(purse.workers for purse in plan.purses):
            most = effort.links * (1 if plan.actions else 2)
            candidates += self._routes.best(stage, lambda need: pay(need, _BUILDING), most)
        for action, need in candidates:
            effect, points, after = stage.move(action)
            if purses := pay(need, effect, after):
                if isinstance(action, Deliver):
                    points += action.development * development_worth(outlook, left)
                    if left < ACTIONS - 1 and outlook.rivals_come_between:
                        points -= _SNATCHED * outlook.risk.get(action.square, 0)
                yield then(action, after, purses, plan.points + points)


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
