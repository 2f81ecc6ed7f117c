from itertools import product

import pytest

from bot.catalog import GAMES
from bot.sessions.tournaments.model import Format
from bot.sessions.tournaments.sizes import default_rounds, table_sizes


@pytest.mark.parametrize("game", GAMES)
def test_everyone_sits_at_tables_within_one_seat_of_each_other_and_of_the_wanted_size(game):
    allowed = GAMES[game].rules.SEATS
    for players, wanted in product(range(2, 129), allowed):
        sizes = table_sizes(players, wanted, allowed)
        assert set(sizes) <= set(allowed)
        assert max(sizes) - min(sizes) <= 1
        assert players - sum(sizes) == (players % 2 if wanted == 2 else 0)
        if players % wanted == 0:
            assert set(sizes) == {wanted}
        if players > 11:
            assert all(abs(size - wanted) <= 1 for size in sizes)


@pytest.mark.parametrize(
    ("players", "wanted", "most", "sizes"),
    [
        (5, 4, 4, [3, 2]),
        (5, 4, 5, [5]),
        (16, 3, 4, [4, 3, 3, 3, 3]),
        (13, 4, 4, [4, 3, 3, 3]),
        (2, 5, 5, [2]),
    ],
)
def test_awkward_numbers(players, wanted, most, sizes):
    assert table_sizes(players, wanted, range(2, most + 1)) == sizes


@pytest.mark.parametrize(("players", "wanted", "cause"), [(8, 5, "no table of 5"), (1, 2, "cannot seat 1")])
def test_what_cannot_be_seated_is_refused(players, wanted, cause):
    with pytest.raises(ValueError, match=cause):
        table_sizes(players, wanted, range(2, 5))


@pytest.mark.parametrize(
    ("players", "size", "swiss", "league"),
    [
        (4, 2, 3, 3),
        (5, 2, 3, 5),
        (4, 4, 3, 4),
        (16, 2, 4, 15),
        (16, 4, 3, 5),
        (128, 2, 7, 15),
        (128, 4, 5, 15),
    ],
)
def test_default_rounds(players, size, swiss, league):
    assert [default_rounds(kind, players, size, range(2, 5)) for kind in Format] == [swiss, league]
