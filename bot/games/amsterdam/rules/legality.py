"""Why an action is not open now, if it is not. The engine, menus and commands share these sentences."""

from collections.abc import Sequence
from functools import cache

from bot.games.amsterdam.model.actions import Action, DrawCard, Keep
from bot.games.amsterdam.model.cards import CARDS, NAMES, WILD


def step_obstacle(kind: type[Action], choosing: bool, second_card: bool) -> str | None:
    """A begun action must be finished."""
    if choosing:
        return None if kind is Keep else "First choose which of your new contracts to keep."
    if second_card and kind is not DrawCard:
        return "You have begun to draw cards, so take your second card."
    return "You have no new contracts to choose from." if kind is Keep else None


def card_obstacle(face_up: int | None, row: Sequence[int | None], blind: bool, second: bool) -> str | None:
    if face_up is None:
        return None if blind else "The deck and the discards are both empty."
    if face_up not in row:
        return f"There is no {NAMES[face_up] if face_up in CARDS else 'such'} card face up."
    if face_up == WILD and second:
        return "A face-up wild cannot be your second card."
    return None


def drawable(row: Sequence[int | None], blind: bool, second: bool) -> list[int | None]:
    """The kinds of card that can be taken now, in the row's order, and then None for the deck."""
    allowed = _open_cards(blind, second)
    cards: list[int | None] = []
    for card in row:
        if card is not None and card in allowed and card not in cards:
            cards.append(card)
    if None in allowed:
        cards.append(None)
    return cards


@cache
def _open_cards(blind: bool, second: bool) -> frozenset[int | None]:
    """The kinds of card that may be taken if they are face up, with None for the deck."""
    return frozenset(card for card in (*CARDS, None) if not card_obstacle(card, CARDS, blind, second))


def contracts_obstacle(left: int) -> str | None:
    return None if left else "There are no contracts left to draw."
