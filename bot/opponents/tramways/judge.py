"""What a decision gave up, by what its player could know. The values are those that `expert` plays by."""

from math import hypot, sqrt
from random import Random
from statistics import fmean, pstdev

from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.views import View
from bot.opponents.judging import Judgement
from bot.opponents.tramways.expert import EFFORT
from bot.opponents.tramways.expert.leftovers import Leftovers, bits
from bot.opponents.tramways.expert.network import Network
from bot.opponents.tramways.expert.next_round import Ending
from bot.opponents.tramways.expert.outlook import ACTIONS, POSITION, Outlook, dot
from bot.opponents.tramways.expert.search import Effort, Search
from bot.opponents.tramways.expert.weighing import followed_up, weigh
from bot.opponents.tramways.expert.weights import TABLE, weights

_QUICK, _AHEAD = Effort(plans=6, purses=4, links=4), Effort(plans=4, purses=3, links=3)
_SHUFFLES = 5
# The best of many estimates is too high, and more so the further off the end is. With these shares for each
# round, what `strong` is said to lose in a game is about what it does lose to `expert`.
_BORNE_OUT, _GUESSED_BIDS = (0.45, 0.5, 0.55, 0.6, 0.75, 1), 0.7
_RIVALS = {Phase.AUCTION: 2.0, Phase.SECOND_PASS: 0.25, Phase.ADMINISTRATION: 0.1}  # points; otherwise 1
_COUNTERS_ONLY = 0.5  # the share of the weights' error that is left when the links are the same either way


def judge(view: View, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
    """The noise is what the weights leave unexplained, and what rivals may yet change in this round."""
    worths = weigh(view, EFFORT if thorough else _QUICK, played)
    better = max(worths, key=lambda action: (worths[action], action == played))
    planned = max(1, view.round) + (view.phase is Phase.LAST_HAND)  # the last round that the search plays
    losses = [worths[better] - worths[played]]
    if (
        thorough
        and better != played
        and view.phase in ACTION_PHASES
        and not view.developing
        and planned < ROUNDS
    ):
        losses, planned = _after_next_round(view, better, played, chance), planned + 1

    share = _BORNE_OUT[planned - 1] * (_GUESSED_BIDS if view.phase is Phase.AUCTION else 1)
    error = (*TABLE["error"], 0)[planned - 1] * (_COUNTERS_ONLY if view.phase is Phase.ADMINISTRATION else 1)
    luck = share * pstdev(losses) / sqrt(len(losses))
    loss, noise = share * fmean(losses), hypot(error, luck, _RIVALS.get(view.phase, 1))
    return Judgement(better, loss, noise) if loss > 0 else Judgement(played, 0, noise)


def _after_next_round(view: View, better: Action, played: Action, chance: Random) -> list[float]:
    """The loss with each of some shuffles. The last hand is chosen, so it needs only one, searched harder."""
    search, last = Search(Outlook(view)), view.round == ROUNDS - 1
    one, other = (Ending(search, followed_up(search, _QUICK, action)) for action in (better, played))
    shuffles = [[chance.random() for _ in view.cards] for _ in range(1 if last else _SHUFFLES)]
    effort = EFFORT if last else _AHEAD
    return [one.worth(shuffle, effort) - other.worth(shuffle, effort) for shuffle in shuffles]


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
