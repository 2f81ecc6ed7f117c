"""Why an action is not open now, if it is not. The engine, menus and commands all ask here."""

from collections.abc import Sequence
from functools import cache

from bot.games.amsterdam.model.actions import Action, DrawCard, Keep
from bot.games.amsterdam.model.cards import CARDS, WILD
from bot.games.amsterdam.model.obstacles import Obstacle, Reason


def step_obstacle(kind: type[Action], choosing: bool, second_card: bool) -> Obstacle | None:
    """A begun action must be finished."""
    if choosing:
        return None if kind is Keep else Obstacle(Reason.MUST_KEEP)
    if second_card and kind is not DrawCard:
        return Obstacle(Reason.MUST_DRAW)
    return Obstacle(Reason.NOTHING_TO_KEEP) if kind is Keep else None


def card_obstacle(
    face_up: int | None, row: Sequence[int | None], blind: bool, second: bool
) -> Obstacle | None:
    if face_up is None:
        return None if blind else Obstacle(Reason.DECK_EMPTY)
    if face_up not in row:
        return Obstacle(Reason.NOT_FACE_UP, face_up)
    return Obstacle(Reason.WILD_AS_SECOND) if face_up == WILD and second else None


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


def contracts_obstacle(left: int) -> Obstacle | None:
    return None if left else Obstacle(Reason.NO_CONTRACTS)
