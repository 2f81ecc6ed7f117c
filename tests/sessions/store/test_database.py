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
