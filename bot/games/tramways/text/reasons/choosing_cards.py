"""What taking cards does for their player."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import FillHand, OpenBook, Take
from bot.games.tramways.model.cards import CALM, TYPES, UPGRADE_BUILDING, UPGRADE_LINK, WORKER, Card
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.effects import UPGRADE_HP, Actor
from bot.games.tramways.rules.previews import outcome
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import affordable
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import either, listed

_USES = {
    UPGRADE_LINK: Template("{card} can upgrade a link, for {hp} HP each time."),
    UPGRADE_BUILDING: Template("{card} can upgrade a building of yours, for {hp} HP each time."),
    WORKER: Template("{card} can give you a worker, which building rails takes."),
    CALM: Template("{card} can lower your stress in Administration."),
}


def merits(view: View, action: Take | OpenBook | FillHand) -> Iterator[str]:
    after = outcome(view, action)
    match action:
        case OpenBook(number):
            top, cards = view.books[number].top, view.books[number].cards
            if top is not None:
                face = view.cards[top]
                yield tr(
                    "Its top card is {card} ({icons}).",
                    card=terms.card_title(face),
                    icons=terms.card_face(face),
                )
                yield from _new_icons(view, face)
            if cards > 1:
                yield tr("You choose among {cards}.", cards=terms.card_count(cards))
        case Take(int(card), discard):
            yield from _take(view, view.cards[card], after)
            if discard is not None and not (lost := view.cards[discard]).consequence:
                yield tr("The Void costs you {card}, which has no Consequence.", card=terms.card_title(lost))
        case Take():
            yield tr(
                "It is one of {cards} in the deck, in place of {showing}.",
                cards=terms.card_count(view.development_deck),
                showing=either([terms.card_title(view.cards[card]) for card in view.development_row]),
            )
        case FillHand(chosen):
            yield from _last_hand(view, chosen, after)


def _take(view: View, card: Card, after: Actor) -> Iterator[str]:
    title, town = terms.card_title(card), after.town
    if opened := affordable(after, but_not_by=view.actor):
        yield tr(
            "With {card} your hand can pay for {actions}, which it cannot now.",
            card=title,
            actions=either(opened),
        )
    for square in (at for at, parcel in town.parcels.items() if parcel.label == card.icons[0]):
        yield tr(
            "It brings you {parcel}, to link to or construct on.", parcel=terms.square_name(town, square)
        )
    voids = [terms.card_title(view.cards[each]) for each in view.showing if view.cards[each].void]
    if view.phase is Phase.CARDS and not card.void and len(voids) == len(view.showing) - 1 > 0:
        yield tr("It spares you a Void, which would cost you another card: {cards}.", cards=either(voids))
    yield from _new_icons(view, card)
    uses = [use(card=title, hp=UPGRADE_HP) for icon, use in _USES.items() if icon in card.icons]
    yield from uses[:2]
    mine = (town.links[number] for number in town.links_of(after.seat, complete=True))
    stops = {town.icon(end) for link in mine for end in link.ends}
    if reached := [terms.icon_name(icon) for icon in TYPES if icon in card.icons and icon in stops]:
        yield tr(
            "{card} has a destination icon for {types}, where your links stop.",
            card=title,
            types=either(reached),
        )
    elif not uses:
        yield tr(
            "{card} gives you these icons: {icons}.",
            card=title,
            icons=listed([terms.icon_name(icon) for icon in card.slots]),
        )
    if not card.consequence:
        yield tr("{card} has no Consequence.", card=title)


def _new_icons(view: View, card: Card) -> Iterator[str]:
    owned = {icon for held in (*view.me.hand, *view.pool) for icon in view.cards[held].icons}
    if new := [
        terms.icon_name(icon) for icon in (*_USES, *TYPES) if icon in card.icons and icon not in owned
    ]:
        yield ntr(
            "None of your cards has this icon yet: {icons}.",
            "None of your cards has these icons yet: {icons}.",
            len(new),
            icons=listed(new),
        )


def _last_hand(view: View, chosen: tuple[int, ...], after: Actor) -> Iterator[str]:
    if actions := affordable(after):
        yield tr("As the town stands, that hand can pay for {actions}.", actions=either(actions))
    if calming := [card for card in chosen if CALM in view.cards[card].icons]:
        cards = terms.card_titles(view.cards, calming)
        yield tr("With {cards} you can lower your stress before it is scored.", cards=cards)
    left = [card for card in view.pool if card not in chosen]
    if costly := [card for card in left if view.cards[card].consequence or view.cards[card].void]:
        cards = terms.card_titles(view.cards, costly)
        yield tr("It leaves out cards with a Consequence or no strip: {cards}.", cards=cards)
    elif not (actions or calming):
        yield tr("It fills your hand to {cards}.", cards=terms.card_count(len(after.payer.hand)))
