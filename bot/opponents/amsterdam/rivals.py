"""What a rival is after, going by the lanes that it has claimed."""

from collections.abc import Sequence
from math import exp

from bot.games.amsterdam.rules.claims import Claimant
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.views import Standing, View
from bot.opponents.amsterdam.paths import gaps
from bot.opponents.amsterdam.weights import Weights


def turns_to_finish(player: Standing, weights: Weights) -> float:
    to_lay = player.carts - LAST_ROUND_CARTS
    to_draw = max(0, to_lay - weights.useful_hand * player.cards)
    return weights.turns + weights.turns_per_space * to_lay + weights.turns_per_card * to_draw


class Rival:
    def __init__(self, view: View, seat: int, unseen: Sequence[int], weights: Weights) -> None:
        board, player = view.board, view.players[seat]
        self.seat, self.player = seat, player
        claimant = Claimant(board, view.owners, len(view.players), seat, player.carts, player.shown)
        self.spaces = tuple(claimant.spaces_to_claim())
        held = [lane for lane in board.lanes if view.owners[lane.number] == seat]
        self.places = {place for lane in held for place in (lane.start, lane.end)}

        self.turns = turns_to_finish(player, weights)

        # A contract is the likelier the more its lanes have shortened it, and the less is left of it.
        now, at_first = gaps(board, self.spaces), gaps(board, tuple([lane.length for lane in board.lanes]))
        self.likelihood = {
            number: exp(
                weights.per_space_saved * (at_first[number].spaces - left) - weights.per_space_left * left
            )
            for number in unseen
            if (left := now[number].spaces) <= player.carts
        }

        self.contract_score = self.open_points = 0.0
        self.need = [0.0] * len(board.source.routes)  # by route, how many of its contracts pass that way
        self.at_risk = self.need.copy()  # and the points that turn on those
        total = sum(self.likelihood.values())
        for number, likelihood in self.likelihood.items():
            odds, routes = min(1, player.contracts * likelihood / total), now[number].routes
            points = odds * board.contracts[number].points
            self.contract_score += -points if routes else points
            self.open_points += points if routes else 0
            for route in routes:
                self.need[route] += odds
                self.at_risk[route] += 2 * points
