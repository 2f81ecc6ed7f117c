"""Arranging a game of Amsterdam."""

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.model.cards import CARDS, NAMES, WILD
from tests.games.walks import edition, new_game

BOARD = edition("amsterdam")


def hand(**counts):
    return [counts.get(NAMES[card], 0) for card in CARDS]


def lane(first, second, colour=None, board=BOARD):
    ends = {board.places.index(first), board.places.index(second)}
    return next(x for x in board.lanes if {x.start, x.end} == ends and colour in (None, x.colour))


def contract(first, second):
    return next(n for n, c in enumerate(BOARD.contracts) if BOARD.between(c) == f"{first} – {second}")


def begun(seats=2, **changes):
    """The first turn of a game in which nobody holds a contract."""
    state = new_game("amsterdam", seats)
    for seat, player in enumerate(state.players):
        rules.apply(state, seat, Keep(tuple(player.offer)))
        player.contracts = []
    for name, value in changes.items():
        setattr(state, name, value)
    return state


def play(state, action):
    return rules.apply(state, state.current, action)


def draw_two(state):
    return play(state, DrawCard(None)) + play(state, DrawCard(None))


def claim_with_wilds(state, wanted):
    state.players[state.current].hand[WILD] += wanted.length
    return play(state, Claim(wanted.number, Payment(WILD, wanted.length)))
