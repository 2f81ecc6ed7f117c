"""Seeded random games, for any game in the catalog."""

from copy import deepcopy
from functools import cache
from hashlib import sha256
from importlib import import_module
from random import Random

from bot.catalog import GAMES
from bot.games.menus import Menu, follow, wander

TABLES = [(key, seats) for key, game in GAMES.items() for seats in game.rules.SEATS]
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def kit(key):
    """What the shared suites must be told about a game's insides."""
    return import_module(f"tests.games.{key}.kit")


@cache
def edition(key):
    return GAMES[key].rules.open_edition(GAMES[key].rules.pack_edition())


def new_game(key, seats, number=0):
    return GAMES[key].rules.setup(edition(key), seats, sha256(b"%d" % number).digest())


def copied(key, state):
    return deepcopy(state, {id(edition(key)): edition(key)})


def walk(key, seats, number=0, choose=None):
    """Yields the state, a seat and its action just before that action is applied."""
    rules, state, chance = GAMES[key].rules, new_game(key, seats, number), Random(number)
    for _ in range(kit(key).MOST_MOVES):
        if not (awaited := rules.to_act(state)):
            return
        seat = chance.choice(awaited)
        view = rules.view(state, seat)
        action = choose(view, chance) if choose else wander(rules.compose(view), chance)
        yield state, seat, action
        rules.apply(state, seat, action)
    raise AssertionError("the game did not end")


def composable(rules, view, picks=()):
    """Every action that the menus lead to, with its picks."""
    outcome = follow(rules.compose(view), picks)
    if not isinstance(outcome, Menu):
        yield picks, outcome
        return
    for option in outcome.options:
        yield from composable(rules, view, (*picks, option.key))
