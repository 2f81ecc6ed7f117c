"""`tablehost selfplay --export`, and `tablehost review` with the real judges."""

import json
import lzma
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.catalog import GAMES
from bot.cli.main import tablehost

RELEASED = json.loads(lzma.decompress((Path(__file__).parents[1] / "frozen/release-1.json.xz").read_bytes()))


def run(*arguments):
    return CliRunner().invoke(tablehost, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_exported_games_verify_and_name_their_levels(game, tmp_path):
    run("selfplay", game, "--seats", "random,easy,random", "--games", 2, "--export", tmp_path / "new")
    files = sorted((tmp_path / "new").iterdir())
    assert [run("replay", file).exit_code for file in files] == [0, 0]
    assert [[player["name"] for player in json.loads(file.read_bytes())["players"]] for file in files] == [
        ["random", "easy", "random"],
        ["easy", "random", "random"],
    ]


def test_a_review_repeats_and_names_the_costliest_first(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.sessions.review.steps._MOST_MOVES", 6)
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 2)
    run("selfplay", "amsterdam", "--seats", "random,normal", "--games", 1, "--export", tmp_path)
    file = json.loads((path := tmp_path / "game-001.json").read_bytes())
    for move in file["moves"]:
        move["own"] = move["seat"] == 0
    file["players"][0]["name"] = "a\x1b[2Jb"
    path.write_text(json.dumps(file))
    careless, absent = json.loads(run("review", path, "--json").stdout)["seats"]
    assert (absent["name"], absent["mean_loss"], absent["mistakes"]) == ("normal", 0, [])
    assert careless["mean_loss"] > 0
    losses = [mistake["loss"] for mistake in careless["mistakes"]]
    assert losses == sorted(losses, reverse=True) != []
    text = run("review", path).stdout
    assert "\x1b" not in text
    for mistake in careless["mistakes"]:
        assert mistake["played"] != mistake["better"]
        assert (
            "Turn {turn}, loss {loss:.1f}\n    Played: {played}\n    Better: {better}".format(**mistake)
            in text
        )


@pytest.mark.parametrize("game", GAMES)
def test_an_export_of_the_first_release_is_reviewed(game, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.sessions.review.steps._MOST_MOVES", 1)
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 0)
    file = next(each for each in RELEASED["exports"].values() if each["game"] == game)
    (path := tmp_path / "old.json").write_text(json.dumps(file))
    report = json.loads(run("review", path, "--json").stdout)
    assert [seat["name"] for seat in report["seats"]] == [player["name"] for player in file["players"]]
    assert report["course"][-1]["expected_scores"] == [player["score"] for player in file["players"]]


def test_a_file_that_is_no_export_is_refused(tmp_path):
    (path := tmp_path / "notes.json").write_text("{}")
    result = run("review", path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "not an exported game" in result.stderr
