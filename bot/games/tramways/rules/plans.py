"""Playing a plan."""

from msgspec.structs import replace

from bot.games.interface import Followed, Report
from bot.games.tramways.model.actions import Action, Bid, Income, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.plans import Order, Plan
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.views import View

SEQUENCE = list(Phase)


def highest_against(view: View) -> int:
    """Only more than this leads: whoever bid it has a turn sooner, and so wins a tie."""
    return max(view.players[seat].bid for seat in view.queue if seat != view.me.seat)


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    now = when(Order(view.round, view.phase))
    later = tuple(order for order in plan if when(order) > now)
    order = next((order for order in plan if when(order) == now), None)
    if order is None or view.developing:
        return Followed(None, later or None, () if later else (Report("ended"),))
    action, report = _step(view, order)
    if isinstance(action, Bid):
        later = (replace(order, budget=order.budget - action.amount), *later)
    elif isinstance(action, Income) and order.phase is Phase.SECOND_PASS:
        later = (order, *later)  # to end the turn
    return Followed(action, later or None, (report,))


def _step(view: View, order: Order) -> tuple[Action | None, Report]:
    if order.phase is Phase.AUCTION:
        return _follow_budget(view, order.budget)
    if order.phase is Phase.CARDS:
        return _follow_ranking(view, order.cards)
    if order.phase is Phase.ADMINISTRATION:
        return Pass(), Report("no-administration")
    return (Pass(), Report("ended-turn")) if view.took_income else (Income(), Report("income"))


def _follow_budget(view: View, budget: int) -> tuple[Action, Report]:
    bid, cash = highest_against(view) + 1, view.actor.tally.cash
    if bid <= min(budget, cash):
        return Bid(bid), Report("bid", (bid,))
    if not budget:
        return Pass(), Report("passed")
    return Pass(), Report("over-budget", (bid, budget)) if bid > budget else Report("over-cash", (bid, cash))


def _follow_ranking(view: View, ranking: tuple[int, ...]) -> tuple[Take | None, Report]:
    card = next((card for card in ranking if card in view.showing), None)
    if card is None:
        return None, Report("none-left")
    take = takes(view.cards, view.me.hand, card)[0]
    return (take, Report("took", (card,))) if take.discard is None else (None, Report("void", (card,)))


def when(order: Order) -> tuple[int, int]:
    return order.round, SEQUENCE.index(order.phase)
