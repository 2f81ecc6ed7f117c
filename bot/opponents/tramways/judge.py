"""What a decision gave up, by what its player could know. The values are those that `expert` plays by."""

from math import hypot
from random import Random

from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.views import View
from bot.opponents.judging import Judgement
from bot.opponents.tramways.expert import EFFORT
from bot.opponents.tramways.expert.leftovers import Leftovers, bits
from bot.opponents.tramways.expert.network import Network
from bot.opponents.tramways.expert.outlook import ACTIONS, POSITION, Outlook, dot
from bot.opponents.tramways.expert.search import Effort
from bot.opponents.tramways.expert.weighing import weigh
from bot.opponents.tramways.expert.weights import TABLE, weights

_QUICK = Effort(plans=5, purses=4, links=4)
_RIVALS = 1.0  # points that hang on what rivals do before the round is over
_COUNTERS_ONLY = 0.5  # the share of the values' error that is left when the town is the same either way


def judge(view: View, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
    worths = weigh(view, EFFORT if thorough else _QUICK, played)
    better = max(worths, key=lambda action: (worths[action], action == played))
    return Judgement(better, worths[better] - worths[played], _noise(view))


def _noise(view: View) -> float:
    """What the weights leave unexplained between two ways to play this round, and what rivals may change."""
    error = (*TABLE["error"], 0)[max(1, view.round) - (view.phase is not Phase.LAST_HAND)]
    if view.phase is Phase.ADMINISTRATION:
        return _COUNTERS_ONLY * error + 0.1
    waits = 2 if view.phase is Phase.AUCTION else 0.25 if view.phase is Phase.SECOND_PASS else 1
    return hypot(error, _RIVALS * waits)


def expected_score(view: View) -> float:
    """If the seat plays on as `expert` would."""
    if view.phase is Phase.OVER:
        return view.position.score(view.me.seat)
    outlook, tally, position = Outlook(view), view.actor.tally, view.position
    left = view.actions_left if view.phase in ACTION_PHASES else ACTIONS
    left *= view.phase not in (Phase.ADMINISTRATION, Phase.LAST_HAND)
    rounds, network = outlook.round - left / ACTIONS, Network(position, outlook.seat, outlook.arriving)

    def worth(tally: Tally) -> float:
        return tally.hp + dot(weights(POSITION, rounds), outlook.terms(position.town, network, tally))

    # As the round goes on, it becomes sure that the cards in hand are left for Administration.
    rest = Leftovers(outlook).best(bits(view.me.hand), tally.workers, tally.step, 0)
    administered = Tally(max(0, tally.cash + rest.cash), tally.hp, rest.workers, rest.step, tally.hard)
    over = view.phase is Phase.LAST_HAND or (
        view.phase is Phase.ADMINISTRATION and outlook.seat not in view.queue
    )
    sure = 0 if over else 1 - left / ACTIONS
    whole, part = divmod(rounds, 1)
    early, late = (*TABLE["to_come"], 0, 0)[int(whole) :][:2]
    return sure * worth(administered) + (1 - sure) * worth(tally) + early + part * (late - early)
