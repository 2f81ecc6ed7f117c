"""Whatever is hidden from a seat can change without changing anything that the seat is shown."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.sessions.model.snapshots import encode
from rendering.png import render
from tests.games.reading import menus_met
from tests.games.walks import NAMES, TABLES, copied, kit, walk


def shown(game, state, seat, seats):
    rules, view = game.rules, game.rules.view(state, seat)
    scene = game.scene(view, None)
    seen = [
        encode(view),
        game.text.headline(view),
        game.text.standings(view, NAMES[:seats]),
        game.text.table_in_words(view),
        game.text.map_in_words(view, NAMES[:seats]),
        [picture.alt_text for picture in scene.pictures],
        [render(picture) for picture in scene.pictures],
    ]
    if seat is not None:
        seen += [game.text.holdings(view), game.text.details(view, NAMES[:seats])]
    if seat in rules.to_act(state):
        seen += [replace(menu, unlisted=None) for menu in menus_met(game.menus.compose(view), Random(0))]
        seen += [choose(view, Random(0)) for choose in game.opponents.values()]
    return seen


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_text_menus_pictures_and_computers_ignore_what_is_hidden(key, seats, monkeypatch):
    monkeypatch.setattr("bot.opponents.amsterdam.expert.WORK", 0)  # for the fewest play-outs
    chance = Random(0)
    for state, mover, _ in islice(walk(key, seats), 0, None, kit(key).MOST_MOVES // 40):
        for seat in (None, mover, (mover + 1) % seats):
            other = copied(state)
            kit(key).reshuffle_hidden(other, seat, chance)
            assert encode(other) != encode(state)
            assert shown(GAMES[key], other, seat, seats) == shown(GAMES[key], state, seat, seats)


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_comparison_notices_a_change_to_a_seats_own_secrets(key, seats):
    state, seat, _ = next(islice(walk(key, seats), 30, None))
    other = copied(state)
    kit(key).reshuffle_hidden(other, None, Random(0))
    assert shown(GAMES[key], other, seat, seats) != shown(GAMES[key], state, seat, seats)


@pytest.mark.parametrize("key", GAMES)
def test_details_show_a_seats_own_secrets(key):
    game, (state, seat, _) = GAMES[key], next(islice(walk(key, 2), 30, None))
    other = copied(state)
    kit(key).reshuffle_hidden(other, None, Random(0))
    before, after = (game.text.details(game.rules.view(each, seat), NAMES[:2]) for each in (state, other))
    assert before != after
