"""The planner, with more plans kept at each step."""

from random import Random

from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.phases import ACTION_PHASES
from bot.games.tramways.rules.views import View
from bot.opponents.tramways import strong
from bot.opponents.tramways.forecast import Forecast
from bot.opponents.tramways.planning import Planner

_WIDTH = 8


def choose(view: View, chance: Random) -> Action:
    if view.phase in ACTION_PHASES and not view.developing:
        return Planner(Forecast(view)).best(view.me.hand, view.actions_left, _WIDTH).actions[0]
    return strong.choose(view, chance)
