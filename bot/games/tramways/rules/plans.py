"""Playing a plan."""

from msgspec.structs import replace

from bot.games.interface import Followed, Report
from bot.games.tramways.model.actions import Action, Bid, Income, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.plans import Order, Plan
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.views import View


def highest_against(view: View) -> int:
    """Only more than this leads: whoever bid it has a turn sooner, and so wins a tie."""
    return max(view.players[seat].bid for seat in view.queue if seat != view.me.seat)


SEQUENCE = list(Phase)


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    now = when(Order(view.round, view.phase))
    later = tuple(order for order in plan if when(order) > now)
    order = next((order for order in plan if when(order) == now), None)
    if order is None or view.developing:
        return _followed(None, later or None, "" if later else "Your plan has ended: all its steps are over.")

    if order.phase is Phase.AUCTION:
        return _follow_budget(view, order, later)
    if order.phase is Phase.CARDS:
        take, report = _follow_ranking(view, order)
        return _followed(take, later or None, report)
    if order.phase is Phase.ADMINISTRATION:
        return _followed(Pass(), later or None, "Your plan did nothing in Administration.")
    if view.took_income:
        return _followed(Pass(), later or None, "Your plan ended your turn.")
    rest = (order, *later) if order.phase is Phase.SECOND_PASS else later
    return _followed(Income(), rest or None, "Your plan took $2.")


def _follow_budget(view: View, order: Order, later: Plan) -> Followed[Action, Plan]:
    bid, cash = highest_against(view) + 1, view.actor.tally.cash
    if bid <= min(order.budget, cash):
        rest = (replace(order, budget=order.budget - bid), *later)
        return _followed(Bid(bid), rest, f"Your plan bid ${bid}.")
    if not order.budget:
        report = "Your plan passed in the auction."
    elif bid > order.budget:
        report = f"Your plan passed in the auction: it took ${bid} to lead, and it had ${order.budget} left."
    else:
        report = f"Your plan passed in the auction: it took ${bid} to lead, and you had ${cash} in cash."
    return _followed(Pass(), later or None, report)


def _follow_ranking(view: View, order: Order) -> tuple[Take | None, str]:
    card = next((card for card in order.cards if card in view.showing), None)
    if card is None:
        return None, "Your plan left the choice to you: none of its Auction cards was left."
    take, title = takes(view.cards, view.me.hand, card)[0], view.cards[card].title
    if take.discard is not None:
        return None, f"Your plan left the choice to you: {title} is a Void, and costs you a card."
    return take, f"Your plan took {title}."


def when(order: Order) -> tuple[int, int]:
    return order.round, SEQUENCE.index(order.phase)


def _followed(action: Action | None, plan: Plan | None, report: str = "") -> Followed[Action, Plan]:
    return Followed(action, plan, (Report(report),) if report else ())
