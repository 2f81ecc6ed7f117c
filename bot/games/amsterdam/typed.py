"""Reading cards, routes, payments and contracts from what a player typed. Refusals never quote it."""

from collections import Counter
from difflib import get_close_matches

from bot.games.amsterdam.actions import Payment
from bot.games.amsterdam.board import Board, Lane
from bot.games.amsterdam.cards import GREY, WILD, colour_named
from bot.games.amsterdam.choices import BOTH, OFFER_LETTERS
from bot.games.amsterdam.claims import cards_of, in_words
from bot.games.amsterdam.views import View
from bot.games.language import folded, listed, words
from bot.games.refusal import Refused

_SHORTEST_PREFIX = 3


def read_card(text: str) -> int | None:
    typed = words(text)
    cards: set[int | None] = {colour_named(word) for word in typed} - {GREY, None}
    if {"deck", "blind"} & set(typed):
        cards.add(None)
    if len(cards) != 1:
        raise Refused("Name one card at a time: a face-up colour such as `red`, or `deck`.")
    return cards.pop()


def read_lanes(board: Board, text: str) -> list[Lane]:
    """The lanes between the two places named: of the colour named, if one is."""
    places, rest = _places(board, text)
    if len(places) != 2:
        names = {folded(name): name for name in board.places}
        near = [names[match] for word in rest for match in get_close_matches(word, names, n=1, cutoff=0.7)]
        hint = f" Did you mean {listed(list(dict.fromkeys(near))[:2])}?" if near else ""
        raise Refused(f"Name the route's two places, such as `{board.between(board.lanes[0])}`.{hint}")
    lanes = [lane for lane in board.lanes if {lane.start, lane.end} == set(places)]
    if not lanes:
        raise Refused(f"No single route joins {listed([board.places[place] for place in places])}.")
    if (colour := colour_in(board, text)) is None:
        return lanes
    coloured = [lane for lane in lanes if lane.colour == colour]
    if not (fitting := coloured or [lane for lane in lanes if lane.colour == GREY]):
        raise Refused(f"{board.between(lanes[0])} has no lane of that colour.")
    return fitting


def colour_in(board: Board, text: str) -> int | None:
    """The first colour named, outside the names of places."""
    return next(
        (colour for word in _places(board, text)[1] if (colour := colour_named(word)) is not None), None
    )


def read_payments(view: View, lane: Lane, text: str) -> list[Payment]:
    """The ways to pay that fit the text: `2 red + 1 wild`, `red red wild`, or only `red`."""
    cards: Counter[int] = Counter()
    count, exact = 1, False
    for word in words(text):
        if word.isdecimal():
            count, exact = int(word), True
        elif (card := colour_named(word)) is not None:
            exact = exact or card in cards
            cards[card] += count
            count = 1

    def fits(payment: Payment) -> bool:
        paid = Counter(cards_of(payment, lane.length))
        if exact:
            return paid == +cards
        return bool(cards) and set(cards) <= set(paid) <= {*cards, WILD}

    return list(filter(fits, view.claimant.payments(lane)))


def ways_to_pay(view: View, lane: Lane) -> str:
    return listed([f"`{in_words(way, lane.length)}`" for way in view.claimant.payments(lane)], "or")


def read_keep(view: View, text: str) -> str:
    """The pick for `both`, a letter, a number, or a contract's places."""
    places, rest = _places(view.board, text)
    if {BOTH, "all", "ab"} & set(rest):
        return BOTH
    letters, numbers = [], [] if places else rest  # beside places, a number is a contract's points
    for number, (letter, contract) in enumerate(zip(OFFER_LETTERS, view.me.offer, strict=True), 1):
        ends = view.board.contracts[contract]
        if letter.lower() in rest or {ends.start, ends.end} <= set(places) or str(number) in numbers:
            letters.append(letter)
    if not letters:
        raise Refused("Say which of your new contracts to keep: `A`, `B` or `both`.")
    return BOTH if len(letters) > 1 else letters[0]


def _places(board: Board, text: str) -> tuple[list[int], list[str]]:
    """The places named, in full or by a start that only one of them has, and the words left over."""
    names = {folded(name): place for place, name in enumerate(board.places)}
    typed, places, rest = words(text), [], []
    while typed:
        size = next((n for n in range(len(typed), 0, -1) if "".join(typed[:n]) in names), 0)
        starts = [place for name, place in names.items() if name.startswith(typed[0])]
        if size:
            places.append(names["".join(typed[:size])])
        elif len(starts) == 1 and len(typed[0]) >= _SHORTEST_PREFIX and colour_named(typed[0]) is None:
            places.append(starts[0])
        else:
            rest.append(typed[0])
        typed = typed[size or 1 :]
    return list(dict.fromkeys(places)), rest
