"""The move that does least harm."""

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.rules.views import View


def safe_move(view: View) -> Action:
    """Cards never cost points. Failing those, a route; a new contract only if there is nothing else."""
    if view.me.offer:
        return Keep((min(view.me.offer, key=lambda contract: view.board.contracts[contract].points),))
    if cards := view.drawable():
        return DrawCard(cards[-1])
    if lanes := view.claimant.claimable():
        lane = min(lanes, key=lambda lane: lane.length)
        return Claim(lane.number, view.claimant.payments(lane)[0])
    return DrawContracts()
