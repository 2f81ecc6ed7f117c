"""Moves made ahead: a short list, of which the first that can be done is done."""

from msgspec import Struct

from bot.games.amsterdam.model.actions import DrawCard

Wish = int | DrawCard  # a lane to claim, or a card to draw


class Plan(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    wishes: tuple[Wish, ...]
    turns: int
    last_turn: int | None = None  # the game's number for it; without one, `turns` count from now
