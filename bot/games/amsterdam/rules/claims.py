"""Which lanes a seat may claim, and with which cards. The engine and the menus both ask here."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Payment
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import COLOURS, GREY, WILD
from bot.games.amsterdam.model.obstacles import Obstacle, Reason

POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}


def is_closed(lane: Lane, owners: Sequence[int | None], seats: int) -> bool:
    """Whether nobody holds this lane, and nobody ever can."""
    return seats == 2 and lane.twin is not None and owners[lane.twin] is not None


def cards_of(payment: Payment, length: int) -> list[int]:
    return [payment.colour] * (length - payment.wilds) + [WILD] * payment.wilds


def counts_of(payment: Payment, length: int) -> list[tuple[int, int]]:
    """Each kind of card that is paid, and how many."""
    counts = ((payment.colour, length - payment.wilds), (WILD, payment.wilds))
    return [(card, count) for card, count in counts if count]


class Claimant(Struct, frozen=True):
    """One seat's means, and the board as it stands."""

    board: Board
    owners: Sequence[int | None]
    seats: int
    seat: int
    carts: int
    hand: Sequence[int]

    def barred(self, lane: Lane) -> Reason | None:
        """Why no cards or carts would get this seat the lane, if that is so."""
        if self.owners[lane.number] is not None:
            return Reason.CLAIMED
        if lane.twin is None:
            return None
        if self.owners[lane.twin] == self.seat:
            return Reason.HOLDS_TWIN
        return Reason.CLOSED if is_closed(lane, self.owners, self.seats) else None

    def claimable(self) -> list[Lane]:
        owners, carts, seat, shared = self.owners, self.carts, self.seat, self.seats > 2
        return [
            lane
            for lane in _paid_for(self.board, tuple(self.hand))
            if owners[lane.number] is None
            and lane.length <= carts
            # As `barred` would say, but asking it is slow.
            and (lane.twin is None or owners[lane.twin] is None or (shared and owners[lane.twin] != seat))
        ]

    def obstacle(self, lane: Lane) -> Obstacle | None:
        if barred := self.barred(lane):
            return Obstacle(barred, lane.number)
        if lane.length > self.carts:
            return Obstacle(Reason.TOO_FEW_CARTS, lane.number, self.carts)
        held = _longest_paid_for(self.hand)[lane.colour]
        return Obstacle(Reason.TOO_FEW_CARDS, lane.number, held) if lane.length > held else None

    def payments(self, lane: Lane) -> tuple[Payment, ...]:
        """Every way to pay, the cheapest first: fewest wilds, then fewest left over of the colour."""
        if lane.colour == GREY:
            return _grey_payments(lane.length, *self.hand)
        return _payments_in(lane.colour, lane.length, self.hand[lane.colour], self.hand[WILD])

    def hand_after(self, lane: Lane, payment: Payment) -> list[int]:
        hand = list(self.hand)
        hand[payment.colour] -= lane.length - payment.wilds
        hand[WILD] -= payment.wilds
        return hand

    def having_claimed(self, lane: Lane) -> "Claimant":
        """As it will be, but for the cards."""
        owners = list(self.owners)
        owners[lane.number] = self.seat
        return replace(self, owners=owners, carts=self.carts - lane.length)

    def spaces_to_claim(self) -> list[int | None]:
        """By lane: 0 for this seat's own, its length if it is open to this seat, else None."""
        return [
            0 if owner == self.seat else None if self.barred(lane) else lane.length
            for lane, owner in zip(self.board.lanes, self.owners, strict=True)
        ]


def _longest_paid_for(hand: Sequence[int]) -> list[int]:
    """By lane colour, the longest lane that the hand pays for."""
    wilds = hand[WILD]
    longest = [count + wilds for count in hand[:WILD]]
    return [*longest, wilds, max(longest)]


@lru_cache(maxsize=4096)
def _paid_for(board: Board, hand: tuple[int, ...]) -> list[Lane]:
    longest = _longest_paid_for(hand)
    return [lane for lane in board.lanes if lane.length <= longest[lane.colour]]


@lru_cache(maxsize=4096)
def _payments_in(colour: int, length: int, held: int, wilds: int) -> tuple[Payment, ...]:
    counts = range(max(0, length - held), min(wilds, length) + 1)
    return tuple([Payment(colour if used < length else WILD, used) for used in counts])


@lru_cache(maxsize=8192)
def _grey_payments(length: int, *hand: int) -> tuple[Payment, ...]:
    ways: list[Payment] = []
    for colour in sorted(COLOURS, key=hand.__getitem__):
        ways += _payments_in(colour, length, hand[colour], hand[WILD])
    return tuple(sorted(dict.fromkeys(ways), key=attrgetter("wilds")))
