"""Places, cards, payments and changes in words."""

from collections.abc import Iterable, Sequence

from bot.games.tramways.content.shipped import shipped_card_names
from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.actions import Payment
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.numbered import NumberedCard
from bot.games.tramways.model.tally import WORST_STRESS, Tally
from bot.games.tramways.model.town import Link, Place, Town
from bot.games.tramways.rules.payments import cards_in
from bot.i18n import Template, ntr, tr, translated
from bot.i18n.formats import figure, labelled, listed, signed, unbroken

TYPE_EMOJI = {icons.RESIDENCE: "🏠", icons.COMMERCE: "🏪", icons.INDUSTRY: "🏭", icons.LEISURE: "🎡"}
# Translators: a type of building, which also opens a place's name (Residence B3), or a card's icon.
ICON_NAMES = {
    icons.RESIDENCE: Template("Residence"),
    icons.COMMERCE: Template("Commerce"),
    icons.INDUSTRY: Template("Industry"),
    icons.LEISURE: Template("Leisure"),
    icons.UPGRADE_LINK: Template("upgrade link"),
    icons.CONSTRUCT: Template("construct"),
    icons.UPGRADE_BUILDING: Template("upgrade building"),
    icons.WORKER: Template("worker"),
    icons.CALM: Template("reduce stress"),
    icons.PASSENGER: Template("add passenger"),
    icons.STRIP: Template("strip"),
}
# Translators: the title of a card that has no name.
_NUMBERED = {
    "generic": Template("Generic {number}"),
    "auction": Template("Auction {number}"),
    "development": Template("Development {number}"),
    "building": Template("Building {number}"),
}
# Translators: a place in turn order. One form fills every {ordinal}, so word those messages to suit it.
ORDINALS = Template("first"), Template("second"), Template("third"), Template("fourth"), Template("fifth")


def money(amount: int) -> str:
    return tr("${amount}", amount=amount)


def icon_name(icon: str) -> str:
    if icon in icons.RAILS:
        return ntr("{count} rail", "{count} rails", icons.RAILS[icon])
    if icon in icons.MONEY:
        return money(icons.MONEY[icon])
    return ICON_NAMES[icon]() if icon in ICON_NAMES else icon


def place_name(place: Place) -> str:
    if not place.coordinate:
        return icon_name(place.icon) if place.icon in icons.TYPES else tr("parcel {label}", label=place.icon)
    return f"{icon_name(place.icon)} {place.coordinate}" if place.icon else place.coordinate


def square_name(town: Town, square: int) -> str:
    return place_name(town.place(square))


def coordinates(town: Town, squares: Iterable[int]) -> str:
    return ", ".join(map(town.coordinate, squares))


def parcel_title(label: str) -> str:
    return tr("Parcel {label}", label=label)


def card_title(card: Card) -> str:
    """A name that someone gave a card of their own is never translated, though it may equal a message."""
    if isinstance(card, NumberedCard):
        return _NUMBERED[card.deck](number=card.number)
    if card.name in shipped_card_names():
        return translated(card.name)
    return card.name or parcel_title(card.icons[0])


def card_titles(cards: Sequence[Card], numbers: Iterable[int]) -> str:
    return listed([card_title(cards[number]) for number in numbers])


def consequence_name(card: Card) -> str:
    return money(card.fee) if card.fee else tr("1 HP") if card.consequence == "hp" else tr("a stress step")


def card_face(card: Card) -> str:
    """What is on a card, but for its name."""
    return dotted(
        tr("Void") if card.void else "",
        ", ".join(map(icon_name, card.icons if card.name else card.icons[1:])) or tr("no icons"),
        tr("costs {consequence}", consequence=consequence_name(card)) if card.consequence else "",
    )


def card_line(card: Card) -> str:
    return labelled(f"**{card_title(card)}**", card_face(card))


def payment_in_words(cards: Sequence[Card], payment: Payment) -> str:
    def used(card: int) -> str:
        return " + ".join(icon_name(cards[card].slots[use.slot]) for use in payment if use.card == card)

    return ", ".join(f"{card_title(cards[card])} ({used(card)})" for card in cards_in(payment)) or tr("cash")


def gain_in_words(hp: int = 0, cash: int = 0, workers: int = 0) -> str:
    parts = (
        tr("{hp} HP", hp=signed(hp)) if hp else "",
        ("+" if cash > 0 else "−") + money(abs(cash)) if cash else "",
        ntr("{change} worker", "{change} workers", workers, change=signed(workers)) if workers else "",
    )
    return ", ".join(unbroken(part) for part in parts if part)


def change_in_words(before: Tally, after: Tally) -> str:
    gain = gain_in_words(after.hp - before.hp, after.cash - before.cash, after.workers - before.workers)
    if after.step == before.step:
        return gain
    stress = unbroken(tr("stress {old}→{new}", old=before.stress, new=after.stress))
    return f"{gain}, {stress}" if gain else stress


def tally_in_words(tally: Tally) -> str:
    hp, stress = tr("{hp} HP", hp=figure(tally.hp)), tr("stress {stress}", stress=tally.stress)
    workers = ntr("{count} worker", "{count} workers", tally.workers)
    return dotted(*map(unbroken, (hp, money(tally.cash), stress, workers)))


def link_count(links: int) -> str:
    return ntr("{count} link", "{count} links", links)


def tile_count(tiles: int) -> str:
    return ntr("{count} tile", "{count} tiles", tiles)


def link_tiles(town: Town, link: Link) -> str:
    """What tells apart the links between two locations."""
    squares = coordinates(town, link.tiles)
    return ntr("{count} tile: {squares}", "{count} tiles: {squares}", len(link.tiles), squares=squares)


def card_count(cards: int) -> str:
    return ntr("{count} card", "{count} cards", cards)


def end_names(town: Town, link: Link) -> dict[str, str]:
    """For the slots `start` and `end`."""
    start, end = (square_name(town, square) for square in link.ends)
    # Translators: fills {end} in "from {start} to {end}".
    return {"start": start, "end": end if town.is_complete(link) else tr("an open end at {end}", end=end)}


def reaches_worst_stress(before: Tally, after: Tally) -> bool:
    return after.stress == WORST_STRESS > before.stress


def stress_warning(before: Tally, after: Tally) -> str:
    warning = tr(
        "**Your stress reaches 21.** That costs 1 HP now, at each further step, "
        "and if you are still there when one of rounds 1 to 5 ends."
    )
    return f"⚠️ {warning}" if reaches_worst_stress(before, after) else ""


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
