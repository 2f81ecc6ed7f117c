"""A seat's final score as it looks from here, without playing anything out."""

from math import exp, sqrt
from statistics import fmean

from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.scoring import merchandise_bonuses
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.rivals import turns_to_finish
from bot.opponents.amsterdam.weights import Weights

# Chosen so that the score does not drift as games between computers go on.
_SPACES_PER_TURN = 0.8  # that a seat leaves unlaid, for each turn that it is behind
_UNLAID = 0.4  # spaces, even for the seat that ends the game
_SPARE = 0.5  # spaces beyond a contract's gap, at which it is as likely to fail as not
_SPREAD, _SPREAD_PER_SPACE = 0.8, 0.1


def expected_score(view: View) -> float:
    seat, board = view.me.seat, view.board
    if view.scores:
        return view.scores[seat].total
    to_lay = _spaces_to_lay(view)
    per_space = sum(POINTS[lane.length] for lane in board.lanes) / sum(lane.length for lane in board.lanes)
    return view.players[seat].points + per_space * to_lay + _bonus(view) + _contracts(view, to_lay)


def _spaces_to_lay(view: View) -> float:
    seat, hand = view.me.seat, view.me.hand
    carts = view.players[seat].carts
    if view.turns_left is not None:
        moves_again = (seat - view.turn + 1) % len(view.players) < view.turns_left
        return moves_again * min(
            carts, max(hand[:WILD]) + hand[WILD], max(x.length for x in view.board.lanes)
        )
    turns = [turns_to_finish(player, Weights()) for player in view.players]
    return max(0, carts - _UNLAID - _SPACES_PER_TURN * (turns[seat] - min(turns)))


def _bonus(view: View) -> float:
    """The places as they stand count for more as the carts are laid."""
    board, players = view.board, view.players
    table = board.merchandise_bonus(len(players))
    now = merchandise_bonuses([player.merchandise for player in players], table)[view.me.seat]
    if not view.merchandise or not any(lane.merchandise for lane in board.lanes):
        return now
    undecided = fmean(player.carts for player in players) / board.source.carts
    return now + sqrt(undecided) * (fmean(table) - now)


def _contracts(view: View, to_lay: float) -> float:
    """The nearest are completed first. Of two on offer, the better is kept."""
    gaps, score, used = view.spaces_short(), 0.0, 0.0

    def worth(number: int) -> float:
        gap, points = gaps[number], view.board.contracts[number].points
        if gap is None or gap > view.claimant.carts or (gap and not to_lay):
            return -points
        spare = to_lay - used - gap - (_SPARE if view.turns_left is None else 0)
        odds = 1 / (1 + exp(-max(-20, spare / (_SPREAD + _SPREAD_PER_SPACE * gap)))) if gap else 1
        return (2 * odds - 1) * points

    for number in sorted(view.me.contracts, key=lambda number: gaps[number] or 0):
        score += worth(number)
        used += gaps[number] or 0
    return score + max(map(worth, view.me.offer), default=0)
