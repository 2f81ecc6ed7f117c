"""What a plan will do, and what it did."""

from functools import reduce

from bot.games.interface import Report
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.plans import Order, Plan
from bot.games.tramways.rules.plans import when
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.position import open_link_warnings
from bot.games.tramways.text.terms import card_title
from bot.i18n import Template, tr

ORDER_LABELS = {
    Phase.AUCTION: Template("Bid or pass"),
    Phase.CARDS: Template("Rank the Auction cards"),
    Phase.FIRST_PASS: Template("Take $2 in the first pass"),
    Phase.SECOND_PASS: Template("Take only $2 in the second pass"),
    Phase.ADMINISTRATION: Template("Do nothing in Administration"),
}
_REPORTS = {
    "ended": Template("Your plan has ended: all its steps are over."),
    "bid": Template("Your plan bid ${bid}."),
    "passed": Template("Your plan passed in the auction."),
    "over-budget": Template(
        "Your plan passed in the auction: it took ${bid} to lead, and it had ${had} left."
    ),
    "over-cash": Template(
        "Your plan passed in the auction: it took ${bid} to lead, and you had ${had} in cash."
    ),
    "took": Template("Your plan took {card}."),
    "left-choice": Template("Your plan left the choice of Auction card to you."),
    "none-left": Template("Your plan left the choice to you: none of its Auction cards was left."),
    "void": Template("Your plan left the choice to you: {card} is a Void, and costs you a card."),
    "income": Template("Your plan took $2."),
    "ended-turn": Template("Your plan ended your turn."),
    "no-administration": Template("Your plan did nothing in Administration."),
}


def plan_in_words(view: View, plan: Plan) -> list[str]:
    lines, now = [], when(Order(view.round, view.phase))
    for order in (order for order in plan if when(order) >= now):
        lines.append(
            "- " + tr("Round {round}: {order}", round=order.round, order=_order_in_words(view, order))
        )
        if any(view.cards[card].void for card in order.cards):
            lines.append("-# " + tr("If it comes to a Void that costs you a card, you are asked."))
        if (order.round, order.phase) == (view.round, Phase.SECOND_PASS):
            lines += open_link_warnings(view)
    ending = tr("Each line lapses with its step.") if lines else tr("All its steps are over.")
    return [*lines, f"-# {ending}"] if plan else []


def _order_in_words(view: View, order: Order) -> str:
    if order.phase is Phase.CARDS:
        titles = [card_title(view.cards[card]) for card in order.cards]
        ranking = reduce(lambda first, then: tr("{first} or else {then}", first=first, then=then), titles)
        return tr("Take {cards}", cards=ranking)
    if order.phase is not Phase.AUCTION:
        return ORDER_LABELS[order.phase]()
    if not (most := order.budget):
        return tr("Pass in the auction")
    if (view.round, view.phase) == (order.round, order.phase) and view.players[view.me.seat].bid:
        return tr("Outbid the others for up to ${most} more, while your cash lasts, then pass", most=most)
    return tr("Outbid the others for up to ${most} in all, while your cash lasts, then pass", most=most)


def report_in_words(view: View, report: Report) -> str:
    if report.code in ("took", "void"):
        return _REPORTS[report.code](card=card_title(view.cards[report.values[0]]))
    return _REPORTS[report.code](**dict(zip(("bid", "had"), report.values, strict=False)))
