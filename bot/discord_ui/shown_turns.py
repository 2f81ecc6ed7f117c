"""The turns that a player's own panel has just shown them. A DM would only push it off their screen."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.sessions.model.table import Table


class ShownTurns:
    def __init__(self) -> None:
        self._prompts: LRUCache[tuple[int, int], asyncio.Future[int | None]] = LRUCache(10_000)

    @contextmanager
    def answering(self, table: Table, seat: int) -> Iterator[Callable[[int], None]]:
        """Around the answer to a move. Call what it gives with the prompt, once Discord has the panel."""
        shown = self._prompts[table.id, seat] = asyncio.get_running_loop().create_future()
        try:
            yield shown.set_result
        finally:
            if not shown.done():
                shown.set_result(None)

    async def has_shown(self, table: Table, seat: int) -> bool:
        shown = self._prompts.get((table.id, seat))
        return shown is not None and await asyncio.shield(shown) == table.seats[seat].prompt
