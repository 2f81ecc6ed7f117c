"""A planner: it grows one long network, and weighs each action by the best round that it leads to."""

from itertools import accumulate
from random import Random

from msgspec.structs import replace

from bot.games.tramways.model.actions import Action, FillHand, OpenBook, Pass, Take
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules.administration import USABLE
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.administration import AdministrationPlanner
from bot.opponents.tramways.bidding import bid
from bot.opponents.tramways.forecast import Forecast
from bot.opponents.tramways.planning import Planner

WIDTH, _NARROW = 6, 2  # plans kept at each step: for an action, and to try a hand
_ACTIONS = 3  # in a round
_MOST_USES = 24  # icons for Administration among the cards tried for a last hand; more take seconds
_COVERED_CARD = 0.3  # what each card in a Ticket Book adds to the choice


def choose(view: View, chance: Random) -> Action:
    forecast = Forecast(view)
    if view.developing or view.phase in (Phase.KEEP, Phase.DRAFT):
        return _pick(forecast)
    if view.phase in ACTION_PHASES:
        return Planner(forecast).best(view.me.hand, view.actions_left, WIDTH).actions[0]
    if view.phase is Phase.AUCTION:
        return bid(view, (worth for worth, _ in _auction_cards(forecast)), forecast.counters)
    if view.phase is Phase.CARDS:
        return max(_auction_cards(forecast), key=lambda way: way[0])[1]
    if view.phase is Phase.LAST_HAND:
        return _last_hand(view)
    discarded = view.players[view.me.seat].discarded
    return AdministrationPlanner(forecast).best(view.me.hand, view.actor.tally, discarded).first or Pass()


def _pick(forecast: Forecast) -> Action:
    """A Development card, or a parcel in the draft: whichever the deck lacks most."""
    view = forecast.view
    if cards := view.showing if view.phase is Phase.DRAFT else view.me.offer or view.development_row:
        return Take(max(cards, key=forecast.card))
    worths = {
        number: forecast.card(book.top) + _COVERED_CARD * book.cards
        for number, book in enumerate(view.books)
        if book.top is not None
    }
    return OpenBook(max(worths, key=worths.__getitem__))


def _auction_cards(forecast: Forecast) -> list[tuple[float, Take]]:
    """For each card showing, the best way to take it, and what it brings in this round and later ones."""
    view, tally = forecast.view, forecast.view.actor.tally

    def loss(take: Take) -> float:
        if take.discard is None:
            return 0
        after = tally.after_consequence(view.cards[take.discard])
        return forecast.card(take.discard) + forecast.counters(tally) - forecast.counters(after)

    best = {card: min(takes(view.cards, view.me.hand, card), key=loss) for card in view.showing}
    return [(forecast.card(card) + forecast.owning(card) - loss(take), take) for card, take in best.items()]


def _last_hand(view: View) -> FillHand:
    """Plan the last round with every card in hand, and take those that the plan plays."""
    planner, hand, room = Planner(Forecast(replace(view, round=ROUNDS))), view.me.hand, view.me.room
    pool = sorted(view.pool, key=lambda card: -planner.forecast.card(card))
    uses = accumulate(sum(icon in USABLE for icon in view.cards[card].icons) for card in (*hand, *pool))
    pool = pool[: max(room, sum(so_far <= _MOST_USES for so_far in uses) - len(hand))]
    ideal = planner.best((*hand, *pool), _ACTIONS, _NARROW)
    tally = ideal.position.tallies[view.me.seat].stressed()  # as it will be if it has to lead the round
    wanted = sorted(
        pool, key=lambda card: (card in ideal.hand, -planner.administration.worth((card,), tally))
    )
    # The plan may play more cards than there is room for; then the most useful ones can do better.
    cards = max(
        pool[:room], wanted[:room], key=lambda cards: planner.best((*hand, *cards), _ACTIONS, _NARROW).worth
    )
    return FillHand(tuple(sorted(cards)))
