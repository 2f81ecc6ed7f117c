"""Games in towns of every shape: today's, and the long ones that the first release laid out."""

from copy import copy
from hashlib import sha256
from random import Random

from bot.games.menus import Menu, follow, wander
from bot.games.tramways import menus, rules
from bot.games.variants import Chosen
from bot.opponents.tramways import normal
from tests.games.walks import edition

# Seats, variants, and whether the edition is one without shapes. Towns for two and three are as they were.
TOWNS = [
    *((seats, ("parcel-draft",), False) for seats in rules.SEATS),
    (2, ("expert-map",), False),
    (2, ("expert-map",), True),
    (4, (), True),
    (5, ("parcel-draft",), True),
]


def begun(seats, variants=(), long=False, number=0, box=None):
    box = copy(box or edition("tramways"))
    box.shapes = () if long else edition("tramways").shapes
    return rules.setup(box, seats, sha256(b"%d" % number).digest(), Chosen(variants, ()))


def views(*town, number=0, box=None):
    """Of each seat to act, through a game that is mostly played well, so that the town fills."""
    state, chance = begun(*town, number, box), Random(number)
    while awaited := rules.to_act(state):
        yield (view := rules.view(state, awaited[0]))
        action = normal.choose(view, chance) if chance.random() < 0.8 else wander(menus.compose(view), chance)
        rules.apply(state, awaited[0], action)


def steps(view, chance):
    """The picks and menus of one random way on from each of the first menu's first options."""
    yield [], (first := next(menus.compose(view)))
    for option in first.options[:5]:
        picks = [option.key]
        while isinstance(menu := follow(menus.compose(view), picks), Menu):
            yield list(picks), menu
            picks.append(chance.choice(menu.options).key)
