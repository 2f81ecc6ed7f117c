"""`tablehost restore`, between two runs of the real bot."""

import asyncio
import lzma
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock

from bot.cli.main import tablehost
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.store.database import back_up
from bot.sessions.timing.deadlines import deadline
from tests.discord_ui.players import draw, play_out, played

ROOT = Path(__file__).parents[2]
RELEASE = lzma.decompress((ROOT / "tests" / "frozen" / "release-1.sqlite.xz").read_bytes())


def run_restore(folder, backup):
    (config := folder / "config.toml").touch()
    arguments = ["restore", "--config", str(config), str(backup)]
    return CliRunner().invoke(tablehost, arguments, catch_exceptions=False)


def sql(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def kept(folder):
    return sorted(folder.glob("tablehost.db.replaced-*"))


def backed_up(club, name="backup.db"):
    back_up(club.path, copy := club.path.with_name(name))
    return copy


async def restore(club, backup, mishap=lambda path: None, down_for=60):
    await club.stop()
    club.sql("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log could undo the mishap
    mishap(club.path)
    before = backup.read_bytes()
    result = await asyncio.to_thread(run_restore, club.path.parent, backup)
    assert result.exit_code == 0, result.output
    assert backup.read_bytes() == before
    club.restored_bytes = club.path.read_bytes()
    await club.restart(down_for)
    return result.output


async def forget(club, person):
    await club.tap(person, await club.slash(person, "forget-me"), "Forget me")


def is_stored(club, person):
    traces = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8))
    has_preferences = club.sql("SELECT 1 FROM people WHERE user = ?", person.id)  # a key is packed otherwise
    return bool(has_preferences) or any(trace in club.restored_bytes for trace in traces)


def overwrite(path):
    path.write_bytes(b"not a database" * 999)


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def start_afresh(path):
    shutil.copyfile(path.with_name("empty.db"), path)


@pytest.mark.parametrize("mishap", [lambda path: None, Path.unlink, overwrite, cut_short, start_afresh])
async def test_no_control_from_the_lost_time_changes_anything(club, mishap):
    backed_up(club, "empty.db")
    first, _ = await played(club)
    other = club.guild.create_text_channel("other")
    backup = backed_up(club)

    async def live_on():
        """The same steps each time, so that numbers, prompts and lengths of the log could recur."""
        await club.slash(club.cy, "game new", game="amsterdam", channel=other)
        await club.slash(club.di, "game join", channel=other)
        shown = [(club.cy, club.post(other))]
        await club.slash(club.cy, "game start", channel=other)
        shown.append((club.di, await club.slash(club.di, "game resign", channel=other)))
        shown += [(first, await club.slash(first, command)) for command in ("play", "game resign")]
        for command, options in (("mod rewind", {"turn": 1}), ("mod end", {}), ("mod list", {})):
            shown.append((club.mod, await club.slash(club.mod, command, **options)))
        listed = shown[-1][1]
        shown.append((club.mod, await club.tap(club.mod, listed, "Game 1")))
        return shown, [*(await club.suggest(first, "amsterdam draw", "card")).values()]

    old, suggestions, numbers = [], [], set()
    for _ in range(2):
        shown, suggested = await live_on()
        old, suggestions = old + shown, [*suggestions, suggested[0]]
        numbers.add((await club.table(other)).id)
        said = await restore(club, backup, mishap)
        assert ("could not tell" in said) == (mishap.__name__ != "<lambda>")
    await live_on()
    assert (await club.table(other)).id not in numbers

    before = club.stored()
    for person, seen in old:
        for control in seen.buttons.values():
            await club.wait(1)
            assert await club.use(person, seen, control)
    for suggestion in suggestions:
        assert "changed nothing" in (await club.slash(first, "amsterdam draw", card=suggestion)).text
    assert club.stored() == before


async def test_play_on_an_old_post_opens_the_panel_and_new_controls_work(club):
    first, second = await played(club)
    backup, post, panel = backed_up(club), club.post(), await club.slash(first, "play")
    await draw(club, first)
    await restore(club, backup)
    opened = await club.tap(first, post, "Play")
    assert "Your turn" in opened.text
    assert "changed nothing" not in opened.text

    label = next(iter(panel.buttons))
    current = await club.tap(first, panel, label)
    assert "restored from a backup, so it changed nothing" in current.text
    assert "changed nothing" not in (await club.tap(first, current, label)).text
    await club.restart()
    assert (
        "You have resigned"
        in (await club.tap(second, await club.slash(second, "game resign"), "Resign")).text
    )


