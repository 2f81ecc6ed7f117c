"""All the queries."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

import aiosqlite
import msgspec
from msgspec.structs import astuple

from bot.sessions.table import Entry, Table

Clock = Callable[[], float]

_JSON = ("variants", "seats", "jobs")
_COLUMNS = (
    *(f for f in Table.__struct_fields__ if f not in ("id", "edition", "now", "unsaved")),
    "due",
    "failing",
)
_SELECT = f"""
    SELECT id, content AS edition, {", ".join(_COLUMNS)} FROM games JOIN editions ON digest = games.edition
"""
_INSERT = f"INSERT INTO games (edition, {', '.join(_COLUMNS)}) VALUES (?{', ?' * len(_COLUMNS)})"
_UPDATE = f"UPDATE games SET {', '.join(f'{column} = ?' for column in _COLUMNS)} WHERE id = ?"


class Store:
    def __init__(self, connection: aiosqlite.Connection, clock: Clock) -> None:
        self._connection, self._clock = connection, clock

    async def table(self, table_id: int) -> Table | None:
        return await self._table("id = ?", table_id)

    async def table_in(self, channel: int) -> Table | None:
        """The channel's open table, or failing that its latest."""
        return await self._table(
            """id = coalesce(
                (SELECT id FROM games WHERE channel = :channel AND open),
                (SELECT max(id) FROM games WHERE channel = :channel))""",
            channel=channel,
        )

    async def insert(self, table: Table) -> None:
        digest = sha256(table.edition).digest()
        await self._connection.execute(
            "INSERT OR IGNORE INTO editions VALUES (?, ?)", (digest, table.edition)
        )
        table.id = (await self._connection.execute(_INSERT, (digest, *_values(table)))).lastrowid or 0

    async def update(self, table: Table) -> None:
        await self._connection.execute(_UPDATE, (*_values(table), table.id))
        if table.unsaved:
            rows = [(table.id, *astuple(entry)) for entry in table.unsaved]
            await self._connection.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    async def entries(self, table: Table, after: int, until: int) -> list[Entry]:
        """Part of the log, without its actions, which may be secret."""
        rows = await self._rows(
            """SELECT number, at, turn, seat, kind, events FROM log
               WHERE game = ? AND number > ? AND number <= ? ORDER BY number""",
            (table.id, after, until),
        )
        return msgspec.convert(rows, list[Entry])

    async def entries_of_turns(self, table: Table, turns: range) -> list[Entry]:
        (span,) = await self._rows(
            """SELECT coalesce(min(number), 0) AS first, coalesce(max(number), 0) AS last FROM log
               WHERE game = ? AND turn >= ? AND turn < ?""",
            (table.id, turns.start, turns.stop),
        )
        return await self.entries(table, span["first"] - 1, span["last"])

    async def due_tables(self, now: float) -> list[int]:
        return [
            row["id"] for row in await self._rows("SELECT id FROM games WHERE due <= ? ORDER BY due", (now,))
        ]

    async def next_due(self, now: float) -> float | None:
        (row,) = await self._rows("SELECT min(due) AS due FROM games WHERE due > ?", (now,))
        due: float | None = row["due"]
        return due

    async def tables_with_failed_jobs(self) -> list[int]:
        return [row["id"] for row in await self._rows("SELECT id FROM games WHERE failing", ())]

    async def _table(self, condition: str, *values: int, **named: int) -> Table | None:
        for row in await self._rows(f"{_SELECT} WHERE {condition}", named or values):
            row |= {column: msgspec.json.decode(row[column]) for column in _JSON}
            return msgspec.convert(row | {"now": self._clock()}, Table)
        return None

    async def _rows(self, query: str, values: Any) -> list[dict[str, Any]]:
        return [dict(row) for row in await self._connection.execute_fetchall(query, values)]


def _values(table: Table) -> list[Any]:
    values = ((column, getattr(table, column)) for column in _COLUMNS)
    return [msgspec.json.encode(value).decode() if column in _JSON else value for column, value in values]
