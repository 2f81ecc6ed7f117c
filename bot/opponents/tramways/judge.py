"""What a decision gave up, by what its player could know."""

from random import Random

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, Administer, Bid, Construct, Income, MainAction, Take
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules.administration import administered
from bot.games.tramways.rules.effects import INCOME
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.views import View
from bot.opponents.judging import Judgement
from bot.opponents.tramways import strong
from bot.opponents.tramways.forecast import Forecast
from bot.opponents.tramways.planning import Planner

_NOISE, _A_ROUND = 1.5, 9


def judge(view: View, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
    best = strong.choose(view, chance)
    loss = 0 if best == played else _worth(view, best) - _worth(view, played)
    return Judgement(best if loss > 0 else played, max(0, loss), _NOISE)


def expected_score(view: View) -> float:
    rounds = 0 if view.phase is Phase.OVER else ROUNDS - max(1, view.round) + 0.5
    return view.position.score(view.me.seat) + _A_ROUND * rounds


def _worth(view: View, action: Action) -> float:
    forecast, seat, hand = Forecast(view), view.me.seat, view.me.hand
    if isinstance(action, Take) and action.card is not None:
        return forecast.card(action.card)
    if isinstance(action, Bid):
        return forecast.counters(view.actor.resolve(action).tallies[seat])
    if view.phase is Phase.ADMINISTRATION:
        if not isinstance(action, Administer):
            return forecast.counters(view.actor.tally) + sum(map(forecast.keeping, hand))
        after = administered(view.actor, action, view.players[seat].discarded)
        kept = tuple(card for card in hand if card != action.card)
        return Planner(forecast).administration.worth(kept, after.tallies[seat])
    if view.phase not in ACTION_PHASES or view.developing:
        return forecast.counters(view.actor.tally)
    position = view.position.giving(seat, cash=INCOME * isinstance(action, Income))
    if isinstance(action, MainAction):
        position = view.actor.resolve(action)
        hand = tuple(card for card in hand if card not in cards_in(action.payment))
        hand += (action.tile,) if isinstance(action, Construct) else ()
    planner = Planner(forecast)
    if view.actions_left == 1:
        return forecast.board(position) + planner.administration.worth(hand, position.tallies[seat])
    planner.view = replace(view, position=position, took_income=False)
    return planner.best(hand, view.actions_left - 1, 2).worth
