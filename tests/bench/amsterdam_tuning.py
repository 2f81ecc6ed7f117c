"""Trains and rewrites the network of play-outs: `python -m tests.bench.amsterdam_tuning`.

It starts from random weights and learns from games against itself, by proximal policy optimisation.
That takes about half an hour.
"""

from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.views import Secrets
from bot.opponents.amsterdam.playouts.batch import BLIND, NOTHING, Batch
from bot.opponents.amsterdam.playouts.facts import Facts
from bot.opponents.amsterdam.playouts.network import FILE, STEP, WORTH, Rating, prospect_of
from bot.opponents.amsterdam.playouts.policy import Policy
from bot.opponents.amsterdam.playouts.running import Run
from bot.opponents.amsterdam.playouts.tables import Array, Tables
from tests.bench.amsterdam_gradients import gradients
from tests.games.amsterdam.large_map import generated_map
from tests.games.walks import edition

HEADER = "# Written by `python -m tests.bench.amsterdam_tuning`, for network.py.\n"
LANE, COLOUR, FIRST, SECOND = 24, 32, 96, 48  # units in each layer
PART, UPDATE = 192, 1300  # decisions: rated at once, and in one change of the weights
LATER = 0.75  # how much of a decision's worth is judged by what follows the seat's next one
CLIP = 0.2  # how far one round of games may change the odds of an option
PROSPECT_WEIGHTS = np.array([[1], [0.5]], np.float32)
KEEPING_NOISE = 0.04


class Decisions(NamedTuple):
    tables: Tables
    facts: Facts
    option: Array
    odds: Array
    advantage: Array
    result: Array


def odds_of(options):
    odds = np.exp(np.maximum(options - options.max(0), -30))
    return odds / odds.sum(0)


class Explorer(Policy):
    """It chooses by chance, the better options more often, and remembers."""

    def __init__(self, batch, layers, chance):
        super().__init__(batch, layers)
        self.chance, self.steps = chance, []

    def choose(self, at, facts):
        options, prospect = self.rate(facts)
        odds = odds_of(options)
        sums = odds.copy()
        for before, total in pairwise(sums):  # several times as fast as `cumsum`
            total += before
        option = (sums < self.chance.uniform(1e-5, 1 - 1e-5, len(at)).astype(np.float32)).sum(0)
        chosen = odds[option, np.arange(len(at))]
        self.steps.append((self.batch.current, self.batch.number[at], facts, option, chosen, prospect))
        return np.where(facts.legal.any(0), option, NOTHING)

    def keeping(self, seat, at, offer):
        worths = super().keeping(seat, at, offer)
        return worths + KEEPING_NOISE * self.chance.gumbel(size=worths.shape)

    def decisions(self, outcomes):
        tables = self.batch.tables
        ahead = [prospect_of(outcomes.margins(seat), tables) for seat in range(self.batch.seats)]
        for seat, games, facts, option, odds, prospect in reversed(self.steps):
            result = ahead[seat][:, games]
            ahead[seat][:, games] = LATER * result + (1 - LATER) * prospect
            advantage = (result - prospect)[WORTH]
            for start in range(0, len(games), PART):
                part = slice(start, start + PART)
                each = (values[..., part] for values in (option, odds, advantage, result))
                yield Decisions(tables, facts.part(part), *each)


def dealt(board, seats, games, seed):
    """New games, before the first contracts are chosen."""
    view = rules.view(rules.setup(board, seats, b""), 0)
    players = tuple(replace(player, cards=0, contracts=0) for player in view.players)
    view = replace(view, players=players, row=(), discarded=(), secrets=Secrets(0, (0,) * 7, (), (), ()))
    batch = Batch(view, {}, np.arange(games), seed)
    for _ in range(2 * seats):
        batch.turn += 1
        batch.draw(batch.number, np.full(games, BLIND))
    batch.refill(batch.number)
    batch.turn = 0
    return batch


def played(policy):
    run = Run(batch := policy.batch)
    run.policy = policy
    run.choose_first_contracts()
    batch.end_turn()
    run.play(int(1.6 * batch.tables.carts) * batch.seats)
    run.score(np.ones(len(batch.number), bool))  # on a map that runs out of lanes
    return run.outcomes


