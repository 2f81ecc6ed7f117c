"""Removing a person or a server from all that is stored, in steps so short that no other game waits."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bot.sessions.gate import GameGone, Gate
from bot.sessions.model.log import FORGOTTEN, Member
from bot.sessions.model.table import Damaged, Status, Table
from bot.sessions.play import leaving, lobby
from bot.sessions.records.scrubbing import scrubbed_news, scrubbed_text
from bot.sessions.store import Store
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.people import NewsRow
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.changing import CupGone, changing

T = TypeVar("T")

_FLUSH_RETRY = 30
_BATCH = 10  # rows in one transaction


async def forget(gate: Gate, member: Member) -> bool:
    """Returns whether it is out of every file yet. Asking again finishes what a crash cut short."""
    people = gate.store.people
    known_as = await people.names_of(member.id)
    await _forget_in_cups(gate, member.id, {member.name, *known_as})  # first, so that none seats them again
    for table_id in await gate.store.tables.ever_of(member.id):
        if table := await gate.store.tables.get(table_id):
            with suppress(GameGone):  # its server is being erased
                await _forget_at(gate, table, member, known_as)
    # Anyone can take any name, so elsewhere only news that holds their id is theirs.
    await _scrub(gate, await people.news_of(member.id), member.id, ())
    for records in _batches(await people.rivals_of(member.id)):
        async with gate.writing() as store:
            await store.people.erase_rival(member.id, records)
    async with gate.writing() as store:
        await store.people.erase(member.id)
        await store.bars.anonymise(member.id)
    return await _flush(gate)


async def erase_server(gate: Gate, guild: int) -> None:
    """Its timer goes last, so what is cut short goes on later. If the bot is let back in, the rest stays."""
    more = True
    while more:
        async with gate.writing() as store:
            more = await store.cups.erase_one(guild) or await store.servers.erase_some(guild)
    await _flush(gate)


async def _flush(gate: Gate) -> bool:
    async with gate.writing(timers=True) as store:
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


async def _forget_in_cups(gate: Gate, user: int, names: Collection[str]) -> None:
    for number in await gate.store.cups.of_person(user):
        async with gate.writing(timers=True) as store:
            await store.cups.erase_person(number, user, partial(scrubbed_text, user, names))
            with suppress(CupGone, DamagedCup):
                async with changing(store, number) as cup:
                    if cup.is_live:
                        cup.changed()


async def _forget_at(gate: Gate, seen: Table, member: Member, known_as: Collection[str]) -> None:
    """The seat goes last, since it has their names. News of that is scrubbed before a post can tell it."""
    names = {member.name, *(holder.name for holder in seen.holders if holder.id == member.id)}
    if "seats" in seen.damage:
        names.update(known_as)
    await _scrub(gate, await gate.store.people.news_in(seen.id), member.id, names)

    async def scrub_the_rest(store: Store) -> None:
        since = [NewsRow("log", table.id, number + 1) for number in range(seen.entries, table.entries)]
        await store.people.scrub_news(since, partial(scrubbed_news, member.id, names))
        if "seats" in table.damage:
            await store.people.scrub_seats(table.id, partial(scrubbed_text, member.id, names))

    async with gate.change(seen.id, also=scrub_the_rest) as table:
        _leave(table, member)
        _anonymise(table, member.id)


async def _scrub(gate: Gate, rows: Sequence[NewsRow], user: int, names: Collection[str]) -> None:
    for batch in _batches(rows):
        async with gate.writing() as store:
            await store.people.scrub_news(batch, partial(scrubbed_news, user, names))


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))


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
    table.damage.pop("host", None)  # it may hold part of their id
    lobby.forget(table, user)
    lobby.pass_on_host(table)
