"""Holding each reason that a game gives to what the rules then do."""

import re
from functools import cache
from random import Random

from bot.catalog import GAMES
from bot.games.menus import wander
from tests.games.walks import copied, walk


class Move:
    """An action, really made."""

    def __init__(self, key, before, seat, action):
        self.rules, self.before, self.seat, self.action = GAMES[key].rules, before, seat, action
        self.after = copied(before)
        self.events = self.rules.apply(self.after, seat, action)
        self.other = None


def pair(key, kind, state, seat, *actions):
    first, second = (kind(key, state, seat, action) for action in actions)
    first.other, second.other = second, first
    return first, second


def moves(key, kind, games):
    """Each with another move from the same position. A game is its seats, its number and its variants."""
    game, chance = GAMES[key], Random(0)

    def choose(view, chance):
        is_random = chance.random() < 0.2
        return (
            wander(game.menus.compose(view), chance) if is_random else game.opponents["normal"](view, chance)
        )

    for seats, number, variants in games:
        for state, seat, action in walk(key, seats, number, choose, variants):
            other = wander(game.menus.compose(game.rules.view(state, seat)), chance)
            yield from pair(key, kind, state, seat, action, other)


def kinds_unchecked(key, checks, moves, fewest):
    """Each sentence must fit a pattern of `checks`, where # is a number and @ a name, and pass its check.

    After the fewest moves, it goes on only until it has met every kind.
    """
    text, checked = GAMES[key].text, set()
    for count, move in enumerate(moves):
        if count > fewest and len(checked) == len(checks):
            break
        view = move.rules.view(move.before, move.seat)
        for reason in {*text.reasons(view, move.action), *text.reasons(view, move.action, move.other.action)}:
            said = reason.replace("\N{NO-BREAK SPACE}", " ").replace("−", "-")
            fitting = [(kind, found) for kind in checks if (found := _pattern(kind).fullmatch(said))]
            assert fitting, said
            kind, found = fitting[0]
            values = [int(each) if re.fullmatch(r"[-+]?\d+", each) else each for each in found.groups()]
            assert checks[kind](move, *values), (said, move.action, move.other.action)
            checked.add(kind)
    return set(checks) - checked


@cache
def _pattern(kind):
    pattern = re.escape(kind).replace(r"\#", r"([-+]?\d+)").replace("@", "(.+?)").replace(r"\(s\)", "s?")
    return re.compile(pattern.replace(r"is\|are", "(?:is|are)"))


def named(names):
    return re.split(", | and | or ", names)
