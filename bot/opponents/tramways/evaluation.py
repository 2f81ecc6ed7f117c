"""What a position and a hand are worth to a seat, in points at the end."""

from collections.abc import Iterable
from math import sqrt

from bot.games.tramways.model.cards import CALM, INDUSTRY, LEISURE, RAILS, WORKER
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import LINK_POINTS, Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules.views import View

_USES = {INDUSTRY: 1.5, LEISURE: 0.9}  # a larger hand, and a place to buy HP
_CUT = 2.5  # most of the link that a cut adds


def time_left(view: View) -> float:
    """From 1 in the first round to 0 in the last."""
    return (ROUNDS - max(1, view.round)) / (ROUNDS - 1)


def evaluate(view: View, position: Position) -> float:
    seat, future = view.me.seat, time_left(view)
    rivals = [tally.hp + 0.2 * tally.cash for other, tally in enumerate(position.tallies) if other != seat]
    return (
        tally_worth(position.tallies[seat], future)
        + _network_worth(position.town, seat, future)
        + _CUT * min(len(cuts(position.town, seat)), len(position.supply)) * sqrt(future)
        - 0.8 * sum(rivals) / len(rivals)
    )


def tally_worth(tally: Tally, future: float) -> float:
    """Stress is judged by where it is likely to end up, so a step hurts before the track turns steep."""
    stress = tally.stress * (1 - future / 2) + future * 1.2 * tally.step
    return tally.hp + tally.cash * (0.16 + 0.14 * future) - stress + tally.workers * (1.2 if future else 0.2)


def _network_worth(town: Town, seat: int, future: float) -> float:
    worth, ends = 0.0, set()
    for number in town.links_of(seat, complete=True):
        link = town.links[number]
        worth += LINK_POINTS + future * (0.8 * (not link.upgraded) + 0.25 * link.fare)
        worth += future * 0.7 * sum(town.location[end] in ends for end in link.ends)
        ends |= {town.location[link.path[0]], town.location[link.path[-1]]}
    for square, building in town.buildings.items():
        if town.location[square] in ends:
            worth += future * (0.5 + 0.4 * building.passenger)
        if building.owner == seat:
            worth += future * (0.8 + 1.2 * (not building.upgraded) + _USES.get(building.type, 0))
    return worth


def network(town: Town, seat: int) -> list[int]:
    """The locations at which a seat has a link that can be travelled."""
    return [at for at, ways in town.ways.items() if any(town.links[n].owner == seat for n, _ in ways)]


def cuts(town: Town, seat: int) -> list[int]:
    """The parcels where a building would cut one of the seat's links into two."""
    return [at for link in town.links if link.owner == seat for at in link.tiles[1:-1] if at in town.parcels]


def loss(view: View, cards: Iterable[int]) -> float:
    """What it costs to be without these cards for the rest of the round."""
    spent = set(cards)
    kept = [icon for card in view.me.hand if card not in spent for icon in view.cards[card].icons]
    gone = [icon for card in spent for icon in view.cards[card].icons]
    tally = view.position.tallies[view.me.seat]
    cost = sum(0.1 + 0.12 * view.cards[card].worth for card in spent) * (view.actions_left - 1)
    cost += 0.9 * (WORKER in gone and WORKER not in kept and view.round < ROUNDS)
    return cost + 0.35 * tally.step * (CALM in gone and CALM not in kept)


def card_worth(view: View, card: int) -> float:
    """What a card is worth to own."""
    face = view.cards[card]
    return face.worth + 0.15 * sum(RAILS.get(icon, 0) for icon in face.icons) * time_left(view)
