"""`tablehost replay`, on files that anyone may have written."""

import json
import lzma
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.catalog import GAMES
from bot.cli.main import tablehost
from bot.games.variants import Chosen
from bot.sessions.model.hashes import game_hash
from bot.sessions.model.log import Member
from bot.sessions.model.pace import Pace
from bot.sessions.play import leaving, lobby
from bot.sessions.records.exports import export

RELEASED = json.loads(lzma.decompress((Path(__file__).parents[1] / "frozen/release-1.json.xz").read_bytes()))
OLD = RELEASED["exports"]


@pytest.fixture
def replay(tmp_path):
    def run(content):
        (file := tmp_path / "game.json").write_bytes(
            content if isinstance(content, bytes) else json.dumps(content).encode()
        )
        return CliRunner().invoke(tablehost, ["replay", str(file)], catch_exceptions=False)

    return run


@cache
def exported(game):
    """Scored before any move, so that only the hash can tell what it was played on."""
    host = Member(1, "Zoë")
    table = lobby.new_table(game, GAMES[game].content.default_edition(), Pace(), 1, 1, host, 0)
    lobby.add_computer(table, host, "easy")
    lobby.start(table, host)
    leaving.end_early(table, host, None, scoring=True)
    return export(table, table.unsaved)


@pytest.fixture
def file(monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", bytes)
    return lambda game="amsterdam": json.loads(exported(game))


def rehashed(file):
    edition, variants = json.dumps(file["edition"]).encode(), Chosen(**file["variants"])
    return file | {"seed_hash": game_hash(bytes.fromhex(file["seed"]), file["game"], edition, variants)}


def test_a_game_that_was_ended_early_says_so(file, replay):
    assert "ended early" in replay(file("amsterdam")).stdout


def test_the_hash_is_the_one_that_the_docs_describe(file, replay):
    game = file("tramways")
    setting = json.dumps(
        [game["game"], game["edition"], game["variants"]], sort_keys=True, separators=(",", ":")
    )
    assert sha256(bytes.fromhex(game["seed"]) + setting.encode()).hexdigest() in replay(game).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("game", GAMES)
def test_the_verdict_is_the_same_however_the_file_is_saved(file, replay, game, encoding):
    as_floats = json.dumps(file(game), indent=7, sort_keys=True, ensure_ascii=False).replace(".0,", ",")
    result = replay(as_floats.replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, result.stdout) == (0, replay(exported(game)).stdout)
    assert "covers the seed, the map and the variants" in result.stdout


def test_an_altered_map_or_variant_is_found_and_cannot_pose_as_an_older_game(file, replay):
    amsterdam, tramways = file(), file("tramways")
    amsterdam["edition"]["routes"][0]["length"] += 1
    tramways["variants"]["table"] = ["alternate-development"]
    for game in (amsterdam, tramways):
        assert "does not fit the hash" in replay(game).stderr
        for number in (1, 2):
            posing = replay(
                game | {"format": number, "seed_hash": sha256(bytes.fromhex(game["seed"])).hexdigest()}
            )
            assert (posing.exit_code, "was altered" in posing.stderr) == (1, True)


@pytest.mark.parametrize(("name", "shipped"), [("won", True), ("trams", True), ("own-map", False)])
def test_a_released_export_says_that_its_map_is_not_covered(replay, name, shipped):
    result = replay(OLD[name])
    assert result.exit_code == 0
    assert all(
        part in result.stdout for part in (OLD[name]["seed_hash"], "map and the variants are not covered")
    )
    assert ("not a shipped one" not in result.stdout) == shipped


def test_an_edition_must_be_one_that_could_have_been_played_on(file, replay):
    amsterdam, tramways = file(), file("tramways")
    amsterdam["edition"]["routes"][0]["to"] = "Atlantis"
    assert "unknown place" in replay(rehashed(amsterdam)).stderr
    tramways["edition"]["boards"][0]["normal"].pop()
    assert "could have been played on" in replay(rehashed(tramways)).stderr


@pytest.mark.parametrize("part", ["edition", "action", "events", "players", "seat", "game", "variants"])
@pytest.mark.parametrize(
    "value",
    [
        "[" * 10**5 + "]" * 10**5,
        "[" * 900 + "]" * 900,
        "[" + "[]," * 10**5 + "0]",
        "9" * 5000,
        "1e999",
        "-1",
        "{}",
    ],
    ids=["very deep", "deep", "wide", "long", "huge", "negative", "empty"],
)
def test_no_value_gives_more_than_a_short_refusal(replay, part, value):
    game = OLD["won"]
    game = game | ({part: "@"} if part in game else {"moves": [game["moves"][0] | {part: "@"}]})
    result = replay(json.dumps(game).replace('"@"', value).encode())
    assert result.exit_code == (0 if (part, value) == ("variants", "{}") else 1)
    assert len(result.stderr) < 400


def test_a_file_that_is_far_too_large_is_not_read(replay):
    assert "over 16 MB" in replay(b" " * 17 * 2**20).stderr
