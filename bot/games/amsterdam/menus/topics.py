"""Which rule each menu is about."""

from collections.abc import Sequence

from bot.games.amsterdam.menus.turn import CONTRACTS, card_key, is_last_turn
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View


def rule_for(view: View, picks: Sequence[str]) -> str:
    if view.me.offer or CONTRACTS in picks:
        return "Contracts"
    if view.second_card or card_key(WILD) in picks:
        return "Cards"
    if picks:
        return "Routes"
    return "Scoring" if is_last_turn(view) else "Overview"
