"""A connection to SQLite. Handing a statement to a thread costs more than most statements do."""

import asyncio
import sqlite3
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import aiosqlite

BUSY_SECONDS = 2

_STEPS, _MOST_LOOKS = 1000, 10  # of SQLite's machine, which come to about a millisecond
_FEW_ROWS = 10


class Connection(aiosqlite.Connection):
    """What is quick runs on the event loop, on `direct`. All else goes to aiosqlite's thread.

    A transaction needs the two to be one connection, which must then do one thing at a time.
    """

    def __init__(self, direct: sqlite3.Connection, threaded: sqlite3.Connection) -> None:
        super().__init__(lambda: threaded, iter_chunk_size=64)
        self.direct = direct

    async def read(self, query: str, values: Sequence[Any] = ()) -> list[sqlite3.Row]:
        """One that turns out to be slow, or would have to wait, begins again on the thread."""
        looks = count()
        self.direct.set_progress_handler(lambda: next(looks) >= _MOST_LOOKS, _STEPS)
        try:
            rows = self.direct.execute(query, values).fetchall()
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(("SQLITE_INTERRUPT", "SQLITE_BUSY")):
                raise  # any other may have ended the transaction
            rows = None
        finally:
            self.direct.set_progress_handler(None, 0)
        if rows is None:
            return list(await self.execute_fetchall(query, values))
        if len(rows) > _FEW_ROWS:
            await asyncio.sleep(0)  # its reader may go on to page after page
        return rows

    async def waiting(self, seconds: float, statement: str) -> Iterable[sqlite3.Row]:
        """For the writer, which otherwise never waits for another program."""
        try:
            await self.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
            return await self.execute_fetchall(statement)
        finally:
            await self.execute("PRAGMA busy_timeout = 0")


def connect(path: Path, *, waits: bool) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.row_factory, connection.text_factory = sqlite3.Row, _text
    connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
        f"PRAGMA wal_autocheckpoint = 0; PRAGMA busy_timeout = {BUSY_SECONDS * 1000 if waits else 0}"
    )
    return connection


def _text(stored: bytes) -> str | bytes:
    """One value that is not UTF-8 would otherwise fail the whole query."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored
