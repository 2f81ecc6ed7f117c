"""The SQLite file: connections, transactions and the schema's version."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Self

from bot.games.refusal import Refused
from bot.sessions.store import schema_2
from bot.sessions.store.connection import BUSY_SECONDS, Connection, connect

_OLDEST_SQLITE = (3, 31)  # for generated columns
_CHECKPOINT = "PRAGMA wal_checkpoint"
_FLUSH_SECONDS, _FLUSH_TRIES = 0.003, 5  # every move waits on each try
_ROWS_PER_CHECKPOINT = 500

log = logging.getLogger(__name__)


class Database:
    """One connection writes, a whole transaction at a time. Two read what is committed.

    The reader is for quick queries. The scanner is for slow ones, and for checkpoints.
    """

    def __init__(self, path: Path, writer: Connection, reader: Connection, scanner: Connection) -> None:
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
        writing, reading = connect(path, waits=False), connect(path, waits=False)
        readers = [Connection(reading, connect(path, waits=True)) for _ in range(2)]
        await asyncio.gather(writer := Connection(writing, writing), *readers)
        return cls(path, writer, *readers)

    async def flush(self) -> bool:
        """Empty the write-ahead log, so that what was deleted is in no file. A reader can prevent it."""
        for _ in range(_FLUSH_TRIES):
            if await _copied_back(self.scanner):
                async with self._lock:
                    if _reached_end(await self._writer.waiting(_FLUSH_SECONDS, f"{_CHECKPOINT}(TRUNCATE)")):
                        return True
        return False

    async def close(self) -> None:
        if self._checkpointing:
            await self._checkpointing
        await self.reader.close()
        await self.scanner.close()
        self.reader.direct.close()
        async with self._lock:
            await self._writer.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._lock:
            try:
                await self._begin()
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
            rows = self._writer.total_changes
        if rows >= self._checkpointed_rows + _ROWS_PER_CHECKPOINT and not self._checkpointing:
            self._checkpointed_rows, self._checkpointing = rows, asyncio.create_task(self._copy_log_back())

    async def _begin(self) -> None:
        try:
            self._writer.direct.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            await self._writer.waiting(BUSY_SECONDS, "BEGIN IMMEDIATE")

    async def _copy_log_back(self) -> None:
        """SQLite would do it within a commit, however much had piled up during a backup.

        Only what was written meanwhile is copied under the lock, so that the log can start afresh.
        """
        try:
            if await _copied_back(self.scanner):
                async with self._lock:
                    await _copied_back(self._writer)
        except sqlite3.Error as error:
            log.warning("The write-ahead log could not be copied into the database: %s", error)
        finally:
            self._checkpointing = None


async def _copied_back(connection: Connection) -> bool:
    return _reached_end(await connection.execute_fetchall(f"{_CHECKPOINT}(PASSIVE)"))


def _reached_end(checkpoint: Iterable[sqlite3.Row]) -> bool:
    ((busy, pages, copied),) = checkpoint
    return bool(not busy and pages == copied)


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
        if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is not a Tablehost database")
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


def back_up(path: Path, destination: Path, *, only_if_sound: bool = False) -> None:
    """A consistent copy, even while the bot runs. It appears whole or not at all."""
    partial = destination.with_name(f"{destination.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with closing(connect_to_read(path)) as source, closing(_connect_privately(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        if only_if_sound and (faults := integrity_faults(partial)):
            raise sqlite3.DatabaseError(f"it is damaged: {faults[0]}")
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
