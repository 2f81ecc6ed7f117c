"""The coach's judge: what an action gives up, by play-outs from what its player could see."""

from random import Random

from bot.games.amsterdam.model.actions import Action, Keep
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.expert import favourite_of, plays_out
from bot.opponents.amsterdam.outlook import expected_score
from bot.opponents.amsterdam.ranking import worth_of
from bot.opponents.amsterdam.weights import weights_for
from bot.opponents.judging import Judgement

__all__ = ["expected_score", "judge"]

QUICK_WORK, THOROUGH_WORK = 150_000_000, 450_000_000
_USUAL_CARTS = 16  # more make more decisions, and each gets a quicker look
_CHOOSING = 0.6  # the share of the work that finds the best action; the rest measures it
_ERRORS = 2  # standard errors, in the noise
_DOUBT = 0.5  # points by which the network may favour one action

# Where the end is too far off for play-outs, `strong`'s evaluation judges, and it overstates.
_POINTS_PER_WORTH = 0.5
_EVALUATION_NOISE = 3  # points


def judge(view: View, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
    """The best is found on one sample and measured on another, so that its luck is not counted as a loss."""
    from bot.opponents.amsterdam.playouts.comparing import PlayOuts

    analysis = Analysis(view, weights_for(view.board))
    better = favourite_of(analysis, chance)
    work = THOROUGH_WORK if thorough else QUICK_WORK * min(1, _USUAL_CARTS / view.board.source.carts)
    if play_outs := PlayOuts(analysis, chance) if plays_out(view) else None:
        better = play_outs.best(better, _CHOOSING * work)
    if _same(better, played):
        return Judgement(played, 0, _DOUBT)
    if play_outs:
        loss, error = play_outs.advantage(better, played, (1 - _CHOOSING) * work)
        noise = _DOUBT + _ERRORS * error
    else:
        seed = chance.getrandbits(64)
        worth = worth_of(analysis, better, Random(seed)) - worth_of(analysis, played, Random(seed))
        loss, noise = _POINTS_PER_WORTH * worth, _EVALUATION_NOISE
    return Judgement(better, loss, noise) if loss > 0 else Judgement(played, 0, noise)


def _same(one: Action, other: Action) -> bool:
    if isinstance(one, Keep) and isinstance(other, Keep):
        return set(one.contracts) == set(other.contracts)
    return one == other
