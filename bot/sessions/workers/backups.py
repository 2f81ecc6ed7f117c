"""The daily backup, and the copy that an upgrade leaves."""

import asyncio
from datetime import UTC, datetime

from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.store import Store
from bot.sessions.store.database import back_up, migrations, upgrade_copy
from bot.sessions.store.timers import Timer

_UPGRADE_COPY_KEPT = 7 * DAY  # it holds people who have since asked to be forgotten


async def back_up_daily(keep: int, gate: Gate, _: int) -> None:
    path, now = gate.store.database.path, gate.clock()
    if keep:
        (folder := path.with_name(f"{path.stem}-backups")).mkdir(mode=0o700, exist_ok=True)
        await asyncio.to_thread(back_up, path, folder / f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db")
        for old in (*sorted(folder.glob("????-??-??.db"))[:-keep], *folder.glob("????-??-??.db.partial")):
            old.unlink()
    async with gate.writing() as store:
        await store.timers.set(Timer.BACKUP, 0, now + DAY)


async def expire_upgrade_copies(store: Store, now: float) -> None:
    for version in range(1, len(migrations())):
        if upgrade_copy(store.database.path, version).exists():
            due = now + _UPGRADE_COPY_KEPT
            await store.timers.set(Timer.DROP_UPGRADE_COPY, version, due, keep_earlier=True)


async def drop_upgrade_copy(gate: Gate, version: int) -> None:
    upgrade_copy(gate.store.database.path, version).unlink(missing_ok=True)
    async with gate.writing() as store:
        await store.timers.drop(Timer.DROP_UPGRADE_COPY, version)
