"""Blunders to plant, each defined by the rules alone: no judge and no computer is asked.

Each takes a seat's view, the good move that was made and its view after that, and gives a blunder or None.
"""

from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.tramways.model.actions import Build, Deliver, Income, Pass
from bot.games.tramways.model.phases import ROUNDS, Phase


def _finishes_a_contract(view, after):
    return any(short and after.spaces_short()[held] == 0 for held, short in view.spaces_short().items())


def _contracts_too_late(view, good, after):
    late = view.turns_left is not None or view.players[view.me.seat].carts <= 4
    return DrawContracts() if late and isinstance(good, Claim) and view.contracts > 1 else None


def _draws_on_the_last_turn(view, good, after):
    scored = after.players[view.me.seat].points - view.players[view.me.seat].points
    matters = isinstance(good, Claim) and (scored >= 4 or _finishes_a_contract(view, after))
    return DrawCard(None) if view.turns_left is not None and matters and None in view.drawable() else None


def _spends_a_contracts_carts(view, good, after):
    """A route on no contract's cheapest way, which leaves too few carts for one that was within reach."""
    if view.me.offer or view.second_card or view.turns_left is not None:
        return None
    claimant, spaces = view.claimant, view.claimant.spaces_to_claim()
    needs = [short for short in view.spaces_short().values() if short and short <= claimant.carts]
    ways = [cheapest_way(view.board, view.board.contracts[held], spaces) or () for held in view.me.contracts]
    useful = {view.board.between(view.board.lanes[lane]) for way in ways for lane in way}
    for lane in claimant.claimable():
        if view.board.between(lane) not in useful and claimant.carts - lane.length < max(needs, default=0):
            return Claim(lane.number, claimant.payments(lane)[-1])
    return None


def _scored(view, after):
    return after.position.score(view.me.seat) - view.position.score(view.me.seat)


def _income_for_a_delivery(view, good, after):
    """In a round's last action, so that the delivery is not just put off by one."""
    last = view.phase is Phase.SECOND_PASS and view.actions_left == 1
    return view.income_or_pass if isinstance(good, Deliver) and last and _scored(view, after) >= 4 else None


def _income_for_a_first_link(view, good, after):
    early = view.round <= 2 and view.phase is Phase.SECOND_PASS and view.actions_left == 1
    return view.income_or_pass if isinstance(good, Build) and early and _scored(view, after) > 0 else None


def _income_in_the_last_round(view, good, after):
    matters = view.round == ROUNDS and not isinstance(good, Income | Pass) and _scored(view, after) >= 4
    return view.income_or_pass if matters and view.phase in (Phase.FIRST_PASS, Phase.SECOND_PASS) else None


BLUNDERS = {
    "amsterdam": {
        "Spends the carts that a contract needs": _spends_a_contracts_carts,
        "Draws contracts with at most 4 carts or one turn left": _contracts_too_late,
        "Draws cards on its last turn, with 4 points or a contract to claim": _draws_on_the_last_turn,
    },
    "tramways": {
        "Takes $2 for a round's last delivery, of 4 points or more": _income_for_a_delivery,
        "Takes $2 for a link in round 1 or 2": _income_for_a_first_link,
        "Takes $2 for 4 points or more in round 6": _income_in_the_last_round,
    },
}
