"""A plain way to play, which can be explained: one contract at a time, and then long routes."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import COLOURS, GREY, WILD
from bot.games.amsterdam.rules.network import cheapest_way, joined_by, joins, networks
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import ntr, tr
from bot.lessons.amsterdam import ideas
from bot.lessons.teaching import Idea, Suggestion

_CARTS_TO_SPARE = 7


class _Move(NamedTuple):
    action: Action
    why: str
    lane: Lane | None = None  # that it claims, or saves up for


def is_over(view: View, learnt: Collection[str]) -> bool:
    """Not in the middle of their turn, nor with a contract that they could still complete."""
    is_midway = view.second_card or view.me.offer
    has_learnt_all = all(idea.key in learnt for idea in ideas.ALL)
    return view.scores is not None or (has_learnt_all and not is_midway and not _needed(view))


def suggest(view: View, learnt: Collection[str]) -> Suggestion[Action]:
    move = _move(view, learnt)
    idea = next((idea for idea in _shown_by(view, move) if idea.key not in learnt), None)
    return Suggestion(move.action, idea, move.why)


def _shown_by(view: View, move: _Move) -> Iterator[Idea]:
    """The ideas that a move is an example of, in the order in which they are best told."""
    match move.action:
        case Keep():
            yield ideas.CONTRACTS
        case DrawContracts():
            yield ideas.MORE_CONTRACTS
        case DrawCard(card) if move.lane:
            yield ideas.CARDS
            if card in (None, WILD):
                yield ideas.DECK if card is None else ideas.WILD
        case Claim(number):
            lane = view.board.lanes[number]
            yield ideas.CLAIM
            if _completed_by(view, lane):
                yield ideas.COMPLETE
            if lane.merchandise and view.merchandise:
                yield ideas.MERCHANDISE
    if move.lane and move.lane.colour == GREY:
        yield ideas.GREY


def _move(view: View, learnt: Collection[str]) -> _Move:
    if view.me.offer:
        return _keep(view)
    claimant, needed = view.claimant, _needed(view)
    if view.turns_left is not None:
        if view.second_card or not (lanes := claimant.claimable()):
            return _Move(safe_move(view), tr("This is your last turn, and you can claim no more."))
        return _claim(view, max(lanes, key=lambda lane: (bool(_completed_by(view, lane)), lane.length)), [])
    can_spare = claimant.carts >= _CARTS_TO_SPARE and view.contracts and not view.second_card
    if not needed and can_spare and ideas.MORE_CONTRACTS.key not in learnt:
        return _Move(DrawContracts(), tr("You still have {carts}.", carts=terms.carts(claimant.carts)))
    wanted = needed or _long_route(view)
    if not view.second_card and (ready := [lane for lane in wanted if not claimant.obstacle(lane)]):
        return _claim(view, max(ready, key=lambda lane: lane.length), needed)
    if lacking := [lane for lane in wanted if _missing(view, lane)]:
        return _save_up(view, lacking, learnt, for_contract=bool(needed))
    return _Move(safe_move(view), tr("A spare card may come in useful."))


def _keep(view: View) -> _Move:
    short = {contract: spaces for contract, spaces in view.spaces_short().items() if spaces is not None}
    if not (open_ones := [contract for contract in view.me.offer if contract in short]):
        return _Move(safe_move(view), tr("Both are cut off, so keep only one."))
    best = min(open_ones, key=short.__getitem__)
    letter = terms.OFFER_LETTERS[view.me.offer.index(best)]
    if not short[best]:
        return _Move(Keep((best,)), tr("Your routes already complete **{letter}**.", letter=letter))
    if any(short[best] < short[other] for other in open_ones):
        return _Move(
            Keep((best,)), tr("One is enough for now, and **{letter}** is the shorter.", letter=letter)
        )
    return _Move(Keep((best,)), tr("One is enough for now."))


def _claim(view: View, lane: Lane, needed: list[Lane]) -> _Move:
    # Of twin lanes in one colour, the menu lists the first.
    lane = next(x for x in view.claimant.claimable() if (x.route, x.colour) == (lane.route, lane.colour))
    if completed := _completed_by(view, lane):
        why = tr("This route completes your contract **{contract}**.", contract=completed)
    elif any(lane.route == other.route for other in needed):
        why = tr("You can now pay for a route towards your contract.")
    else:
        why = tr("A route scores even if no contract needs it.")
    return _Move(Claim(lane.number, view.claimant.payments(lane)[0]), why, lane)


def _save_up(view: View, lanes: list[Lane], learnt: Collection[str], *, for_contract: bool) -> _Move:
    """For the lane that the hand has most of already, if the row has its colour."""
    drawable, hand = view.drawable(), view.me.hand
    lane = max(lanes, key=lambda x: (_colour_for(view, x) in drawable, hand[_colour_for(view, x)], -x.length))
    colour = _colour_for(view, lane)
    wild_is_next = ideas.CARDS.key in learnt and ideas.WILD.key not in learnt
    cards = (WILD, colour, None) if wild_is_next else (colour, WILD, None)
    action = next((DrawCard(card) for card in cards if card in drawable), None) or safe_move(view)
    slots = {"route": view.board.between(lane), "colour": terms.colour_with_symbol(colour)}
    if for_contract:
        why = ntr(
            "For your contract, save up for **{route}**: {count} more {colour} card.",
            "For your contract, save up for **{route}**: {count} more {colour} cards.",
            _missing(view, lane),
            **slots,
        )
    else:
        why = ntr(
            "Save up for **{route}**: {count} more {colour} card.",
            "Save up for **{route}**: {count} more {colour} cards.",
            _missing(view, lane),
            **slots,
        )
    return _Move(action, why, lane)


def _needed(view: View) -> list[Lane]:
    """The free lanes along the shortest way, for the first contract that is unfinished and within reach."""
    board, claimant = view.board, view.claimant
    spaces = claimant.spaces_to_claim()
    for contract in view.me.contracts:
        way = [
            board.lanes[n] for n in cheapest_way(board, board.contracts[contract], spaces) or () if spaces[n]
        ]
        if 0 < sum(lane.length for lane in way) <= claimant.carts:
            return [_better_twin(view, lane) for lane in way]
    return []


def _better_twin(view: View, lane: Lane) -> Lane:
    twins = [
        other for other in view.board.lanes if other.route == lane.route and not view.claimant.barred(other)
    ]
    return min(twins, key=lambda other: _missing(view, other))


def _long_route(view: View) -> list[Lane]:
    claimant = view.claimant
    free = [lane for lane in view.board.lanes if not claimant.barred(lane) and lane.length <= claimant.carts]
    return sorted(free, key=lambda lane: (_missing(view, lane) - 1.5 * lane.length, not lane.merchandise))[:1]


def _colour_for(view: View, lane: Lane) -> int:
    if lane.colour != GREY:
        return lane.colour
    return max(COLOURS, key=lambda colour: (view.me.hand[colour], colour in view.row))


def _missing(view: View, lane: Lane) -> int:
    return max(0, lane.length - view.me.hand[_colour_for(view, lane)] - view.me.hand[WILD])


def _completed_by(view: View, lane: Lane) -> str:
    """The name of a contract that it would complete, if any."""
    before = networks(view.board, view.owners, view.me.seat)
    after, contracts = joined_by(before, lane), (view.board.contracts[n] for n in view.me.contracts)
    return next((view.board.between(c) for c in contracts if joins(after, c) and not joins(before, c)), "")
