"""Arranging a game of Amsterdam."""

import pytest

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam import text as presenter
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.model.cards import CARDS, GREY, NAMES, RED, WILD
from bot.games.menus import follow
from bot.games.refusal import Illegal
from tests.games.walks import edition, new_game

BOARD = edition("amsterdam")
LANES = BOARD.lanes
TWINS = [x for x in LANES if x.twin is not None and x.colour == LANES[x.twin].colour][:2]
GREY_TWO = next(x for x in LANES if (x.colour, x.length) == (GREY, 2))
RED_TWO = next(x for x in LANES if (x.colour, x.length) == (RED, 2))
BLIND = DrawCard(None)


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


def refused(state, action, code):
    with pytest.raises(Illegal) as illegal:
        play(state, action)
    assert illegal.value.code == code


def followed(state, plan):
    return rules.follow_plan(rules.view(state, state.current), plan)


def composed(state, seat, *picks):
    return follow(menus.compose_plan(rules.view(state, seat)), picks)


def promised(state, seat, plan):
    return "\n".join(presenter.plan_in_words(rules.view(state, seat), plan))


def draw_two(state):
    return play(state, DrawCard(None)) + play(state, DrawCard(None))


def claim_with_wilds(state, wanted):
    state.players[state.current].hand[WILD] += wanted.length
    return play(state, Claim(wanted.number, Payment(WILD, wanted.length)))
