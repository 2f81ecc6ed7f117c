"""How long news waits, so that what comes in quick succession shares a message. A move never waits."""

import time
from collections.abc import Hashable, Sequence

from cachetools import TLRUCache

from bot.sessions.model.log import Entry, Kind
from bot.sessions.model.table import Status, Table
from bot.sessions.workers.allowance import Allowance

_REPEATABLE = (Kind.AWAY, Kind.BACK, Kind.PAUSED, Kind.RESUMED, Kind.NUDGED, Kind.EXTENDED, Kind.REPLACED)
_REPEATS, _THEN_EVERY = 2, 20  # the same news of the same person goes at once twice, and then every 20 s
_LOBBY_EDIT = 1 / 6  # of a repeat: filling a lobby takes many
_LEFT_FOR_TURNS = 2  # of a channel's own limit


def _now() -> float:
    return time.monotonic()  # looked up each time, since a simulated Discord replaces it


class Merger:
    def __init__(self) -> None:
        self._repeats = Allowance(_REPEATS, 1 / _THEN_EVERY, _now)
        self._full_until: TLRUCache[tuple[int, bool], float] = TLRUCache(
            10_000, lambda _, until, __: until, _now
        )

    def note_room(self, channel: int, left: int, resets_in: float, *, editing: bool) -> None:
        """What Discord has just said of a channel's limit."""
        if left <= _LEFT_FOR_TURNS:
            self._full_until[channel, editing] = _now() + resets_in

    def wait_for_room(self, channel: int, *, editing: bool = False) -> float:
        return max(0, self._full_until.get((channel, editing), 0) - _now())

    def wait_for_post(self, table: Table, entries: Sequence[Entry]) -> float:
        """0 if it goes now, and then it is counted."""
        news = [(entry.kind, entry.news) for entry in entries if entry.news]
        if not news or len(news) < len(entries) or (table.snapshot and table.posted is None):
            return 0
        if wait := self.wait_for_room(table.channel):
            return wait
        if any(kind not in _REPEATABLE for kind, _ in news):
            return 0
        return self._wait_to_repeat({(table.id, kind, each.who and each.who.id) for kind, each in news}, 1)

    def wait_for_lobby(self, table: Table) -> float:
        if table.status is not Status.LOBBY:
            return 0
        wait = self.wait_for_room(table.channel, editing=bool(table.lobby_message))
        return wait or self._wait_to_repeat({table.id}, _LOBBY_EDIT)

    def _wait_to_repeat(self, keys: set[Hashable], cost: float) -> float:
        if all(self._repeats.seconds_until(key, cost) for key in keys):
            return _THEN_EVERY
        for key in keys:
            if not self._repeats.seconds_until(key, cost):
                self._repeats.spend(key, cost)
        return 0
