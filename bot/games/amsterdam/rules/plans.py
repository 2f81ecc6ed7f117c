"""Playing a plan: of its wishes, the first that can be done is done."""

from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.model.plans import Ending, Plan
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.plan_payments import sparing_payment
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.rules.wishes import last_turn, open_lane, turns_left, wish_obstacle
from bot.games.interface import Followed, Report


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    if view.turns_left is not None:
        return Followed(None, None, (Report("last-round"),))
    if not turns_left(view, plan):
        return Followed(None, None, (Report("turns-over"),))
    if view.me.offer:
        return Followed(None, plan)

    plan = replace(plan, last_turn=last_turn(view, plan))
    wishes = plan.wishes
    if view.second_card:
        wishes = (*(wish for wish in wishes if isinstance(wish, DrawCard)), DrawCard(None))
    obstacles = []
    for wish in wishes:
        if obstacle := wish_obstacle(view, wish):
            obstacles.append(obstacle)
        elif isinstance(wish, DrawCard):
            return _draw(view, plan, wish)
        elif lane := open_lane(view.claimant, wish):
            return _claim(view, plan, lane)
    values = tuple(int(value) for obstacle in dict.fromkeys(obstacles) for value in obstacle)
    return Followed(
        None, None, (Report("no-second-card" if view.second_card else "nothing-possible", values),)
    )


def _draw(view: View, plan: Plan, draw: DrawCard) -> Followed[Action, Plan]:
    cards = view.deck + view.discards + sum(card not in (WILD, None) for card in view.row)
    ends_turn = view.second_card or draw.face_up == WILD or cards == 1
    ending = Ending.LAST_TURN if ends_turn and turns_left(view, plan) == 1 else Ending.NONE
    code, card = ("drew-blind", ()) if draw.face_up is None else ("drew-face-up", (draw.face_up,))
    return Followed(draw, None if ending else plan, (Report(code, (*card, ending.value)),))


def _claim(view: View, plan: Plan, lane: Lane) -> Followed[Action, Plan]:
    after = view.claimant.having_claimed(lane)
    routes = {wish: x for wish in plan.wishes if isinstance(wish, int) and (x := open_lane(after, wish))}
    payment = sparing_payment(view.claimant, lane, list(dict.fromkeys(routes.values())))
    if after.carts <= LAST_ROUND_CARTS:
        ending = Ending.LAST_ROUND
    elif turns_left(view, plan) == 1:
        ending = Ending.LAST_TURN
    else:
        ending = Ending.NONE if routes else Ending.NO_ROUTE_LEFT
    rest = tuple(wish for wish in plan.wishes if isinstance(wish, DrawCard) or wish in routes)
    report = Report("claimed", (lane.number, payment.colour, payment.wilds, ending.value))
    return Followed(Claim(lane.number, payment), None if ending else replace(plan, wishes=rest), (report,))
