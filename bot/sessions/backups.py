"""The daily backup."""

import asyncio
from datetime import UTC, datetime

from bot.sessions.gate import Gate
from bot.sessions.pace import DAY
from bot.sessions.store.database import back_up
from bot.sessions.store.timers import Errand


async def back_up_daily(keep: int, gate: Gate, _: int) -> None:
    path, now = gate.store.database.path, gate.clock()
    if keep:
        (folder := path.with_name(f"{path.stem}-backups")).mkdir(mode=0o700, exist_ok=True)
        await asyncio.to_thread(back_up, path, folder / f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db")
        for old in sorted(folder.glob("????-??-??.db"))[:-keep]:
            old.unlink()
    async with gate.writing() as store:
        await store.timers.set_errand(Errand.BACKUP, 0, now + DAY)
