import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.games.refusal import Refused
from bot.sessions.store.database import Database, migrate, migrations


def ask(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


async def test_a_new_database_is_private_and_syncs_every_commit(tmp_path):
    database = await Database.open(path := tmp_path / "new" / "games.db")
    async with database.transaction() as writer:
        settings = [
            (await writer.execute_fetchall(f"PRAGMA {name}"))[0][0]
            for name in ("journal_mode", "synchronous")
        ]
    assert {file.stat().st_mode & 0o077 for file in path.parent.iterdir()} == {0}
    await database.close()
    assert settings == ["wal", 2]


def test_a_migration_is_all_or_nothing_and_follows_a_backup(tmp_path):
    migrate(path := tmp_path / "games.db", first := migrations())
    with pytest.raises(sqlite3.OperationalError):
        migrate(path, [*first, "CREATE TABLE extra (x); SELECT nonsense FROM games;"])
    assert not ask(path, "SELECT 1 FROM sqlite_master WHERE name = 'extra'")
    migrate(path, [*first, "CREATE TABLE extra (x);"])
    assert ask(path, "PRAGMA user_version") == [(len(first) + 1,)]
    assert ask(tmp_path / f"games.db.v{len(first)}.bak", "PRAGMA user_version") == [(len(first),)]


async def test_a_newer_database_is_refused(tmp_path):
    migrate(path := tmp_path / "games.db", [*migrations(), "CREATE TABLE extra (x);"])
    with pytest.raises(Refused, match="newer Tablehost"):
        await Database.open(path)


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes, which are not a database")
    with pytest.raises(Refused, match="not a database"):
        await Database.open(path)
    assert path.read_text() == "my notes, which are not a database"


async def test_a_slow_read_lets_others_run_and_leaves_its_transaction_whole(tmp_path):
    slow = "WITH n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n LIMIT 100000) SELECT max(x) FROM n"
    database = await Database.open(tmp_path / "tablehost.db")
    try:
        async with database.transaction() as writer:
            writer.direct.execute("INSERT INTO servers (guild) VALUES (7)")
            other = asyncio.create_task(asyncio.sleep(0))
            assert (await writer.read(slow))[0][0] == 100_000
            assert other.done()
            assert not await database.reader.read("SELECT 1 FROM servers")
        assert await database.reader.read("SELECT 1 FROM servers")
    finally:
        await database.close()
