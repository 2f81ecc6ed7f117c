"""The shapes of towns, and the names of their squares."""

import json
from copy import copy
from hashlib import sha256

import pytest

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.games.tramways import content, rules
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import RULINGS, Board, Rulings
from bot.games.tramways.model.town import LAKE, MOUNTAIN, OUTSIDE
from bot.games.tramways.rules.layout import lay_out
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


def with_boards(*boards, rulings=RULINGS):
    """Each is its letter, and the top row of its normal face and of its hard one."""
    box = copy(edition("tramways"))
    box.rulings = rulings
    box.boards = tuple(
        Board(letter, (normal, *[". . . . ."] * 4), (hard, *[". . . . ."] * 3, "^ . . . ."))
        for letter, normal, hard in boards
    )
    return box


def alike(letters, row):
    return [(letter, row, row) for letter in letters]


def types_in(town):
    return {building.type for building in town.buildings.values()}


@pytest.mark.parametrize("faces", [(), ("mixed-faces",), ("hard-faces",)])
@pytest.mark.parametrize("size", [(), ("expert-map",)])
def test_a_town_has_a_building_of_each_type(size, faces):
    for number in range(50):
        assert types_in(lay_out(edition("tramways"), 2, b"%d" % number, size + faces)) == set(TYPES)


def test_a_town_of_an_earlier_edition_may_lack_a_type():
    box = with_boards(*alike("ABCD", "1 2 R . ."), rulings=Rulings())
    assert types_in(lay_out(box, 2, b"0", ())) == {"R"}


def test_the_one_choice_of_boards_that_makes_a_town_is_found_whatever_the_seed():
    """Only a draw in 1,260 would bring it."""
    needed = [(letter, "1 2 . . .", f"1 2 {kind} . .") for letter, kind in ("AR", "BC")]
    needed += [(letter, f"1 2 {kind} . .", "1 2 . . .") for letter, kind in ("CI", "DL")]
    box = with_boards(*needed, *alike("EFGHIJ", "1 2 . . ."))
    towns = [lay_out(box, 2, b"%d" % number, ("mixed-faces",)) for number in range(10)]
    assert all(types_in(town) == set(TYPES) and town.terrain.count(MOUNTAIN) == 2 for town in towns)
    assert len({town.terrain for town in towns}) == 10


@pytest.mark.parametrize(
    "boards",
    [
        pytest.param([], id="no boards"),
        pytest.param([*alike("AB", "1 2 3 R C"), *alike("JJJ", "1 2 3 I L")], id="too few letters"),
        pytest.param(alike("ABCDEFGHIJ", "1 R C I L"), id="too few parcels"),
        pytest.param([*alike("ABC", "1 2 3 4 5"), ("D", "1 2 3 4 5", "R C I L 1")], id="too many parcels"),
        pytest.param(alike("ABCDEFGHIJ", "1 2 R C I"), id="no Leisure"),
        pytest.param(
            [*alike("ABC", "1 2 R C ."), *alike("J", "1 2 I . ."), *alike("J", "1 2 L . .")], id="J"
        ),
    ],
)
def test_boards_that_make_no_town_are_refused(boards):
    with pytest.raises(Refused, match="No town for 2 players can be laid out"):
        GAMES["tramways"].setup(with_boards(*boards), 2, bytes(32), Chosen())


def test_a_box_refuses_a_larger_table_than_it_serves_and_hard_faces_that_it_lacks():
    box = copy(edition("tramways"))
    box.players, box.boards = 3, tuple(Board(board.letter, board.normal) for board in box.boards)
    assert GAMES["tramways"].setup(box, 3, bytes(32), Chosen()).to_act
    with pytest.raises(Refused, match="too few boards and cards for 4 players"):
        GAMES["tramways"].setup(box, 4, bytes(32), Chosen())
    with pytest.raises(Refused, match="no hard faces"):
        GAMES["tramways"].setup(box, 3, bytes(32), Chosen(("mixed-faces",)))


def test_boards_may_have_another_size():
    box = copy(edition("tramways"))
    box.boards = tuple(Board(letter, ("1 . . 2", ". R C .", ". I L .", ". . . .")) for letter in "ABCDEFGH")
    town = lay_out(box, 4, b"0", ())
    assert (town.width, town.height, town.board, town.terrain.count(OUTSIDE)) == (12, 12, 4, 16)
