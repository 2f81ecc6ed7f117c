"""A hard player: it weighs many ways to spend its carts, blocks, races for merchandise and times the end."""

from random import Random

from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.endgame import best_played_out, is_endgame
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for


def choose(view: View, chance: Random) -> Action:
    analysis = Analysis(view, weights_for(view.board))
    ranking = ranked(analysis, THOROUGH, chance)
    return best_played_out(analysis, ranking, chance) if is_endgame(view) else ranking[0][0]
