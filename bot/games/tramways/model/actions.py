"""What a player can do. A paid action is a bid, or one of the five main actions."""

from msgspec import Struct


class Use(Struct, frozen=True, order=True, array_like=True, forbid_unknown_fields=True):
    card: int
    slot: int  # which of its icons


Payment = tuple[Use, ...]


class Bid(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    amount: int
    payment: Payment = ()


class Build(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """`path` is the square that the work comes from, each tile laid, and the square the last points at.

    It starts a link if it comes from a location, extends one if it comes out of an open end, and
    redirects if its first tile is where that link's last tile lies.
    """

    path: tuple[int, ...]
    payment: Payment = ()


class UpgradeLink(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    link: int
    payment: Payment = ()


class Construct(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    square: int
    tile: int  # known by its Building card
    payment: Payment = ()


class UpgradeBuilding(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    square: int
    payment: Payment = ()


class Deliver(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    square: int
    links: tuple[int, ...]
    development: bool = False  # at Commerce, in place of the cash
    happiness: int = 0  # bought at Leisure
    payment: Payment = ()


class Administer(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    card: int
    slots: tuple[int, ...]  # in the order used; none discards the card
    squares: tuple[int, ...] = ()  # one for each passenger icon


class Income(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Pass(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """Leaves the auction, ends a second pass after its $2, or ends Administration."""


class OpenBook(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    book: int


class Take(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    card: int | None  # None takes the top of the Development deck
    discard: int | None = None  # what a Void costs


class FillHand(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    cards: tuple[int, ...]


MainAction = Build | UpgradeLink | Construct | UpgradeBuilding | Deliver
PaidAction = MainAction | Bid
Action = PaidAction | Administer | Income | Pass | OpenBook | Take | FillHand
