"""A steady player: it takes whichever action improves its position most, and minds its stress."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, Administer, Construct, Deliver, MainAction, Pass, Payment
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.model.position import Position
from bot.games.tramways.rules.administration import all_ways
from bot.games.tramways.rules.effects import INCOME
from bot.games.tramways.rules.payments import Need, cards_in
from bot.games.tramways.rules.safe_move import safe_move
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.bidding import bid
from bot.opponents.tramways.candidates import main_actions
from bot.opponents.tramways.evaluation import card_worth, evaluate, loss, network, tally_worth, time_left

_USUAL_CARD = 1.7  # its worth


def choose(view: View, chance: Random) -> Action:
    if view.developing:
        return safe_move(view)
    if view.phase is Phase.AUCTION:
        return _bid(view)
    if view.phase in ACTION_PHASES:
        return _act(view)
    return _administer(view) if view.phase is Phase.ADMINISTRATION else safe_move(view)


def _bid(view: View) -> Action:
    future = time_left(view)
    cards = [card_worth(view, card) * (0.5 + future) for card in view.showing]
    return bid(view, cards, lambda tally: tally_worth(tally, future))


def _act(view: View) -> Action:
    idle = evaluate(view, view.position.giving(view.me.seat, cash=0 if view.took_income else INCOME))
    ways = [(idle, view.income_or_pass), *evaluated(view, main_actions(view.actor, view.development_left))]
    return max(ways, key=lambda way: way[0])[1]


def evaluated(view: View, candidates: Iterable[MainAction]) -> Iterator[tuple[float, MainAction]]:
    """Each that the hand can pay for, with its payment, and the worth of the position that it leaves."""
    actor = view.actor
    payments: dict[Need, tuple[Payment, Position, float] | None] = {}
    for action in candidates:
        need = actor.need(action)
        if need not in payments:
            payments[need] = _cheapest(view, need)
        if cheapest := payments[need]:
            payment, paid, cost = cheapest
            value = evaluate(view, actor.effect(action, paid)) - cost + _card_gained(view, action)
            yield value, replace(action, payment=payment)


def _cheapest(view: View, need: Need) -> tuple[Payment, Position, float] | None:
    """A payment, the position once it is made, and the loss of its cards."""
    payer, future = view.actor.payer, time_left(view)
    ways = [(p, payer.after(need, p), loss(view, cards_in(p))) for p in payer.suggestions(need)]
    if not ways:
        return None
    payment, tally, cost = max(ways, key=lambda way: tally_worth(way[1], future) - way[2])
    return payment, view.position.with_tally(view.me.seat, tally), cost


def _card_gained(view: View, action: MainAction) -> float:
    if isinstance(action, Construct):
        return (card_worth(view, action.tile) - _USUAL_CARD) * time_left(view)
    return 0.5 + 2 * time_left(view) if isinstance(action, Deliver) and action.development else 0


def _administer(view: View) -> Action:
    actor, future, town = view.actor, time_left(view), view.position.town
    mine = network(town, actor.seat)
    wanted = [square for square in town.empty_buildings() if town.location[square] in mine]
    now = tally_worth(actor.tally, future)

    def gain(action: Administer, after: Position) -> float:
        # A card that leaves the hand makes room for an average one.
        room = 0.5 * (_USUAL_CARD - card_worth(view, action.card)) * (view.round < ROUNDS)
        passengers = min(len(action.squares), len(wanted)) * 0.8 * (future > 0)
        return tally_worth(after.tallies[actor.seat], future) - now + room + passengers

    discarded = view.players[actor.seat].discarded
    gains = {way: gain(way, after) for way, after in all_ways(actor, discarded)}
    action = max(gains, key=gains.__getitem__, default=None)
    if action is None or gains[action] <= 0:
        return Pass()
    squares = dict.fromkeys([*wanted, *action.squares])
    return replace(action, squares=tuple(squares)[: len(action.squares)])
