"""Prints weights for the clues to a rival's contracts: `python -m tests.bench.amsterdam_beliefs`."""

from random import Random

import numpy as np

from bot.games.amsterdam import rules
from bot.opponents.amsterdam import normal
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.playouts.beliefs import clues
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for
from tests.games.walks import edition

GAMES = 100


def examples():
    """The clues to the contracts that a seat has not seen, and which of them its rival holds."""
    board, chance = edition("amsterdam"), Random(0)
    for number in range(GAMES):
        state = rules.setup(board, 2, b"beliefs %d" % number)
        while seats := rules.to_act(state):
            view = rules.view(state, seats[0])
            analysis = Analysis(view, weights_for(board))
            rival = analysis.rivals[0]
            if state.turn and not state.second_card:
                for held in state.players[rival.seat].contracts:
                    yield clues(analysis, rival)[analysis.unseen], analysis.unseen.index(held)
            plain = seats[0] == number % 5  # people seldom play as `strong` does
            action = normal.choose(view, chance) if plain else ranked(analysis, THOROUGH, chance)[0][0]
            rules.apply(state, seats[0], action)


def fit(found):
    """The likeliest weights, by Newton's method."""
    weights = np.zeros(found[0][0].shape[1])
    for _ in range(20):
        slope, curve = -weights, np.eye(len(weights))
        for rows, held in found:
            odds = np.exp(rows @ weights)
            odds /= odds.sum()
            apart = rows - odds @ rows
            slope, curve = slope + apart[held], curve + apart.T * odds @ apart
        weights = weights + np.linalg.solve(curve, slope) / 3  # whole steps overshoot
    return weights


if __name__ == "__main__":
    print(fit(list(examples())).round(2).tolist())
