"""The SQLite file: connections, transactions and the schema's version."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Self

import aiosqlite

from bot.games.refusal import Refused
from bot.sessions.store import schema_2

_OLDEST_SQLITE = (3, 31)  # for generated columns
_BUSY_SECONDS = 2
_FLUSH_MILLISECONDS, _FLUSH_TRIES = 3, 5  # every move waits on each try
_ROWS_PER_CHECKPOINT = 500

log = logging.getLogger(__name__)


class Database:
    """One connection writes, a whole transaction at a time. Two read what is committed.

    The reader is for quick queries. The scanner is for slow ones, and for checkpoints.
    """

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        scanner: aiosqlite.Connection,
    ) -> None:
        self.path, self._writer, self.reader, self.scanner = path, writer, reader, scanner
        self._lock = asyncio.Lock()
        self._checkpointing: asyncio.Task[None] | None = None
        self._checkpointed_rows = 0

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            await asyncio.to_thread(migrate, path, migrations())
        except (OSError, sqlite3.Error) as error:
            raise Refused(f"The database {path} cannot be opened: {error}") from error
        return cls(path, await _connect(path), await _connect(path), await _connect(path))

    async def flush(self) -> bool:
        """Empty the write-ahead log, so that what was deleted is in no file. A reader can prevent it."""
        for _ in range(_FLUSH_TRIES):
            if await _checkpoint(self.scanner, "PASSIVE"):
                async with self._lock:
                    await self._writer.execute(f"PRAGMA busy_timeout = {_FLUSH_MILLISECONDS}")
                    try:
                        if await _checkpoint(self._writer, "TRUNCATE"):
                            return True
                    finally:
                        await self._writer.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
        return False

    async def close(self) -> None:
        if self._checkpointing:
            await self._checkpointing
        await self.reader.close()
        await self.scanner.close()
        async with self._lock:
            await self._writer.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
            rows = self._writer.total_changes
        if rows >= self._checkpointed_rows + _ROWS_PER_CHECKPOINT and not self._checkpointing:
            self._checkpointed_rows, self._checkpointing = rows, asyncio.create_task(self._copy_log_back())

    async def _copy_log_back(self) -> None:
        """SQLite would do it within a commit, however much had piled up during a backup.

        Only what was written meanwhile is copied under the lock, so that the log can start afresh.
        """
        try:
            if await _checkpoint(self.scanner, "PASSIVE"):
                async with self._lock:
                    await _checkpoint(self._writer, "PASSIVE")
        except sqlite3.Error as error:
            log.warning("The write-ahead log could not be copied into the database: %s", error)
        finally:
            self._checkpointing = None


async def _checkpoint(connection: aiosqlite.Connection, mode: str) -> bool:
    """Returns whether it reached the end of the log."""
    ((busy, pages, copied),) = await connection.execute_fetchall(f"PRAGMA wal_checkpoint({mode})")
    return bool(not busy and pages == copied)


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
    connection.row_factory, connection.text_factory = sqlite3.Row, _text
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
        "PRAGMA wal_autocheckpoint = 0"
    )
    return connection


def _text(stored: bytes) -> str | bytes:
    """One value that is not UTF-8 would otherwise fail the whole query."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def migrations() -> list[str]:
    scripts = sorted((files("bot.sessions.store") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def migrate(path: Path, scripts: list[str]) -> None:
    """Create the file or bring it up to date, all or nothing, after a backup."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Refused(f"Tablehost needs SQLite 3.31 or later, and this Python has {sqlite3.sqlite_version}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_connect_privately(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise Refused(
                f"The database {path} was written by a newer Tablehost. Upgrade Tablehost to open it."
            )
        connection.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            back_up(path, upgrade_copy(path, version))
        if pending := "\n".join(scripts[version:]):
            for function in schema_2.FUNCTIONS:
                connection.create_function(function.__name__, -1, function)
            connection.executescript(
                f"BEGIN IMMEDIATE; {pending}; PRAGMA user_version = {len(scripts)}; COMMIT"
            )


def upgrade_copy(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.v{version}.bak")


def back_up(path: Path, destination: Path) -> None:
    """A consistent copy, even while the bot runs. It appears whole or not at all."""
    partial = destination.with_name(f"{destination.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with closing(connect_to_read(path)) as source, closing(_connect_privately(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)


def connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def integrity_faults(path: Path) -> list[str]:
    with closing(connect_to_read(path)) as connection:
        return [fault for (fault,) in connection.execute("PRAGMA integrity_check") if fault != "ok"]


def _connect_privately(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # it holds every hand
    return sqlite3.connect(path, isolation_level=None)
