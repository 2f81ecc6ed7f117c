"""An action in words, as its player sees it."""

from typing import assert_never

from bot.games.tramways.model.actions import (
    Action,
    Administer,
    Bid,
    Build,
    Construct,
    Deliver,
    FillHand,
    Income,
    OpenBook,
    PaidAction,
    Pass,
    Take,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.previews import outcome
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import tr
from bot.i18n.formats import listed


def action_in_words(view: View, action: Action) -> str:
    match action:
        case Income():
            return tr("Take $2")
        case Pass():
            if view.phase is Phase.ADMINISTRATION:
                return tr("Finish Administration")
            return tr("Pass") if view.phase is Phase.AUCTION else tr("End your turn")
        case OpenBook(book):
            return tr("Open Ticket Book {number}", number=book + 1)
        case Take(int(card), int(discard)):
            taken, lost = terms.card_title(view.cards[card]), terms.card_title(view.cards[discard])
            return tr("Take {card}, and discard {lost}", card=taken, lost=lost)
        case Take(int(card)):
            return tr("Take {card}", card=terms.card_title(view.cards[card]))
        case Take():
            return tr("Take a Development card blind")
        case FillHand(cards):
            return tr("Add {cards} to your last hand", cards=terms.card_titles(view.cards, sorted(cards)))
        case Administer():
            return terms.dotted(_administer(view, action), _in_all(view, action))
    cards_paid = terms.card_titles(view.cards, cards_in(action.payment))
    return terms.dotted(_paid(view, action), cards_paid and tr("pay with {cards}", cards=cards_paid))


def _administer(view: View, action: Administer) -> str:
    card, town = view.cards[action.card], view.position.town
    if not action.slots:
        return tr("Discard {card}", card=terms.card_title(card))
    icons = " + ".join(terms.icon_name(card.icons[slot]) for slot in action.slots)
    if places := listed([terms.square_name(town, square) for square in action.squares]):
        return tr(
            "Play {card} ({icons}) at {places}", card=terms.card_title(card), icons=icons, places=places
        )
    return tr("Play {card} ({icons})", card=terms.card_title(card), icons=icons)


def _in_all(view: View, action: Administer) -> str:
    """Where it has a cost, which its icons alone would not show."""
    before, after = view.actor.tally, outcome(view, action).tally
    has_cost = after.cash < before.cash or after.hp < before.hp or after.step > before.step
    return tr("in all {change}", change=terms.change_in_words(before, after)) if has_cost else ""


def _paid(view: View, action: PaidAction) -> str:
    town = view.position.town
    match action:
        case Bid(amount):
            return tr("Bid ${amount}", amount=amount)
        case Build(path):
            built = view.actor.effect(action, view.position).town
            ends, squares = terms.end_names(built, built.links[-1]), terms.coordinates(town, path[1:-1])
            if built.is_complete(built.links[-1]):
                return tr("Link {start} to {end}, over {squares}", squares=squares, **ends)
            return tr("Lay rails from {start} to {end}, over {squares}", squares=squares, **ends)
        case UpgradeLink(link):
            return tr("Upgrade the link from {start} to {end}", **terms.end_names(town, town.links[link]))
        case Construct(square, tile):
            card, parcel = terms.card_title(view.cards[tile]), terms.square_name(town, square)
            return tr("Construct the {card} on {parcel}", card=card, parcel=parcel)
        case UpgradeBuilding(square):
            return tr("Upgrade {building}", building=terms.square_name(town, square))
        case Deliver():
            return _deliver(view, action)
    assert_never(action)


def _deliver(view: View, action: Deliver) -> str:
    town = view.position.town
    end = trips.destination(town, action.square, action.links)
    slots = {
        "start": terms.square_name(town, action.square),
        "end": terms.square_name(town, end),
        "links": terms.link_count(len(action.links)),
    }
    if action.development:
        return tr("Deliver from {start} to {end} ({links}), for a Development card", **slots)
    if action.happiness:
        return tr("Deliver from {start} to {end} ({links}), and buy {hp} HP", hp=action.happiness, **slots)
    return tr("Deliver from {start} to {end} ({links})", **slots)
