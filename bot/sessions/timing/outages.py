"""Knowing when players could not play, so that the time can be given back to them."""

import time

from bot.sessions.model.pace import MINUTE
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from bot.sessions.store.queries import Clock
from bot.sessions.timing.deadlines import NOTABLE_OUTAGE

BEAT = 5 * MINUTE  # after a crash, clocks are given up to this much more than they lost


class Outages:
    """An outage is any time in which the bot was off, cut off or unable to save, or any jump of its clock."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._last_beat: tuple[float, float] | None = None  # by the system's clock, and by a steady one
        self.online = False

    def interrupt(self) -> None:
        """The next beat finds that all the time since the last one was an outage."""
        self._last_beat = None

    def resume(self) -> None:
        self.online = True
        self.interrupt()

    @property
    def next_beat(self) -> float | None:
        if not self.online:
            return None
        return self._last_beat[0] + BEAT if self._last_beat else self._clock()

    @property
    def beat_is_due(self) -> bool:
        if not self.online:
            return False
        now, expected = self._clock(), self._expected_time()
        return expected is None or abs(now - expected) >= 1 or now >= (self.next_beat or 0)

    async def beat(self) -> bool:
        """Returns whether there has been an outage since the last."""
        async with self._database.transaction() as connection:
            timers = Store(self._database, connection, self._clock).timers
            last = await timers.last_alive()
            now, steady = self._clock(), time.monotonic()
            began = self._expected_time() or last or now
            if found := abs(now - began) >= 1:
                await timers.add_outage(began, now, notable=now - began >= NOTABLE_OUTAGE)
            await timers.set_alive(now)
        self._last_beat = now, steady
        return found

    def _expected_time(self) -> float | None:
        """What the system's clock would read if nobody had set it; None if the bot has not run throughout."""
        if self._last_beat is None:
            return None
        passed = time.monotonic() - self._last_beat[1]
        return self._last_beat[0] + passed if passed <= 2 * BEAT else None
