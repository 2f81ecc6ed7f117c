"""The best player: it plays `strong`'s best few actions to the end of the game, thousands of times."""

from random import Random

from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for

WORK = 1_000_000_000


def choose(view: View, chance: Random) -> Action:
    from bot.opponents.amsterdam.playouts.comparing import PlayOuts

    analysis = Analysis(view, weights_for(view.board))
    return PlayOuts(analysis, chance, WORK).best(ranked(analysis, THOROUGH, chance), to_win=True)
