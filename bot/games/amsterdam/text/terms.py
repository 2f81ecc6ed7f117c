"""The game's things by name: colours, payments, contracts and counts."""

from collections.abc import Sequence

from bot.games.amsterdam.model.actions import Payment
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import EMOJI
from bot.games.amsterdam.rules.claims import counts_of
from bot.i18n import Plural, Template, ntr, tr
from bot.i18n.formats import unbroken

OFFER_LETTERS = "AB"

# Translators: the colour's name, as a noun. It fills {colour}, and is drawn on the card.
_COLOURS = (
    Template("pink"), Template("blue"), Template("green"), Template("black"),
    Template("red"), Template("orange"), Template("wild"), Template("grey"),
)  # fmt: skip
# Translators: so many cards, or a route's spaces, without the noun.
_COUNTS = (
    Plural("{count} pink"), Plural("{count} blue"), Plural("{count} green"), Plural("{count} black"),
    Plural("{count} red"), Plural("{count} orange"), Plural("{count} wild"), Plural("{count} grey"),
)  # fmt: skip
# Translators: button
_LABELS = (
    Template("Pink"), Template("Blue"), Template("Green"),
    Template("Black"), Template("Red"), Template("Orange"),
)  # fmt: skip


def colour_name(colour: int) -> str:
    return _COLOURS[colour]()


def colour_with_symbol(colour: int) -> str:
    return unbroken(f"{EMOJI[colour]} {colour_name(colour)}")


def colour_label(colour: int) -> str:
    return _LABELS[colour]()


def count_of(count: int, colour: int) -> str:
    return _COUNTS[colour](count)


def counted_cards(counts: Sequence[int]) -> str:
    """From a count for each kind of card."""
    held = [unbroken(f"{EMOJI[card]} {count_of(n, card)}") for card, n in enumerate(counts) if n]
    return " · ".join(held) or tr("No cards")


def lane_name(board: Board, lane: Lane) -> str:
    return f"{board.between(lane)} ({colour_name(lane.colour)})"


def route_name(board: Board, lane: Lane) -> str:
    """With the lane's colour if its twin has another."""
    is_ambiguous = lane.twin is not None and board.lanes[lane.twin].colour != lane.colour
    return lane_name(board, lane) if is_ambiguous else board.between(lane)


def cards_in_words(counts: list[tuple[int, int]]) -> str:
    return " + ".join(count_of(count, card) for card, count in counts)


def payment_in_words(payment: Payment, length: int) -> str:
    return cards_in_words(counts_of(payment, length))


def contract_in_words(board: Board, number: int) -> str:
    contract = board.contracts[number]
    return f"{board.between(contract)} ({unbroken(points(contract.points))})"


def points(count: int) -> str:
    return ntr("{count} point", "{count} points", count)


def carts(count: int) -> str:
    return ntr("{count} cart", "{count} carts", count)


def cards(count: int) -> str:
    return ntr("{count} card", "{count} cards", count)


def merchandise(count: int) -> str:
    return ntr("{count} merchandise", "{count} merchandise", count)


def contracts(count: int) -> str:
    return ntr("{count} contract", "{count} contracts", count)
