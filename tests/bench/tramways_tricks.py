"""Players of Tramways with one idea each. In all else they play as a level does."""

from bot.games.tramways.model.actions import Bid, Construct, Deliver, Pass
from bot.games.tramways.model.cards import LEISURE
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.payments import Need
from bot.opponents.tramways import candidates, evaluation, normal, strong
from bot.opponents.tramways.forecast import Forecast
from bot.opponents.tramways.planning import Planner

BONUS = 3  # points, about what an action brings


def favouring(liking, **reach):
    """Adds to each action's worth what `liking` says. `reach` widens the rails that it considers."""

    def choose(view, chance):
        if view.phase not in ACTION_PHASES or view.developing:
            return normal.choose(view, chance)
        actor = view.actor
        main_actions = list(candidates.without_rails(actor, view.development_left))
        main_actions += candidates.links(actor, **reach) if actor.tally.workers else ()
        ways = [
            (worth + liking(view, action), action) for worth, action in normal.evaluated(view, main_actions)
        ]
        if ways and liking(view, best := max(ways, key=lambda way: way[0])[1]):
            return best
        return normal.choose(view, chance)

    return choose


def cuts(view, action):
    """Rails through one's own parcel, with a tile on each side of it, and then a building there."""
    town = view.position.town
    if isinstance(action, Construct):
        return BONUS * (action.square in evaluation.cuts(town, view.me.seat))
    return BONUS * any(square in town.parcels for square in getattr(action, "path", ())[2:-2])


def leisure(view, action):
    if isinstance(action, Construct):
        return BONUS * (view.cards[action.tile].icons[0] == LEISURE)
    if isinstance(action, Deliver):
        return BONUS * bool(action.happiness)
    town = view.position.town
    ends = (action.path[0], action.path[-1]) if hasattr(action, "path") else ()
    return BONUS / 2 * any(end in town.buildings and town.icon(end) == LEISURE for end in ends)


def length(view, action):
    return BONUS / 3 * max(0, len(getattr(action, "path", ())) - 4)


def bidding(most):
    """Bids for first place in every auction, as far as this amount."""

    def choose(view, chance):
        if view.phase is not Phase.AUCTION:
            return normal.choose(view, chance)
        highest = max(view.players[seat].bid for seat in view.queue)
        amount = next((bid for bid in view.open_bids() if highest <= bid <= most), None)
        return Bid(amount, view.actor.payer.suggestions(Need(money=amount))[0]) if amount else Pass()

    return choose


def planning(liking):
    """`strong`, adding to each position's worth what `liking` says of the town."""

    class Biased(Forecast):
        def board(self, position):
            return super().board(position) + liking(position.town, self.seat) * (self.rounds > 0)

    def choose(view, chance):
        if view.phase not in ACTION_PHASES or view.developing:
            return strong.choose(view, chance)
        return Planner(Biased(view)).best(view.me.hand, view.actions_left, strong.WIDTH).actions[0]

    return choose


TRICKS = {
    "normal": {
        "Cuts its own links": favouring(cuts, longest=6, from_a_place=8),
        "Buys HP at Leisure": favouring(leisure),
        "Builds long links": favouring(length, longest=12, from_a_place=12),
        "Never bids": bidding(0),
        "Always bids, up to $3": bidding(3),
    },
    "strong": {"Cuts its own links": planning(lambda town, seat: BONUS * len(evaluation.cuts(town, seat)))},
}
