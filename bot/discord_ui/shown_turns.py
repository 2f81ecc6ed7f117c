"""The turns that a player's own panel has just shown them. A DM would only push it off their screen."""

import asyncio
from dataclasses import dataclass

from cachetools import LRUCache

from bot.sessions.model.table import Table


@dataclass
class Answer:
    """To a move."""

    arrived: asyncio.Future[bool]
    prompt: int | None = None  # that its panel asks


class ShownTurns:
    def __init__(self) -> None:
        self._answers: LRUCache[tuple[int, int], Answer] = LRUCache(2000)  # a miss costs a needless DM

    def expect(self, table: Table, seat: int, arrived: asyncio.Future[bool]) -> Answer:
        answer = self._answers[table.id, seat] = Answer(arrived)
        return answer

    async def has_shown(self, table: Table, seat: int) -> bool:
        answer = self._answers.get((table.id, seat))
        return bool(
            answer and await asyncio.shield(answer.arrived) and answer.prompt == table.seats[seat].prompt
        )
