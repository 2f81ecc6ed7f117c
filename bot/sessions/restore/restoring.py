"""A restore, step by step. All is done on copies, and one rename puts the result in place."""

import asyncio
import hashlib
import secrets
import shutil
import string
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.games.refusal import Refused
from bot.sessions.restore.copies import new_replaced_copy, replaced_copy, replaced_stamps, work_folder
from bot.sessions.restore.tables import catch_up, leap
from bot.sessions.store import files
from bot.sessions.store.comparison import Since, compare
from bot.sessions.store.database import migrate, migrations
from bot.sessions.store.eras import Era, begin_era, reached

_ERA_LENGTH = 3  # every control's id has to hold it


class Restored(NamedTuple):
    taken: float  # when the backup's bot was last known to run; 0 if never
    open_tables: int
    kept: Path | None
    since: Since
    complete: bool  # whether the replaced database could tell all of `since`


def restore(backup: Path, path: Path) -> Restored:
    """No bot may be running on `path`."""
    if not backup.is_file():
        raise Refused(f"There is no file at {backup}.")
    if path.exists() and backup.samefile(path):
        raise Refused(f"{backup} is the database itself. Name a backup of it.")
    shutil.rmtree(folder := work_folder(path), ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        return _restore(backup.resolve(), path, folder)
    except files.DAMAGE as error:
        raise Refused(f"{backup} cannot be restored: {error}. Nothing was changed.") from error
    finally:
        shutil.rmtree(folder)


def _restore(backup: Path, path: Path, folder: Path) -> Restored:
    files.copy_bytes(backup, new := folder / "restored.db")
    with new.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").digest()
    _require_sound(new, backup, folder)
    since = Since()
    for stamp in replaced_stamps(path):  # they know what an earlier restore has lost
        _learn(new, digest, replaced_copy(path, stamp), since, folder)
    complete = _learn(new, digest, path, since, folder)

    with files.connect(new) as connection:
        start = reached(connection)
        # It is random, since the databases that know the earlier ones may be lost.
        name = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(_ERA_LENGTH))
        last_game = max(start.last_game, since.last_game) + (0 if complete else leap())
        begin_era(connection, Era(name, digest, start), last_game)
    open_tables = asyncio.run(catch_up(new, since, start.time))
    files.compact(new)

    if kept := new_replaced_copy(path) if files.exists(path) else None:
        files.keep(path, kept, folder)
    if not files.swap_in(new, path):
        raise Refused(f"Another program is using {path}. Close it first. Nothing was restored.")
    return Restored(start.time, open_tables, kept, since, complete)


def _require_sound(copy: Path, backup: Path, folder: Path) -> None:
    """And bring it up to this version's schema."""
    version = files.version_of(copy)
    if version > len(migrations()):
        raise Refused(f"{backup} was written by a newer Tablehost. Upgrade Tablehost to restore it.")
    if not files.is_intact(copy):
        raise Refused(f"{backup} is damaged: it fails SQLite's integrity check. Try another backup.")
    if version < 1 or not files.has_schema(copy, version, folder):
        raise Refused(f"{backup} is not a Tablehost database.")
    migrate(copy, migrations())


def _learn(backup: Path, digest: bytes, later: Path, since: Since, folder: Path) -> bool:
    """Returns whether `later` could tell all that has happened since the backup."""
    files.remove(copy := folder / "later.db")
    files.copy_bytes(later, copy)
    with suppress(*files.DAMAGE):
        if 0 < files.version_of(copy) < len(migrations()):
            migrate(copy, migrations())
        sound = False
        with suppress(*files.DAMAGE):
            sound = files.is_intact(copy)
        return compare(backup, digest, copy, since, sound=sound)
    return False
