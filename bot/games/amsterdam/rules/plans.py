"""Playing a plan: of its wishes, the first that can be done is done."""

from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import WILD, shown
from bot.games.amsterdam.model.plans import Plan
from bot.games.amsterdam.rules.claims import Claimant, in_words
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.plan_payments import sparing_payment
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.rules.wishes import last_turn, open_lane, turns_left, wish_obstacle
from bot.games.interface import Followed, Report

_LAST_TURN = "That was its last turn."


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    if view.turns_left is not None:
        return _followed(None, None, "Your plan lapsed, since the last round had begun.")
    if not turns_left(view, plan):
        return _followed(None, None, "Your plan lapsed, since its turns were over.")
    if view.me.offer:
        return _followed(None, plan)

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
    lapsed = (
        "Your plan could not draw a second card, so it lapsed."
        if view.second_card
        else "Nothing in your plan could be done, so it lapsed."
    )
    return _followed(None, None, " ".join([lapsed, *dict.fromkeys(obstacles)]))


def _draw(view: View, plan: Plan, draw: DrawCard) -> Followed[Action, Plan]:
    report = (
        "Your plan drew a card from the deck."
        if draw.face_up is None
        else f"Your plan drew a face-up {shown(draw.face_up)} card."
    )
    cards = view.deck + view.discards + sum(card not in (WILD, None) for card in view.row)
    ends_turn = view.second_card or draw.face_up == WILD or cards == 1
    if ends_turn and turns_left(view, plan) == 1:
        return _followed(draw, None, f"{report} {_LAST_TURN}")
    return _followed(draw, plan, report)


def _claim(view: View, plan: Plan, lane: Lane) -> Followed[Action, Plan]:
    after = _having_claimed(view.claimant, lane)
    routes = {wish: x for wish in plan.wishes if isinstance(wish, int) and (x := open_lane(after, wish))}
    payment = sparing_payment(view.claimant, lane, list(dict.fromkeys(routes.values())))
    claim = Claim(lane.number, payment)
    report = f"Your plan claimed {view.board.between(lane)} with {in_words(payment, lane.length)}."
    if after.carts <= LAST_ROUND_CARTS:
        ending = "That began the last round, so it lapsed."
    elif turns_left(view, plan) == 1:
        ending = _LAST_TURN
    elif not routes:
        ending = "It had no other route left to claim, so it lapsed."
    else:
        rest = tuple(wish for wish in plan.wishes if isinstance(wish, DrawCard) or wish in routes)
        return _followed(claim, replace(plan, wishes=rest), report)
    return _followed(claim, None, f"{report} {ending}")


def _having_claimed(claimant: Claimant, lane: Lane) -> Claimant:
    """As it will be, but for the cards."""
    owners = list(claimant.owners)
    owners[lane.number] = claimant.seat
    return replace(claimant, owners=owners, carts=claimant.carts - lane.length)


def _followed(action: Action | None, plan: Plan | None, report: str = "") -> Followed[Action, Plan]:
    return Followed(action, plan, (Report(report),) if report else ())
