import pytest

from bot.catalog import GAMES
from bot.cli.selfplay import Match, entrants
from tests.games.walks import TABLES, edition, walk


def win_share(key, levels, games):
    match = Match(GAMES[key], edition(key), entrants(GAMES[key], levels), seed="tests")
    for _ in range(games):
        match.play_one()
    return match.report()["seats"][0]["win_share"]


def test_normal_beats_random_play_at_amsterdam():
    assert win_share("amsterdam", ["normal", "random"], 400) >= 0.98


def test_normal_beats_random_play_at_tramways():
    assert win_share("tramways", ["normal", "random"], 40) >= 0.95


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_normal_finishes_games_against_itself(key, seats):
    for number in range(2):
        *_, (state, _, _) = walk(key, seats, number, GAMES[key].opponents["normal"])
        assert GAMES[key].rules.result(state)
