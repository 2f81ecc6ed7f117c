import json
import lzma
import os
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import discord
import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli.config import Config, load_config
from bot.cli.main import tablehost
from bot.sessions.store.database import migrate, migrations
from bot.sessions.store.files import version_of
from tests.games.amsterdam.maps import SMALL

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda **options: None)
    # No test may reach Discord.
    monkeypatch.setattr(
        discord.http.HTTPClient, "static_login", lambda *args: pytest.fail("it tried to log in")
    )


def run(line):
    return CliRunner().invoke(tablehost, line.split(), catch_exceptions=False)


def selfplay(options):
    report = json.loads(run(f"selfplay amsterdam --json {options}").stdout)
    assert report.pop("seconds") > 0
    assert all(seat.pop("think_ms_max") > 0 for seat in report["seats"])
    return report


def test_selfplay_reports_each_seat_and_a_seed_repeats():
    report = selfplay("--seats random,Normal,random --games 6 --seed 5")
    assert report["games"] == 6
    assert [seat["level"] for seat in report["seats"]] == ["random", "normal", "random"]
    assert sum(seat["win_share"] for seat in report["seats"]) == pytest.approx(1, abs=0.001)
    assert report == selfplay("--seats random,normal,random --games 6 --seed 5")
    assert report != selfplay("--seats random,normal,random --games 6 --seed 6")


def test_selfplay_draws_a_custom_map_after_every_turn():
    Path("small.toml").write_text(SMALL, encoding="utf-8")
    assert (
        "normal"
        in run("selfplay amsterdam --seats normal,normal --games 1 --map small.toml --pictures out").stdout
    )
    pictures = sorted(Path("out").iterdir())
    assert len(pictures) > 5
    with Image.open(pictures[-1]) as image:
        assert image.width == 1200


def test_selfplay_shows_a_progress_bar_on_a_terminal():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "bot",
        "selfplay",
        "amsterdam",
        "--seats",
        "random,random",
        "--games",
        "3",
    ]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True, timeout=60)
    assert b"100%" in os.read(ours, 9999)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("selfplay amsterdam --seats normal", "2 to 4 players"),
        ("selfplay amsterdam --seats normal,clever", "no level 'clever'"),
        ("selfplay chess --seats normal,normal", "amsterdam"),
        ("selfplay amsterdam --seats normal,normal --map nowhere.toml", "No such file"),
        ("demo --people 9", "at most 4"),
        ("run", "DISCORD_TOKEN"),
        ("run --config nowhere.toml", "nowhere.toml cannot be read"),
    ],
)
def test_failures_exit_with_a_message(line, message):
    result = run(line)
    assert result.exit_code != 0
    assert message in result.stderr


def test_a_rejected_token_says_what_to_do_and_is_not_shown(monkeypatch):
    async def reject(http, token):
        raise discord.LoginFailure

    monkeypatch.setenv("DISCORD_TOKEN", "s3cret")
    monkeypatch.setattr(discord.http.HTTPClient, "static_login", reject)
    result = run("run")
    assert result.exit_code == 1
    assert "Reset Token" in result.stderr
    assert "s3cret" not in result.output


def test_the_example_config_holds_every_key_at_its_default():
    assert Config(**(example := tomllib.loads(EXAMPLE.read_text(encoding="utf-8")))) == Config()
    assert set(example) == set(Config.__struct_fields__)


def test_the_database_lies_beside_the_config_and_the_environment_wins(tmp_path, monkeypatch):
    (file := tmp_path / "etc" / "bot.toml").parent.mkdir()
    file.write_bytes('\ufefftoken = " a "\r\ndatabase = "games.db"\r\n'.encode())
    assert (load_config(file).token, Path(load_config(file).database)) == ("a", file.with_name("games.db"))
    monkeypatch.setenv("DISCORD_TOKEN", "b")
    assert load_config(file).token == "b"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\ntokn = "a"', "tokn (line 2): no such key. Did you mean token?"),
        ("\ntoken = a", "line 2"),
        ("backups = -1", "backups (line 1)"),
        ("log_level = 'loud'", "use one of"),
        ("heartbeat_seconds = 0", "heartbeat_seconds (line 1)"),
        ("maps = 'nowhere'\ntoken = 'a'", "nowhere"),
    ],
)
def test_a_fault_in_the_config_is_named(text, message):
    Path("config.toml").write_text(text)
    assert message in run("run").stderr


