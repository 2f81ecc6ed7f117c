"""What cards, lanes, payments and contracts may be called in a command."""

from collections import Counter
from collections.abc import Sequence

from bot.games.amsterdam.model.actions import Payment
from bot.games.amsterdam.model.board import Board, Contract, Lane
from bot.games.amsterdam.model.cards import TERMS, WILD
from bot.games.amsterdam.rules.claims import cards_of
from bot.games.reader.names import Counts, LeftOut, Name, Steps, Term, Without, Words
from bot.i18n.formats import counted

Names = tuple[Name, ...]

DECK = ("deck", "pile")
BLIND = ("blind", "face-down")
FACE_UP = ("face-up", "row")
_ONE = ("1",)
_NONE = ("0",)
_KEEP = ("keep",)
_MERCHANDISE = ("📦", "merchandise")
_CHEAPEST = ("cheapest",)
_BOTH = ("both", "both of them", "them both", "all", "all of them", "AB", "1,2")
_ORDINALS = (("first", "1st"), ("second", "2nd"))

OF_DECK: Names = Words((DECK,), (BLIND, _ONE)), Words((BLIND,), (_ONE,))


def of_card(card: int) -> Names:
    return Counts(((TERMS[card], 1),)), Words((TERMS[card], FACE_UP), (_ONE,))


def of_lane(board: Board, lane: Lane) -> Names:
    extras = (TERMS[lane.colour], _MERCHANDISE) if lane.merchandise else (TERMS[lane.colour],)
    return (Words(_ends(board, lane), extras, linked=True),)


def of_payment(payment: Payment, length: int, *, cheapest: bool) -> Names:
    """Wilds that were not asked for are assumed, so a payment with as few as can be is meant."""
    cards = tuple((TERMS[card], count) for card, count in Counter(cards_of(payment, length)).items())
    names: list[Name] = [Counts(cards, is_whole=True)]
    if not payment.wilds:
        names += [Without((TERMS[WILD],)), Steps((_NONE, TERMS[WILD]))]
    if len(cards) > 1:
        names.append(Counts(cards[:1], (TERMS[WILD],), assumes=payment.wilds))
    if cheapest:
        names += [LeftOut(assumes=payment.wilds), Words((_CHEAPEST,), assumes=payment.wilds)]
    return tuple(names)


def of_offer(board: Board, offer: Sequence[int], letters: str) -> list[Names]:
    """For keeping each contract, and then both.

    A bare number may be a count or a place in the list, so it names each option that it could mean.
    """
    contracts = [board.contracts[number] for number in offer]
    ends = [_ends(board, contract) for contract in contracts]
    marks = [(letter, *ordinals) for letter, ordinals in zip(letters, _ORDINALS, strict=True)]
    singles: list[Names] = [
        (
            Words(ends[at], ((counted(contract.points, "point"),),), linked=True),
            Words((marks[at],)),
            Words((("1", str(at + 1)),)),
            Without((marks[1 - at],), (marks[at],), _KEEP),
            Without(ends[1 - at], (marks[at],), _KEEP),
        )
        for at, contract in enumerate(contracts)
    ]
    both = (
        Words((_BOTH,), (("2",),)),
        Words(tuple((letter,) for letter in letters), (_BOTH,)),
        Words(_ORDINALS, (_BOTH,)),
        Words((("2",),), (("1",),)),
        Words((*ends[0], *ends[1]), (_BOTH,), linked=True),
    )
    return [*singles, both]


def _ends(board: Board, ends: Lane | Contract) -> tuple[Term, Term]:
    return (board.places[ends.start],), (board.places[ends.end],)
