"""What a sequence of claims is worth with a given hand, in points of lead."""

from collections.abc import Sequence
from math import exp, hypot, log

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import GREY
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.sequences import ClaimSequence


def overall_worth(
    analysis: Analysis, sequences: Sequence[ClaimSequence], hand: Sequence[int], claimed: Lane | None = None
) -> float:
    """The worth of the best sequence, and a little more for each that comes close: choice is worth having."""
    worths = [sequence_worth(analysis, sequence, hand, claimed) for sequence in sequences]
    best, temperature = max(worths), analysis.weights.temperature
    return best + temperature * log(sum([exp((worth - best) / temperature) for worth in worths]))


def sequence_worth(
    analysis: Analysis, sequence: ClaimSequence, hand: Sequence[int], claimed: Lane | None = None
) -> float:
    """Each step's gain by the odds of getting to it, less what the rivals gain meanwhile."""
    weights, bonus = analysis.weights, analysis.merchandise
    *spare, wilds = hand
    unreserved = [held - reserved for held, reserved in zip(spare, sequence.reserved, strict=True)]
    worth, carts, merchandise, taken = sequence.contract_score, analysis.claimant.carts, 0, None
    if claimed:
        worth += analysis.worth[claimed.number]
        carts, merchandise, taken = carts - claimed.length, int(claimed.merchandise), claimed.route
        for step in sequence.steps:
            if step.lane.route == taken and step.lane.colour != GREY:
                unreserved[step.lane.colour] += step.lane.length
    worth += bonus[merchandise]

    claims = lacking = 0
    waiting, turns, odds, last_turn = 0.0, 0.0, 1.0, False
    for step in sequence.steps:
        lane = step.lane
        if lane.route != taken:
            length, colour = lane.length, lane.colour
            if last_turn or length > carts:
                break
            last_turn, carts, claims = carts <= LAST_ROUND_CARTS, carts - length, claims + 1
            if colour == GREY:
                colour = unreserved.index(max(unreserved))
                unreserved[colour] -= length
            if (held := spare[colour]) < length:
                lacking += length - held if held > 0 else length
                waiting += analysis.wait_for(lane, colour, held)
            spare[colour] = held - length
            turns = claims
            if lacking > wilds:
                turns += waiting * (lacking - wilds) / lacking + weights.first_wait

            gain = analysis.worth[lane.number]
            if lane.merchandise:
                gain += bonus[merchandise + 1] - bonus[merchandise]
                merchandise += 1
            risk, odds = analysis.risk(lane.number) * turns, analysis.odds_of_having(turns)
            worth += odds * (gain - (weights.lost_gain * gain + step.at_risk) * risk / (1 + risk))
        worth += odds * step.contract_gain

    if not last_turn:
        turns += 1 + weights.turns_per_idle_cart * max(0, carts - LAST_ROUND_CARTS)
    # The game lasts until this seat or a rival ends it: a smooth minimum of the two.
    length_of_game = (
        analysis.turns_left + turns - hypot(analysis.turns_left - turns, 2 * analysis.spread)
    ) / 2
    left_over = weights.spare_card * sum([count for count in spare if count > 0])
    return (
        worth + left_over + weights.spare_wild * max(0, wilds - lacking) - analysis.turn_cost * length_of_game
    )
