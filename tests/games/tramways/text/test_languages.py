"""Nothing that a player of Tramways sees misses the catalogue."""

from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.games.tramways.menus.planning import coming
from bot.games.variants import Chosen
from rendering.scene import Text
from tests.games.walks import NAMES, copied, walk
from tests.pseudo import english_in, pseudo_language

GAME = GAMES["tramways"]


def by_chance(compose, view, chance, shown):
    picks = []
    while isinstance(menu := follow(compose(view), picks), Menu):
        shown += [menu.question, *(group.list_title or "" for group in menu.groups)]
        shown += [f"{option.label} {option.detail or ''}" for option in menu.options]
        picks.append(chance.choice(menu.options).key)
    return menu


def in_pictures(view):
    scene = GAME.scene(view, None)
    shapes = [shape for stamp in scene.stamps for shape in stamp.sprite.shapes]
    return [scene.alt_text, *(shape.text for shape in shapes if isinstance(shape, Text))]


def in_text(view, events, names):
    text = GAME.text
    return [
        text.headline(view),
        *text.describe(view, events, names),
        *text.standings(view, names),
        *text.score_sheet(view, 0),
        *text.holdings(view),
        *text.table_in_words(view),
        *text.map_in_words(view, names),
    ]


def refusals(view):
    for command in GAME.menus.COMMANDS:
        try:
            command.picks(view, {field.name: "?" for field in command.fields[:1]})
        except Refused as refusal:
            yield str(refusal)


@pytest.mark.parametrize(("seats", "variants"), [(2, ()), (3, ("parcel-draft", "alternate-development"))])
def test_no_english_is_left_in_another_language(seats, variants):
    shown, chance, plan = [], Random(seats), ()

    def choose(view, chance):
        action = by_chance(GAME.menus.compose, view, chance, shown)
        return action if chance.random() < 0.4 else GAME.opponents["normal"](view, chance)

    for state, seat, action in walk(
        "tramways", seats, seats, choose, Chosen(variants, (("hard-board",),) * seats)
    ):
        view = GAME.rules.view(state, seat)
        english, shown[:] = in_pictures(view), []  # English first, which must not stay in any cache
        with pseudo_language():
            by_chance(GAME.menus.compose, view, chance, shown)
            shown += [*in_pictures(view), *refusals(view), *GAME.text.plan_in_words(view, plan)]
            shown += [GAME.text.report_in_words(view, r) for r in GAME.rules.follow_plan(view, plan).reports]
            events = GAME.rules.apply(after := copied(state), seat, action)
            shown += in_text(view := GAME.rules.view(after, seat), events, NAMES[:seats])
            if after.to_act and seat not in after.to_act and coming(view):
                plan = by_chance(GAME.menus.compose_plan, view, chance, shown)
        assert english_in("\n".join(english))
        assert not english_in("\n".join(shown), allowed=NAMES)
