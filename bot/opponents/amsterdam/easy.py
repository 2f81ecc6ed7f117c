"""A beginner: it follows the shortest path for one contract at a time, and looks at nobody else.

It keeps every contract, spends wilds as soon as they pay for something, overlooks cards that it could use,
takes a face-up wild whenever there is one, and thinks nothing of merchandise or of the end.
"""

from random import Random

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import COLOURS, WILD
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.planning import shortfall

_OVERLOOKS = 0.25
_FULL_HAND = 9


def choose(view: View, chance: Random) -> Action:
    if view.me.offer:
        return Keep(view.me.offer)
    wanted = _next_path(view)
    if not view.second_card and (lane := _lane_to_claim(view, wanted)):
        return Claim(lane.number, view.claimant.payments(lane)[0])

    drawable, missing = view.drawable(), shortfall(wanted, view.me.hand)
    if WILD in drawable:
        return DrawCard(WILD)
    useful = [card for card in COLOURS if card in drawable and missing[card]]
    if useful and chance.random() >= _OVERLOOKS:
        return DrawCard(chance.choice(useful))
    return safe_move(view)


def _next_path(view: View) -> list[Lane]:
    """The lanes still to claim for the first contract that is unfinished and within reach."""
    board, claimant = view.board, view.claimant
    spaces = claimant.spaces_to_claim()
    for contract in view.me.contracts:
        path = cheapest_way(board, board.contracts[contract], spaces) or ()
        lanes = [board.lanes[number] for number in path if spaces[number]]
        if 0 < sum(lane.length for lane in lanes) <= claimant.carts:
            return lanes
    return []


def _lane_to_claim(view: View, wanted: list[Lane]) -> Lane | None:
    claimable, routes = view.claimant.claimable(), {lane.route for lane in wanted}
    on_the_path = [lane for lane in claimable if lane.route in routes]
    any_will_do = not wanted or view.turns_left is not None or sum(view.me.hand) >= _FULL_HAND
    return max(on_the_path or (claimable if any_will_do else ()), key=lambda lane: lane.length, default=None)
