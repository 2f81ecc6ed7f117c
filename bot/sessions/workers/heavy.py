"""All heavy work. It runs in worker processes, so that no tap waits on it, and in a fair order."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Any, TypeVar, TypeVarTuple

from loky import cpu_count

from bot.games.refusal import Refused
from bot.i18n import current, tr
from bot.sessions.workers.fairness import FairQueue
from bot.sessions.workers.process import WorkerProcess, timed

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_ASKED = 8  # by one server's members, and not yet done


class Pool:
    """Worker processes, which start when first needed. A server is charged the CPU time of its work."""

    def __init__(self, size: int, niceness: int, idle_seconds: float | None) -> None:
        # With the server that each served last. The first has been idle longest.
        self._idle = {WorkerProcess(niceness, idle_seconds): 0 for _ in range(size)}
        self._threads = ThreadPoolExecutor(size, "heavy")
        self._waiting: FairQueue[tuple[Future[Any], Callable[[], tuple[Any, float]]]] = FairQueue()
        self._asked: Counter[int] = Counter()
        self._lock = Lock()

    async def run(self, server: int, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The work and its arguments are pickled. It speaks the caller's language, and may refuse."""
        answer: Future[T] = Future()
        with self._lock:
            self._waiting.push(server, (answer, partial(timed, current(), work, *arguments)))
        self._threads.submit(self._run_next)
        return await asyncio.wrap_future(answer)

    @contextmanager
    def asking(self, server: int) -> Iterator[None]:
        """Around work that members can ask for at will, so that the queue has an end."""
        if self._asked[server] >= _MOST_ASKED:
            raise Refused(tr("Too many of this server's requests are being worked on. Try again shortly."))
        self._asked[server] += 1
        try:
            yield
        finally:
            self._asked -= Counter([server])

    def _run_next(self) -> None:
        with self._lock:
            server, (answer, job) = self._waiting.pop()
            if not answer.set_running_or_notify_cancel():
                return
            worker = max(self._idle, key=lambda each: self._idle[each] == server)  # for its caches
            del self._idle[worker]
        began = time.monotonic()
        try:
            outcome, cost = worker.call(job)
        except BaseException as error:
            outcome, cost = error, time.monotonic() - began
        with self._lock:
            self._waiting.charge(server, cost)
            self._idle[worker] = server
        (answer.set_exception if isinstance(outcome, BaseException) else answer.set_result)(outcome)


# Nothing is interrupted once it runs, so work that takes seconds has workers of its own.
SHORT = Pool(1, niceness=5, idle_seconds=None)
PICTURES = Pool(2, niceness=5, idle_seconds=600)  # apart, since they need their caches and are waited for
LONG = Pool(min(3, max(1, cpu_count() - 1)), niceness=10, idle_seconds=600)
