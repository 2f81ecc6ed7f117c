"""An action in words, as its player sees it."""

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import tr
from bot.i18n.formats import listed


def action_in_words(view: View, action: Action) -> str:
    board = view.board
    match action:
        case DrawCard(None):
            return tr("Draw from the deck")
        case DrawCard(int(card)):
            if card == WILD:
                return tr("Take the face-up wild")
            return tr("Take the face-up {colour}", colour=terms.colour_name(card))
        case Claim(number, payment):
            lane = board.lanes[number]
            route = terms.route_name(board, lane)
            return tr(
                "Claim {route} with {cards}", route=route, cards=terms.payment_in_words(payment, lane.length)
            )
        case Keep(kept):
            contracts = listed(
                [board.between(board.contracts[each]) for each in view.me.offer if each in kept]
            )
            if len(kept) == 1:
                return tr("Keep only {contract}", contract=contracts)
            return tr("Keep both {contracts}", contracts=contracts)
    return tr("Draw contracts")
