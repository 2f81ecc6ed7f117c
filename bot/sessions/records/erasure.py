"""Removing a person's id and name from all that is stored, without spoiling anyone's game."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from bot.sessions.gate import Gate
from bot.sessions.model.log import ERASED, FORGOTTEN, Member, News
from bot.sessions.model.table import Damaged, Status, Table
from bot.sessions.play import leaving, lobby
from bot.sessions.store import Store
from bot.sessions.store.timers import Timer

_FLUSH_RETRY = 30


async def forget(gate: Gate, member: Member) -> bool:
    """Returns whether it is out of every file yet. Asking again finishes what a crash cut short."""
    for table_id in await gate.store.tables.ever_of(member.id):
        await _forget_at(gate, table_id, member)
    async with gate.writing(timers=True) as store:
        # Anyone can take any name, so elsewhere only news that holds their id is theirs.
        await store.people.scrub_news_of(member.id, lambda news: _scrubbed(news, member.id, ()))
        await store.people.erase(member.id)
        await store.timers.set(Timer.FLUSH, 0, gate.clock() + _FLUSH_RETRY)
    return await gate.store.database.flush()


async def flush_erased(gate: Gate, _: int) -> None:
    """While another program reads the database, its log keeps old pages. So try until that has stopped."""
    flushed = await gate.store.database.flush()
    async with gate.writing() as store:
        if flushed:
            await store.timers.drop(Timer.FLUSH, 0)
        else:
            await store.timers.postpone(Timer.FLUSH, 0, gate.clock() + _FLUSH_RETRY)


async def _forget_at(gate: Gate, table_id: int, member: Member) -> None:
    """The news is scrubbed in the same transaction, before any post can tell it."""
    names = {member.name}

    async def scrub(store: Store) -> None:
        await store.people.scrub_news_in(table_id, lambda news: _scrubbed(news, member.id, names))

    async with gate.change(table_id, also=scrub) as table:
        names.update(holder.name for holder in table.holders if holder.id == member.id)
        _leave(table, member)
        _anonymise(table, member.id)


def _leave(table: Table, member: Member) -> None:
    if member.id in table.people and table.is_live:
        try:
            (lobby.leave if table.status is Status.LOBBY else leaving.resign)(table, member)
        except Damaged:  # it cannot be scored until a moderator has repaired it
            leaving.give_seat(table, table.seat_of(member.id), None)


def _anonymise(table: Table, user: int) -> None:
    for seat in table.seats:
        if table.is_live and user in (*seat.seen_by, seat.barred):
            seat.forgotten.append(leaving.short_hash(table, user))
        if seat.holder.user == user:
            seat.name, seat.user, seat.leaver, seat.notice = FORGOTTEN.name, None, FORGOTTEN.id, None
        seat.past = [
            replace(holder, user=FORGOTTEN.id, name=FORGOTTEN.name) if holder.user == user else holder
            for holder in seat.past
        ]
        seat.barred = None if seat.barred == user else seat.barred
    lobby.pass_on_host(table)


def _scrubbed(news: News, user: int, names: Collection[str]) -> News:
    """A moderator's reason may name them too."""
    people = {part: member for part in ("who", "to", "by") if (member := getattr(news, part))}
    theirs = [part for part, member in people.items() if member.id == user]
    known = {*names, *(member.name for member in (*people.values(), *news.named) if member.id == user)}
    words = [f"<@!?{user}>", str(user), *map(re.escape, sorted(known, key=len, reverse=True))]
    return replace(
        news,
        reason=re.sub(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)", ERASED, news.reason, flags=re.IGNORECASE),
        named=tuple(member for member in news.named if member.id != user),
        **dict.fromkeys(theirs, FORGOTTEN),
    )
