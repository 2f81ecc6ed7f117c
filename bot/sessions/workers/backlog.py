"""Work that fell due, waiting for its turn. Until then it is only a key."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Generic, TypeVar

from bot.sessions.workers.pacing import Caller, Pacer

K = TypeVar("K")

_AT_ONCE = 4  # for each server and rank, so that a stuck channel or a slow computer does not stop the rest


class Backlog(Generic[K]):
    def __init__(self, pacer: Pacer, start: Callable[[K, Caller], asyncio.Task[None] | None]) -> None:
        self._pacer, self._start = pacer, start
        self._waiting = defaultdict[Caller, dict[K, None]](dict)  # in order
        self._under_way = defaultdict[Caller, set[asyncio.Task[None]]](set)
        self._starters: dict[Caller, asyncio.Task[None]] = {}

    def add(self, key: K, who: Caller) -> None:
        self._waiting[who][key] = None
        if who not in self._starters:
            self._starters[who] = asyncio.create_task(self._start_each(who))

    def discard(self, key: K, who: Caller) -> None:
        self._waiting.get(who, {}).pop(key, None)

    async def close(self) -> None:
        for task in (starters := list(self._starters.values())):
            task.cancel()
        await asyncio.gather(*starters, return_exceptions=True)

    async def _start_each(self, who: Caller) -> None:
        waiting, under_way = self._waiting[who], self._under_way[who]
        while waiting:
            if len(under_way) >= _AT_ONCE:
                under_way -= (await asyncio.wait(under_way, return_when=asyncio.FIRST_COMPLETED))[0]
            await self._pacer.wait_to_start(who)
            if waiting:
                del waiting[key := next(iter(waiting))]
                if task := self._start(key, who):
                    under_way.add(task)
                    task.add_done_callback(under_way.discard)
        del self._starters[who], self._waiting[who]