async def test_each_open_table_is_shown_with_a_notice_and_nobody_loses_time(club, slow_beats):
    first, _ = await played(club)
    lobby, paused = (club.guild.create_text_channel(name) for name in ("lobby", "paused"))
    await club.slash(club.cy, "game new", game="tramways", channel=lobby)
    for command, options in (("new", {"game": "amsterdam"}), ("add-computer", {}), ("start", {})):
        await club.slash(club.di, f"game {command}", channel=paused, **options)
    await club.slash(club.mod, "mod pause", channel=paused)
    await club.wait((turn_time := (await club.table()).pace.turn_time) - 60)
    backup = backed_up(club)
    await draw(club, first)
    await club.slash(club.cy, "game cancel", channel=lobby)

    assert "of the restore: 3" in await restore(club, backup, down_for=5 * DAY)
    for channel in (club.channel, paused, lobby):
        assert "restored from a backup" in club.post(channel).text
    assert (club.post().pings, club.post(paused).pings) == ([first.id], [])
    assert club.post().picture
    assert club.post(paused).picture
    table = await club.table()
    assert deadline(table, table.seats[0].wait) == pytest.approx(club.now + turn_time, abs=2)
    assert table.rated
    await club.tap(club.ed, club.posts(lobby)[-2], "Join")
    assert (await club.table(lobby)).people == [club.cy.id, club.ed.id]


async def test_a_game_that_has_since_finished_takes_its_channel_back_unrated(club):
    await played(club)
    backup = backed_up(club)
    await play_out(club)
    await club.start(3)
    lost = club.post()
    await restore(club, backup)
    assert "had finished since" in club.post().text
    assert club.sql("SELECT id, status, rated FROM games") == [(1, "playing", 0)]
    assert "Games opened after that backup are lost" in (await club.tap(club.ada, lost, "Play")).text
    await play_out(club)
    assert (await club.slash(club.ada, "game export")).file


async def test_the_forgotten_stay_forgotten_and_nobody_else_is(club):
    staff = [club.guild.roles["Staff"]]
    player, waiter, dreamer, named, returner = map(club.member, ("Zeb", "Yolanda", "Xerxes", "Wim", "Vera"))
    moderator = club.member("Ursula", roles=staff)
    club.people[1], club.people[2] = player, returner
    await club.start(4)
    other = club.guild.create_text_channel("other")
    await club.slash(club.ed, "game new", game="amsterdam", channel=other)
    await club.slash(waiter, "game join", channel=other)
    await club.slash(club.di, "game join", channel=other)
    for person in (dreamer, returner, club.flo):
        await club.slash(person, "preferences", time_zone="Paris")
    await club.slash(moderator, "mod nudge", reason=f"ask <@{named.id}>")
    await club.slash(club.mod, "mod nudge", reason="Zeb is slow")
    backup = backed_up(club)
    for person in (gone := [player, waiter, dreamer, named, returner, moderator]):
        await forget(club, person)
    await club.slash(returner, "preferences", pings="dm")
    await club.slash(club.di, "game leave", channel=other)

    for _ in range(2):
        assert "erased again: 5." in await restore(club, backup)
        assert [person.name for person in gone if is_stored(club, person)] == []
        assert all(is_stored(club, person) for person in (club.ada, club.di, club.ed, club.flo, club.mod))
        assert set((await club.table()).people) == {club.ada.id, club.di.id}
        assert (await club.table(other)).people == [club.ed.id, club.di.id]
    assert "erased again: 5." in await restore(club, backup, Path.unlink)  # the kept databases still know


@pytest.mark.parametrize("between", [0, HOUR])
async def test_a_database_that_never_knew_someone_does_not_make_them_forgotten(club, between):
    backed_up(club, "empty.db")
    await club.start(3)
    older = backed_up(club, "older.db")
    await club.restart(between)
    await club.slash(club.ada, "play")  # which stores her name
    await club.slash(club.flo, "preferences", time_zone="Paris")
    await club.slash(club.di, "game new", game="amsterdam", thread=True)
    newer = backed_up(club)

    assert "could not tell" in await restore(club, newer, start_afresh)
    await restore(club, older)
    await forget(club, club.cy)
    said = await restore(club, newer)
    assert "could not tell" in said
    assert "erased again: 1." in said
    assert not club.sql("SELECT 1 FROM players WHERE user = ?", club.cy.id)
    assert all(is_stored(club, person) for person in (club.ada, club.bo, club.di, club.flo))


