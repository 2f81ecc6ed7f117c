"""Computers think in worker processes, so that no tap waits on them."""

import asyncio
import logging
import os
from collections.abc import Callable
from functools import partial
from random import Random

from loky import cpu_count, get_reusable_executor

from bot.catalog import GAMES, Action
from bot.games.shuffle import number
from bot.sessions.model.snapshots import Codec, encode
from bot.sessions.model.table import Table

log = logging.getLogger(__name__)

_WORKERS = min(4, max(1, cpu_count() - 1))
_TIMEOUT = 30  # seconds; thinking is bounded by a count, so this catches only a fault
_IDLE_WORKER = 600


class ComputerPool:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(_WORKERS)

    async def choose(self, table: Table, seat: int, level: str) -> Action:
        """If a level fails, the next simpler one moves; and if all do, the safe move is made."""
        levels, view = list(table.game.opponents), table.view(seat)
        chance = number(table.seed, f"computer {seat} {table.seats[seat].prompt}")
        for tried in levels[levels.index(level) :: -1]:
            try:
                async with self._free:
                    question = partial(
                        think, table.key, table.edition, table.snapshot or b"", seat, tried, chance
                    )
                    action = await asyncio.to_thread(_ask, question)
                return table.codec.action(action)
            except Exception as error:
                log.error("Game %s: the %s computer failed with %s", table.id, tried, type(error).__name__)
        return table.game.rules.safe_move(view)


def _ask(question: Callable[[], bytes]) -> bytes:
    workers = get_reusable_executor(_WORKERS, timeout=_IDLE_WORKER, initializer=_lower_priority)
    try:
        answer: bytes = workers.submit(question).result(_TIMEOUT)
    except TimeoutError:
        workers.shutdown(wait=False, kill_workers=True)
        raise
    return answer


def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def think(game: str, edition: bytes, snapshot: bytes, seat: int, level: str, chance: int) -> bytes:
    """The opponent gets only the seat's view. Its action is tried here, so an illegal one is a failure."""
    rules, state = GAMES[game].rules, Codec(game, edition).state(snapshot)
    action = GAMES[game].opponents[level](rules.view(state, seat), Random(chance))
    rules.apply(state, seat, action)
    return encode(action)
