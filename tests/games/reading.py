"""What a player reads on the way through a game's menus and details."""

from contextlib import suppress

from bot.catalog import GAMES
from tests.games.walks import NAMES


def menus_met(composer, chance):
    """On one random way to an action."""
    menus = [next(composer)]
    with suppress(StopIteration):
        while True:
            menus.append(composer.send(chance.choice(menus[-1].options).key))
    return menus


def details(key, state, seat):
    """Each section's text, by its title."""
    view = GAMES[key].rules.view(state, seat)
    sections = GAMES[key].text.details(view, NAMES[: len(view.players)])
    return {title: "\n".join(items).replace("\N{NO-BREAK SPACE}", " ") for title, items in sections}


def mostly_sensible(key):
    """A way to choose moves that reaches deliveries and finished contracts, and odd corners too."""
    levels = GAMES[key].opponents
    return lambda view, chance: levels["easy" if chance.random() < 0.3 else "normal"](view, chance)
