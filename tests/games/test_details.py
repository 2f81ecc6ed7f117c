"""Details and text mode, in every game."""

import re
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.refusal import Refused
from tests.games.reading import details, menus_met, mostly_sensible
from tests.games.walks import NAMES, TABLES, copied, walk
from tests.pseudo import english_in, pseudo_language

OF_THE_PICTURE = re.compile(
    r"\b(glow\w*|gold\w*|outlined?|highlight\w*|halo|dotted|picture|on the map|its letter)\b", re.IGNORECASE
)


def stated_scores(text):
    found = re.findall(r"^(\w+) · \*\*(−?\d+) points?\*\*", text, re.MULTILINE)
    return {NAMES.index(name): int(points.replace("−", "-")) for name, points in found}


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_score_if_it_ended_now_is_the_engines_less_rivals_contracts(key, seats):
    rules = GAMES[key].rules
    for state, seat, _ in islice(walk(key, seats, choose=mostly_sensible(key)), 0, None, 2):
        ended = copied(state)
        for number, player in enumerate(ended.players):
            if key == "amsterdam" and number != seat:
                player.contracts = []
        rules.conclude(ended)
        text = details(key, state, seat)["Score if it ended now"]
        assert stated_scores(text) == dict(enumerate(rules.result(ended).scores))
        assert list(stated_scores(text).values()) == sorted(rules.result(ended).scores, reverse=True)
        assert "leaves out" in text


@pytest.mark.parametrize(("key", "seats"), [(key, seats) for key in GAMES for seats in (2, 4)])
def test_only_a_legend_speaks_of_the_picture(key, seats):
    game, chance, names = GAMES[key], Random(0), NAMES[:seats]
    for state, seat, action in walk(key, seats, choose=mostly_sensible(key)):
        view, text = game.rules.view(state, seat), game.text
        menus = [menu for _ in range(3) for menu in menus_met(game.menus.compose(view), chance)]
        events = game.rules.apply(after := copied(state), seat, action)
        if seat not in game.rules.to_act(after):
            with suppress(Refused):
                menus += menus_met(game.menus.compose_plan(game.rules.view(after, seat)), chance)
        read = [*text.holdings(view), *text.table_in_words(view), *text.map_in_words(view, names)]
        read += [*details(key, state, seat).values(), *text.describe(view, events, names)]
        for menu in menus:
            read += [menu.wording(names, picture=False), *(group.list_title or "" for group in menu.groups)]
            read += [f"{option.label} {option.detail}" for option in menu.options]
            assert menu.legend in menu.wording(names, picture=True)
        assert not OF_THE_PICTURE.findall("\n".join(read))


@pytest.mark.parametrize("key", GAMES)
def test_no_english_is_left_in_details_or_in_what_a_menu_adds(key):
    game, chance = GAMES[key], Random(0)
    with pseudo_language():
        for state, seat, _ in walk(key, 3, choose=mostly_sensible(key)):
            sections = details(key, state, seat)
            menus = menus_met(game.menus.compose(game.rules.view(state, seat)), chance)
            read = [*sections, *sections.values(), *(menu.wording(NAMES, picture=True) for menu in menus)]
            places = state.board.places if key == "amsterdam" else ()
            assert not english_in("\n".join(read), [*NAMES, *places])
