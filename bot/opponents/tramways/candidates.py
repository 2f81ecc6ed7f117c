"""The actions worth weighing, each with its few sensible payments."""

from collections.abc import Container, Iterator
from itertools import count, islice

from msgspec.structs import replace

from bot.games.tramways.model.actions import Build, Deliver, MainAction
from bot.games.tramways.model.cards import COMMERCE, LEISURE
from bot.games.tramways.rules import legality, trips
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.rails import Start
from bot.games.tramways.rules.routes import best_routes

_LONGEST_LINK, _ROUTES_FROM_A_PLACE, _MOST_TRIPS = 5, 3, 8


def main_actions(actor: Actor, development_left: bool) -> Iterator[MainAction]:
    """Without payments; some may be beyond the hand."""
    if actor.tally.workers:
        yield from links(actor)
    yield from without_rails(actor, development_left)


def without_rails(actor: Actor, development_left: bool) -> Iterator[MainAction]:
    yield from _deliveries(actor, development_left)
    yield from legality.link_upgrades(actor)
    yield from legality.building_upgrades(actor)
    for site in legality.payable(actor, legality.sites(actor)):
        by_worth = sorted(actor.position.supply, key=lambda tile: actor.edition.cards[tile].worth)
        best_of_type = {actor.edition.cards[tile].icons[0]: tile for tile in by_worth}
        yield from (replace(site, tile=tile) for tile in best_of_type.values())


def links(
    actor: Actor,
    longest: int = _LONGEST_LINK,
    from_a_place: int = _ROUTES_FROM_A_PLACE,
    homes: Container[int] | None = None,
) -> Iterator[Build]:
    """Complete links, from these locations or from any."""
    by_home: dict[tuple[int, int | None], list[Start]] = {}
    for start in actor.builder.starts.values():
        home = actor.town.location[start.home]
        if homes is None or home in homes:
            by_home.setdefault((home, start.link), []).append(start)
    for starts in by_home.values():
        routes = best_routes(actor.builder, actor.payer, starts, longest)
        yield from (Build(route.path) for route in islice(routes, from_a_place))


def _deliveries(actor: Actor, development_left: bool) -> Iterator[Deliver]:
    for trip in trips.best_trips(actor.town, actor.seat, legality.destinations(actor))[:_MOST_TRIPS]:
        yield (action := Deliver(trip.square, trip.links))
        icon = actor.town.icon(trip.stops[-1])
        if icon == COMMERCE and development_left:
            yield replace(action, development=True)
        for happiness in count(1) if icon == LEISURE else ():
            if not actor.payer.can_pay(actor.need(dearer := replace(action, happiness=happiness))):
                break
            yield dearer
