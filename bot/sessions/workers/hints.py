"""Working out a hint. It follows from one seat's view alone, so the same position gets the same hint."""

import asyncio
from hashlib import sha256
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from msgspec.structs import replace

from bot.games.menus import Menu, follow
from bot.games.reasons import SHOWN
from bot.i18n import current
from bot.sessions.model.table import Table
from bot.sessions.workers import heavy


class Hint(NamedTuple):
    picks: tuple[str, ...]
    move: str
    reasons: list[str]
    draft: object
    confirmation: Menu | None  # the last menu, without its options, if it says what the move costs


_GIVEN = LRUCache[object, Hint](256)
_ASKING = WeakValueDictionary[int | None, asyncio.Lock]()  # by person, who has one place in the queue


async def hint_for(table: Table, seat: int) -> Hint:
    """The seat is to act."""
    position = sha256(table.edition + (table.snapshot or b"")).digest(), seat, current()
    async with _ASKING.setdefault(table.seats[seat].user, asyncio.Lock()):
        if (hint := _GIVEN.get(position)) is None:
            with heavy.LONG.asking(table.guild):
                hint = _GIVEN[position] = await heavy.LONG.run(table.guild, work_out, table, seat)
        return hint


def work_out(table: Table, seat: int) -> Hint:
    game, view = table.game, table.view(seat)
    *_, best = game.opponents.values()
    action = best(view, Random(0))
    picks = game.menus.picks_for(view, action)
    last = follow(game.menus.compose(view), picks[:-1])
    assert isinstance(last, Menu)
    confirms = any(option.suggested for option in last.options)
    return Hint(
        picks,
        game.text.action_in_words(view, action),
        game.text.reasons(view, action)[:SHOWN],
        game.menus.draft_of(view, action),
        replace(last, groups=(), unlisted=None) if confirms else None,
    )
