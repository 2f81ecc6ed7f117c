"""Whole database files, while no bot has them open."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.sessions.store.database import back_up, migrate, migrations

DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError)  # SQLite's message can quote the damaged bytes
_COLUMNS = """SELECT owner.name, part.name FROM sqlite_master AS owner, pragma_table_info(owner.name) AS part
    WHERE owner.type = 'table'"""


def connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, isolation_level=None))


def copy_bytes(path: Path, destination: Path) -> None:
    """With its write-ahead log, and without opening either, which could change them."""
    destination.touch(mode=0o600)
    for source, copy in ((path, destination), (_beside(path, "wal"), _beside(destination, "wal"))):
        if source.exists():
            copy.touch(mode=0o600)
            shutil.copyfile(source, copy)


def keep(path: Path, destination: Path, folder: Path) -> None:
    """As one file if SQLite can read it, and otherwise byte for byte. It is put together in `folder`."""
    copy_bytes(path, raw := folder / "raw.db")
    try:
        readable = version_of(raw) > 0
        back_up(raw, whole := folder / "whole.db")
    except DAMAGE:
        readable = False
    if not readable:
        copy_bytes(path, whole := folder / "unreadable.db")
    for source, copy in ((_beside(whole, "wal"), _beside(destination, "wal")), (whole, destination)):
        if source.exists():
            _move(source, copy)


def version_of(path: Path) -> int:
    with connect(path) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_intact(path: Path) -> bool:
    with connect(path) as connection:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def has_schema(path: Path, version: int, folder: Path) -> bool:
    migrate(new := folder / "new.db", migrations()[:version])
    with connect(path) as connection, connect(new) as model:
        return set(model.execute(_COLUMNS)) <= set(connection.execute(_COLUMNS))


def compact(path: Path) -> None:
    """Into one file, which holds nothing that was deleted."""
    with connect(path) as connection:
        connection.executescript("PRAGMA journal_mode = DELETE; VACUUM")


def swap_in(new: Path, path: Path) -> bool:
    """Returns False, and does not, if another program is using the old file.

    The old log must go first, or SQLite would apply it to the new file. So it is emptied into the old one.
    """
    if path.exists():
        with suppress(*DAMAGE), connect(path) as connection:
            if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                return False
    _remove_logs(path)
    _move(new, path)
    return True


def remove(path: Path) -> None:
    _remove_logs(path)
    path.unlink(missing_ok=True)


def exists(path: Path) -> bool:
    return path.exists() or _beside(path, "wal").exists()


def _remove_logs(path: Path) -> None:
    for kind in ("wal", "shm", "journal"):
        _beside(path, kind).unlink(missing_ok=True)


def _beside(path: Path, kind: str) -> Path:
    return path.with_name(f"{path.name}-{kind}")


def _move(source: Path, destination: Path) -> None:
    """Whole or not at all, even if the power fails."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(destination)
    with suppress(PermissionError):  # Windows cannot open a folder
        folder = os.open(destination.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
