"""What a hand and a town leave open, which reasons of every kind point to."""

from collections.abc import Iterable, Iterator

from bot.games.tramways.model.actions import (
    Build,
    Construct,
    Deliver,
    MainAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.cards import WORKER
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules import legality, trips
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.trips import Trip
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Template, tr

# Translators: listed as {actions} in "can pay for {actions}".
_ACTIONS: dict[type[MainAction], Template] = {
    Deliver: Template("a delivery"),
    UpgradeLink: Template("a link upgrade"),
    UpgradeBuilding: Template("a building upgrade"),
    Construct: Template("a building"),
    Build: Template("rails"),
}


def affordable(actor: Actor, but_not_by: Actor | None = None, besides: type | None = None) -> list[str]:
    """The kinds of action that the hand can pay for, each by itself."""
    return [
        name()
        for kind, name in _ACTIONS.items()
        if kind is not besides
        if not legality.obstacle(actor, kind) and (but_not_by is None or legality.obstacle(but_not_by, kind))
    ]


def acts_later(view: View) -> bool:
    """Whether the seat has an action after this move, in which to use what the move prepares."""
    return view.round < ROUNDS or (view.phase in ACTION_PHASES and view.actions_left > 1)


def joined_at(before: Town, after: Town, seat: int) -> list[int]:
    """The ends at which a link that was just completed meets the seat's others."""
    mine = (before.links[number] for number in before.links_of(seat, complete=True))
    stops = {before.location[end] for link in mine for end in link.ends}
    return [end for end in after.links[-1].ends if after.location.get(end) in stops]


def own_links(town: Town, seat: int, links: Iterable[int]) -> int:
    return sum(town.links[link].owner == seat for link in links)


def best_trip(actor: Actor, *, over: int | None = None, start: int | None = None) -> Trip | None:
    """Of those found over a link or from a square, the one with most of the player's links, if it has any."""
    town = actor.town
    found = [
        trip
        for trip in trips.best_trips(town, actor.seat, {town.icon(location) for location in town.ways})
        if over in (None, *trip.links) and (start is None or trip.stops[0] == town.location[start])
        if own_links(town, actor.seat, trip.links)
    ]
    return max(found, key=lambda trip: own_links(town, actor.seat, trip.links), default=None)


def trip_in_words(actor: Actor, trip: Trip | None) -> Iterator[str]:
    if trip:
        yield tr(
            "A passenger can then ride from {start} to {end}, which would earn you {hp} HP.",
            start=terms.square_name(actor.town, trip.square),
            end=terms.square_name(actor.town, trip.stops[-1]),
            hp=own_links(actor.town, actor.seat, trip.links),
        )


def worker_kept(view: View, after: Actor) -> Iterator[str]:
    cards = [card for card in after.payer.hand if WORKER in view.cards[card].icons]
    if cards and view.round < ROUNDS and after.tally.workers < after.tally.worker_limit:
        card = min((view.cards[card] for card in cards), key=lambda face: bool(face.consequence))
        yield tr("You still hold {card}, for a worker in Administration.", card=terms.card_title(card))
