"""Choosing between close actions by playing the game out, on guesses at the hidden cards."""

from collections.abc import Sequence
from math import tanh
from random import Random

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.rules.guessing import plausible_state
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.outlook import Outlook
from bot.opponents.amsterdam.ranking import QUICK, ranked

_ENDGAME_CARTS = 7  # any earlier, and luck drowns what so few play-outs can tell
_CANDIDATES = 3
_CLOSE = 3  # points of evaluation
_MOST_GUESSES = 20
_FEWEST_GUESSES = 4
_EFFORT = 20_000  # moves, each counted by the lanes and contracts that it has to look at
_CLEAR_WIN = 3  # points
_TRUST = 0.08  # in a point of evaluation, beside outcomes from -1 to 1


def is_endgame(view: View) -> bool:
    return not view.me.offer and min(player.carts for player in view.players) <= _ENDGAME_CARTS


def best_played_out(outlook: Outlook, ranking: Sequence[tuple[Action, float]], chance: Random) -> Action:
    """Every candidate meets the same guesses, so that their luck cancels."""
    favourite, most = ranking[0]
    candidates = {action: worth for action, worth in ranking[:_CANDIDATES] if worth >= most - _CLOSE}
    if len(candidates) == 1:
        return favourite

    play_outs = _PlayOuts(outlook)
    rounds: list[dict[Action, float]] = []
    for _ in range(_MOST_GUESSES):
        if not (outcomes := play_outs.compare(list(candidates), chance.getrandbits(64))):
            break
        rounds.append(outcomes)

    def merit(action: Action) -> float:
        return sum(outcomes[action] for outcomes in rounds) / len(rounds) + _TRUST * candidates[action]

    return max(candidates, key=merit) if len(rounds) >= _FEWEST_GUESSES else favourite


class _PlayOuts:
    def __init__(self, outlook: Outlook) -> None:
        self.view, self.weights = outlook.view, outlook.weights
        self.likelihoods = {rival.seat: rival.likelihood for rival in outlook.rivals}
        board = outlook.board
        self.moves_left = _EFFORT // (len(board.lanes) + len(board.contracts) * len(outlook.rivals))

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
            outlook = Outlook(rules.view(state, state.current), self.weights)
            rules.apply(state, state.current, ranked(outlook, QUICK, chance)[0][0])
        best_rival = max(score for other, score in enumerate(result.scores) if other != seat)
        tie_break = (seat in result.winners) / len(result.winners) - 0.5
        return tanh((result.scores[seat] - best_rival + tie_break) / _CLEAR_WIN)
