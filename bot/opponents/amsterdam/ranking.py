"""Every action that is worth a thought, by what it does for the seat's best sequences."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import joined_by
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.opponents.amsterdam.analysis import Analysis, odds_above_zero
from bot.opponents.amsterdam.evaluation import overall_worth, sequence_worth
from bot.opponents.amsterdam.sequences import ClaimSequence, build_sequences

Worths = dict[Action, float]

# Sequences built. A quick look also pays the cheapest way, and does not think of new contracts.
QUICK, THOROUGH = 2, 10
_PAYMENTS = 3  # the cheapest for each lane
_CONTRACTS_TRIED = 8
_TOO_BUSY_FOR_CONTRACTS = 8  # spaces
_CLEAR_LEAD = 4  # points


def ranked(analysis: Analysis, count: int, chance: Random) -> list[tuple[Action, float]]:
    """The best first, judged by that many sequences. Each lane comes once, with its best payment."""
    view = analysis.view
    if view.me.offer:
        worths = _keeps(analysis, count, chance)
    elif view.turns_left is not None:
        worths = _last_actions(analysis)
    else:
        sequences = build_sequences(analysis, view.me.contracts, count, chance)
        now = overall_worth(analysis, sequences, view.me.hand)
        worths = _draws(analysis, sequences, now)
        if not view.second_card:
            worths |= _claims(analysis, sequences, _PAYMENTS if count > QUICK else 1)
            if view.contracts > 1 and count > QUICK and not _is_busy(analysis, sequences):
                worths[DrawContracts()] = now + _gain_from_contracts(analysis, chance)
    worths = worths or {safe_move(view): 0}
    return sorted(worths.items(), key=lambda entry: -entry[1])


def worth_of(analysis: Analysis, action: Action, chance: Random) -> float:
    """Any legal action, even one that `ranked` leaves out. Equal chances make worths that can be compared."""
    view = analysis.view
    if isinstance(action, Keep):
        kept = tuple(number for number in view.me.offer if number in action.contracts)
        return _keeps(analysis, THOROUGH, chance)[Keep(kept)]
    if view.turns_left is not None:
        if isinstance(action, Claim):
            return _last_claim(analysis, analysis.board.lanes[action.lane])
        return _final(analysis) + (_last_contracts(analysis) if isinstance(action, DrawContracts) else 0)
    sequences = build_sequences(analysis, view.me.contracts, THOROUGH, chance)
    if isinstance(action, Claim):
        return _claim(analysis, sequences, analysis.board.lanes[action.lane], action.payment)
    now = overall_worth(analysis, sequences, view.me.hand)
    if isinstance(action, DrawCard):
        return _draws(analysis, sequences, now)[action]
    return now + _gain_from_contracts(analysis, chance)


def _keeps(analysis: Analysis, count: int, chance: Random) -> Worths:
    view, worths = analysis.view, Worths()
    for kept in (*combinations(view.me.offer, 1), view.me.offer):
        held = (*view.me.contracts, *kept)
        if view.turns_left is None:
            worths[Keep(kept)] = _best(analysis, held, count, chance) + analysis.weights.per_kept * len(kept)
        else:
            worths[Keep(kept)] = analysis.contract_score(held, analysis.joined)
    return worths


def _draws(analysis: Analysis, sequences: Sequence[ClaimSequence], now: float) -> Worths:
    view, weights = analysis.view, analysis.weights

    def gain(card: int, count: int) -> float:
        hand = list(view.me.hand)
        hand[card] += count
        return overall_worth(analysis, sequences, hand) - now

    gains: dict[int | None, float] = {card: gain(card, 1) for card in CARDS}
    blind = sum(odds * gains[card] for card, odds in analysis.blind_odds.items())
    gains[None] = blind + weights.blind_draw if analysis.blind_odds else 0

    def second(first: int | None) -> float:
        choices = [gains[None], *(gains[card] for card in COLOURS if card != first and card in view.row)]
        if first is not None and view.row.count(first) > 1:
            choices.append(gain(first, 2) - gains[first])
        return max(choices)

    base = now + weights.draw
    worths = Worths()
    for card in view.drawable():
        rest = weights.face_up_wild if card == WILD else 0 if view.second_card else second(card)
        worths[DrawCard(card)] = base + gains[card] + rest
    return worths


def _claims(analysis: Analysis, sequences: Sequence[ClaimSequence], payments: int) -> Worths:
    claimant, worths = analysis.claimant, Worths()
    for lane in claimant.claimable():
        by_payment = {
            way: _claim(analysis, sequences, lane, way) for way in claimant.payments(lane)[:payments]
        }
        best = max(by_payment, key=by_payment.__getitem__)
        worths[Claim(lane.number, best)] = by_payment[best]
    return worths


def _claim(analysis: Analysis, sequences: Sequence[ClaimSequence], lane: Lane, payment: Payment) -> float:
    hand = analysis.claimant.hand_after(lane, payment)
    ends = analysis.claimant.carts - lane.length <= LAST_ROUND_CARTS
    return _ending(analysis, lane, hand) if ends else overall_worth(analysis, sequences, hand, lane)


def _ending(analysis: Analysis, lane: Lane, hand: Sequence[int]) -> float:
    """The worth of a claim that starts the last round, with the best claim that can follow it."""
    after, weights = replace(analysis.claimant.having_claimed(lane), hand=hand), analysis.weights
    lasts = (POINTS[last.length] + _final(analysis, lane, last) for last in after.claimable())
    worth = analysis.worth[lane.number] + max(lasts, default=_final(analysis, lane)) - analysis.turn_cost
    winning = odds_above_zero((analysis.lead() + POINTS[lane.length]) / _CLEAR_LEAD)
    return worth + weights.ending + weights.ending_ahead * (2 * winning - 1)


def _final(analysis: Analysis, *lanes: Lane) -> float:
    """The worth of contracts and merchandise if these are the seat's last claims."""
    joined = analysis.joined
    for lane in lanes:
        joined = joined_by(joined, lane)
    merchandise = analysis.merchandise[sum(lane.merchandise for lane in lanes)]
    return analysis.contract_score(analysis.view.me.contracts, joined) + merchandise


