"""Every card of an edition, explained to someone who has not read the rules."""

from collections import Counter

from bot.games.interface import CardHelp
from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.rules.effects import CONSTRUCT_HP, UPGRADE_HP
from bot.games.tramways.rules.phases.setup import SEATS
from bot.games.tramways.text import terms
from bot.i18n import Template, cached_per_language, ntr, speaking, tr
from bot.i18n.formats import labelled, lines
from bot.i18n.languages import ENGLISH

_USES = {
    icons.UPGRADE_LINK: Template(
        "With a destination icon for either end, upgrades a complete link of yours: +{upgrade} HP, "
        "and its fare rises by half."
    ),
    icons.CONSTRUCT: Template(
        "With the label of a parcel that you own, puts a building there: +{construct} HP, "
        "and you take its card."
    ),
    icons.UPGRADE_BUILDING: Template(
        "With the icon of its type, upgrades a building that you constructed: +{upgrade} HP, "
        "and a passenger if it has none."
    ),
    icons.WORKER: Template(
        "In Administration, gives you a worker, up to your limit. Building rails takes one."
    ),
    icons.CALM: Template("In Administration, lowers your stress by a step."),
    icons.PASSENGER: Template("In Administration, puts a passenger on any empty building."),
    icons.STRIP: Template("A ticket. With a destination icon, carries a passenger along complete links."),
}
_ARRIVALS = {
    icons.RESIDENCE: Template("A delivery there lowers your stress by a step."),
    icons.COMMERCE: Template("A delivery there costs a stress step, and gives $5 or a Development card."),
    icons.INDUSTRY: Template("A delivery there costs a stress step, and gives a worker."),
    icons.LEISURE: Template("A delivery there lets you buy HP."),
}


@cached_per_language(16)
def explain_cards(edition: Edition) -> list[CardHelp]:
    with speaking(ENGLISH):
        english = [terms.card_title(card) for card in edition.cards]
    return [
        CardHelp(
            terms.card_title(card),
            english[number],
            (card.name or card.icons[0], *card.other_names),
            terms.card_face(card),
            lines(_origin(edition, number), *_icons(card), f"- {_consequence(card)}", _extra_icons(card)),
        )
        for number, card in enumerate(edition.cards)
    ]


def _origin(edition: Edition, number: int) -> str:
    card = edition.cards[number]
    if number in edition.generic:
        return tr("A Generic card. Everyone starts with a copy.")
    if number in edition.parcel:
        return tr("A Parcel card. Whoever takes it gets parcel {label} too.", label=card.icons[0])
    if number in edition.development:
        return tr("A Development card. You take one at set-up, and may take one for a delivery to Commerce.")
    if number in edition.building:
        return tr("A Building card. You take it into your hand when you construct its building.")
    if card.players > SEATS[0]:
        return tr("An Auction card, in games of at least {players} players.", players=card.players)
    return tr("An Auction card.")


def _icons(card: Card) -> list[str]:
    explained = []
    for icon, count in Counter(card.slots).items():
        name = f"**{terms.icon_name(icon)}**"
        name = tr("{icon} ({count} of them)", icon=name, count=count) if count > 1 else name
        explained.append("- " + labelled(name, _use(icon)))
    if card.void:
        void = tr(
            "**Void**: It has no strip, so it is no ticket. Taking it makes you discard another card, "
            "whose Consequence applies."
        )
        explained.append(f"- {void}")
    return explained


def _use(icon: str) -> str:
    if icon in icons.RAILS:
        return ntr(
            "With a worker, builds rails with {count} symbol. A plain square takes 1, and a mountain 2.",
            "With a worker, builds rails with {count} symbols, all of which must be used. "
            "A plain square takes 1, and a mountain 2.",
            icons.RAILS[icon],
        )
    if icon in icons.MONEY:
        return tr(
            "Pays {cash} of a bid or of HP at Leisure, or gives that cash in Administration.",
            cash=terms.icon_name(icon),
        )
    if icon in _USES:
        return _USES[icon](upgrade=UPGRADE_HP, construct=CONSTRUCT_HP)
    if icon in icons.TYPES:
        destination = tr(
            "A destination icon. It names a building of this type "
            "when you deliver, complete a link or upgrade."
        )
        return f"{destination} {_ARRIVALS[icon]()}"
    return tr(
        "A destination icon, until a building stands on this parcel. It names the parcel when you deliver, "
        "complete or upgrade a link, or construct."
    )


def _consequence(card: Card) -> str:
    if card.consequence is None:
        return tr("It has no **Consequence**.")
    cost = tr(
        "**Consequence**: Whenever you play or discard it, it first costs you {consequence}.",
        consequence=terms.consequence_name(card),
    )
    return " ".join([cost, tr("You must have the cash.")]) if card.fee else cost


def _extra_icons(card: Card) -> str:
    rule = tr(
        "One icon is free, and the strip counts as one. Each further icon used with it costs a stress step."
    )
    return f"\n-# {rule}" if len(card.slots) > 1 else ""
