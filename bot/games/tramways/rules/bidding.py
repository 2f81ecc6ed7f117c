"""Which bids and which Auction cards are open to a player."""

from collections.abc import Sequence

from bot.games.tramways.model.actions import Take
from bot.games.tramways.model.cards import Card
from bot.games.tramways.rules.payments import Need, Payer


def barred_bids(seat: int, order: Sequence[int], bidding: Sequence[int], bids: Sequence[int]) -> set[int]:
    """The player's own last bid, and those of players earlier in the old order who are still bidding."""
    return {bids[seat], *(bids[other] for other in order[: order.index(seat)] if other in bidding)}


def open_bids(payer: Payer, barred: set[int]) -> list[int]:
    return [
        bid for bid in range(1, payer.most_money + 1) if bid not in barred and payer.can_pay(Need(money=bid))
    ]


def takes(cards: Sequence[Card], hand: Sequence[int], card: int) -> list[Take]:
    """The ways to take an Auction card: a Void costs a card that is not one, if there is any."""
    losses = [other for other in hand if not cards[other].void] if cards[card].void else []
    return [Take(card, loss) for loss in losses] or [Take(card)]
