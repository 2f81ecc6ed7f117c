"""Small games and moves that several of the rules' tests need."""

from contextlib import contextmanager

import pytest

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import (
    Bid,
    Deliver,
    Pass,
)
from bot.games.tramways.model.phases import Phase
from bot.games.variants import Chosen
from tests.games.tramways.positions import (
    arranged,
    at,
    build,
    lay,
    play,
    set_tally,
    using,
)
from tests.games.walks import new_game


@contextmanager
def illegal(code):
    with pytest.raises(Illegal) as refusal:
        yield
    assert refusal.value.code == code


def cannot_build(state, coordinates, *icons, code):
    with illegal(code):
        build(state, coordinates, *icons)


def line(*stops, owners=(0, 0, 0), hand=()):
    """Locations two squares apart, linked in a row. The hand begins with the last one's icon and a strip."""
    state = arranged(" . ".join(stops), [stops[-1], "R", *hand])
    for number, owner in zip(range(len(stops) - 1), owners, strict=False):
        lay(state, " ".join(f"{column}1" for column in "qrstuvw"[2 * number :][:3]), owner)
    return state


def ride(state, *route, start="q1", extra=(), **reward):
    icon = state.edition.cards[state.players[0].hand[0]].icons[0]
    return play(
        state,
        Deliver(at(state, start), route, payment=using(state, f"0:{icon}", "1:strip", *extra), **reward),
    )


LINE = "R . . C"


def refused(state, action, code):
    with illegal(code):
        play(state, action)


def auction(seats, *moves, **changes):
    state = arranged(seats=seats, phase=Phase.AUCTION, **changes)
    for seat in range(seats):
        set_tally(state, seat, cash=20)
    for move in moves:
        play(state, Bid(move) if move else Pass())
    return state


def administration(*hand, **counters):
    state = arranged(LINE, list(hand), phase=Phase.ADMINISTRATION)
    set_tally(state, **counters)
    return state, state.players[0].hand[0]


def finish_round(state):
    while state.phase is Phase.ADMINISTRATION:
        play(state, Pass())
    return state


def game(seats=2, *variants, number=0):
    return new_game("tramways", seats, number, Chosen(variants))
