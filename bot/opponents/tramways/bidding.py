"""Whether a better place in the order is worth the next bid."""

from collections.abc import Callable, Iterable

from bot.games.tramways.model.actions import Bid, Pass
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.payments import Need
from bot.games.tramways.rules.views import View

_CARD_SPENT = 0.6  # points, for a money icon's card
_RISK, _LEAST_GAIN = 1.5, 0.3  # a bid is not refunded if it is topped


def bid(view: View, cards: Iterable[float], worth: Callable[[Tally], float]) -> Bid | Pass:
    """`cards` is what each Auction card would bring, and `worth` judges the seat's counters, in points."""
    payer, seats = view.actor.payer, len(view.players)
    highest = max(view.players[seat].bid for seat in view.queue)
    amount = next((amount for amount in view.open_bids() if amount > highest), None)
    if amount is None or not view.showing:
        return Pass()

    def cost(after: Tally) -> float:
        return worth(payer.tally) - worth(after)

    best, *_, worst = [place for place, holder in enumerate(view.places) if holder is None]
    picks = sorted(cards, reverse=True)
    gain = picks[best] - picks[worst] - cost(payer.tally.stressed(best == 0))
    if view.round == ROUNDS - 1 and worst == seats - 1:
        # With no cards to bid for in the last round, all pass, and whoever is last now has to lead it.
        gain += cost(payer.tally.stressed(2))
    gain *= seats / (seats - 1)  # what it gains, a rival loses
    payment = payer.suggestions(need := Need(money=amount))[0]
    price = cost(payer.after(need, payment)) + _CARD_SPENT * len(payment)
    return Bid(amount, payment) if gain > _RISK * price + _LEAST_GAIN else Pass()
