"""The daily backup, and the copies that an upgrade and a restore leave."""

import asyncio
import shutil
from datetime import UTC, datetime
from pathlib import Path

from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.restore.copies import replaced_copy, replaced_stamps, work_folder
from bot.sessions.store import Store, files
from bot.sessions.store.database import back_up, migrations, upgrade_copy
from bot.sessions.store.timers import Timer

_COPY_KEPT = 7 * DAY  # it holds people who have since asked to be forgotten
_DAILY = "????-??-??.db"


async def back_up_daily(keep: int, gate: Gate, _: int) -> None:
    path, now = gate.store.database.path, gate.clock()
    today = (folder := _daily_folder(path)) / f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    if keep and not today.exists():  # after a restore, the one that is there holds more
        folder.mkdir(mode=0o700, exist_ok=True)
        await asyncio.to_thread(back_up, path, today, only_if_sound=True)
        for old in (*sorted(folder.glob(_DAILY))[:-keep], *folder.glob(f"{_DAILY}.partial")):
            old.unlink()
    async with gate.writing() as store:
        await store.timers.set(Timer.BACKUP, 0, now + DAY)


def latest_backup(path: Path) -> Path | None:
    return max(_daily_folder(path).glob(_DAILY), default=None)


def _daily_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-backups")


async def expire_copies(store: Store, now: float) -> None:
    path, due = store.database.path, now + _COPY_KEPT
    for version in range(1, len(migrations())):
        if upgrade_copy(path, version).exists():
            await store.timers.set(Timer.DROP_UPGRADE_COPY, version, due, keep_earlier=True)
    for stamp in replaced_stamps(path):
        await store.timers.set(Timer.DROP_REPLACED_COPY, stamp, due, keep_earlier=True)
    shutil.rmtree(work_folder(path), ignore_errors=True)  # a restore that was killed leaves it


async def drop_upgrade_copy(gate: Gate, version: int) -> None:
    upgrade_copy(gate.store.database.path, version).unlink(missing_ok=True)
    async with gate.writing() as store:
        await store.timers.drop(Timer.DROP_UPGRADE_COPY, version)


async def drop_replaced_copy(gate: Gate, stamp: int) -> None:
    await asyncio.to_thread(files.remove, replaced_copy(gate.store.database.path, stamp))
    async with gate.writing() as store:
        await store.timers.drop(Timer.DROP_REPLACED_COPY, stamp)
