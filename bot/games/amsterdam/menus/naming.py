"""What cards, lanes, payments and contracts may be called in a command."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from anyascii import anyascii

from bot.games.amsterdam.menus import vocabulary as words
from bot.games.amsterdam.model.actions import Payment
from bot.games.amsterdam.model.board import Board, Contract, Lane
from bot.games.amsterdam.model.cards import NAMES, WILD
from bot.games.amsterdam.rules.claims import counts_of
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.terms import OFFER_LETTERS
from bot.games.reader.names import Counts, LeftOut, Name, Steps, Term, Without, Words
from bot.games.reader.spelling import folded
from bot.games.reader.tokens import tokens
from bot.i18n import cached_per_language, tr

Names = tuple[Name, ...]

_MOST_CARDS = 6  # enough for every plural form of a payment
_MOST_POINTS = 99  # of a contract
_ONE = ("1",)
_WILD = words.COLOURS[WILD]

OF_DECK: Names = Words((words.DECK,), (words.BLIND, _ONE)), Words((words.BLIND,), (_ONE,))


@lru_cache(maxsize=64)
def place_spellings(board: Board) -> Mapping[str, str]:
    """Each place's name, by itself and by what a picture may show for it: its label, or Latin letters.

    A spelling that fits two places stands for neither, unless it is the name of one.
    """
    others = [
        {folded(spelling): spelling for spelling in (anyascii(shown), shown)}
        for shown in (place.label or place.name for place in board.source.locations)
    ]
    uses = Counter([*map(folded, board.places), *(key for own in others for key in own), ""])
    return {name: name for name in board.places} | {
        spelling: name
        for name, own in zip(board.places, others, strict=True)
        for key, spelling in own.items()
        if uses[key] == 1
    }


@cached_per_language(16)
def shown_names() -> Mapping[str, Sequence[str]]:
    """What the reader is shown, by its English spelling."""
    colours = {name: _colour_forms(colour) for colour, name in enumerate(NAMES)}
    points = {f"{count} points": (terms.points(count),) for count in range(_MOST_POINTS + 1)}
    return colours | points | {words.MERCHANDISE[0]: (tr("merchandise"),)}


def _colour_forms(colour: int) -> Sequence[str]:
    """Its name, and what stands beside each count of it."""
    counted = (tokens(terms.count_of(count, colour)) for count in range(1, _MOST_CARDS + 1))
    forms = (" ".join(part.typed for part in parts if part.key.isalpha()) for parts in counted)
    return tuple(dict.fromkeys([terms.colour_name(colour), *forms]))


def of_card(card: int) -> Names:
    return Counts(((words.COLOURS[card], 1),)), Words((words.COLOURS[card], words.FACE_UP), (_ONE,))


def of_lane(board: Board, lane: Lane) -> Names:
    colour = words.COLOURS[lane.colour]
    extras = (colour, words.MERCHANDISE) if lane.merchandise else (colour,)
    return (Words(_ends(board, lane), extras, linked=True),)


def of_payment(payment: Payment, length: int, *, cheapest: bool) -> Names:
    """Wilds that were not asked for are assumed, so a payment with as few as can be is meant."""
    cards = tuple((words.COLOURS[card], count) for card, count in counts_of(payment, length))
    names: list[Name] = [Counts(cards, is_whole=True)]
    if not payment.wilds:
        names += [Without((_WILD,)), Steps((("0",), _WILD))]
    if len(cards) > 1:
        names.append(Counts(cards[:1], (_WILD,), assumes=payment.wilds))
    if cheapest:
        names += [LeftOut(assumes=payment.wilds), Words((words.CHEAPEST,), assumes=payment.wilds)]
    return tuple(names)


def of_offer(board: Board, offer: Sequence[int]) -> list[Names]:
    """For keeping each contract, and then both.

    A bare number may be a count or a place in the list, so it names each option that it could mean.
    """
    contracts = [board.contracts[number] for number in offer]
    ends = [_ends(board, contract) for contract in contracts]
    marks = [(letter, *ordinals) for letter, ordinals in zip(OFFER_LETTERS, words.ORDINALS, strict=True)]
    singles: list[Names] = [
        (
            Words(ends[at], (tuple(f"{contract.points} {word}" for word in words.POINTS),), linked=True),
            Words((marks[at],)),
            Words((("1", str(at + 1)),)),
            Without((marks[1 - at],), (marks[at], ("all",)), words.KEEP),
            Without(ends[1 - at], (marks[at], ("all",)), words.KEEP),
        )
        for at, contract in enumerate(contracts)
    ]
    both = (
        Words((words.BOTH,), (("2",),)),
        Words(tuple((letter,) for letter in OFFER_LETTERS), (words.BOTH,)),
        Words(words.ORDINALS, (words.BOTH,)),
        Words((("2",),), (("1",),)),
        Words((*ends[0], *ends[1]), (words.BOTH,), linked=True),
    )
    return [*singles, both]


def _ends(board: Board, ends: Lane | Contract) -> tuple[Term, Term]:
    return (board.places[ends.start],), (board.places[ends.end],)
