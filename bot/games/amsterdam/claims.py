"""Which lanes a seat may claim, and with which cards. The engine and the menus both ask here."""

from collections.abc import Sequence

from msgspec import Struct

from bot.games.amsterdam.actions import Payment
from bot.games.amsterdam.board import Board, Lane
from bot.games.amsterdam.cards import COLOURS, GREY, NAMES, WILD
from bot.games.language import counted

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
        if lane.twin is not None and self.owners[lane.twin] == self.seat:
            return "is a double route, and you already hold its other lane"
        if is_closed(lane, self.owners, self.seats):
            return "is closed: with two players, only one lane of a double route is used"
        return None

    def claimable(self) -> list[Lane]:
        reach = self._reach()
        return [
            lane
            for lane in self.board.lanes
            if lane.length <= reach[lane.colour] and lane.length <= self.carts and not self.barred(lane)
        ]

    def obstacle(self, lane: Lane) -> str | None:
        """A sentence on why the lane cannot be claimed now, if it cannot."""
        if barred := self.barred(lane):
            reason = barred
        elif lane.length > self.carts:
            reason = f"needs {lane.length} carts, and you have {self.carts}"
        elif lane.length > (held := self._reach()[lane.colour]):
            kind = "of one colour" if lane.colour == GREY else f"in {NAMES[lane.colour]}"
            reason = f"needs {counted(lane.length, 'card')} {kind}, and you have {held}, counting wilds"
        else:
            return None
        return f"{self.board.between(lane)} {reason}."

    def payments(self, lane: Lane) -> list[Payment]:
        """Every way to pay, the cheapest first: fewest wilds, then fewest left over of the colour."""
        hand, length = self.hand, lane.length
        colours = sorted(COLOURS, key=hand.__getitem__) if lane.colour == GREY else [lane.colour]
        ways = [
            Payment(colour, wilds)
            for wilds in range(min(hand[WILD], length - 1) + 1)
            for colour in colours
            if hand[colour] >= length - wilds
        ]
        return [*ways, Payment(WILD, length)] if hand[WILD] >= length else ways

    def spaces_to_claim(self) -> list[int | None]:
        """By lane: 0 for this seat's own, its length if it is open to this seat, else None."""
        return [
            0 if owner == self.seat else None if self.barred(lane) else lane.length
            for lane, owner in zip(self.board.lanes, self.owners, strict=True)
        ]

    def _reach(self) -> list[int]:
        """By lane colour, the longest lane that the hand pays for."""
        wilds = self.hand[WILD]
        reach = [count + wilds for count in self.hand[:WILD]]
        return [*reach, wilds, max(reach)]
