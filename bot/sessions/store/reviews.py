"""Reviews, kept so that none is made twice."""

from hashlib import sha256
from typing import NamedTuple

from bot.sessions.model.table import Table
from bot.sessions.store.queries import Queries


class Whose(NamedTuple):
    """One of those who held a seat, by their place in its history. So a review holds no id."""

    seat: int
    holder: int


NOBODYS = Whose(-1, 0)  # a spectator's, which has only the course of the game


class Reviews(Queries):
    async def get(self, table: Table, whose: Whose) -> bytes | None:
        """None also for one that is damaged, or that was made for another ending."""
        query = """SELECT checksum, CAST(content AS BLOB) AS content FROM reviews
            WHERE game = ? AND seat = ? AND holder = ?"""
        for row in await self._rows(query, table.id, *whose):
            if row["checksum"] == _checksum(table, whose, content := bytes(row["content"])):
                return content
        return None

    async def set(self, table: Table, whose: Whose, review: bytes) -> None:
        query = "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ?, ? FROM games WHERE id = ?"
        await self._run(query, *whose, _checksum(table, whose, review), review, table.id)


def _checksum(table: Table, whose: Whose, review: bytes) -> bytes:
    return sha256(b"%d %d " % whose + (table.snapshot or b"") + review).digest()
