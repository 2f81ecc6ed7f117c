"""How often a four-player table waits on a person, without plans and with them.

Everyone plays like `normal`. A planner saves, after each of their turns, what they would do if it were
their turn then: in Amsterdam that one move, with the deck to fall back on if it is a draw; in Tramways a
budget of $1, the Auction cards by worth, and nothing in Administration when no card is worth playing.
"""

from random import Random

from msgspec.structs import replace

from bot.catalog import GAMES
from bot.games.amsterdam.model.actions import Claim, DrawCard
from bot.games.amsterdam.rules import plans as amsterdam_plans
from bot.games.tramways.menus.planning import coming
from bot.games.tramways.model.actions import Pass
from bot.games.tramways.model.phases import Phase
from tests.games.walks import new_game

GAMES_PLAYED = 20


def amsterdam_plan(view, choose):
    action = choose(replace(view, second_card=False), Random(0))
    if isinstance(action, DrawCard):
        return amsterdam_plans.Plan(tuple(dict.fromkeys((action, DrawCard(None)))), 1)
    return amsterdam_plans.Plan((action.lane,), 1) if isinstance(action, Claim) else None


def tramways_plan(view, choose):
    ranked = tuple(sorted(view.showing, key=lambda card: -view.cards[card].worth))
    orders = []
    for order in coming(view):
        if order.phase in (Phase.AUCTION, Phase.CARDS):
            orders.append(replace(order, budget=1, cards=ranked))
        elif (
            order.phase is Phase.ADMINISTRATION and view.phase is Phase.SECOND_PASS and not view.actions_left
        ):
            idle = choose(replace(view, phase=Phase.ADMINISTRATION, developing=False), Random(0)) == Pass()
            orders += [order] * idle
    return tuple(orders) or None


def count_waits(key, number, planner):
    rules, choose = GAMES[key].rules, GAMES[key].opponents["normal"]
    state, plans, asked = new_game(key, 4, number), {}, set()
    while seats := rules.to_act(state):
        seat, turn, action = seats[0], rules.turn(state), None
        if plans.get(seat) and (seat, turn) not in asked:
            followed = rules.follow_plan(rules.view(state, seat), plans[seat])
            action, plans[seat] = followed.action, followed.plan
        if action is None:
            asked.add((seat, turn))
        rules.apply(state, seat, action or choose(rules.view(state, seat), Random(0)))
        if planner and action is None and rules.to_act(state) and seat not in rules.to_act(state):
            plans[seat] = planner(rules.view(state, seat), choose)
    return len(asked)


def waits():
    yield "| Game | Waits without plans | With plans |"
    yield "| --- | --- | --- |"
    for key, planner in (("amsterdam", amsterdam_plan), ("tramways", tramways_plan)):
        means = [
            sum(count_waits(key, n, way) for n in range(GAMES_PLAYED)) / GAMES_PLAYED
            for way in (None, planner)
        ]
        yield f"| {GAMES[key].title} | {means[0]:.0f} | {means[1]:.0f} |"
