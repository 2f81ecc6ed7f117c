"""The connection, the answers under way, and a line of figures for the log."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.sessions.gate import Gate
from bot.sessions.model.pace import HOUR
from bot.sessions.store.timers import Timer

log = logging.getLogger(__name__)


class Health:
    def __init__(self) -> None:
        self._seconds: deque[float] = deque(maxlen=10_000)
        self._answered = 0
        self._running: set[asyncio.Task[object] | None] = set()
        self.closing = False
        self.uploads_slow_until = 0.0  # by the monotonic clock
        self.connected, self.connection_changed = False, asyncio.Event()

    def note_connection(self, *, connected: bool) -> None:
        """Whether every shard is up."""
        self.connected = connected
        self.connection_changed.set()

    def answer_times(self) -> tuple[int, int, int]:
        """How many since the last line in the log, and their median and 99th percentile in milliseconds."""
        times = sorted(self._seconds) or [0]
        return self._answered, int(times[len(times) // 2] * 1000), int(times[len(times) * 99 // 100] * 1000)

    @contextmanager
    def answering(self) -> Iterator[None]:
        task, started = asyncio.current_task(), time.perf_counter()
        self._running.add(task)
        try:
            yield
        finally:
            self._running.discard(task)
            self._answered += 1
            self._seconds.append(time.perf_counter() - started)

    async def drain(self, seconds: float) -> None:
        self.closing = True
        if tasks := [task for task in self._running if task]:
            await asyncio.wait(tasks, timeout=seconds)

    async def report(self, gate: Gate, _: int) -> None:
        store, now = gate.store, gate.clock()
        log.info(
            "Health: %d open games, %d with work due, %d with a failing job; "
            "%d answers, median %d ms, 99%% in %d ms",
            len(await store.tables.open_ids()),
            sum(kind is None for kind, *_ in await store.timers.due(now)),
            len(await store.tables.failing_ids()),
            *self.answer_times(),
        )
        self._seconds.clear()
        self._answered = 0
        async with gate.writing() as store:
            await store.timers.set(Timer.HEALTH, 0, now + HOUR)
