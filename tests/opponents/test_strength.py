import pytest

from bot.catalog import GAMES
from tests.games.walks import TABLES, walk
from tests.opponents.matches import win_share


def test_normal_beats_random_play_at_amsterdam():
    assert win_share("amsterdam", ["normal", "random"], 400) >= 0.98


def test_normal_beats_random_play_at_tramways():
    assert win_share("tramways", ["normal", "random"], 40) >= 0.95


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_normal_finishes_games_against_itself(key, seats):
    for number in range(2):
        *_, (state, _, _) = walk(key, seats, number, GAMES[key].opponents["normal"])
        assert GAMES[key].rules.result(state)
