"""Keeping players' names as they are on each server. There is no member list, so each tap is a check."""

from contextlib import suppress

from cachetools import LRUCache

from bot.games.refusal import Refused
from bot.sessions.gate import Gate
from bot.sessions.model.log import Member
from bot.sessions.model.table import JobKind, Status


class Nicknames:
    def __init__(self) -> None:
        self._checked: LRUCache[tuple[int, int], str] = LRUCache(2000)  # a miss costs one read

    async def refresh(self, gate: Gate, guild: int, member: Member) -> None:
        if self._checked.get((guild, member.id)) == member.name:
            return
        with suppress(Refused):  # the next interaction tries again
            if await gate.store.people.has_new_name(guild, member):
                await _rename(gate, guild, member)
            self._checked[guild, member.id] = member.name


async def _rename(gate: Gate, guild: int, member: Member) -> None:
    tables = await gate.store.tables.of_person(member.id)
    async with gate.writing() as store:
        await store.people.set_name(guild, member)
    for table in tables:
        if table.guild == guild and table.status is Status.LOBBY and member not in table.holders:
            async with gate.change(table.id) as lobby:
                lobby.schedule(JobKind.LOBBY)
