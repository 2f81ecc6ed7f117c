"""Moves made ahead: a short list, of which the first that can be done is done."""

from enum import IntEnum

from msgspec import Struct

from bot.games.amsterdam.model.actions import DrawCard

Wish = int | DrawCard  # a lane to claim, or a card to draw


class Plan(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    wishes: tuple[Wish, ...]
    turns: int
    last_turn: int | None = None  # the game's number for it; without one, `turns` count from now


class Ending(IntEnum):
    """Why a plan ended with a move. Reports store these numbers."""

    NONE = 0
    LAST_TURN = 1
    LAST_ROUND = 2
    NO_ROUTE_LEFT = 3
