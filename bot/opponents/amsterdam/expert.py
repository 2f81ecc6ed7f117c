"""The best player: it plays `strong`'s best few actions to the end, thousands of times."""

from collections.abc import Sequence
from random import Random

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for

_WORK = 220_000_000
_ROUNDS = 3
_OF_EACH_KIND = 4
_TRUST = 0.15  # points of play-outs, for a point of `strong`'s evaluation
_MOST_DOUBT = 6  # points of that evaluation


def choose(view: View, chance: Random) -> Action:
    from bot.opponents.amsterdam.playouts.comparing import PlayOuts, winning

    analysis = Analysis(view, weights_for(view.board))
    ranking = ranked(analysis, THOROUGH, chance)
    best = PlayOuts(analysis, chance).best(candidates(view, ranking), winning, _WORK, _ROUNDS)
    return best or ranking[0][0]


def candidates(view: View, ranking: Sequence[tuple[Action, float]]) -> dict[Action, float]:
    """The actions to play out, with what the evaluation adds to each."""
    favour = {action: _TRUST * max(worth - ranking[0][1], -_MOST_DOUBT) for action, worth in ranking}
    for kind in (Claim, DrawCard):
        for action in [action for action in favour if isinstance(action, kind)][_OF_EACH_KIND:]:
            del favour[action]
    if view.contracts and not view.second_card and not view.me.offer:
        favour.setdefault(DrawContracts(), -_TRUST * _MOST_DOUBT)
    return favour
