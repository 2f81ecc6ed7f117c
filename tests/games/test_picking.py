"""From any action back to its picks, its mark and its words."""

import re
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.menus import follow, wander
from bot.games.picks import ROOM, packed
from bot.games.variants import STANDARD, Chosen
from tests.games.walks import TABLES, composable, edition, kit, walk
from tests.pseudo import english_in, pseudo_language


def assert_leads_back(key, view, action):
    menus = GAMES[key].menus
    picks = menus.picks_for(view, action)
    assert follow(menus.compose(view), picks) == action
    assert len(packed(picks)) <= ROOM


@pytest.mark.parametrize("key", GAMES)
def test_the_picks_for_a_move_of_any_level_make_that_move(key):
    rules, levels = GAMES[key].rules, GAMES[key].opponents
    for number, (state, seat, _) in enumerate(walk(key, 2, choose=levels["normal"])):
        for rank, level in enumerate(levels.values()):
            if number % (1, 1, 3, 13)[rank] == 0:  # the best take long
                assert_leads_back(key, view := rules.view(state, seat), level(view, Random(0)))


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_picks_for_a_random_move_make_that_move_and_it_can_be_marked(key, seats):
    game, marked = GAMES[key], set()
    variants = Chosen(tuple(each.key for each in game.rules.VARIANTS[:2])) if seats % 2 else STANDARD
    for state, seat, action in walk(key, seats, variants=variants):
        assert_leads_back(key, view := game.rules.view(state, seat), action)
        if (kind := kit(key).kind_of(state, seat, action)) not in marked:
            marked.add(kind)
            draft = game.menus.draft_of(view, action)
            assert game.scene(view, draft) != game.scene(view, None) or kind in ("Pass", "Income", "Bid")


@pytest.mark.parametrize("key", GAMES)
def test_every_action_of_a_small_position_has_its_picks(key):
    for state, seat in kit(key).small_positions(3):
        view = GAMES[key].rules.view(state, seat)
        for action in {action for _, action in composable(GAMES[key].menus, view)}:
            assert_leads_back(key, view, action)


def said_in_a_game(key):
    game, chance = GAMES[key], Random(0)
    for state, seat, action in walk(key, 3):
        view = game.rules.view(state, seat)
        other = wander(game.menus.compose(view), chance)
        yield (
            game.text.action_in_words(view, action),
            game.text.reasons(view, action),
            game.text.reasons(view, action, other),
        )


@pytest.mark.parametrize("key", GAMES)
def test_every_move_has_one_line_and_whole_sentences_in_the_readers_language(key):
    for line, *both in said_in_a_game(key):
        assert re.fullmatch(r"[A-Z][^\n*`]{2,150}[^.]", line)
        for reasons in both:
            assert len(set(reasons)) == len(reasons) > 0
            assert all(re.fullmatch(r"[A-Z$\d][^\n*`]+\.", reason) for reason in reasons)
    with pseudo_language():
        said = [" ".join([line, *own, *compared]) for line, own, compared in said_in_a_game(key)]
    assert not english_in(" ".join(said), getattr(edition(key), "places", []))
