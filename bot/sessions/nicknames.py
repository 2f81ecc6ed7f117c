"""Keeping players' names as they are on each server. The bot has no member list, so it learns from visits."""

from contextlib import suppress

from cachetools import LRUCache

from bot.games.refusal import Refused
from bot.sessions.gate import Gate
from bot.sessions.log import Member


class Nicknames:
    def __init__(self) -> None:
        self._checked: LRUCache[tuple[int, int], str] = LRUCache(50_000)

    async def refresh(self, gate: Gate, guild: int, member: Member) -> None:
        if self._checked.get((guild, member.id)) == member.name:
            return
        with suppress(Refused):  # the next visit tries again
            if await gate.store.people.has_new_name(guild, member):
                async with gate.writing() as store:
                    await store.people.set_name(guild, member)
            self._checked[guild, member.id] = member.name
