"""Comparing actions by their play-outs, within a budget of work."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import sqrt
from random import Random

import numpy as np

from bot.games.amsterdam.model.actions import Action, Claim, Keep
from bot.games.amsterdam.rules.outlook import is_sure_loss
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.playouts.batch import Batch
from bot.opponents.amsterdam.playouts.beliefs import likelihoods
from bot.opponents.amsterdam.playouts.network import MARGIN, WORTH
from bot.opponents.amsterdam.playouts.policy import Policy
from bot.opponents.amsterdam.playouts.running import Run
from bot.opponents.amsterdam.playouts.tables import Array, tables_of

_CANDIDATES, _LAST_CANDIDATES = 6, 40
_MOST_DOUBT = 9  # in the network's rating; an action further behind is not tried
_TRUST = 0.008  # the worth of a point of that rating
_AHEAD = 6  # turns that are played before the network judges, made up to the seat's next
_FEWEST_GUESSES, _MOST_GUESSES = 8, 600
_MOST_ROUNDS = 3
_BEATEN = 2  # standard errors behind

# The work of a turn, as timed: of a batch however small, of each game, and of each lane in each game
_BATCH_WORK, _GAME_WORK, _LANE_WORK = 2_500_000, 10_000, 250
_CONTRACTS_WORK = 20  # more for a lane, times the square of a seat's contracts


class PlayOuts:
    """Work is an estimate from the position, of which a million take about a millisecond."""

    def __init__(self, analysis: Analysis, chance: Random) -> None:
        self.view = view = analysis.view
        self.chance, self.tables, self.likelihoods = chance, tables_of(view.board), likelihoods(analysis)
        turns = 1 + (view.turns_left or _AHEAD + len(view.players) - 1)
        held = 1 + sum(player.contracts for player in view.players) / len(view.players)
        by_lane = _LANE_WORK + _CONTRACTS_WORK * held**2
        self.batch_work = turns * _BATCH_WORK
        self.game_work = turns * (_GAME_WORK + len(view.board.lanes) * by_lane)

    def candidates(self) -> Mapping[Action, float]:
        """The network's best few, each with how far it is rated behind the first."""
        view = self.view
        if offer := view.me.offer:
            keeps = [Keep(kept) for kept in (offer[:1], offer[1:], offer) if kept]
            # Play-outs never give a contract up, so they can do better with one that is out of reach.
            return {keep: 0 for keep in keeps if not is_sure_loss(view, keep)}
        policy = Policy(Batch(view, {}, np.arange(1), 0))
        facts = policy.facts(np.arange(1), second=view.second_card)
        legal, _ = facts.legal.nonzero()
        ratings, actions = policy.rate(facts)[0][legal, 0], policy.moves_of(0 * legal, legal).actions()
        doubts: dict[Action, float] = {}
        for index in np.argsort(-ratings, kind="stable"):
            if self._twin(actions[index]) not in doubts:
                doubts[actions[index]] = float(ratings.max() - ratings[index])
        if view.turns_left:  # the end is in sight, and what is left in hand no longer counts
            by_lane: dict[object, Action] = {}
            for action in doubts:
                by_lane.setdefault(action.lane if isinstance(action, Claim) else action, action)
            return dict.fromkeys(islice(by_lane.values(), _LAST_CANDIDATES), 0)
        return {action: doubt for action, doubt in islice(doubts.items(), _CANDIDATES) if doubt < _MOST_DOUBT}

    def best(self, favourite: Action, work: float) -> Action:
        """Of the network's candidates and `strong`'s favourite, which is the surer on a strange map.

        Each round drops the worse half, and any that is clearly beaten.
        """
        doubts = {**self.candidates(), favourite: 0}
        actions, worths = list(doubts), np.empty((len(doubts), 0))
        rounds = max(1, min(_MOST_ROUNDS, int(work / (3 * self.batch_work)), len(actions) - 1))
        for _ in range(rounds):
            if len(actions) == 1:
                break
            worths = np.hstack([worths, self._prospects(actions, work / rounds)[WORTH]])
            means = worths.mean(1) - _TRUST * np.array([doubts[action] for action in actions])
            first, *others = np.argsort(-means, kind="stable")[: max(2, (len(actions) + 1) // 2)]
            kept = [first]
            kept += [
                x for x in others if means[first] - means[x] < _BEATEN * _error(worths[first] - worths[x])
            ]
            actions, worths = [actions[index] for index in kept], worths[kept]
        return actions[0]

    def advantage(self, action: Action, over: Action, work: float) -> tuple[float, float]:
        """In points of margin, and its standard error. It is 0 unless the action has the greater worth."""
        gains = np.subtract(*self._prospects([action, over], work).swapaxes(0, 1))
        margins = gains[MARGIN] * self.tables.margin_unit
        # In the last round it must be clearly greater, or luck would decide the verdict on a gamble.
        least = _BEATEN * _error(gains[WORTH]) if self.view.turns_left else 0
        return float(margins.mean()) if gains[WORTH].mean() > least else 0, _error(margins)

    def _twin(self, action: Action) -> Action | None:
        if isinstance(action, Claim) and (twin := self.view.board.lanes[action.lane].twin) is not None:
            return Claim(twin, action.payment)
        return None

    def _prospects(self, actions: Sequence[Action], work: float) -> Array:
        """By row of a prospect, action and guess."""
        affordable = int((work - self.batch_work) / (len(actions) * self.game_work))
        view, guesses = self.view, min(max(affordable, _FEWEST_GUESSES), _MOST_GUESSES)
        guess = np.tile(np.arange(guesses), len(actions))
        run = Run(Batch(view, self.likelihoods, guess, self.chance.getrandbits(64)))
        run.begin(view, actions)
        return run.prospects(view.me.seat, _AHEAD).reshape(-1, len(actions), guesses)


def _error(samples: Array) -> float:
    return float(samples.std()) / sqrt(len(samples))
