"""A steady player: it works towards its contracts, and spends spare carts on points and merchandise."""

from collections.abc import Sequence
from random import Random

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import joined_by, joins, networks
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.planning import (
    Plan,
    bonus_gain,
    merchandise_worth,
    plan_for,
    shortfall,
    turns_needed,
    turns_to_go,
    worth,
)

_CARTS_FOR_MORE_CONTRACTS = 6
_TURNS_FOR_MORE_CONTRACTS = 6
_FULL_HAND = 10


def choose(view: View, chance: Random) -> Action:
    if view.me.offer:
        return _keep(view)
    if view.turns_left is not None and not view.second_card:
        return _last_claim(view) or safe_move(view)

    plan = plan_for(view, view.me.contracts)
    extra = _extra_lane(view, plan)
    if not view.second_card:
        if claim := _planned_claim(view, plan):
            return claim
        if _wants_contracts(view, plan):
            return DrawContracts()
        if claim := _extra_claim(view, plan, extra):
            return claim
    return _draw(view, plan.lanes or ([extra] if extra else []), chance) or safe_move(view)


def _keep(view: View) -> Keep:
    def overall_worth(kept: tuple[int, ...]) -> float:
        held = (*view.me.contracts, *kept)
        plan = plan_for(view, held)
        slack = turns_to_go(view) - 1 - turns_needed(plan.lanes, view.me.hand)
        odds = min(0.95, max(0, 0.6 + 0.12 * slack - 0.01 * plan.spaces)) if plan.lanes else 1
        points = [view.board.contracts[contract].points for contract in held]
        in_reach = sum(view.board.contracts[contract].points for contract in plan.contracts)
        return 2 * odds * in_reach - sum(points) - 0.4 * plan.spaces

    first, second = view.me.offer
    return Keep(max([(first,), (second,), (first, second)], key=overall_worth))


def _wants_contracts(view: View, plan: Plan) -> bool:
    return (
        view.contracts > 1
        and not plan.lanes
        and view.claimant.carts >= _CARTS_FOR_MORE_CONTRACTS
        and turns_to_go(view) >= _TURNS_FOR_MORE_CONTRACTS
    )


def _planned_claim(view: View, plan: Plan) -> Claim | None:
    claimant = view.claimant
    for lane in sorted(plan.lanes, key=lambda lane: (lane.twin is not None, -lane.length)):
        if claimant.obstacle(lane):
            continue
        rest = [other for other in plan.lanes if other is not lane]
        payment = _best_payment(view, lane, rest)
        if not _ends_too_soon(view, lane, payment, rest):
            return Claim(lane.number, payment)
    return None


def _extra_lane(view: View, plan: Plan) -> Lane | None:
    """The best use of the carts that the plan leaves over."""
    claimant, merchandise = view.claimant, merchandise_worth(view)
    spare, turns = claimant.carts - plan.spaces, turns_to_go(view)
    planned = {lane.route for lane in plan.lanes}
    rates = {
        lane: worth(lane, merchandise) / (needed + lane.length / 2)
        for lane in view.board.lanes
        if lane.length <= spare
        and lane.route not in planned
        and not claimant.barred(lane)
        and (needed := turns_needed([lane], view.me.hand)) <= turns
    }
    return max(rates, key=rates.__getitem__, default=None)


def _extra_claim(view: View, plan: Plan, lane: Lane | None) -> Claim | None:
    claimant = view.claimant
    if sum(view.me.hand) >= _FULL_HAND and (lane is None or claimant.obstacle(lane)):
        # The cards it waits for may all be in other hands.
        fitting = [lane for lane in claimant.claimable() if lane.length <= claimant.carts - plan.spaces]
        lane = max(fitting, key=lambda lane: worth(lane, merchandise_worth(view)), default=None)
    if lane is None or claimant.obstacle(lane):
        return None
    payment = _best_payment(view, lane, plan.lanes)
    after = turns_needed(plan.lanes, claimant.hand_after(lane, payment))
    if plan.lanes and (after > turns_needed(plan.lanes, view.me.hand) or after + 3 > turns_to_go(view)):
        return None
    return None if _ends_too_soon(view, lane, payment, plan.lanes) else Claim(lane.number, payment)


def _last_claim(view: View) -> Claim | None:
    joined, merchandise = networks(view.board, view.owners, view.me.seat), bonus_gain(view)
    held = [view.board.contracts[contract] for contract in view.me.contracts]

    def gain(lane: Lane) -> int:
        completed = sum(contract.points for contract in held if joins(joined_by(joined, lane), contract))
        return POINTS[lane.length] + lane.merchandise * merchandise + 2 * completed

    lane = max(view.claimant.claimable(), key=gain, default=None)
    return Claim(lane.number, view.claimant.payments(lane)[0]) if lane else None


def _draw(view: View, lanes: Sequence[Lane], chance: Random) -> DrawCard | None:
    drawable, missing = view.drawable(), shortfall(lanes, view.me.hand)
    wanted = [card for card in drawable if card is not None and card != WILD and missing[card]]
    if wanted:
        return DrawCard(max(wanted, key=missing.__getitem__))
    if WILD in drawable and sum(missing) > view.me.hand[WILD]:
        return DrawCard(WILD)
    if None in drawable:
        return DrawCard(None)
    return DrawCard(chance.choice(drawable)) if drawable else None


def _best_payment(view: View, lane: Lane, rest: Sequence[Lane]) -> Payment:
    claimant = view.claimant
    return min(claimant.payments(lane), key=lambda way: turns_needed(rest, claimant.hand_after(lane, way)))


def _ends_too_soon(view: View, lane: Lane, payment: Payment, rest: Sequence[Lane]) -> bool:
    """Whether the claim starts the last round while the plan needs more than the one turn that leaves."""
    claimant = view.claimant
    starts_last_round = claimant.carts - lane.length <= LAST_ROUND_CARTS
    return starts_last_round and len(rest) == 1 and turns_needed(rest, claimant.hand_after(lane, payment)) > 1
