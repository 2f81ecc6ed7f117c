"""A beginner: it grabs the points in front of it, plans no network, and notices stress only when it hurts."""

from random import Random

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, Bid, MainAction, Pass
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.model.position import Position
from bot.games.tramways.rules.administration import all_ways
from bot.games.tramways.rules.payments import Need
from bot.games.tramways.rules.safe_move import safe_move
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.candidates import main_actions

_NOTICED = 0.6  # the share of its possible actions that it sees
_ERROR = 1.5  # the points by which it misjudges one
_BID_CHANCE, _HIGHEST_BID = 0.3, 2


def choose(view: View, chance: Random) -> Action:
    if view.developing:
        return safe_move(view)
    if view.phase is Phase.AUCTION:
        return _bid(view, chance)
    if view.phase in ACTION_PHASES:
        return _act(view, chance)
    return _administer(view) if view.phase is Phase.ADMINISTRATION else safe_move(view)


def _bid(view: View, chance: Random) -> Action:
    """Now and then, without looking at the cards."""
    amounts = [amount for amount in view.open_bids() if amount <= _HIGHEST_BID]
    if not amounts or chance.random() > _BID_CHANCE:
        return Pass()
    return Bid(amounts[0], view.actor.payer.suggestions(Need(money=amounts[0]))[0])


def _act(view: View, chance: Random) -> Action:
    actor, now = view.actor, view.position.score(view.me.seat)
    gains: dict[MainAction, float] = {}
    for action in main_actions(actor, view.development_left):
        if chance.random() < _NOTICED and (payments := actor.payer.suggestions(actor.need(action))):
            paid = replace(action, payment=payments[0])
            if (gain := actor.resolve(paid).score(actor.seat) - now) > 0:
                gains[paid] = gain + _ERROR * chance.random()
    return max(gains, key=gains.__getitem__) if gains else view.income_or_pass


def _administer(view: View) -> Action:
    """One icon of a card, for a worker, cash or calm. It never discards, and never adds a passenger."""
    actor = view.actor

    def worth(position: Position) -> float:
        tally = position.tallies[actor.seat]
        return position.score(actor.seat) + 2 * tally.workers + tally.cash / 10

    now, ways = worth(view.position), all_ways(actor, discarded=True)
    gains = {way: worth(after) - now for way, after in ways if len(way.slots) == 1}
    action = max(gains, key=gains.__getitem__, default=None)
    return action if action and gains[action] > 0 else Pass()
