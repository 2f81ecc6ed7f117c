"""Finding out whether jobs run, by giving the scheduler one."""

import asyncio

from bot.sessions.gate import Gate
from bot.sessions.store.figures import work_due
from bot.sessions.store.timers import Timer

_PAUSES = (0.1, 0.5, 2, 7, 20)  # seconds between looks


async def jobs_run(gate: Gate) -> bool:
    """Behind a backlog the probe waits, so any other work that gets done counts too.

    It is refused if the database cannot be written.
    """
    now = gate.clock()
    async with gate.writing(timers=True) as store:
        await store.timers.set(Timer.PROBE, 0, now)
    waiting = {(Timer.PROBE, 0), *await work_due(gate.store.database, now)}
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        if waiting - await work_due(gate.store.database, now):
            return True
    return False


async def answer_probe(gate: Gate, _: int) -> None:
    async with gate.writing() as store:
        await store.timers.drop(Timer.PROBE, 0)
