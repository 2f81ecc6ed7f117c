"""Which contracts a rival holds. Play-outs need the true odds, where `strong` needs only what to block."""

import numpy as np

from bot.games.amsterdam.rules.guessing import Likelihoods
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.paths import gaps
from bot.opponents.amsterdam.playouts.tables import Array
from bot.opponents.amsterdam.rivals import Rival

# What each clue adds to the logarithm of the odds, from `python -m tests.bench.amsterdam_beliefs`
WEIGHTS = np.array([2.29, -1.88, -1.4, 3.23, 1.08, -0.21, 3.68, -3.3])


def clues(analysis: Analysis, rival: Rival) -> Array:
    """By contract and clue."""
    board, carts = analysis.board, rival.player.carts
    spent, rows = 1 - carts / board.source.carts, []
    at_first = gaps(board, tuple([lane.length for lane in board.lanes]))
    for contract, first, now in zip(board.contracts, at_first, gaps(board, rival.spaces), strict=True):
        whole = min(first.spaces, board.source.carts)
        left = min(now.spaces, whole)
        ends = (contract.start in rival.places) + (contract.end in rival.places)
        done = 1 - left / whole
        rows.append(
            [
                done,
                done * spent,
                not left,
                (not left) * spent,
                ends,
                now.spaces > carts,
                whole / board.source.carts,
                left / (carts + 3),
            ]
        )
    return np.array(rows)


def likelihoods(analysis: Analysis) -> Likelihoods:
    """By seat, and then by contract."""
    return {
        rival.seat: dict(enumerate(np.exp((clues(analysis, rival) * WEIGHTS).sum(1))))
        for rival in analysis.rivals
    }
