"""What a player can do. Each action ends where something is revealed, and a pass is never chosen."""

from msgspec import Struct


class DrawCard(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    face_up: int | None  # None draws blind


class Payment(Struct, frozen=True, forbid_unknown_fields=True):
    colour: int  # WILD when every card is wild
    wilds: int


class Claim(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    lane: int
    payment: Payment


class DrawContracts(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Keep(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    contracts: tuple[int, ...]


Action = DrawCard | Claim | DrawContracts | Keep
