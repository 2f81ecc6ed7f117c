"""Running what is due: a table's jobs straight after its commit, and everything else on one timer."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from bot.games.refusal import Refused
from bot.i18n import speaking
from bot.sessions.gate import Gate
from bot.sessions.model.pace import MINUTE
from bot.sessions.model.table import Damaged, JobKind, Pause, Table, TableJob
from bot.sessions.play import status
from bot.sessions.store.database import Database
from bot.sessions.store.queries import Clock
from bot.sessions.store.timers import Timer
from bot.sessions.timing.clocks import tick

log = logging.getLogger(__name__)

# Each finishes or moves its own job or timer through the gate, or raises.
Worker = Callable[[Gate, Table, TableJob], Awaitable[None]]
TimerWorker = Callable[[Gate, int], Awaitable[None]]

_FIRST_RETRY, _SLOWEST_RETRY, _TIMER_RETRY = 10, 2 * MINUTE, 15 * MINUTE
_BATCH, _BATCH_SECONDS = 20, 1  # a backlog leaves most of Discord's 50 requests a second to players


class CannotPost(Exception):
    """The table's channel cannot be posted in, and trying again cannot help."""

    def __init__(self, why: Pause, detail: str = "") -> None:
        super().__init__(detail or why)
        self.why = why


class Unreachable(Exception):
    """Discord failed or could not be reached, which passes."""


def _report_failure(work: str, error: Exception) -> None:
    if isinstance(error, CannotPost | Unreachable | Refused):
        log.warning("%s failed: %s", work, error)
    else:
        log.error("%s failed", work, exc_info=error)


class Scheduler:
    """A table's jobs run one at a time, and no table waits on another."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        workers: Mapping[JobKind, Worker],
        timers: Mapping[Timer, TimerWorker],
    ) -> None:
        self.gate = Gate(database, clock, self._committed, self._sweep_at)
        self._workers, self._timer_workers = workers, timers
        self._tasks: dict[object, asyncio.Task[None]] = {}  # by table, timer or sweep
        self._again: set[object] = set()  # those whose work has changed since their task last read it
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = math.inf
        self._stopped = False

    async def start(self) -> None:
        """Jobs run from now, but clocks stand still until `resume`.

        What failed before gets another try, since a restart often follows a repair.
        """
        await self.gate.note_outages(always=True)  # before any post shows a deadline
        self._run("sweep", self._sweep)
        self._run("retries", self._retry_failures)

    def resume(self) -> None:
        self.gate.outages.resume()
        self._run("sweep", self._sweep)

    async def suspend(self) -> None:
        if self.gate.outages.online:
            self.gate.outages.online = False
            with suppress(Refused):  # without it, the outage counts from the beat before
                await self.gate.note_outages(always=True)

    async def stop(self, seconds: float) -> None:
        """Work in hand gets some time to finish. What does not is still in the database."""
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks.values(), timeout=seconds)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        await self.suspend()

    def _committed(self, table: Table) -> None:
        if table.due is not None and table.due <= table.now:
            self._run(table.id, partial(self._work, table.id))
        else:
            self._sweep_at(table.due)

    def _run(self, key: object, work: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None] | None:
        """Do the work now or, if it is under way, once more after that."""
        if key not in self._tasks and self._stopped:
            return None
        self._again.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._repeat(key, work))
        return self._tasks[key]

    async def _repeat(self, key: object, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            while key in self._again:
                self._again.remove(key)
                with speaking(None):  # not the language of whoever's tap began this task
                    await work()
        except Exception as error:
            _report_failure(f"Reading or saving the work for {key}", error)
            self._sweep_at(self.gate.clock() + _FIRST_RETRY)
        finally:
            self._again.discard(key)
            del self._tasks[key]

    async def _work(self, table_id: int) -> None:
        """One step. Its commit brings the next, if there is one."""
        await self.gate.note_outages()
        table = await self.gate.store.tables.get(table_id)
        if table is None or table.due is None or table.due > table.now:
            self._sweep_at(table.due if table else None)
            return
        for kind in JobKind:
            job = table.jobs.get(kind)
            if job and job.due is not None and job.due <= table.now:
                try:
                    await self._workers[kind](self.gate, table, job)
                except Exception as error:
                    await self._retry_later(table, kind, job, error)
                return
        if self.gate.outages.online:
            async with self.gate.change(table_id) as table:
                tick(table)
        else:
            self._sweep_at(min((job.due for job in table.jobs.values() if job.due is not None), default=None))

    async def _retry_later(self, table: Table, kind: JobKind, failed: TableJob, error: Exception) -> None:
        _report_failure(f"Game {table.id}: its {kind} job", error)
        async with self.gate.change(table.id) as current:
            if isinstance(error, Damaged):
                status.pause(current, Pause.DAMAGED)
            if isinstance(error, CannotPost) and current.channel == table.channel:
                status.lose_channel(current, error.why)
                for job in current.jobs.values():
                    job.due, job.failures = None, job.failures + 1
                if not current.is_live:
                    current.jobs.clear()
                    for seat in current.seats:
                        seat.notice = None
            elif (same := current.jobs.get(kind)) and same.nonce == failed.nonce:
                same.due = current.now + min(_FIRST_RETRY * 2 ** min(same.failures, 9), _SLOWEST_RETRY)
                same.failures += 1

    async def _retry_failures(self) -> None:
        for table_id in await self.gate.store.tables.failing_ids():
            async with self.gate.change(table_id) as table:
                for job in table.jobs.values():
                    job.due = table.now if job.failures and table.pause is not Pause.CHANNEL_GONE else job.due

    async def _sweep(self) -> None:
        await self.gate.note_outages()
        timers, now = self.gate.store.timers, self.gate.clock()
        self._sweep_at(self.gate.outages.next_beat)
        self._sweep_at(await timers.next_due(now))
        work: list[tuple[object, Callable[[], Coroutine[Any, Any, None]]]]
        work = [(table, partial(self._work, table)) for table in await timers.due_tables(now)]
        work += [(each, partial(self._run_timer, *each)) for each in await timers.due(now)]
        for start in range(0, len(work), _BATCH):
            batch = [
                task
                for key, step in work[start : start + _BATCH]
                if key not in self._tasks and (task := self._run(key, step))
            ]
            if batch and start + _BATCH < len(work):
                await asyncio.wait(batch, timeout=_BATCH_SECONDS)

    async def _run_timer(self, kind: Timer, subject: int) -> None:
        try:
            await self._timer_workers[kind](self.gate, subject)
        except Exception as error:
            _report_failure(f"The timer {kind}", error)
            async with self.gate.writing() as store:
                await store.timers.postpone(kind, subject, self.gate.clock() + _TIMER_RETRY)
        self._sweep_at(self.gate.clock())  # to learn when it is next due

    def _sweep_at(self, due: float | None) -> None:
        if due is None or self._stopped:
            return
        delay = due - self.gate.clock()
        if (steady_due := time.monotonic() + delay) >= self._timer_due:  # the system's clock can be set
            return
        if self._timer:
            self._timer.cancel()
        self._timer_due = steady_due
        self._timer = asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, self._wake)

    def _wake(self) -> None:
        self._timer, self._timer_due = None, math.inf
        self._run("sweep", self._sweep)
