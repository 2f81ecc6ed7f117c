"""Keeping a member from a server's tables. They lose their lobbies, and play their running games out."""

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.model.log import Authority, Kind, Member, News
from bot.sessions.play import lobby
from bot.sessions.records.results import audit
from bot.sessions.tournaments.organising import expel


async def bar(gate: Gate, guild: int, member: Member, authority: Authority) -> bool:
    """Returns whether the bar is new. Asking again finishes what a crash cut short."""
    async with gate.writing(timers=True) as store:
        if new := not await store.bars.has(guild, member.id):
            await store.bars.add(guild, member)
            await audit(store, guild, None, Kind.BARRED, _news(member, authority))
    for table_id in await gate.store.tables.lobbies_of(guild, member.id):
        async with gate.change(table_id) as table:
            lobby.withdraw(table, member.id)
    await expel(gate, guild, member.id)
    return new


async def unbar(gate: Gate, guild: int, member: Member, authority: Authority) -> None:
    async with gate.writing(timers=True) as store:
        if not await store.bars.has(guild, member.id):
            raise Refused(tr("That member is not barred. `/mod bar` with no member lists those who are."))
        await store.bars.remove(guild, member.id)
        await audit(store, guild, None, Kind.UNBARRED, _news(member, authority))


def _news(member: Member, authority: Authority) -> News:
    return News(member, by=authority.by, reason=authority.reason)
