"""Running what is due: a table's jobs straight after its commit, and everything else through the backlog."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from bot.games.refusal import Refused
from bot.i18n import speaking
from bot.sessions.gate import Gate
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.pace import MINUTE
from bot.sessions.model.table import Damaged, JobKind, Pause, Table, TableJob
from bot.sessions.play import repairs, status
from bot.sessions.store.database import Database
from bot.sessions.store.queries import Clock
from bot.sessions.store.timers import Timer
from bot.sessions.timing.clocks import tick
from bot.sessions.workers.backlog import Backlog
from bot.sessions.workers.pacing import Caller, Pacer, Rank, caller, calling_for

log = logging.getLogger(__name__)

# Each finishes or moves its own job or timer through the gate, or raises.
Worker = Callable[[Gate, Table, TableJob], Awaitable[None]]
TimerWorker = Callable[[Gate, int], Awaitable[None]]
_Key = int | tuple[Timer, int] | Callable[[], Awaitable[None]]  # a table, a timer, or the scheduler's own

_FIRST_RETRY, _SLOWEST_RETRY = 10, 40  # so that posts are back within a minute of Discord
_RARE_RETRY = 15 * MINUTE
_SWEEP_RESTS, _AND_FOR_EACH = 0.25, 0.0002  # seconds, since each sweep reads all that is still due
_QUEUED_AT_ONCE = 200
# The other timers ask nothing of Discord, and wait for nothing.
_TIMER_RANKS = {
    Timer.DIGEST: Rank.BACKLOG,
    Timer.COPY_AUDIT: Rank.BACKLOG,
    Timer.TOURNAMENT: Rank.BACKLOG,
    Timer.BOARDS: Rank.HOUSEKEEPING,
    Timer.FOLD: Rank.HOUSEKEEPING,
    Timer.PURGE: Rank.HOUSEKEEPING,
}
_UPKEEP = Caller(Rank.HOUSEKEEPING, 0)


class CannotPost(Exception):
    """The table's channel cannot be posted in, and trying again cannot help."""

    def __init__(self, why: Pause, detail: str = "") -> None:
        super().__init__(detail or why)
        self.why = why


class Unreachable(Exception):
    """Discord failed or could not be reached, which passes."""


class Declined(Unreachable):
    """Discord refused without naming a cause that lasts. It may pass, but asking often earns a ban."""


def _report_failure(work: str, error: Exception) -> None:
    if isinstance(error, CannotPost | Unreachable):
        log.warning("%s failed: %s", work, error)
    elif isinstance(error, Refused):  # its words are in the server's language
        log.warning("%s failed: %s", work, error.__cause__ or type(error).__name__)
    else:
        log.error("%s failed", work, exc_info=error)


def _slowest_retry(error: Exception) -> float:
    return _RARE_RETRY if isinstance(error, Declined) else _SLOWEST_RETRY


class Scheduler:
    """A table's jobs run one at a time, and no table waits on another."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        workers: Mapping[JobKind, Worker],
        timers: Mapping[Timer, TimerWorker],
        pacer: Pacer,
    ) -> None:
        self.gate = Gate(database, clock, self._committed, self._sweep_at)
        self._workers, self._timer_workers = workers, timers
        self._pacer, self._backlog = pacer, Backlog[_Key](pacer, self._run)
        self._tasks: dict[_Key, asyncio.Task[None]] = {}
        self._again: dict[_Key, Caller] = {}  # those whose work has changed since their task last read it
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = math.inf
        self._stopped = False

    async def start(self) -> None:
        """Jobs run from now, but clocks stand still until `resume`.

        What failed before gets another try, since a restart often follows a repair.
        """
        await self.gate.note_outages(always=True)  # before any post shows a deadline
        self._run(self._sweep)
        self._run(self._retry_failures)

    def resume(self) -> None:
        self.gate.outages.resume()
        self._run(self._sweep)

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
        await self._backlog.close()
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks.values(), timeout=seconds)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        await self.suspend()

    def _committed(self, table: Table) -> None:
        in_backlog = Caller(Rank.BACKLOG, table.guild)
        if table.due is None or table.due > table.now:
            self._sweep_at(table.due)
        elif caller.get().rank is Rank.LIVE:
            self._backlog.discard(table.id, in_backlog)
            self._run(table.id, Caller(Rank.LIVE, table.guild))
        elif table.id in self._tasks:
            self._run(table.id, in_backlog)
        else:
            self._queue(table.id, in_backlog)

    def _queue(self, key: _Key, who: Caller) -> None:
        if not self._stopped:
            self._backlog.add(key, who)

    def _run(self, key: _Key, who: Caller = _UPKEEP) -> asyncio.Task[None] | None:
        """Do the work now or, if it is under way, once more after that."""
        if key not in self._tasks and self._stopped:
            return None
        self._again[key] = min(who, self._again.get(key, who))
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._repeat(key))
        return self._tasks[key]

    async def _repeat(self, key: _Key) -> None:
        try:
            while who := self._again.pop(key, None):
                # Not the language of whoever's tap began this task.
                language = await self.gate.store.servers.language(who.server) if who.server else None
                with speaking(language), calling_for(who.server, who.rank):
                    if isinstance(key, int):
                        await self._work(key)
                    else:
                        await (self._run_timer(*key) if isinstance(key, tuple) else key())
        except Exception as error:
            _report_failure(f"Reading or saving the work for {getattr(key, '__name__', key)}", error)
            self._sweep_at(self.gate.clock() + _FIRST_RETRY)
        finally:
            self._again.pop(key, None)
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
        if isinstance(error, DAMAGE):
            with suppress(Exception):  # the job must be put off all the same
                await repairs.needed(
                    self.gate, await self.gate.store.tables.get(table.id) or table, suspect=True
                )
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
                same.due = current.now + min(_FIRST_RETRY * 2 ** min(same.failures, 9), _slowest_retry(error))
                same.failures += 1

    async def _retry_failures(self) -> None:
        tables = self.gate.store.tables
        for table_id in (*await tables.failing_ids(), *await tables.unscheduled_ids()):
            async with self.gate.change(table_id) as table:
                for job in table.jobs.values():
                    job.due = table.now if job.failures and table.pause is not Pause.CHANNEL_GONE else job.due

    async def _sweep(self) -> None:
        await self.gate.note_outages()
        timers, now = self.gate.store.timers, self.gate.clock()
        self._sweep_at(self.gate.outages.next_beat)
        self._sweep_at(await timers.next_due(now))
        due = await timers.due(now)
        for number, (kind, subject, server) in enumerate(due, 1):
            key = (kind, subject) if kind else subject
            if key not in self._tasks:
                if (rank := _TIMER_RANKS.get(kind) if kind else Rank.BACKLOG) is None:
                    self._run(key)
                else:
                    self._queue(key, Caller(rank, server))
            if number % _QUEUED_AT_ONCE == 0:
                await asyncio.sleep(0)
        await self._pacer.rest(_SWEEP_RESTS + len(due) * _AND_FOR_EACH)

    async def _run_timer(self, kind: Timer, subject: int) -> None:
        try:
            if await self.gate.store.timers.is_due(kind, subject):  # it may have been moved while it waited
                await self._timer_workers[kind](self.gate, subject)
        except Exception as error:
            _report_failure(f"The timer {kind}", error)
            delay = _slowest_retry(error) if isinstance(error, Unreachable) else _RARE_RETRY
            async with self.gate.writing() as store:
                await store.timers.postpone(kind, subject, self.gate.clock() + delay)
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
        self._run(self._sweep)
