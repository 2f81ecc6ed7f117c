"""Why an action is worth making. Each sentence is a fact that the player could check from their own seat."""

from collections.abc import Iterator

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.rules.outlook import Outlook, outlook_of
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.reasons import cards, claims, comparing, contracts, keeping
from bot.games.reasons import compared


def reasons(view: View, action: Action, instead_of: Action | None = None) -> list[str]:
    now = outlook_of(view)
    if instead_of is None:
        necessity = keeping.why_keep_any(view, now, action.contracts) if isinstance(action, Keep) else ()
        return [*_merits(view, now, action), *necessity]
    faults = comparing.faults(view, now, instead_of, action)
    return compared(_merits(view, now, action), _merits(view, now, instead_of), faults)


def _merits(view: View, now: Outlook, action: Action) -> Iterator[str]:
    match action:
        case Claim():
            return claims.merits(view, now, action)
        case DrawCard(card):
            return cards.merits(view, now, card)
        case Keep(kept):
            return keeping.merits(view, now, kept)
    return contracts.merits(view, now)
