"""What the whole table sees happen. No event has room for a secret."""

from msgspec import Struct

from bot.games.amsterdam.model.actions import Payment


class DrewCard(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int
    face_up: int | None
    second: bool


class Swept(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Claimed(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int
    lane: int
    payment: Payment
    points: int
    merchandise: bool


class DrewContracts(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int
    count: int


class Kept(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int
    count: int


class Passed(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int


class LastRound(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    seat: int
    carts: int


Event = DrewCard | Swept | Claimed | DrewContracts | Kept | Passed | LastRound
