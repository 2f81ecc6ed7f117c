"""A database's eras. Each restore begins one, from the point that its backup had reached."""

import sqlite3
from typing import NamedTuple

from bot.sessions.store.database import Database


class Point(NamedTuple):
    """How far a database has got."""

    time: float
    last_game: int

    def covers(self, other: "Point") -> bool:
        return self.time >= other.time and self.last_game >= other.last_game


class Era(NamedTuple):
    name: str
    backup: bytes  # the digest of the file
    start: Point


async def current_era(database: Database) -> str:
    """Empty until the first restore."""
    rows = await database.reader.execute_fetchall("SELECT name FROM eras ORDER BY id DESC LIMIT 1")
    return next((name for (name,) in rows), "")


def eras(connection: sqlite3.Connection, schema: str = "main") -> list[Era]:
    rows = connection.execute(f"SELECT name, backup, began, last_game FROM {schema}.eras ORDER BY id")
    return [Era(name, backup, Point(*start)) for name, backup, *start in rows]


def reached(connection: sqlite3.Connection, schema: str = "main") -> Point:
    query = f"""SELECT
        (SELECT coalesce(max(alive), 0) FROM (
            SELECT alive FROM {schema}.heartbeat UNION ALL SELECT max(active) FROM {schema}.games)),
        (SELECT coalesce(max(seq), 0) FROM {schema}.sqlite_sequence WHERE name = 'games')"""
    return Point(*connection.execute(query).fetchone())


def begin_era(connection: sqlite3.Connection, era: Era, last_game: int) -> None:
    """New games are numbered after `last_game`."""
    connection.execute("INSERT INTO eras VALUES (NULL, ?, ?, ?, ?)", (era.name, era.backup, *era.start))
    connection.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
    connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_game,))