async def test_a_server_that_was_purged_stays_so(club, slow_beats):
    await club.start(2, turn_time="none")
    await club.slash(club.ada, "preferences", time_zone="Paris")
    backup = backed_up(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    club.env.inject_error("GET", f"/guilds/{club.guild.id}", status=404, code=10004, times=None)
    await club.wait(30 * DAY + 60)
    said = await restore(club, backup)
    assert "erased again: 0." in said
    assert "deleted again: 1." in said
    assert club.guild.id.to_bytes(8) not in club.restored_bytes
    assert club.sql("SELECT user FROM people") == [(club.ada.id,)]


async def test_each_replaced_database_is_kept_privately_for_a_week(club, slow_beats):
    backup = backed_up(club)
    await club.slash(club.ada, "game new", game="amsterdam")
    said = [await restore(club, backup) for _ in range(2)]
    copies = kept(club.path.parent)
    assert [sql(copy, "SELECT count(*) FROM games") for copy in copies] == [[(1,)], [(0,)]]
    assert all(str(copy) in words for copy, words in zip(copies, said, strict=True))
    assert {file.stat().st_mode & 0o077 for file in club.path.parent.glob("tablehost.db*")} == {0}
    await club.wait(7 * DAY - HOUR)
    assert kept(club.path.parent) == copies
    await club.wait(2 * HOUR)
    assert kept(club.path.parent) == []


@pytest.fixture
def backup(tmp_path):
    """The first release's, for a database that a killed bot left with a change only in its log."""
    (backup := tmp_path / "backup.db").write_bytes(RELEASE)
    (live := tmp_path / "live.db").write_bytes(RELEASE)
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; INSERT INTO people (user, preferences) VALUES (5, '{}')"
        )
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{live}{suffix}", tmp_path / f"tablehost.db{suffix}")
    return backup


def is_the_old(path):
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    return bool(sql(path, "SELECT 1 FROM people WHERE user = 5"))


def test_a_backup_of_the_first_release_is_restored_and_the_log_is_kept_with_the_old(tmp_path, backup):
    assert "erased again: 0." in run_restore(tmp_path, backup).output
    assert backup.read_bytes() == RELEASE
    assert [is_the_old(path) for path in (*kept(tmp_path), tmp_path / "tablehost.db")] == [True, False]
    told = sql(tmp_path / "tablehost.db", "SELECT game FROM log WHERE kind = 'restored' ORDER BY game")
    assert told == sql(backup, "SELECT id FROM games WHERE open ORDER BY id")
    assert not list(tmp_path.glob("*.restoring"))


def test_one_damaged_game_does_not_keep_a_backup_from_being_restored(tmp_path, backup):
    sql(
        backup,
        "UPDATE games SET seats = substr(seats, 1, 20) WHERE id = (SELECT min(id) FROM games WHERE open)",
    )
    assert run_restore(tmp_path, backup).exit_code == 0
    told = sql(tmp_path / "tablehost.db", "SELECT game FROM log WHERE kind = 'restored'")
    assert set(told) >= set(sql(backup, "SELECT id FROM games WHERE open ORDER BY id")[1:])


def test_a_restore_is_undone_by_restoring_what_it_kept(tmp_path, backup):
    run_restore(tmp_path, backup)
    assert run_restore(tmp_path, *kept(tmp_path)).exit_code == 0
    assert is_the_old(tmp_path / "tablehost.db")


def test_an_unreadable_database_is_kept_byte_for_byte(tmp_path, backup):
    (tmp_path / "tablehost.db").write_bytes(b"")
    log = (tmp_path / "tablehost.db-wal").read_bytes()
    assert "could not tell" in run_restore(tmp_path, backup).output
    assert [copy.read_bytes() for copy in kept(tmp_path)] == [b"", log]
    assert not is_the_old(tmp_path / "tablehost.db")


def scribble(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 8192 * 4096)
        file.write(b"\xff" * 8192)


