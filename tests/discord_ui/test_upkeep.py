"""Computers in worker processes, backups, health, shards, and a database that cannot be written."""

import logging
import os

from bot.catalog import GAMES
from bot.discord_ui.client import Tablehost
from bot.discord_ui.throttle import Throttle
from bot.games.refusal import Refused
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.workers import heavy
from tests.club import MAPS


async def test_computers_think_in_another_process(club, monkeypatch):
    monkeypatch.setitem(GAMES["amsterdam"].opponents, "normal", lambda view, chance: 1 / 0)  # here only
    await club.start(1, computers=1)
    assert (await club.table()).entries == 1


async def test_when_a_level_fails_a_simpler_one_moves(club, monkeypatch):
    run, asked = heavy.Pool.run, []

    async def crash_if_strong(pool, server, think, table, seat, level):
        asked.append(level)
        if level == "strong":
            await run(pool, server, os._exit, 1)
        return await run(pool, server, think, table, seat, level)

    monkeypatch.setattr(heavy.Pool, "run", crash_if_strong)
    for command, options in (
        ("new", {"game": "amsterdam"}),
        ("add-computer", {"level": "strong"}),
        ("start", {}),
    ):
        await club.slash(club.ada, f"game {command}", **options)
    assert (asked, (await club.table()).entries) == (["strong", "normal"], 1)
    assert "strong computer failed" in club.errors.pop()


async def test_a_read_only_database_refuses_the_move(club, pair):
    before = club.stored()
    async with club.env.bot.gate.store.database.transaction() as writer:
        await writer.execute("PRAGMA query_only = ON")
    assert "was not done" in (await club.slash(pair[0], "amsterdam draw", card="deck")).text
    assert (await club.slash(pair[0], "play")).picture
    assert club.stored() == before
    await writer.execute("PRAGMA query_only = OFF")
    assert "readonly" in club.errors.pop()


async def test_a_damaged_snapshot_pauses_that_game_alone(club, pair):
    other = club.guild.create_text_channel("other")
    for command, options in (("new", {"game": "amsterdam"}), ("add-computer", {}), ("start", {})):
        await club.slash(club.cy, f"game {command}", channel=other, **options)
    club.sql("UPDATE games SET snapshot = x'00' WHERE id = 1")
    await club.slash(pair[0], "play")
    await club.slash(club.cy, "amsterdam keep", channel=other, contracts="A")
    assert club.sql("SELECT status FROM games") == [("paused",), ("playing",)]
    assert "cannot be loaded" in club.post().text
    club.errors.clear()


async def test_daily_backups_keep_the_last_few(club, slow_beats):
    await club.stop()
    await club.env.restart_bot(Tablehost(club.path, MAPS, backups=2, shard_count=1))
    await club.wait(3 * DAY + 2 * HOUR)
    copies = sorted(club.path.with_name("tablehost-backups").iterdir())
    assert [copy.name for copy in copies] == ["2026-01-03.db", "2026-01-04.db"]
    assert {copy.stat().st_mode & 0o077 for copy in copies} == {0}


async def test_a_daily_backup_never_overwrites_one(club, slow_beats):
    (folder := club.path.with_name("tablehost-backups")).mkdir()
    (today := folder / "2026-01-01.db").write_bytes(b"from before a restore")
    await club.stop()
    await club.env.restart_bot(Tablehost(club.path, MAPS, backups=2, shard_count=1))
    await club.wait(2 * HOUR)
    assert today.read_bytes() == b"from before a restore"


async def test_a_line_of_health_is_logged_every_hour(club, pair, caplog):
    with caplog.at_level(logging.INFO, "bot"):
        await club.wait(2 * HOUR + 1)
    first, second = (line for line in caplog.messages if line.startswith("Health"))
    assert "1 open games, 0 with work due, 0 with a failing job; 4 answers" in first
    assert "0 answers" in second


def test_a_flooder_is_served_again_as_time_passes_or_after_a_move():
    now = 0
    throttle = Throttle(lambda: now)

    def admitted(user):
        for count in range(1000):
            try:
                throttle.admit(user)
            except Refused:
                return count
        return None

    assert (admitted(1), admitted(2)) == (60, 60)
    now += 2
    throttle.refill(2)
    assert (admitted(1), admitted(2)) == (6, 60)
