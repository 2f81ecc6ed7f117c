"""Every action that is worth a thought, by what it does for the seat's best schemes."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, WILD
from bot.games.amsterdam.rules.claims import POINTS, Claimant
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import joined_by
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.opponents.amsterdam.evaluation import prospects, scheme_worth
from bot.opponents.amsterdam.outlook import Outlook, odds_above_zero
from bot.opponents.amsterdam.planning import hand_after
from bot.opponents.amsterdam.schemes import Scheme, draft_schemes

Worths = dict[Action, float]

# Schemes drafted. A quick look also pays the cheapest way, and does not think of new contracts.
QUICK, THOROUGH = 2, 10
_PAYMENTS = 3  # the cheapest for each lane
_CONTRACTS_TRIED = 8
_TOO_BUSY_FOR_CONTRACTS = 8  # spaces
_CLEAR_LEAD = 4  # points


def ranked(outlook: Outlook, drafts: int, chance: Random) -> list[tuple[Action, float]]:
    """The best first, judged by that many schemes. Each lane comes once, with its best payment."""
    view = outlook.view
    if view.me.offer:
        worths = _keeps(outlook, drafts, chance)
    elif view.turns_left is not None:
        worths = _last_actions(outlook)
    else:
        schemes = draft_schemes(outlook, view.me.contracts, drafts, chance)
        now = prospects(outlook, schemes, view.me.hand)
        worths = _draws(outlook, schemes, now)
        if not view.second_card:
            worths |= _claims(outlook, schemes, _PAYMENTS if drafts > QUICK else 1)
            if view.contracts > 1 and drafts > QUICK and not _busy(outlook, schemes):
                worths[DrawContracts()] = now + _gain_from_contracts(outlook, chance)
    worths = worths or {safe_move(view): 0}
    return sorted(worths.items(), key=lambda entry: -entry[1])


def _keeps(outlook: Outlook, drafts: int, chance: Random) -> Worths:
    view, worths = outlook.view, Worths()
    for kept in (*combinations(view.me.offer, 1), view.me.offer):
        held = (*view.me.contracts, *kept)
        if view.turns_left is None:
            worths[Keep(kept)] = _best(outlook, held, drafts, chance) + outlook.weights.per_kept * len(kept)
        else:
            worths[Keep(kept)] = outlook.contract_score(held, outlook.joined)
    return worths


def _draws(outlook: Outlook, schemes: Sequence[Scheme], now: float) -> Worths:
    view, weights = outlook.view, outlook.weights

    def gain(card: int, count: int) -> float:
        hand = list(view.me.hand)
        hand[card] += count
        return prospects(outlook, schemes, hand) - now

    gains: dict[int | None, float] = {card: gain(card, 1) for card in CARDS}
    blind = sum(odds * gains[card] for card, odds in outlook.blind_odds.items())
    gains[None] = blind + weights.blind_draw if outlook.blind_odds else 0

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


def _claims(outlook: Outlook, schemes: Sequence[Scheme], payments: int) -> Worths:
    claimant, worths = outlook.claimant, Worths()
    for lane in claimant.claimable():
        ways = {}
        for payment in claimant.payments(lane)[:payments]:
            hand = hand_after(outlook.view, lane, payment)
            ends = claimant.carts - lane.length <= LAST_ROUND_CARTS
            ways[payment] = _ending(outlook, lane, hand) if ends else prospects(outlook, schemes, hand, lane)
        best = max(ways, key=ways.__getitem__)
        worths[Claim(lane.number, best)] = ways[best]
    return worths


def _ending(outlook: Outlook, lane: Lane, hand: Sequence[int]) -> float:
    """The worth of a claim that starts the last round, with the best claim that can follow it."""
    claimant, weights = outlook.claimant, outlook.weights
    owners = list(claimant.owners)
    owners[lane.number] = claimant.seat
    after: Claimant = replace(claimant, owners=owners, carts=claimant.carts - lane.length, hand=hand)
    lasts = (POINTS[last.length] + _final(outlook, lane, last) for last in after.claimable())
    worth = outlook.worth[lane.number] + max(lasts, default=_final(outlook, lane)) - outlook.tempo
    winning = odds_above_zero((outlook.lead() + POINTS[lane.length]) / _CLEAR_LEAD)
    return worth + weights.ending + weights.ending_ahead * (2 * winning - 1)


def _final(outlook: Outlook, *lanes: Lane) -> float:
    """The worth of contracts and merchandise if these are the seat's last claims."""
    joined = outlook.joined
    for lane in lanes:
        joined = joined_by(joined, lane)
    merchandise = outlook.merchandise[sum(lane.merchandise for lane in lanes)]
    return outlook.contract_score(outlook.view.me.contracts, joined) + merchandise


def _last_actions(outlook: Outlook) -> Worths:
    view, claimant, now = outlook.view, outlook.claimant, _final(outlook)
    worths: Worths = {DrawCard(card): now for card in view.drawable()[-1:]}
    if view.second_card:
        return worths
    for lane in claimant.claimable():
        claim = Claim(lane.number, claimant.payments(lane)[0])
        worths[claim] = outlook.worth[lane.number] + _final(outlook, lane)
    if view.contracts > 1:  # the network may already join some
        scores = [outlook.contract_score([number], outlook.joined) for number in outlook.unseen]
        worths[DrawContracts()] = now + fmean(max(a, b, a + b) for a, b in combinations(scores, 2))
    return worths


def _busy(outlook: Outlook, schemes: Sequence[Scheme]) -> bool:
    best = max(schemes, key=lambda scheme: scheme_worth(outlook, scheme, outlook.view.me.hand))
    return best.contract_spaces > _TOO_BUSY_FOR_CONTRACTS


def _gain_from_contracts(outlook: Outlook, chance: Random) -> float:
    held, weights = outlook.view.me.contracts, outlook.weights
    now = _best(outlook, held, QUICK, chance)
    tried = chance.sample(outlook.unseen, min(len(outlook.unseen), _CONTRACTS_TRIED))
    gains = [_best(outlook, (*held, number), QUICK, chance) - now for number in tried]
    kept = [max(pair) + weights.second_contract_gain * max(0, min(pair)) for pair in combinations(gains, 2)]
    return weights.new_contracts + weights.new_contract_gain * fmean(kept)


def _best(outlook: Outlook, contracts: Sequence[int], count: int, chance: Random) -> float:
    schemes = draft_schemes(outlook, contracts, count, chance)
    return max(scheme_worth(outlook, scheme, outlook.view.me.hand) for scheme in schemes)
