"""The first menu of each step."""

from bot.games.menus import Composer
from bot.games.tramways.menus import acting, administering, bidding, choosing_cards
from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.views import View

_MENUS = {
    Phase.DRAFT: choosing_cards.draft,
    Phase.BOOKS: choosing_cards.develop,
    Phase.KEEP: choosing_cards.develop,
    Phase.AUCTION: bidding.bid,
    Phase.CARDS: bidding.take_card,
    Phase.FIRST_PASS: acting.act,
    Phase.SECOND_PASS: acting.act,
    Phase.ADMINISTRATION: administering.administer,
    Phase.LAST_HAND: choosing_cards.fill_hand,
}


def compose(view: View) -> Composer[Action]:
    return (choosing_cards.develop if view.developing else _MENUS[view.phase])(view)
