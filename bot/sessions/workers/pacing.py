"""Sharing the requests that Discord allows a bot: by rank, and within a rank fairly by server."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from bot.sessions.workers.allowance import Allowance
from bot.sessions.workers.fairness import FairQueue


class Rank(IntEnum):
    LIVE = 0  # it follows from something that a person has just done
    BACKLOG = 1  # it fell due
    HOUSEKEEPING = 2


class Caller(NamedTuple):
    rank: Rank
    server: int


class _Share(NamedTuple):
    calls: int  # it may call while the last second holds fewer than this, of Discord's 50
    spares: int  # it starts work only while this much of its server's burst is left for higher ranks
    spares_invalid: float  # and this part of each allowance of invalid requests
    gap: float  # seconds between starts, so that a tap meets at most one piece of such work


_SHARES = {
    Rank.LIVE: _Share(48, 0, 0, 0),
    Rank.BACKLOG: _Share(44, 10, 0.5, 1 / 20),
    Rank.HOUSEKEEPING: _Share(40, 14, 0.6, 1 / 30),
}
_SERVER_BURST, _SERVER_PER_SECOND = 20, 15
_ARRIVES_WITHIN = 0.25  # seconds
# Invalid requests, as a burst and as many again in ten minutes. Discord bans at 10,000.
_SERVER_INVALID, _ALL_INVALID = 100, 2500

caller = ContextVar("caller", default=Caller(Rank.LIVE, 0))  # noqa: B039  # it is immutable


@contextmanager
def calling_for(server: int, rank: Rank = Rank.LIVE) -> Iterator[None]:
    token = caller.set(Caller(rank, server))
    try:
        yield
    finally:
        caller.reset(token)


@dataclass
class Call:
    """Discord counts it for a second from its arrival, which is some time before its answer."""

    counts_until: float


class Pacer:
    """Until the first call nothing waits, since a simulated Discord has no limits to keep to."""

    def __init__(self) -> None:
        self._in_use = False
        self._calls: list[Call] = []
        self._next_start = 0.0
        # By rank, and by whether they wait to start work: work that has begun goes first.
        self._queues = defaultdict[tuple[Rank, bool], FairQueue[asyncio.Future[Call]]](FairQueue)
        self._timer: asyncio.TimerHandle | None = None
        self._by_server = Allowance(_SERVER_BURST, _SERVER_PER_SECOND, time.monotonic)
        self._invalid = Allowance(_SERVER_INVALID, _SERVER_INVALID / 600, time.monotonic)
        self._all_invalid = Allowance(_ALL_INVALID, _ALL_INVALID / 600, time.monotonic)

    async def wait_to_call(self, who: Caller) -> Call:
        self._in_use = True
        self._by_server.spend(who.server)  # paying first keeps a server's calls in order
        await self.rest(self._by_server.seconds_until(who.server, 0))
        while seconds := self._seconds_until_invalid_allowed(who.server, 0):
            await self.rest(seconds)
        return await self._queue(who, starting=False)

    async def wait_to_start(self, who: Caller) -> None:
        """Before work that fell due, so that nothing is read or drawn until it could be sent."""
        if not self._in_use:
            return
        share = _SHARES[who.rank]
        while seconds := max(
            self._by_server.seconds_until(who.server, share.spares + 1),
            self._seconds_until_invalid_allowed(who.server, share.spares_invalid),
        ):
            await self.rest(seconds)
        await self._queue(who, starting=True)

    async def rest(self, seconds: float) -> None:
        if self._in_use and seconds:
            await asyncio.sleep(seconds)

    def answered(self, call: Call) -> None:
        call.counts_until = min(call.counts_until, time.monotonic() + 1)
        self._release()

    def note_invalid(self, server: int) -> None:
        self._invalid.spend(server)
        self._all_invalid.spend(None)

    def _seconds_until_invalid_allowed(self, server: int, spared: float) -> float:
        return max(
            self._invalid.seconds_until(server, spared * _SERVER_INVALID + 1),
            self._all_invalid.seconds_until(None, spared * _ALL_INVALID + 1),
        )

    def _queue(self, who: Caller, *, starting: bool) -> asyncio.Future[Call]:
        turn: asyncio.Future[Call] = asyncio.get_running_loop().create_future()
        self._queues[who.rank, starting].push(who.server, turn)
        self._release()
        return turn

    def _release(self) -> None:
        """Let go all who can, and come back when the next can."""
        now, later = time.monotonic(), []
        self._calls = [call for call in self._calls if call.counts_until > now]
        for (rank, starting), queue in sorted(self._queues.items()):
            while queue:
                if len(self._calls) >= _SHARES[rank].calls:
                    later.append(min(call.counts_until for call in self._calls))
                    break
                if starting and now < self._next_start:
                    later.append(self._next_start)
                    break
                server, turn = queue.pop()
                if turn.cancelled():
                    continue
                # Were all charged alike, a server that was idle would tie with a whole round, and go last.
                queue.charge(server, random.uniform(0.9, 1.1))
                turn.set_result(call := Call(now + _ARRIVES_WITHIN + 1))
                if starting:
                    self._next_start = now + _SHARES[rank].gap
                else:
                    self._calls.append(call)
        if self._timer:
            self._timer.cancel()
        self._timer = (
            asyncio.get_running_loop().call_later(min(later) - now, self._release) if later else None
        )
