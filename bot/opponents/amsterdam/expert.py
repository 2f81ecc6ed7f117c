"""The best player: it plays its best few actions some turns ahead, thousands of times."""

from random import Random

from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.rules.outlook import is_sure_loss
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for

WORK = 500_000_000
_MOST_CARTS = 20  # left; further from the end, the network plans worse than `strong` on some maps


def choose(view: View, chance: Random) -> Action:
    from bot.opponents.amsterdam.playouts.comparing import PlayOuts

    analysis = Analysis(view, weights_for(view.board))
    favourite = favourite_of(analysis, chance)
    return PlayOuts(analysis, chance).best(favourite, WORK) if plays_out(view) else favourite


def favourite_of(analysis: Analysis, chance: Random) -> Action:
    """By `strong`'s evaluation."""
    actions = (action for action, _ in ranked(analysis, THOROUGH, chance))
    return next(action for action in actions if not is_sure_loss(analysis.view, action))


def plays_out(view: View) -> bool:
    return min(player.carts for player in view.players) <= _MOST_CARTS
