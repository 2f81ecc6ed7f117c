"""What a hand can do in the action phase, and briefly why not."""

from collections.abc import Iterable
from typing import TypeVar

from bot.games.tramways import trips
from bot.games.tramways.actions import Build, Construct, Deed, Deliver, UpgradeBuilding, UpgradeLink, Work
from bot.games.tramways.cards import CONSTRUCT, STRIP, UPGRADE_BUILDING, UPGRADE_LINK
from bot.games.tramways.deeds import Actor
from bot.games.tramways.purse import Need
from bot.games.tramways.rails import Start
from bot.games.tramways.routes import leads_somewhere

D = TypeVar("D", bound=Deed)

WORKS: tuple[type[Work], ...] = (Build, Deliver, UpgradeLink, Construct, UpgradeBuilding)
_NO_MATCH = "no matching icon, or no cash for its card"


def payable(actor: Actor, deeds: Iterable[D]) -> list[D]:
    return [deed for deed in deeds if actor.purse.can_pay(actor.need(deed))]


def can_start(actor: Actor, start: Start) -> bool:
    return leads_somewhere(actor.builder, actor.purse, actor.builder.begin(start))


def link_upgrades(actor: Actor) -> list[UpgradeLink]:
    links = actor.town.links_of(actor.seat, complete=True)
    return [UpgradeLink(number) for number in links if not actor.town.links[number].upgraded]


def building_upgrades(actor: Actor) -> list[UpgradeBuilding]:
    buildings = sorted(actor.town.buildings.items())
    return [
        UpgradeBuilding(at)
        for at, building in buildings
        if building.owner == actor.seat and not building.upgraded
    ]


def sites(actor: Actor) -> list[Construct]:
    """One construction on each parcel; what it needs does not depend on the tile."""
    mine = [at for at, parcel in sorted(actor.town.parcels.items()) if parcel.owner == actor.seat]
    return [Construct(at, tile) for at in mine for tile in actor.position.supply[:1]]


def destinations(actor: Actor) -> set[str]:
    """The icons with which the hand can move a passenger."""
    linked = {actor.town.icon(location) for location in actor.town.ways}
    return {icon for icon in linked if actor.purse.can_pay(Need(((STRIP,), (icon,))))}


def passengers(actor: Actor) -> list[int]:
    town, icons = actor.town, destinations(actor)
    return [at for at in trips.waiting(town) if trips.can_arrive(town, trips.set_out(town, at), icons)]


def obstacle(actor: Actor, work: type[Work]) -> str | None:
    """Why this kind of action cannot be taken, if it cannot."""
    if work is Build:
        if not actor.tally.workers:
            return "no worker"
        if not actor.purse.rail_sums:
            return "no cash for your rail cards" if actor.purse.most_rails else "no rail icon"
        return (
            None
            if any(can_start(actor, s) for s in actor.builder.starts.values())
            else "no room, or no tiles"
        )
    if work is Deliver:
        if not trips.waiting(actor.town):
            return "no passenger at a complete link"
        return None if passengers(actor) else "no icon for a place they can reach"
    if work is UpgradeLink:
        return _lack(actor, link_upgrades(actor), "no link to upgrade", UPGRADE_LINK)
    if work is Construct:
        return _lack(actor, sites(actor), "no parcel" if actor.position.supply else "no tile left", CONSTRUCT)
    return _lack(actor, building_upgrades(actor), "no building of yours", UPGRADE_BUILDING)


def _lack(actor: Actor, deeds: list[D], nothing: str, icon: str) -> str | None:
    if not deeds:
        return nothing
    if not actor.purse.has(icon):
        return "no icon for it"
    return None if payable(actor, deeds) else _NO_MATCH
