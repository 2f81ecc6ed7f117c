"""From an action back to the menus: the picks that make it, and its mark on the picture."""

from bot.games.amsterdam.menus.turn import BOTH, CONTRACTS, YES, card_key, lane_key, payment_key
from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.terms import OFFER_LETTERS


def picks_for(view: View, action: Action) -> tuple[str, ...]:
    match action:
        case DrawCard(card):
            return (card_key(card), YES) if card == WILD else (card_key(card),)
        case Keep(kept):
            return (BOTH if len(kept) > 1 else OFFER_LETTERS[view.me.offer.index(kept[0])],)
        case Claim(number, payment):
            lane = view.board.lanes[number]
            # Of twins of one colour, the list has only the first.
            alike = (x for x in view.claimant.claimable() if (x.route, x.colour) == (lane.route, lane.colour))
            return lane_key(next(alike)), payment_key(payment)
    return CONTRACTS, YES


def draft_of(view: View, action: Action) -> object:
    return view.board.lanes[action.lane] if isinstance(action, Claim) else action
