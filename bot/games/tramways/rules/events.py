"""An action as the table sees it."""

from bot.games.tramways.model.actions import (
    Build,
    Construct,
    Deliver,
    MainAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.events import Event, Verb, changes
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.payments import cards_in


def event_of(actor: Actor, action: MainAction, after: Position) -> Event:
    town, number = after.town, 0
    squares: tuple[int, ...]
    match action:
        case Build(path):
            link, number = town.links[-1], len(path) - 2
            verb, squares = Verb.LINKED if town.is_complete(link) else Verb.BUILT, link.ends
        case UpgradeLink(link=index):
            verb, squares = Verb.UPGRADED_LINK, town.links[index].ends
        case Construct(square):
            verb, squares = Verb.CONSTRUCTED, (square,)
        case UpgradeBuilding(square):
            verb, squares = Verb.UPGRADED, (square,)
        case Deliver(square, links):
            verb, squares = Verb.DELIVERED, (square, trips.destination(town, square, links))
            number = len(links)
    places, cards = tuple(map(town.place, squares)), tuple(cards_in(action.payment))
    return Event(verb, actor.seat, number, places, cards, changes(actor.position, after))


def squares_of(town: Town, action: MainAction) -> tuple[int, ...]:
    """Where on the map it happens."""
    match action:
        case Build(path):
            return path[1:-1]
        case UpgradeLink(link):
            return town.links[link].tiles
        case Construct(square) | UpgradeBuilding(square):
            return (square,)
        case Deliver(square, links):
            return (square, *(at for link in links for at in town.links[link].path))
