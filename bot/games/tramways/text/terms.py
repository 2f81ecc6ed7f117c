"""Cards, payments and changes in words."""

from collections.abc import Sequence

from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.actions import Payment
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.tally import WORST_STRESS, Tally
from bot.games.tramways.model.town import Link, Town
from bot.games.tramways.rules.payments import cards_in
from bot.i18n.formats import counted, figure, signed, unbroken

ICON_NAMES = {
    **{icon: counted(symbols, "rail") for icon, symbols in icons.RAILS.items()},
    **icons.TYPE_NAMES,
    icons.UPGRADE_LINK: "upgrade link",
    icons.UPGRADE_BUILDING: "upgrade building",
    icons.CALM: "reduce stress",
    icons.PASSENGER: "add passenger",
}
CONSEQUENCES = {"stress": "a stress step", "hp": "1 HP", "$1": "$1", "$2": "$2"}
PLACES = ("first", "second", "third", "fourth", "fifth")


def icon_name(icon: str) -> str:
    return ICON_NAMES.get(icon, icon)


def card_face(card: Card) -> str:
    """What is on a card, but for its name."""
    face = ", ".join(icon_name(icon) for icon in (card.icons if card.name else card.icons[1:]))
    face += f" · costs {CONSEQUENCES[card.consequence]}" if card.consequence else ""
    return f"Void · {face}" if card.void else face


def card_line(card: Card) -> str:
    return f"**{card.title}**: {card_face(card)}"


def payment_in_words(cards: Sequence[Card], payment: Payment) -> str:
    def used(card: int) -> str:
        return " + ".join(icon_name(cards[card].slots[use.slot]) for use in payment if use.card == card)

    return ", ".join(f"{cards[card].title} ({used(card)})" for card in cards_in(payment)) or "cash"


def gain_in_words(hp: int = 0, cash: int = 0, workers: int = 0) -> str:
    parts = (
        (hp, f"{signed(hp)} HP"),
        (cash, f"{signed(cash)[0]}${abs(cash)}"),
        (workers, f"{signed(workers)} workers" if abs(workers) > 1 else f"{signed(workers)} worker"),
    )
    return ", ".join(unbroken(words) for amount, words in parts if amount)


def change_in_words(before: Tally, after: Tally) -> str:
    gain = gain_in_words(after.hp - before.hp, after.cash - before.cash, after.workers - before.workers)
    stress = unbroken(f"stress {before.stress}→{after.stress}") if after.step != before.step else ""
    return ", ".join(filter(None, (gain, stress)))


def tally_in_words(tally: Tally) -> str:
    parts = (
        f"{figure(tally.hp)} HP",
        f"${tally.cash}",
        f"stress {tally.stress}",
        counted(tally.workers, "worker"),
    )
    return " · ".join(map(unbroken, parts))


def link_ends(town: Town, link: Link) -> str:
    start, end = town.name(link.path[0]), town.name(link.path[-1])
    return f"{start} to {end}" if town.is_complete(link) else f"{start} to an open end at {end}"


def reaches_worst_stress(before: Tally, after: Tally) -> bool:
    return after.stress == WORST_STRESS > before.stress


def stress_warning(before: Tally, after: Tally) -> str:
    if not reaches_worst_stress(before, after):
        return ""
    return (
        "⚠️ **Your stress reaches 21.** That costs 1 HP now, at each further step, "
        "and if you are still there when one of rounds 1 to 5 ends."
    )
