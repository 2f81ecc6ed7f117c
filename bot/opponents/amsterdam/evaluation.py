"""What a scheme is worth with a given hand, in points of lead."""

from collections.abc import Sequence
from math import exp, hypot, log

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import GREY
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.opponents.amsterdam.outlook import Outlook
from bot.opponents.amsterdam.schemes import Scheme


def prospects(
    outlook: Outlook, schemes: Sequence[Scheme], hand: Sequence[int], claimed: Lane | None = None
) -> float:
    """The worth of the best scheme, and a little more for each that comes close: choice is worth having."""
    worths = [scheme_worth(outlook, scheme, hand, claimed) for scheme in schemes]
    best, softness = max(worths), outlook.weights.softness
    return best + softness * log(sum([exp((worth - best) / softness) for worth in worths]))


def scheme_worth(outlook: Outlook, scheme: Scheme, hand: Sequence[int], claimed: Lane | None = None) -> float:
    """Each step's gain by the odds of getting to it, less what the rivals gain meanwhile."""
    weights, race = outlook.weights, outlook.merchandise
    *spare, wilds = hand
    unowed = [held - owed for held, owed in zip(spare, scheme.owed, strict=True)]
    worth, carts, merchandise, taken = scheme.contract_score, outlook.claimant.carts, 0, None
    if claimed:
        worth += outlook.worth[claimed.number]
        carts, merchandise, taken = carts - claimed.length, int(claimed.merchandise), claimed.route
        for step in scheme.steps:
            if step.lane.route == taken and step.lane.colour != GREY:
                unowed[step.lane.colour] += step.lane.length
    worth += race[merchandise]

    claims = lacking = 0
    waiting, turns, odds, last_turn = 0.0, 0.0, 1.0, False
    for step in scheme.steps:
        lane = step.lane
        if lane.route != taken:
            length, colour = lane.length, lane.colour
            if last_turn or length > carts:
                break
            last_turn, carts, claims = carts <= LAST_ROUND_CARTS, carts - length, claims + 1
            if colour == GREY:
                colour = unowed.index(max(unowed))
                unowed[colour] -= length
            if (held := spare[colour]) < length:
                lacking += length - held if held > 0 else length
                waiting += outlook.wait_for(lane, colour, held)
            spare[colour] = held - length
            turns = claims
            if lacking > wilds:
                turns += waiting * (lacking - wilds) / lacking + weights.first_wait

            gain = outlook.worth[lane.number]
            if lane.merchandise:
                gain += race[merchandise + 1] - race[merchandise]
                merchandise += 1
            risk, odds = outlook.hazard(lane.number) * turns, outlook.odds_of_having(turns)
            worth += odds * (gain - (weights.lost_gain * gain + step.stake) * risk / (1 + risk))
        worth += odds * step.prize

    if not last_turn:
        turns += 1 + weights.turns_per_idle_cart * max(0, carts - LAST_ROUND_CARTS)
    # The game lasts until this seat or a rival ends it: a smooth minimum of the two.
    length_of_game = (outlook.horizon + turns - hypot(outlook.horizon - turns, 2 * outlook.doubt)) / 2
    left_over = weights.spare_card * sum([count for count in spare if count > 0])
    return worth + left_over + weights.spare_wild * max(0, wilds - lacking) - outlook.tempo * length_of_game
