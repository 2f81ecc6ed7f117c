"""One worker process. If it hangs or dies, only the work that it had is lost."""

import os
import signal
import time
from collections.abc import Callable
from threading import Thread
from typing import Any, TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

from bot.games.refusal import Refused
from bot.i18n import speaking
from bot.i18n.languages import Language

T = TypeVar("T")

TIMEOUT = 30  # seconds; all work is bounded by a count, so this catches only a fault


class Hung(Exception):
    """The work did not end in time."""


class WorkerProcess:
    def __init__(self, niceness: int, idle_seconds: float | None) -> None:
        self._niceness, self._idle_seconds = niceness, idle_seconds
        self._executor: ProcessPoolExecutor | None = None

    def call(self, job: Callable[[], T]) -> T:
        """A worker that died gets one more try, since the system may have killed it while it was idle."""
        try:
            return self._try(job)
        except BrokenProcessPool:
            return self._try(job)

    def _try(self, job: Callable[[], T]) -> T:
        self._executor = executor = self._executor or ProcessPoolExecutor(
            1, timeout=self._idle_seconds, initializer=_begin, initargs=(os.getpid(), self._niceness)
        )
        try:
            answer: T = executor.submit(job).result(TIMEOUT)
        except (TimeoutError, BrokenProcessPool) as error:
            self._executor = None
            executor.shutdown(wait=False, kill_workers=True)
            raise (Hung if isinstance(error, TimeoutError) else error) from None
        return answer


def timed(reader: Language, work: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    """In the worker: what the work returns or its refusal, and the CPU time that it took."""
    began = time.process_time()
    with speaking(reader):
        try:
            outcome = work(*arguments)
        except Refused as refusal:
            outcome = Refused(str(refusal))
    return outcome, time.process_time() - began


def _begin(bot: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches them all, and the bot finishes its work
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_end_with, args=[bot], daemon=True).start()


def _end_with(bot: int) -> None:
    """A killed bot cannot stop its workers."""
    while os.getppid() == bot:
        time.sleep(0.5)
    os._exit(1)
