"""A token bucket for each of many keys."""

from collections.abc import Callable, Hashable

from cachetools import TLRUCache

_REMEMBERED = 10_000  # keys


class Allowance:
    def __init__(self, burst: float, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        # A bucket that is full again is forgotten.
        self._buckets: TLRUCache[Hashable, tuple[float, float]] = TLRUCache(
            _REMEMBERED, lambda _, bucket, now: now + (burst - bucket[0]) / per_second, clock
        )

    def seconds_until(self, key: Hashable, wanted: float = 1) -> float:
        """0 if that much is left now."""
        return max(0, wanted - self._left(key)) / self._per_second

    def spend(self, key: Hashable, cost: float = 1) -> None:
        """What is not there is owed."""
        self._buckets[key] = self._left(key) - cost, self._clock()

    def refill(self, key: Hashable) -> None:
        self._buckets.pop(key, None)

    def _left(self, key: Hashable) -> float:
        if (bucket := self._buckets.get(key)) is None:
            return self._burst
        return min(self._burst, bucket[0] + (self._clock() - bucket[1]) * self._per_second)
