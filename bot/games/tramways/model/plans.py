"""Moves made ahead. Each order is for one phase of one round, so none runs on into a later one."""

from msgspec import Struct

from bot.games.tramways.model.phases import Phase


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    round: int
    phase: Phase
    budget: int = 0  # what is left to spend on bids
    cards: tuple[int, ...] = ()


Plan = tuple[Order, ...]
