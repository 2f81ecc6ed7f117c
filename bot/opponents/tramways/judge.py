"""What a decision gave up, by what its player could know. The values are those that `expert` plays by."""

from random import Random

from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules.views import View
from bot.opponents.judging import Judgement
from bot.opponents.tramways.expert import EFFORT
from bot.opponents.tramways.expert.network import Network
from bot.opponents.tramways.expert.outlook import ACTIONS, CASH, STAFF, TOWN, Outlook, dot, staff_terms
from bot.opponents.tramways.expert.search import Effort
from bot.opponents.tramways.expert.weighing import weigh
from bot.opponents.tramways.expert.weights import TABLE, weights

_QUICK, _THOROUGH = Effort(5, 4, 4), EFFORT


def judge(view: View, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
    worths = weigh(view, _THOROUGH if thorough else _QUICK, played)
    better = max(worths, key=lambda action: (worths[action], action == played))
    return Judgement(better, worths[better] - worths[played], 1.5)


def expected_score(view: View) -> float:
    """If the seat plays on as `expert` would."""
    if view.phase is Phase.OVER:
        return view.position.score(view.me.seat)
    left = view.actions_left if view.phase in ACTION_PHASES else ACTIONS
    played = max(1, view.round) - (view.phase not in (Phase.ADMINISTRATION, Phase.LAST_HAND)) * left / ACTIONS
    whole, part = divmod(played, 1)
    early, late = (*TABLE["to_come"], 0, 0)[int(whole) :][:2]
    now = dot(weights((*TOWN, *CASH, *STAFF), played), terms(view))
    return view.actor.tally.hp + now + early + part * (late - early)


def terms(view: View) -> list[float]:
    outlook, tally = Outlook(view), view.actor.tally
    town = outlook.town_terms(view.position.town, Network(view.position, outlook.seat, outlook.arriving))
    return [*town, *outlook.cash_terms(tally.cash), *staff_terms(tally)]
