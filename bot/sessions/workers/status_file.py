"""What a running bot says of itself, in a file beside its database.

It holds a lock on that file too, which the system drops if it is killed. That is not the lock that keeps out
a second bot, so looking at it can never keep out the first.
"""

import time
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

WRITTEN_EVERY = 3  # seconds
_SILENT_AFTER = 10
_OTHER_READERS = 0.3  # seconds to wait, since each holds the lock for a moment


class Report(Struct, frozen=True):
    pid: int
    version: str
    connected: bool
    can_save: bool
    servers: int
    answers: int  # since the hourly line of health
    answer_ms_median: int
    answer_ms_99: int
    started: float  # these two by the monotonic clock
    written: float

    @property
    def age(self) -> float:
        return time.monotonic() - self.written

    @property
    def is_fresh(self) -> bool:
        return self.age < _SILENT_AFTER


class StatusFile:
    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}.status")
        self._lock = FileLock(f"{self._path}.lock", mode=0o600, thread_local=False)

    def write(self, report: Report) -> None:
        """The lock comes second, or a killed bot's last report would pass for this one's."""
        (partial := self._path.with_suffix(".status-partial")).touch(mode=0o600)
        partial.write_bytes(msgspec.json.encode(report))
        partial.replace(self._path)
        if not self._lock.is_locked:
            with suppress(Timeout):  # the next report tries again
                self._lock.acquire(_OTHER_READERS)

    def release(self) -> None:
        self._lock.release()

    def read(self) -> Report | None:
        """None if no bot is running."""
        if not self._path.exists():
            return None
        try:
            with self._lock.acquire(_OTHER_READERS, poll_interval=0.01):
                return None
        except Timeout:
            return msgspec.json.decode(self._path.read_bytes(), type=Report)
