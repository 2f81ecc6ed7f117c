"""Knowing when players could not play, so that the time can be given back to them."""

import math

from bot.sessions.deadlines import NOTABLE_OUTAGE
from bot.sessions.gate import Gate
from bot.sessions.pace import MINUTE

BEAT = 5 * MINUTE  # after a crash, clocks are given up to this much more than they lost


class Pulse:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._alive = -math.inf
        self.online = False

    async def resume(self) -> None:
        """All the time since the last beat was an outage."""
        await self._write(outage=True)
        self.online = True

    async def suspend(self) -> None:
        if self.online:
            self.online = False
            await self._write(outage=self._overslept)

    async def beat(self) -> None:
        """Cheap to call often. Beats that were missed mean that the machine slept."""
        if self.online and self._gate.clock() - self._alive >= BEAT:
            await self._write(outage=self._overslept)

    @property
    def next_beat(self) -> float | None:
        return self._alive + BEAT if self.online else None

    @property
    def _overslept(self) -> bool:
        return self._gate.clock() - self._alive > 2 * BEAT

    async def _write(self, *, outage: bool) -> None:
        async with self._gate.writing() as store:
            last, now = await store.timers.last_alive(), self._gate.clock()
            if outage and last is not None and now - last >= 1:
                await store.timers.add_outage(last, now, wake_tables=now - last >= NOTABLE_OUTAGE)
            await store.timers.set_alive(now)
        self._alive = now