@pytest.mark.parametrize(
    "address",
    [
        "s3cret",
        "ftp://a/s3cret",
        "https:///s3cret",
        "http://a:s3cret/",
        "http://[s3cret",
        "http://a/s3cret b",
    ],
)
def test_a_faulty_heartbeat_address_is_refused_and_not_shown(address):
    Path("config.toml").write_text(f"heartbeat_url = '{address}'")
    result = run("status")
    assert "heartbeat_url (line 1): use a whole address" in result.stderr
    assert "s3cret" not in result.output


def test_backups_into_a_folder_get_dated_names_and_overwrite_nothing():
    with closing(sqlite3.connect("tablehost.db", isolation_level=None)) as connection:
        for night, folder in enumerate(["nightly/", "nightly", "nightly/"]):
            connection.execute(f"PRAGMA user_version = {night}")
            assert run(f"backup {folder}").exit_code == 0
    copies = sorted(Path("nightly").glob("tablehost-????-??-??-*.db"))
    assert [version_of(copy) for copy in copies] == [0, 1, 2]


@pytest.mark.parametrize("text", ["backups = 3", 'backups = "3"', "\ufeff BACKUPS=3\r\n"])
def test_a_config_reads_the_same_however_it_is_typed(text):
    Path("config.toml").write_text(text, encoding="utf-8")
    assert load_config(None).backups == 3


def test_check_accepts_an_empty_config_and_names_a_faulty_map_in_the_folder():
    Path("config.toml").touch()
    assert "no database" in run("check").stdout
    Path("config.toml").write_text('maps = "maps"')
    Path("maps").mkdir()
    Path("maps/small.toml").write_text(SMALL, encoding="utf-8")
    assert run("check").exit_code == 0
    Path("maps/typo.TOML").write_text(SMALL.replace("blue", "bleu"), encoding="utf-8")
    assert "typo.TOML" in run("check").stderr


def test_check_says_which_database_it_read_and_can_insist_on_one():
    path = str(Path("tablehost.db").resolve())
    lenient, strict = run("check"), run("check --require-database")
    assert (lenient.exit_code, strict.exit_code, Path(path).exists()) == (0, 1, False)
    assert path in lenient.stdout
    assert path in strict.stderr
    Path(path).touch()
    assert "no database" in run("check --require-database").stderr
    Path(path).write_text("my notes, which are not a database")
    assert f"{path} cannot be read" in run("check").stderr
    for frozen in ("release-1.sqlite.xz", "schema-1.db.xz"):
        Path(path).write_bytes(lzma.decompress((EXAMPLE.parent / "tests" / "frozen" / frozen).read_bytes()))
        result = run("check --require-database")
        assert (result.exit_code, path in result.stdout) == (0, True), result.output


def test_check_names_a_damaged_game_and_backup_overwrites_nothing():
    frozen = next((EXAMPLE.parent / "tests" / "frozen").glob("*.xz"))
    Path("tablehost.db").write_bytes(lzma.decompress(frozen.read_bytes()))
    with closing(sqlite3.connect("tablehost.db", isolation_level=None)) as connection:
        connection.execute("UPDATE games SET snapshot = x'7b' WHERE id = 3")
    result = run("check")
    assert (result.exit_code, result.stderr.count("\n- Game ")) == (1, 1)
    assert "Game 3 cannot be loaded" in result.stderr
    assert "exists already" in run("backup tablehost.db").stderr


def test_a_damaged_database_is_not_backed_up_as_if_it_were_sound():
    migrate(Path("tablehost.db"), migrations())
    with closing(sqlite3.connect("tablehost.db")) as connection:
        connection.executescript(
            """INSERT INTO timers VALUES ('backup', 0, 1); PRAGMA writable_schema = ON;
               UPDATE sqlite_master SET sql = replace(sql, '(due)', '(subject)')
               WHERE name = 'timers_by_due'"""
        )
    assert "it is damaged" in run("backup copy.db").output
    assert not list(Path().glob("copy*"))


@pytest.mark.parametrize("script", ["CREATE TABLE recipes (name)", "VACUUM"])
def test_check_does_not_take_another_programs_database_for_ours(script):
    with closing(sqlite3.connect("tablehost.db")) as connection:
        connection.execute(script)
    result = run("check --require-database")
    assert (result.exit_code, "not a Tablehost database" in result.output) == (1, True)
