"""What the whole table sees happen. Nothing tells a step taken for a player from one that they chose."""

from enum import StrEnum

from msgspec import Struct

from bot.games.tramways.model.position import Position
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Place


class Verb(StrEnum):
    TOOK = "took"  # a card that everyone can see
    TOOK_VOID = "took void"
    OPENED = "opened"
    DEVELOPED = "developed"  # took a card that nobody else can
    BID = "bid"
    PASSED = "passed"
    PLACED = "placed"
    LED = "led"
    BUILT = "built"
    LINKED = "linked"
    UPGRADED_LINK = "upgraded link"
    CONSTRUCTED = "constructed"
    UPGRADED = "upgraded"
    DELIVERED = "delivered"
    INCOME = "income"
    STOPPED = "stopped"
    LAPSED = "lapsed"
    PLAYED = "played"
    ADDED_PASSENGER = "added passenger"
    DISCARDED = "discarded"
    FINISHED = "finished"
    SUFFERED = "suffered"
    ARRIVED = "arrived"
    FILLED_HAND = "filled hand"


class Change(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    seat: int
    before: Tally
    after: Tally


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    verb: Verb
    seat: int | None
    number: int = 0
    places: tuple[Place, ...] = ()  # as they were at the time
    cards: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()


def changes(before: Position, after: Position) -> tuple[Change, ...]:
    pairs = enumerate(zip(before.tallies, after.tallies, strict=True))
    return tuple(Change(seat, old, new) for seat, (old, new) in pairs if old != new)
