"""What a plan will do, and what it did."""

from bot.games.interface import Report
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.plans import Order, Plan
from bot.games.tramways.rules.plans import (
    when,
)
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.position import open_link_warnings

ORDER_LABELS = {
    Phase.AUCTION: "Bid or pass",
    Phase.CARDS: "Rank the Auction cards",
    Phase.FIRST_PASS: "Take $2 in the first pass",
    Phase.SECOND_PASS: "Take only $2 in the second pass",
    Phase.ADMINISTRATION: "Do nothing in Administration",
}


def plan_in_words(view: View, plan: Plan) -> list[str]:
    now = when(Order(view.round, view.phase))
    lines = [line for order in plan if when(order) >= now for line in _order_in_words(view, order)]
    if not lines:
        return ["-# All its steps are over."] if plan else []
    return [*lines, "-# Each line lapses with its step."]


def _order_in_words(view: View, order: Order) -> list[str]:
    words, notes = ORDER_LABELS[order.phase], []
    if order.phase is Phase.AUCTION:
        under_way = (view.round, view.phase) == (order.round, order.phase) and view.players[view.me.seat].bid
        if not order.budget:
            words = "Pass in the auction"
        elif under_way:
            words = f"Outbid the others for up to ${order.budget} more, while your cash lasts, then pass"
        else:
            words = f"Outbid the others for up to ${order.budget} in all, while your cash lasts, then pass"
    elif order.phase is Phase.CARDS:
        words = f"Take {' or else '.join([view.cards[card].title for card in order.cards])}"
        if any(view.cards[card].void for card in order.cards):
            notes = ["-# If it comes to a Void that costs you a card, you are asked."]
    elif order.phase is Phase.SECOND_PASS and order.round == view.round:
        notes = open_link_warnings(view)
    return [f"- Round {order.round}: {words}", *notes]


def report_in_words(view: View, report: Report) -> str:
    return report.code
