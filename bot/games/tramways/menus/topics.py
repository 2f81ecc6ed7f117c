"""Which rule each menu is about."""

from collections.abc import Sequence

from bot.games.tramways.menus.acting import MAIN_ACTIONS
from bot.games.tramways.model.actions import Build, Construct, Deliver
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.views import View

_OF_ACTIONS = {
    MAIN_ACTIONS[Build].key: "Rails",
    MAIN_ACTIONS[Deliver].key: "Passengers",
    MAIN_ACTIONS[Construct].key: "Buildings",
}
_OF_PHASES = {
    Phase.DRAFT: "Variants",
    Phase.AUCTION: "Auction",
    Phase.CARDS: "Auction",
    Phase.ADMINISTRATION: "Administration",
}


def rule_for(view: View, picks: Sequence[str]) -> str:
    if view.phase in ACTION_PHASES and not view.developing:
        return _OF_ACTIONS.get(picks[0], "Actions") if picks else "Actions"
    return _OF_PHASES.get(view.phase, "Cards")
