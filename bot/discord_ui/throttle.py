"""Slowing a member who floods the bot, and nobody else."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.workers.allowance import Allowance

_BURST, _PER_SECOND, _AT_ONCE = 60, 3, 6
_MOST_IN_ADVANCE = 50  # what costs more than this is paid off afterwards


class Throttle:
    """A bucket of taps for each member. A move refills it, so that playing is never slowed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._taps = Allowance(_BURST, _PER_SECOND, clock)
        self._running: Counter[int] = Counter()

    def admit(self, user: int, cost: float = 1) -> None:
        if self._taps.seconds_until(user, min(cost, _MOST_IN_ADVANCE)) or self._running[user] >= _AT_ONCE:
            raise Refused(
                tr("You are going too fast, so that did nothing. Wait a few seconds, and try again.")
            )
        self._taps.spend(user, cost)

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
        self._taps.refill(user)
