"""Slowing a member who floods the bot, and nobody else."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.games.refusal import Refused
from bot.i18n import tr

_BURST, _PER_SECOND, _AT_ONCE = 60, 3, 6


class Throttle:
    """A bucket of taps for each member. A move refills it, so that playing is never slowed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(10_000)
        self._running: Counter[int] = Counter()

    def admit(self, user: int, cost: float = 1) -> None:
        now = self._clock()
        left, then = self._buckets.get(user, (_BURST, now))
        left = min(_BURST, left + (now - then) * _PER_SECOND)
        if left < cost or self._running[user] >= _AT_ONCE:
            raise Refused(
                tr("You are going too fast, so that did nothing. Wait a few seconds, and try again.")
            )
        self._buckets[user] = left - cost, now

    @contextmanager
    def serving(self, user: int) -> Iterator[None]:
        self.admit(user)
        self._running[user] += 1
        try:
            yield
        finally:
            self._running[user] -= 1
            if not self._running[user]:
                del self._running[user]

    def refill(self, user: int) -> None:
        self._buckets.pop(user, None)
