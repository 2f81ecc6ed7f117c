"""Choosing between close actions by playing the game out, on guesses at the hidden cards."""

from collections.abc import Sequence
from math import tanh
from random import Random

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.rules.guessing import plausible_state
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import QUICK, ranked

_ENDGAME_CARTS = 7  # any earlier, and luck outweighs what so few play-outs can tell
_CANDIDATES = 3
_CLOSE = 3  # points of evaluation
_MOST_GUESSES = 20
_FEWEST_GUESSES = 4
_MOST_WORK = 20_000  # moves, each counted by the lanes and contracts that it has to look at
_CLEAR_WIN = 3  # points
_EVALUATION_WEIGHT = 0.08  # of a point of evaluation, beside outcomes from -1 to 1


def is_endgame(view: View) -> bool:
    return not view.me.offer and min(player.carts for player in view.players) <= _ENDGAME_CARTS


def best_played_out(analysis: Analysis, ranking: Sequence[tuple[Action, float]], chance: Random) -> Action:
    """Every candidate meets the same guesses, so that their luck cancels."""
    favourite, most = ranking[0]
    candidates = {action: worth for action, worth in ranking[:_CANDIDATES] if worth >= most - _CLOSE}
    if len(candidates) == 1:
        return favourite

    play_outs = _PlayOuts(analysis)
    rounds: list[dict[Action, float]] = []
    for _ in range(_MOST_GUESSES):
        if not (outcomes := play_outs.compare(list(candidates), chance.getrandbits(64))):
            break
        rounds.append(outcomes)

    def score(action: Action) -> float:
        return (
            sum(outcomes[action] for outcomes in rounds) / len(rounds)
            + _EVALUATION_WEIGHT * candidates[action]
        )

    return max(candidates, key=score) if len(rounds) >= _FEWEST_GUESSES else favourite


class _PlayOuts:
    def __init__(self, analysis: Analysis) -> None:
        self.view, self.weights = analysis.view, analysis.weights
        self.likelihoods = {rival.seat: rival.likelihood for rival in analysis.rivals}
        board = analysis.board
        self.moves_left = _MOST_WORK // (len(board.lanes) + len(board.contracts) * len(analysis.rivals))

    def compare(self, actions: Sequence[Action], guess: int) -> dict[Action, float] | None:
        """Each action's outcome on one guess, unless the moves run out first."""
        outcomes = {}
        for action in actions:
            if (outcome := self._outcome(action, Random(guess))) is None:
                return None
            outcomes[action] = outcome
        return outcomes

    def _outcome(self, action: Action, chance: Random) -> float | None:
        state, seat = plausible_state(self.view, self.likelihoods, chance), self.view.me.seat
        rules.apply(state, seat, action)
        while not (result := rules.result(state)):
            if not self.moves_left:
                return None
            self.moves_left -= 1
            analysis = Analysis(rules.view(state, state.current), self.weights)
            rules.apply(state, state.current, ranked(analysis, QUICK, chance)[0][0])
        best_rival = max(score for other, score in enumerate(result.scores) if other != seat)
        tie_break = (seat in result.winners) / len(result.winners) - 0.5
        return tanh((result.scores[seat] - best_rival + tie_break) / _CLEAR_WIN)
