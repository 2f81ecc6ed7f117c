"""Running what tables have left to do: straight after a commit, and on a timer for what failed."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any

from bot.sessions.database import Database
from bot.sessions.gate import Gate
from bot.sessions.store import Clock
from bot.sessions.table import Chore, Job, Table

log = logging.getLogger(__name__)

Worker = Callable[[Gate, Table, Job], Awaitable[None]]  # finishes the job through the gate, or raises

_FIRST_RETRY, _SLOWEST_RETRY = 15, 3600


class Hopeless(Exception):
    """Trying again cannot help until someone mends something."""


class Jobs:
    """A table's jobs run one at a time, and no table waits on another."""

    def __init__(self, database: Database, clock: Clock, workers: Mapping[Chore, Worker]) -> None:
        self.gate = Gate(database, clock, self._committed)
        self._workers = workers
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy: dict[int, bool] = {}  # by table: whether it has changed since its task last read it
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = math.inf

    async def start(self) -> None:
        """What failed before gets another try now, since a restart often follows a repair."""
        for table_id in await self.gate.store.tables_with_failed_jobs():
            async with self.gate.change(table_id) as table:
                for job in table.jobs.values():
                    job.due = table.now if job.failures else job.due
        await self._sweep()

    async def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _committed(self, table: Table) -> None:
        if table.due is not None and table.due <= table.now:
            self._run(table.id)
        else:
            self._sweep_at(table.due)

    def _run(self, table_id: int) -> None:
        if table_id not in self._busy:
            self._spawn(self._work(table_id))
        self._busy[table_id] = True

    async def _work(self, table_id: int) -> None:
        try:
            while self._busy[table_id]:
                self._busy[table_id] = False
                if table := await self.gate.store.table(table_id):
                    await self._do_next(table)
        finally:
            del self._busy[table_id]

    async def _do_next(self, table: Table) -> None:
        for chore in Chore:
            job = table.jobs.get(chore)
            if job and job.due is not None and job.due <= table.now:
                try:
                    await self._workers[chore](self.gate, table, job)
                except Exception as error:
                    await self._put_off(table, chore, job, error)
                self._busy[table.id] = True
                return
        self._sweep_at(table.due)

    async def _put_off(self, table: Table, chore: Chore, failed: Job, error: Exception) -> None:
        hopeless = isinstance(error, Hopeless)
        log.warning("Game %s: its %s job failed: %s", table.id, chore, error, exc_info=not hopeless)
        async with self.gate.change(table.id) as current:
            if (job := current.jobs.get(chore)) and job.nonce == failed.nonce:
                job.due = (
                    None if hopeless else current.now + min(_FIRST_RETRY * 2**job.failures, _SLOWEST_RETRY)
                )
                job.failures += 1

    async def _sweep(self) -> None:
        now = self.gate.clock()
        for table_id in await self.gate.store.due_tables(now):
            self._run(table_id)
        self._sweep_at(await self.gate.store.next_due(now))

    def _sweep_at(self, due: float | None) -> None:
        if due is None or due >= self._timer_due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_due = due
        self._timer = asyncio.get_running_loop().call_later(due - self.gate.clock() + 0.001, self._wake)

    def _wake(self) -> None:
        self._timer, self._timer_due = None, math.inf
        self._spawn(self._sweep())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(self._guarded(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _guarded(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Exception:
            log.exception("Jobs could not be read or saved, and will be tried again")
            self._sweep_at(self.gate.clock() + _FIRST_RETRY)