def _last_actions(analysis: Analysis) -> Worths:
    view, claimant, now = analysis.view, analysis.claimant, _final(analysis)
    worths: Worths = {DrawCard(card): now for card in view.drawable()[-1:]}
    if view.second_card:
        return worths
    for lane in claimant.claimable():
        worths[Claim(lane.number, claimant.payments(lane)[0])] = _last_claim(analysis, lane)
    if view.contracts > 1:
        worths[DrawContracts()] = now + _last_contracts(analysis)
    return worths


def _last_claim(analysis: Analysis, lane: Lane) -> float:
    return analysis.worth[lane.number] + _final(analysis, lane)


def _last_contracts(analysis: Analysis) -> float:
    """The network may already join some."""
    scores = [analysis.contract_score([number], analysis.joined) for number in analysis.unseen]
    return fmean(max(a, b, a + b) for a, b in combinations(scores, 2))


def _is_busy(analysis: Analysis, sequences: Sequence[ClaimSequence]) -> bool:
    best = max(sequences, key=lambda sequence: sequence_worth(analysis, sequence, analysis.view.me.hand))
    return best.contract_spaces > _TOO_BUSY_FOR_CONTRACTS


def _gain_from_contracts(analysis: Analysis, chance: Random) -> float:
    held, weights = analysis.view.me.contracts, analysis.weights
    now = _best(analysis, held, QUICK, chance)
    tried = chance.sample(analysis.unseen, min(len(analysis.unseen), _CONTRACTS_TRIED))
    gains = [_best(analysis, (*held, number), QUICK, chance) - now for number in tried]
    kept = [max(pair) + weights.second_contract_gain * max(0, min(pair)) for pair in combinations(gains, 2)]
    return weights.new_contracts + weights.new_contract_gain * fmean(kept)


def _best(analysis: Analysis, contracts: Sequence[int], count: int, chance: Random) -> float:
    sequences = build_sequences(analysis, contracts, count, chance)
    return max(sequence_worth(analysis, sequence, analysis.view.me.hand) for sequence in sequences)
