"""Seeded matches between levels."""

from bot.catalog import GAMES
from bot.cli.selfplay import Match, entrants
from tests.games.walks import edition


def win_share(key, levels, games):
    match = Match(GAMES[key], edition(key), entrants(GAMES[key], levels), seed="tests")
    for _ in range(games):
        match.play_one()
    return match.report()["seats"][0]["win_share"]
