"""Why an action is worth making. Each sentence is a fact that the player could check from their own seat."""

from collections.abc import Iterator

from bot.games.reasons import compared
from bot.games.tramways.model.actions import Action, Administer, Bid, FillHand, OpenBook, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.reasons import acting, administering, bidding, choosing_cards, comparing


def reasons(view: View, action: Action, instead_of: Action | None = None) -> list[str]:
    if instead_of is None:
        return list(_merits(view, action))
    return compared(
        _merits(view, action),
        _merits(view, instead_of),
        comparing.advantages(view, action, instead_of),
        comparing.savings(view, action, instead_of),
    )


def _merits(view: View, action: Action) -> Iterator[str]:
    if isinstance(action, Take | OpenBook | FillHand):
        return choosing_cards.merits(view, action)
    if isinstance(action, Administer):
        return administering.of_playing(view, action)
    if isinstance(action, Bid):
        return bidding.of_bid(view, action)
    if isinstance(action, Pass) and view.phase is Phase.AUCTION:
        return bidding.of_passing(view)
    if isinstance(action, Pass) and view.phase is Phase.ADMINISTRATION:
        return administering.of_finishing(view)
    return acting.merits(view, action)
