"""People who play on through the loopback Discord, choosing at random."""

import asyncio
import json
import time
from collections import deque
from random import Random

from tests.loopback.messages import Message, controls_of

_WAITING = ("Refresh", "See the final score", "Rematch")
_NO_MOVE = ("Back", "Hint", "Rules", "Details", "Learn to play", "More", "Next game")


class Players:
    """They take turns in `tables`, one table after another.

    With `slow` tables, every second turn is in one of those, and they take the places of finished ones.
    """

    def __init__(self, bot, tables, slow=(), in_dms=lambda user: False):
        self._bot, self._ready, self._slow, self._in_dms = bot, deque(tables), deque(slow), in_dms
        self._chance, self.tap_seconds, self.turns, self.unanswered = Random(0), [], 0, 0

    async def play(self, rate, seconds):
        """Turns begin at a steady rate, whether or not the bot keeps up."""
        began = time.monotonic()
        self.tap_seconds, self.turns, self.unanswered = [], 0, 0
        async with asyncio.TaskGroup() as tasks:
            for number in range(round(rate * seconds)):
                await asyncio.sleep(began + number / rate - time.monotonic())
                queue = self._slow if self._slow and number % 2 else self._ready
                tasks.create_task(self._take_turn(queue.popleft(), queue))

    @property
    def slow_tap_ms(self):
        """The 99th percentile."""
        return sorted(self.tap_seconds)[len(self.tap_seconds) * 99 // 100] * 1000

    async def _take_turn(self, table, queue):
        query = "SELECT guild, channel, live, seats FROM games WHERE id = ?"
        ((guild, channel, live, seats),) = self._bot.sql(query, table)
        if user := next((s["user"] for s in json.loads(seats) if s.get("awaited") and s.get("user")), None):
            place = (None, self._bot.discord.channels.dm(user).id) if self._in_dms(user) else (guild, channel)
            panel = await self._tap(place, user, Message(1), f"play:{table}")
            while panel and (controls := [c for c in controls_of(panel) if not c[0].startswith(_NO_MOVE)]):
                if any(label in _WAITING for label, _, _ in controls):
                    break
                panel = await self._tap(place, user, panel, *self._chance.choice(controls)[1:])
            self.turns += 1
        queue.append(table if live or not self._slow else self._slow.popleft())

    async def _tap(self, place, user, message, *control):
        began = time.monotonic()
        panel = await self._bot.discord.tap(*place, user, message, *control)
        self.tap_seconds.append(time.monotonic() - began)
        self.unanswered += panel is None
        return panel
