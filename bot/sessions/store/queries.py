from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import Any, Self

import msgspec

from bot.sessions.store.connection import Connection

Clock = Callable[[], float]


class Queries:
    def __init__(self, connection: Connection, scanner: Connection, clock: Clock) -> None:
        self._connection, self._scanner, self._clock = connection, scanner, clock

    @property
    def _scanning(self) -> Self:
        """For a read that takes longer the more games there are. No move waits for it."""
        return type(self)(self._scanner, self._scanner, self._clock)

    async def _rows(self, query: str, *values: Any, json: Sequence[str] = ()) -> list[dict[str, Any]]:
        rows = [dict(row) for row in await self._connection.read(query, values)]
        for row in rows:
            row |= {column: msgspec.json.decode(row[column]) for column in json if row[column] is not None}
        return rows

    async def _column(self, query: str, *values: Any) -> list[Any]:
        return [row[0] for row in await self._connection.read(query, values)]

    async def _run(self, query: str, *values: Any) -> None:
        await self._connection.execute_fetchall(query, values)

    def _put(self, query: str, *rows: Sequence[Any]) -> None:
        """At once, and so only for a few rows that are found by their keys."""
        self._connection.direct.executemany(query, rows)

    async def _run_each(self, query: str, rows: Iterable[Sequence[Any]]) -> None:
        if batch := list(rows):
            await self._connection.executemany(query, batch)

    async def _keep_edition(self, guild: int, content: bytes) -> bytes:
        await self._keep_server(guild)
        return await self._keep_content(content)

    async def _keep_content(self, content: bytes) -> bytes:
        """An edition, by its digest."""
        digest = sha256(content).digest()
        await self._run(  # a sound copy replaces a damaged one
            "INSERT INTO editions VALUES (?1, ?2) ON CONFLICT (digest) DO UPDATE SET content = ?2 "
            "WHERE content != ?2",
            digest,
            content,
        )
        return digest

    async def _keep_server(self, guild: int) -> None:
        await self._run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", guild)


def as_json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()
