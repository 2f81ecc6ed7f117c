"""Which lanes a seat may claim, and with which cards. The engine and the menus both ask here."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from bot.games.amsterdam.model.actions import Claim, Payment
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import COLOURS, GREY, NAMES, WILD
from bot.i18n.formats import counted

POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}


def is_closed(lane: Lane, owners: Sequence[int | None], seats: int) -> bool:
    """Whether nobody holds this lane, and nobody ever can."""
    return seats == 2 and lane.twin is not None and owners[lane.twin] is not None


def cards_of(payment: Payment, length: int) -> list[int]:
    return [payment.colour] * (length - payment.wilds) + [WILD] * payment.wilds


def in_words(payment: Payment, length: int) -> str:
    parts = ((length - payment.wilds, payment.colour), (payment.wilds, WILD))
    return " + ".join(f"{count} {NAMES[card]}" for count, card in parts if count)


class Claimant(Struct, frozen=True):
    """One seat's means, and the board as it stands."""

    board: Board
    owners: Sequence[int | None]
    seats: int
    seat: int
    carts: int
    hand: Sequence[int]

    def barred(self, lane: Lane) -> str | None:
        """Why no cards or carts would get this seat the lane, if that is so."""
        if self.owners[lane.number] is not None:
            return "is already claimed"
        if lane.twin is None:
            return None
        if self.owners[lane.twin] == self.seat:
            return "is a double route, and you already hold its other lane"
        if is_closed(lane, self.owners, self.seats):
            return "is closed: with two players, only one lane of a double route is used"
        return None

    def claimable(self) -> list[Lane]:
        owners, carts = self.owners, self.carts
        return [
            lane
            for lane in _paid_for(self.board, tuple(self.hand))
            if owners[lane.number] is None
            and lane.length <= carts
            # Only a claimed twin can bar a free lane, and asking is slow.
            and (lane.twin is None or owners[lane.twin] is None or not self.barred(lane))
        ]

    def obstacle(self, lane: Lane) -> str | None:
        """A sentence on why the lane cannot be claimed now, if it cannot."""
        if barred := self.barred(lane):
            reason = barred
        elif lane.length > self.carts:
            reason = f"needs {lane.length} carts, and you have {self.carts}"
        elif lane.length > (held := _reach(self.hand)[lane.colour]):
            kind = "of one colour" if lane.colour == GREY else f"in {NAMES[lane.colour]}"
            reason = f"needs {counted(lane.length, 'card')} {kind}, and you have {held}, counting wilds"
        else:
            return None
        return f"{self.board.between(lane)} {reason}."

    def payments(self, lane: Lane) -> list[Payment]:
        """Every way to pay, the cheapest first: fewest wilds, then fewest left over of the colour."""
        return list(_payments(lane, self.hand))

    def claims(self) -> list[Claim]:
        """Every claimable lane with every way to pay for it."""
        hand = self.hand
        return [Claim(lane.number, payment) for lane in self.claimable() for payment in _payments(lane, hand)]

    def spaces_to_claim(self) -> list[int | None]:
        """By lane: 0 for this seat's own, its length if it is open to this seat, else None."""
        return [
            0 if owner == self.seat else None if self.barred(lane) else lane.length
            for lane, owner in zip(self.board.lanes, self.owners, strict=True)
        ]


def _reach(hand: Sequence[int]) -> list[int]:
    """By lane colour, the longest lane that the hand pays for."""
    wilds = hand[WILD]
    reach = [count + wilds for count in hand[:WILD]]
    return [*reach, wilds, max(reach)]


@lru_cache(maxsize=4096)
def _paid_for(board: Board, hand: tuple[int, ...]) -> list[Lane]:
    reach = _reach(hand)
    return [lane for lane in board.lanes if lane.length <= reach[lane.colour]]


def _payments(lane: Lane, hand: Sequence[int]) -> tuple[Payment, ...]:
    if lane.colour == GREY:
        return _grey_payments(lane.length, *hand)
    return _payments_in(lane.colour, lane.length, hand[lane.colour], hand[WILD])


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