def foreign(path, version):
    path.unlink()
    sql(path, "CREATE TABLE games (id)")
    sql(path, f"PRAGMA user_version = {version}")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "no file"),
        (overwrite, "not a database"),
        (cut_short, "malformed|damaged"),
        (scribble, "malformed|damaged"),
        (lambda path: path.write_bytes(b""), "not a Tablehost database"),
        *((lambda path, v=v: foreign(path, v), "not a Tablehost database") for v in (0, 1, 2)),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Tablehost"),
    ],
)
def test_an_unsound_backup_is_refused_and_nothing_changes(tmp_path, backup, spoil, message):
    spoil(backup)
    result = run_restore(tmp_path, backup)
    assert result.exit_code == 1
    assert any(words in result.stderr for words in message.split("|"))
    assert (is_the_old(tmp_path / "tablehost.db"), kept(tmp_path)) == (True, [])


def test_it_refuses_while_a_bot_runs_and_refuses_the_database_itself(tmp_path, backup):
    with FileLock(tmp_path / "tablehost.db.lock"):
        assert "Stop it first" in run_restore(tmp_path, backup).stderr
    assert "the database itself" in run_restore(tmp_path, tmp_path / "tablehost.db").stderr
    assert is_the_old(tmp_path / "tablehost.db")


# Before each change to the database's own folder, a copy of it shows what a kill there would leave.
SNAPSHOTS = """
import itertools, pathlib, subprocess, sys
from bot.cli.main import tablehost
folder, steps = pathlib.Path(sys.argv[1]), itertools.count()
def snapshot(event, arguments):
    if event in ("os.rename", "os.remove") and any(str(a).startswith(f"{folder}/tablehost.db") and
            ".restoring" not in str(a) for a in arguments):
        subprocess.run(["cp", "-r", folder, f"{sys.argv[2]}/{next(steps):03}"], check=True)
sys.addaudithook(snapshot)
tablehost(["restore", "--config", f"{folder}/config.toml", f"{folder}/backup.db"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs cp")
def test_a_kill_at_any_step_leaves_a_whole_database_and_can_be_tried_again(
    tmp_path, tmp_path_factory, backup
):
    (tmp_path / "config.toml").touch()
    steps = tmp_path_factory.mktemp("steps")
    subprocess.run([sys.executable, "-c", SNAPSHOTS, tmp_path, steps], cwd=ROOT, check=True, timeout=60)
    cut = [step for step in sorted(steps.iterdir()) if (step / "tablehost.db.restoring").exists()]
    assert len(cut) >= 3
    assert all(is_the_old(step / "tablehost.db") for step in cut)
    assert run_restore(cut[-1], backup).exit_code == 0
    assert not is_the_old(cut[-1] / "tablehost.db")


async def test_an_id_that_a_moderator_wrote_in_a_reason_does_not_make_anyone_forgotten(club):
    await club.start(2)
    club.rename(club.mod, str(club.bo.id))
    await club.slash(club.mod, "mod pause", reason=str(club.bo.id))
    backup = backed_up(club)
    await forget(club, club.mod)
    assert "erased again: 1." in await restore(club, backup)
    assert club.bo.id in (await club.table()).people


async def test_someone_who_was_forgotten_and_came_back_does_not_get_their_old_preferences(club):
    await club.slash(club.di, "preferences", quiet_hours="22:00-07:00")
    backup = backed_up(club)
    await forget(club, club.di)
    await club.wait(60)
    await club.slash(club.di, "preferences", text=True)
    await restore(club, backup)
    assert "Quiet hours: none" in (await club.slash(club.di, "preferences")).text


async def test_a_restored_lobby_deals_from_a_new_seed_and_a_second_restore_still_knows_it(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    backup, seeds = backed_up(club), {(await club.table()).seed}
    for _ in range(2):
        assert "Warning" not in await restore(club, backup)
        seeds.add((await club.table()).seed)
    assert len(seeds) == 3
    assert not any("Resume" in post.buttons for post in club.posts())


async def test_an_older_database_does_not_put_the_forgotten_back_into_a_newer_backup(club):
    first, _ = await played(club)
    await club.slash(club.mod, "mod nudge", reason=f"{first.name} is slow")
    await club.slash(first, "away", until="1 day")
    older = backed_up(club, "older.db")
    await forget(club, first)
    await restore(club, backed_up(club), lambda path: shutil.copyfile(older, path))
    assert not is_stored(club, first)


async def test_no_lesson_comes_back_since_its_learner_may_have_been_forgotten(club):
    lesson = await club.slash(club.ada, "learn", game="amsterdam")
    backup = backed_up(club)
    await forget(club, club.ada)
    await restore(club, backup)
    assert not is_stored(club, club.ada)
    assert "`/learn`" in (await club.tap(club.ada, lesson, "Keep both")).text
