"""Seeded random games, for any game in the catalog."""

from copy import deepcopy
from functools import cache
from hashlib import sha256
from importlib import import_module
from random import Random

from msgspec.structs import astuple

from bot.catalog import GAMES
from bot.games.menus import Menu, follow, wander
from bot.games.variants import STANDARD

TABLES = [(key, seats) for key, game in GAMES.items() for seats in game.rules.SEATS]
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def kit(key):
    """What the shared suites must be told about a game's insides."""
    return import_module(f"tests.games.{key}.kit")


@cache
def edition(key):
    return GAMES[key].content.open_edition(GAMES[key].content.default_edition())


def new_game(key, seats, number=0, variants=STANDARD):
    return GAMES[key].rules.setup(edition(key), seats, sha256(b"%d" % number).digest(), variants)


def copied(state):
    """All but the edition, which is a state's first field."""
    return deepcopy(state, {id(shared): shared for shared in astuple(state)[:1]})


def walk(key, seats, number=0, choose=None, variants=STANDARD):
    """Yields the state, a seat and its action just before that action is applied."""
    rules, state, chance = GAMES[key].rules, new_game(key, seats, number, variants), Random(number)
    for _ in range(kit(key).MOST_MOVES):
        if not (awaited := rules.to_act(state)):
            return
        seat = chance.choice(awaited)
        view = rules.view(state, seat)
        action = choose(view, chance) if choose else wander(GAMES[key].menus.compose(view), chance)
        yield state, seat, action
        rules.apply(state, seat, action)
    raise AssertionError("the game did not end")


def composable(menus, view, picks=()):
    """Every action that the menus lead to, with its picks."""
    outcome = follow(menus.compose(view), picks)
    if not isinstance(outcome, Menu):
        yield picks, outcome
        return
    for option in outcome.options:
        yield from composable(menus, view, (*picks, option.key))
