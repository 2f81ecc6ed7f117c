"""Comparing actions by their play-outs, within a budget of work."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random

import numpy as np

from bot.games.amsterdam.model.actions import Action
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.playouts.batch import Batch
from bot.opponents.amsterdam.playouts.running import Run
from bot.opponents.amsterdam.playouts.tables import Array

_FEWEST_GUESSES = 24
_MOST_GUESSES = 1500
_BEATEN = 2.2  # standard errors behind
_CLEAR_WIN = 5  # points


def points(margins: Array) -> Array:
    return margins


def winning(margins: Array) -> Array:
    """About a point for a point in a close game, and far less in one that is decided."""
    worth: Array = 0.1 * margins + 1.3 * _CLEAR_WIN * np.tanh(margins / _CLEAR_WIN)
    return worth


class PlayOuts:
    """Work is a count, of which a million take about a millisecond."""

    def __init__(self, analysis: Analysis, chance: Random) -> None:
        view, board = analysis.view, analysis.board
        self.view, self.chance = view, chance
        self.likelihoods = {rival.seat: rival.likelihood for rival in analysis.rivals}
        self.turns = view.turns_left or len(view.players) * (2 + min(p.carts for p in view.players) * 0.7)
        self.size = len(board.lanes)

    def guesses(self, actions: int, work: float) -> int:
        """How many that work pays for, or 0 if they would be too few to tell anything."""
        count = int((work / self.turns - 600_000) / (actions * 60 * self.size))
        return min(count, _MOST_GUESSES) if count >= _FEWEST_GUESSES else 0

    def margins(self, actions: Sequence[Action], guesses: int) -> Array:
        """By action and guess, the final lead over the best rival. A tie-break is a quarter of a point."""
        view, guess = self.view, np.tile(np.arange(guesses), len(actions))
        run = Run(Batch(view, self.likelihoods, guess, self.chance.getrandbits(64)))
        run.begin(view, actions)
        scores, completed = run.finish(int(2 * self.turns))
        rivals = np.arange(len(scores)) != view.me.seat
        lead = scores[view.me.seat] - scores[rivals].max(0)
        ahead = np.sign(completed[view.me.seat] - completed[rivals].max(0))
        margins: Array = (lead + (lead == 0) * ahead / 4).reshape(len(actions), guesses)
        return margins

    def best(
        self, favour: Mapping[Action, float], worth: Callable[[Array], Array], work: float, rounds: int
    ) -> Action | None:
        """Each round drops the worse half, and any that is clearly beaten. None if the work is too little."""
        actions, worths = list(favour), np.empty((len(favour), 0))
        for _ in range(rounds):
            if len(actions) == 1:
                return actions[0]
            if not (guesses := self.guesses(len(actions), work / rounds)):
                return None
            favoured = np.array([[favour[action]] for action in actions])
            worths = np.hstack([worths, worth(self.margins(actions, guesses)) + favoured])
            first, *others = np.argsort(-worths.mean(1), kind="stable")[: max(2, (len(actions) + 1) // 2)]
            gaps = {other: mean_and_error(worths[first] - worths[other]) for other in others}
            kept = [first, *(other for other, (gap, error) in gaps.items() if gap < _BEATEN * error)]
            actions, worths = [actions[index] for index in kept], worths[kept]
        return actions[0]


def mean_and_error(samples: Array) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std()) / sqrt(len(samples))
