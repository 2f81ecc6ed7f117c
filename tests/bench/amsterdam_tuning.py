"""Tunes and rewrites the weights of the policy of play-outs: `python -m tests.bench.amsterdam_tuning`.

It is an evolution strategy. Each seat of each game plays with weights changed at random, and a twin game
with the same luck has the opposite change. The weights move towards the changes that won.
"""

import argparse
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.views import Secrets
from bot.opponents.amsterdam.playouts.batch import BLIND, Batch
from bot.opponents.amsterdam.playouts.policy import Policy
from bot.opponents.amsterdam.playouts.preferences import FILE, WEIGHTS, Preferences
from bot.opponents.amsterdam.playouts.running import Run
from tests.games.amsterdam.large_map import generated_map
from tests.games.walks import edition

HEADER = """\
# Written by `python -m tests.bench.amsterdam_tuning`. The columns are the facts in preferences.py.
"""
TWINS = 1500
# The size of a change to each preference, if it is not 0.4.
CHANGES = {
    **dict.fromkeys(["gap_share"], 0.008),
    **dict.fromkeys(["card_discarded", "wild_forgone", "no_detour", "card_uses", "drawing_busy"], 0.04),
    **dict.fromkeys(
        ["contract", "drawing_wanted", "drawing_promise", "kept_gap", "gap", "card_face_up"], 0.07
    ),
    **dict.fromkeys(["blind_share", "wild_share", "wild_completes", "bonus", "last_chance", "busy"], 0.1),
    **dict.fromkeys(
        ["progress_share", "cart", "card_lacking", "card_short", "card_held", "kept_busy", "colour_forgone"],
        0.14,
    ),
    **dict.fromkeys(["lacking", "short", "wild", "ahead", "coloured"], 0.2),
    **dict.fromkeys(["progress", "ending", "second_kept", "race"], 0.8),
    "contracts": 2,
}
SCALE = np.array([CHANGES.get(name, 0.4) for name in Preferences._fields], np.float32)[:, None, None]


class Trial(Run):
    """New games, in which each seat has weights of its own."""

    def __init__(self, board, weights, guess, seed):
        view = rules.view(rules.setup(board, len(weights), b""), 0)
        players = tuple(replace(player, cards=0) for player in view.players)
        view = replace(view, players=players, row=(), discarded=(), secrets=Secrets(0, (0,) * 7, (), (), ()))
        super().__init__(batch := Batch(view, {}, guess, seed))
        self.weights, self.numbers = weights, batch.number
        for _ in range(2 * batch.seats):
            batch.turn += 1
            batch.draw(batch.number, np.full(len(guess), BLIND))
        batch.refill(batch.number)
        batch.turn = 0
        self.choose_first_contracts()
        batch.end_turn()

    def policy(self, seat):
        if len(self.numbers) != len(self.batch.number):
            at, self.numbers = np.searchsorted(self.numbers, self.batch.number), self.batch.number
            self.weights = [each if each.shape[-1] == 1 else each.take(at, -1) for each in self.weights]
        return Policy(self.batch, seat, self.weights[seat])


def leads(board, weights, guess, seed):
    """By seat and game, over the mean of the others."""
    scores = Trial(board, weights, guess, seed).finish(3 * board.source.carts * len(weights)).scores
    return (scores - scores.mean(0)) * len(scores) / (len(scores) - 1)


def tables():
    """Never Zuiderzee, which is kept for measuring."""
    board = edition("amsterdam")
    source = board.source
    bare = Board(replace(source, routes=tuple(replace(route, merchandise=False) for route in source.routes)))
    longer = open_edition(pack_file(generated_map(5, 5, lanes=66, contracts=36, carts=30)))
    return [(board, 2), (board, 4), (bare, 2), (board, 2), (longer, 2), (board, 3), (board, 2)]


def slope(board, seats, weights, chance):
    changes = chance.standard_normal((seats, *weights.shape[:2], TWINS), np.float32)
    changes[:, :, 1:] *= 0.7
    tried = [weights + SCALE * np.concatenate([change, -change], -1) for change in changes]
    won = np.tanh(leads(board, tried, np.tile(np.arange(TWINS), 2), chance.integers(2**63)) / 20) * 20
    return np.einsum("spfg,sg->pf", changes, (won[:, :TWINS] - won[:, TWINS:]).astype(np.float32)) / (
        2 * TWINS
    )


def tune(steps, rate, seed):
    """The mean of the later half of the steps, which has less of their noise."""
    chance, weights, later = np.random.default_rng(seed), WEIGHTS.copy(), []
    for step, (board, seats) in enumerate(islice(cycle(tables()), steps)):
        weights = weights + rate * SCALE * slope(board, seats, weights, chance)[..., None]
        if step >= steps // 2:
            later.append(weights)
    return np.mean(later, 0)


def gain(board, seats, weights):
    """Over the stored weights, from each seat in turn."""
    seatings = [[weights if other == seat else WEIGHTS for other in range(seats)] for seat in range(seats)]
    return np.mean([leads(board, each, np.arange(TWINS), 0)[seat] for seat, each in enumerate(seatings)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=280)
    parser.add_argument("--rate", type=float, default=0.2)
    parser.add_argument("--seed", type=int, default=0)
    tuned = tune(**vars(parser.parse_args()))
    print("Points gained:", *(f"{gain(board, seats, tuned):.2f}" for board, seats in dict.fromkeys(tables())))
    rows = zip(Preferences._fields, tuned[..., 0].astype(float).round(3).tolist(), strict=True)
    Path(str(FILE)).write_text(HEADER + "".join(f"{name} = {row}\n" for name, row in rows))
