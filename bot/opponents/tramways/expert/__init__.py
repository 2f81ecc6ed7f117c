"""A planner whose values were fitted to its own play. It also weighs what its moves take from its rivals."""

from random import Random

from bot.games.tramways.model.actions import Action
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.expert.search import Effort
from bot.opponents.tramways.expert.weighing import weigh

EFFORT = Effort(plans=8, purses=5, links=5)


def choose(view: View, chance: Random) -> Action:
    worths = weigh(view, EFFORT)
    return max(worths, key=worths.__getitem__)
