"""Sharing something scarce between servers."""

from collections import deque
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_REMEMBERED = 10_000  # servers


class FairQueue(Generic[T]):
    """The server that has been charged least goes next, and each server's own items keep their order.

    A server that was idle starts level with the last one served, so it cannot save up.
    """

    def __init__(self) -> None:
        self._waiting: dict[int, deque[T]] = {}
        self._charged: LRUCache[int, float] = LRUCache(_REMEMBERED)
        self._level = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def push(self, server: int, item: T) -> None:
        self._waiting.setdefault(server, deque()).append(item)

    def pop(self) -> tuple[int, T]:
        server = min(self._waiting, key=self._charges)
        self._level, items = self._charges(server), self._waiting.pop(server)
        item = items.popleft()
        if items:
            self._waiting[server] = items  # behind those who are charged the same
        return server, item

    def charge(self, server: int, cost: float) -> None:
        self._charged[server] = self._charges(server) + cost

    def _charges(self, server: int) -> float:
        return max(self._level, self._charged.get(server, 0))
