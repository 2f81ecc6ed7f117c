"""The shapes of towns, and the names of their squares."""

import json
from hashlib import sha256

import pytest

from bot.games.tramways import content, rules
from bot.games.tramways.model.town import LAKE, OUTSIDE
from bot.games.variants import Chosen
from tests.games.tramways.towns import TOWNS, begun
from tests.games.walks import edition


def test_towns_are_nearly_square():
    towns = [begun(seats).position.town for seats in rules.SEATS]
    assert [(town.width, town.height) for town in towns] == [(10, 10), (10, 15), (15, 15), (15, 20)]


@pytest.mark.parametrize(
    ("seats", "variants", "size"),
    [(2, ("expert-map",), (5, 15)), (2, (), (10, 10)), (4, (), (10, 20)), (5, (), (10, 25))],
)
def test_an_edition_without_shapes_lays_its_boards_in_a_column(seats, variants, size):
    box = json.loads(content.default_edition())
    del box["shapes"]
    old = content.open_edition(json.dumps(box).encode())
    town = rules.setup(old, seats, sha256(b"0").digest(), Chosen(variants, ())).position.town
    assert (town.width, town.height) == size
    assert town.coordinate(0) == "q1"
    assert OUTSIDE not in town.terrain


@pytest.mark.parametrize("town", TOWNS, ids=str)
def test_each_square_has_a_name_of_its_own_that_is_no_parcels_label_and_no_menus_letter(town):
    town, box = begun(*town).position.town, edition("tramways")
    names = {town.coordinate(square).upper().replace("L", "I") for square in range(len(town.terrain))}
    assert len(names) == len(town.terrain)
    assert not {name[0] for name in names} & {box.cards[card].icons[0][0] for card in box.parcel}
    assert not any(name.isalpha() for name in names)


def test_no_rail_starts_on_or_points_at_an_empty_corner():
    beside = 0
    for number in range(10):
        actor = rules.view(begun(5, number=number), 0).actor
        builder, terrain = actor.builder, actor.town.terrain
        for start in builder.starts.values():
            assert terrain[start.edge[1]] not in (OUTSIDE, LAKE)
            for draft in builder.onward(builder.begin(start)):
                if terrain[draft.path[-1]] == OUTSIDE:
                    assert (builder.need(draft), builder.onward(draft)) == (None, [])
                    beside += 1
    assert beside
