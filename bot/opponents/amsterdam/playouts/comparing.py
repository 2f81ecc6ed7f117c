"""Comparing actions by their play-outs, within a budget of work."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random

import numpy as np

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.playouts.batch import Batch, TooMuchWork
from bot.opponents.amsterdam.playouts.beliefs import likelihoods
from bot.opponents.amsterdam.playouts.running import Run
from bot.opponents.amsterdam.playouts.tables import TURN_WORK, Array, tables_of

_OF_EACH_KIND = 4  # claims, and cards
_FEWEST_GUESSES = 30
_MOST_GUESSES = 1000
_MOST_ROUNDS = 3
_OVERRUN, _MOST_WORK = 2.5, 1_400_000_000  # times the budget, and in all, where the work was misjudged
_TURNS_PER_CART = 0.75
_BEATEN = 2  # standard errors behind
_CLEAR_WIN, _CLEAR_WIN_PER_TURN = 1.5, 0.17  # points; only a near end is known to a point

# What a point of `strong`'s evaluation adds to an action. It counts for more as the play-outs are less sure.
_TRUST, _TRUST_PER_VARIANCE = 0.14, 0.5
_MOST_DOUBT = 6  # points of that evaluation


class PlayOuts:
    """Work is a count, of which a million take about a millisecond."""

    def __init__(self, analysis: Analysis, chance: Random, work: float) -> None:
        view, tables = analysis.view, tables_of(analysis.board)
        self.view, self.chance, self.work, self.spent = view, chance, work, 0
        self.likelihoods = likelihoods(analysis)
        carts = min(player.carts for player in view.players)
        self.turns = view.turns_left or len(view.players) * (1 + _TURNS_PER_CART * carts)
        self.batch_work = (self.turns + 2) * TURN_WORK * 1.3
        self.game_work = (self.turns + 1) * tables.usual_work

    def best(
        self, ranking: Sequence[tuple[Action, float]], share: float = 1, *, to_win: bool = False
    ) -> Action:
        """Each round drops the worse half, and any that is clearly beaten. It takes a share of the work."""
        doubts = self._candidates(ranking)
        actions, worths = list(doubts), np.empty((len(doubts), 0))
        rounds = max(1, min(_MOST_ROUNDS, int(share * self.work / (3 * self.batch_work)), len(actions) - 1))
        for _ in range(rounds):
            if len(actions) == 1 or (margins := self._margins(actions, share * self.work / rounds)) is None:
                break
            worths = np.hstack([worths, self._winning(margins) if to_win else margins])
            variance = float((worths[1:] - worths[0]).var(1).mean()) / worths.shape[1]
            trust = _TRUST + _TRUST_PER_VARIANCE * variance
            means = worths.mean(1) - trust * np.array([doubts[action] for action in actions])
            first, *others = np.argsort(-means, kind="stable")[: max(2, (len(actions) + 1) // 2)]
            kept = [first]
            kept += [
                x for x in others if means[first] - means[x] < _BEATEN * _error(worths[first] - worths[x])
            ]
            actions, worths = [actions[index] for index in kept], worths[kept]
        return actions[0]

    def advantage(self, action: Action, over: Action) -> tuple[float, float] | None:
        """In points of margin, and its standard error, with the work that is left, if that is enough."""
        if (margins := self._margins([action, over], self.work - self.spent)) is None:
            return None
        return float((margins[0] - margins[1]).mean()), _error(margins[0] - margins[1])

    def _winning(self, margins: Array) -> Array:
        """About a point for a point in a close game, and far less in one that is decided."""
        clear = _CLEAR_WIN + _CLEAR_WIN_PER_TURN * self.turns
        worth: Array = 0.1 * margins + 1.3 * clear * np.tanh(margins / clear)
        return worth

    def _candidates(self, ranking: Sequence[tuple[Action, float]]) -> Mapping[Action, float]:
        """With how far the evaluation has each behind its favourite, which comes first."""
        view = self.view
        doubts: dict[Action, float] = {}
        for action, worth in ranking:
            twin = view.board.lanes[action.lane].twin if isinstance(action, Claim) else None
            if not (isinstance(action, Claim) and twin is not None and Claim(twin, action.payment) in doubts):
                doubts[action] = min(ranking[0][1] - worth, _MOST_DOUBT)
        for kind in (Claim, DrawCard):
            for action in [action for action in doubts if isinstance(action, kind)][_OF_EACH_KIND:]:
                del doubts[action]
        if view.contracts and not view.second_card and not view.me.offer:
            doubts.setdefault(DrawContracts(), _MOST_DOUBT)
        return doubts

    def _margins(self, actions: Sequence[Action], work: float) -> Array | None:
        """By action and guess, the final lead over the best rival. A tie-break is a quarter of a point."""
        guesses = min(_MOST_GUESSES, int((work - self.batch_work) / (len(actions) * self.game_work)))
        if guesses < _FEWEST_GUESSES:
            return None
        view, guess = self.view, np.tile(np.arange(guesses), len(actions))
        run = Run(Batch(view, self.likelihoods, guess, self.chance.getrandbits(64)))
        run.batch.most_work = min(_OVERRUN * self.work, _MOST_WORK) - self.spent
        try:
            run.begin(view, actions)
            scores, completed = run.finish(int(2 * self.turns))
        except TooMuchWork:
            return None
        finally:
            self.spent += run.batch.work
        rivals = np.arange(len(scores)) != view.me.seat
        lead = scores[view.me.seat] - scores[rivals].max(0)
        level = scores[rivals] == scores[view.me.seat]
        ahead = np.sign(completed[view.me.seat] - (completed[rivals] * level).max(0))
        margins: Array = (lead + (lead == 0) * ahead / 4).reshape(len(actions), guesses)
        return margins


def _error(samples: Array) -> float:
    return float(samples.std()) / sqrt(len(samples))