def schedule():
    """The games of each round, as map, seats and count. Never Zuiderzee, which is kept for measuring."""
    board = edition("amsterdam")
    source = board.source
    bare = Board(replace(source, routes=tuple(replace(route, merchandise=False) for route in source.routes)))
    shapes = [(5, 5, 66, 36, 30), (4, 4, 40, 24, 18), (5, 6, 80, 40, 40), (4, 5, 54, 30, 24)]
    while True:
        for seed in range(3):
            for number, (*size, lanes, contracts, carts) in enumerate(shapes):
                content = generated_map(*size, lanes=lanes, contracts=contracts, carts=carts, seed=seed)
                other = (open_edition(pack_file(content)), 2 + (number + seed) % 3, PART)
                yield [(board, 2, 6 * PART), (board, 4, 2 * PART)]
                yield [(board, 2, 6 * PART), other]
                yield [(board, 2, 6 * PART), (bare, 2, PART) if number == seed else (board, 3, 2 * PART)]


def untrained(chance):
    batch = dealt(edition("amsterdam"), 2, 1, 0)
    batch.held[:, 0] = True
    facts = Policy(batch).facts(batch.number)
    game, context = len(facts.game), len(facts.game) + 2 * LANE
    shapes = {
        "lane": (LANE, facts.lanes.shape[1], 1),
        "lane_context": (LANE, game, 0.5),
        "colour": (COLOUR, LANE + facts.colours.shape[1], 1),
        "colour_context": (COLOUR, context, 0.5),
        "first": (FIRST, context + 2 * COLOUR, 1),
        "second": (SECOND, FIRST, 1.4),
        "prospect": (2, SECOND, 0.1),
        "lane_taste": (LANE, SECOND, 0.1),
        "colour_taste": (COLOUR, SECOND, 0.1),
        "price": (6, COLOUR, 0.1),
        "others": (3, SECOND, 0.1),
    }
    return {
        name: chance.standard_normal((rows, columns), np.float32) * (size / columns**0.5)
        for name, (rows, columns, size) in shapes.items()
    }


def slopes(layers, decisions, variety):
    """`variety` rewards keeping several options in play, so that none is given up too soon."""
    tables, facts, option, before, advantage, result = decisions
    rating, games = Rating(layers, tables, facts), np.arange(len(option))
    odds = odds_of(rating.options)
    ratio = odds[option, games] / before
    push = advantage * np.minimum(ratio, 3) * (np.sign(advantage) * (ratio - 1) < CLIP)
    surprise = -np.log(odds)
    options = odds * (variety * (surprise - (odds * surprise).sum(0)) - push)
    options[option, games] += push
    options *= facts.legal
    return gradients(layers, tables, facts, rating, options, PROSPECT_WEIGHTS * (result - rating.prospect))


class Adam:
    def __init__(self, layers):
        self.layers, self.steps = layers, 0
        self.mean, self.square = ({name: np.zeros_like(layers[name]) for name in layers} for _ in range(2))

    def step(self, parts, rate):
        self.steps += 1
        rate *= min(1, self.steps / 50) * (1 - 0.995**self.steps) ** 0.5
        for name, layer in self.layers.items():
            slope = sum(part[name] for part in parts) / UPDATE
            self.mean[name] += 0.1 * (slope - self.mean[name])
            self.square[name] += 0.005 * (slope * slope - self.square[name])
            layer += rate * (self.mean[name] / (np.sqrt(self.square[name]) + 1e-7) - 0.005 * layer)


def train_round(adam, games, chance, rate, variety):
    found = []
    for board, seats, count in games:
        explorer = Explorer(dealt(board, seats, count, chance.integers(2**63)), adam.layers, chance)
        found += explorer.decisions(played(explorer))
    parts, count = [], 0
    for index in chance.permutation(len(found)):
        parts.append(slopes(adam.layers, found[index], variety))
        count += len(found[index].option)
        if count >= UPDATE:
            adam.step(parts, rate)
            parts, count = [], 0


def train(layers, rounds, chance, rate=0.002):
    """The steps and the variety shrink as it goes."""
    adam = Adam(layers)
    for number, games in enumerate(rounds):
        left = 1 - number / len(rounds)
        train_round(adam, games, chance, 0.00005 + rate * left, variety=0.003 + 0.015 * left * left)


def written(layers):
    text = HEADER
    for name, layer in layers.items():
        rows = (layer / STEP).round().astype(int).tolist()
        text += f"\n{name}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)
    return text


if __name__ == "__main__":
    layers = untrained(chance := np.random.default_rng(0))
    train(layers, list(islice(schedule(), 680)), chance)
    Path(str(FILE)).write_text(written(layers))
