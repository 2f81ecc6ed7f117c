"""Knowing when players could not play, so that the time can be given back to them."""

import math
from contextlib import suppress

from bot.games.refusal import Refused
from bot.sessions.deadlines import NOTABLE_OUTAGE
from bot.sessions.gate import Gate
from bot.sessions.pace import MINUTE

BEAT = 5 * MINUTE  # after a crash, clocks are given up to this much more than they lost


class Pulse:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._alive = -math.inf
        self.online = False

    def resume(self) -> None:
        """The next beat finds that all the time since the last one was an outage."""
        self.online, self._alive = True, -math.inf

    async def suspend(self) -> None:
        if self.online:
            self.online = False
            with suppress(Refused):  # without it, the outage counts from the beat before
                await self._write()

    async def beat(self) -> None:
        """Cheap to call often, and called before any clock is read."""
        if self.online and self._gate.clock() - self._alive >= BEAT:
            await self._write()

    @property
    def next_beat(self) -> float | None:
        return self._alive + BEAT if self.online else None

    async def _write(self) -> None:
        """Missed beats mean that the bot was off, cut off, or on a machine that slept."""
        async with self._gate.writing() as store:
            last, now = await store.timers.last_alive(), self._gate.clock()
            if last is not None and now - last >= 1 and now - self._alive > 2 * BEAT:
                await store.timers.add_outage(last, now, wake_tables=now - last >= NOTABLE_OUTAGE)
            await store.timers.set_alive(now)
        self._alive = now
