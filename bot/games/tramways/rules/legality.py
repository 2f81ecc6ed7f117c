"""What a hand can do in the action phase, and if not, why."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from bot.games.tramways.model.actions import (
    Build,
    Construct,
    Deliver,
    MainAction,
    PaidAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.cards import CONSTRUCT, STRIP, UPGRADE_BUILDING, UPGRADE_LINK
from bot.games.tramways.model.town import Link, Town
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.payments import Need
from bot.games.tramways.rules.rails import Start
from bot.games.tramways.rules.routes import leads_somewhere

Paid = TypeVar("Paid", bound=PaidAction)

MAIN_ACTIONS = (UpgradeBuilding, Construct, UpgradeLink, Deliver, Build)  # the quickest to rule on first


def payable(actor: Actor, actions: Iterable[Paid]) -> list[Paid]:
    return [action for action in actions if actor.payer.can_pay(actor.need(action))]


def can_start(actor: Actor, start: Start) -> bool:
    return leads_somewhere(actor.builder, actor.payer, actor.builder.begin(start))


def link_upgrades(actor: Actor) -> list[UpgradeLink]:
    links = actor.town.links_of(actor.seat, complete=True)
    return [UpgradeLink(number) for number in links if not actor.town.links[number].upgraded]


def building_upgrades(actor: Actor) -> list[UpgradeBuilding]:
    mine = [at for at, building in sorted(actor.town.buildings.items()) if building.owner == actor.seat]
    return [UpgradeBuilding(at) for at in mine if not actor.town.buildings[at].upgraded]


def sites(actor: Actor) -> list[Construct]:
    """One construction on each parcel; what it needs does not depend on the tile."""
    mine = [at for at, parcel in sorted(actor.town.parcels.items()) if parcel.owner == actor.seat]
    return [Construct(at, tile) for at in mine for tile in actor.position.supply[:1]]


def destinations(actor: Actor) -> set[str]:
    """The icons with which the hand can move a passenger."""
    linked = {actor.town.icon(location) for location in actor.town.ways}
    return {icon for icon in linked if actor.payer.can_pay(Need(((STRIP,), (icon,))))}


def is_travelled(town: Town, link: Link) -> bool:
    """Whether a passenger could use a complete link: merged buildings can bring its ends together."""
    return town.location[link.path[0]] != town.location[link.path[-1]]


def passengers(actor: Actor) -> list[int]:
    return list(_passengers_to(actor.town, destinations(actor)))


def obstacle(actor: Actor, kind: type[MainAction]) -> str | None:
    """A code for why this kind of action cannot be taken, if it cannot."""
    town = actor.town
    if kind is Build:
        return _against_building(actor)
    if kind is Deliver:
        return _against_delivering(actor)
    if kind is UpgradeLink:
        if links := link_upgrades(actor):
            return _lack(actor, links, UPGRADE_LINK, "no-upgrade-link-icon", "no-link-end-icon")
        complete = town.links_of(actor.seat, complete=True)
        return "links-upgraded" if complete else "no-complete-link"
    if kind is Construct:
        if parcels := sites(actor):
            return _lack(actor, parcels, CONSTRUCT, "no-construct-icon", "no-parcel-icon")
        return "no-parcel" if actor.position.supply else "no-building-tile"
    if buildings := building_upgrades(actor):
        return _lack(actor, buildings, UPGRADE_BUILDING, "no-upgrade-building-icon", "no-building-icon")
    owned = any(building.owner == actor.seat for building in town.buildings.values())
    return "buildings-upgraded" if owned else "no-building"


def _passengers_to(town: Town, icons: set[str]) -> Iterator[int]:
    return (at for at in trips.waiting(town) if trips.can_arrive(town, trips.set_out(town, at), icons))


def _against_building(actor: Actor) -> str | None:
    if not actor.tally.workers:
        return "no-worker"
    if not actor.payer.rail_sums:
        return "too-little-cash" if actor.payer.most_rails else "no-rail-icon"
    if any(can_start(actor, start) for start in actor.builder.starts.values()):
        return None
    return "no-route" if any(actor.builder.stock) else "no-rail-tile"


def _against_delivering(actor: Actor) -> str | None:
    town = actor.town
    if not trips.waiting(town):
        ends = {town.location[link.path[0]] for link in town.links if town.is_complete(link)}
        if any(building.passenger and town.location[at] in ends for at, building in town.buildings.items()):
            return "only-closed-loops"
        return "no-linked-passenger"
    if next(_passengers_to(town, destinations(actor)), None) is not None:
        return None
    held = {icon for icon in map(town.icon, town.ways) if actor.payer.has(icon)}
    if next(_passengers_to(town, held), None) is None:
        return "no-destination-icon"
    return "too-little-cash" if actor.payer.has(STRIP) else "no-strip"


def _lack(actor: Actor, actions: list[Paid], icon: str, no_icon: str, no_place: str) -> str | None:
    """The codes are for a hand without the action's own icon, and for one without that of a place."""
    if not actor.payer.has(icon):
        return no_icon
    if payable(actor, actions):
        return None
    held = any(all(any(map(actor.payer.has, group)) for group in actor.need(a).icons) for a in actions)
    return "too-little-cash" if held else no_place


def unworked(town: Town, seat: int) -> list[Link]:
    """The player's open links that have had no work this round."""
    links = [town.links[number] for number in town.links_of(seat, complete=False)]
    return [link for link in links if not link.worked]
