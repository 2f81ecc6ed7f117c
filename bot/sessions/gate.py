"""The one way in which anything changes: read, change and write in a single transaction."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.games.refusal import Refused
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.table import Status, Table
from bot.sessions.records import ratings
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from bot.sessions.store.queries import Clock
from bot.sessions.store.tables import players_of
from bot.sessions.store.timers import Timer
from bot.sessions.timing.clocks import reschedule
from bot.sessions.timing.outages import Outages

log = logging.getLogger(__name__)


class ChannelBusy(Refused):
    def __init__(self) -> None:
        super().__init__("That channel already has an open game.")


class Gate:
    def __init__(
        self, database: Database, clock: Clock, committed: Callable[[Table], None], wake: Callable[[], None]
    ) -> None:
        """`committed` hears of each table saved, and `wake` of each errand set."""
        self.clock, self._committed, self._wake = clock, committed, wake
        self.store = Store(database, database.reader, clock)
        self.outages = Outages(database, clock)

    async def add(self, table: Table) -> None:
        async with self._transaction() as store:
            await require_room(store, table.guild, table.host, opening=True)
            reschedule(table)
            await store.tables.insert(table)
        self._committed(table)

    @asynccontextmanager
    async def change(
        self, table_id: int, also: Callable[[Store], Awaitable[None]] | None = None
    ) -> AsyncIterator[Table]:
        """The table as it is now, on disk when the block ends. All tables wait on it: never await inside.

        `also` writes whatever else must change in the same transaction.
        """
        async with self._transaction() as store:
            if (table := await store.tables.get(table_id)) is None:
                raise Refused("That game no longer exists.")
            players, was_live = players_of(table), table.is_live
            seated = [seat.member for seat in table.seats if seat.user and table.snapshot and was_live]
            yield table
            reschedule(table)
            leavers = [member for member in seated if member.id not in table.people]
            audited = await _keep_books(
                store, table, leavers, finished=was_live and table.status is Status.FINISHED
            )
            await store.tables.update(table)
            if players_of(table) != players:
                await store.tables.index_players(table)
            if also:
                await also(store)
        self._committed(table)
        if audited:
            self._wake()

    @asynccontextmanager
    async def writing(self, *, timers: bool = False) -> AsyncIterator[Store]:
        """For what belongs to no table."""
        async with self._transaction() as store:
            yield store
        if timers:
            self._wake()

    async def note_outages(self, *, always: bool = False) -> None:
        """Cheap to call often, and called before any clock is read or written."""
        if always or self.outages.beat_is_due:
            with self._failures_refused():
                if await self.outages.beat():
                    self._wake()

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Store]:
        await self.note_outages()
        with self._failures_refused():
            async with self.store.database.transaction() as connection:
                yield Store(self.store.database, connection, self.clock)

    @contextmanager
    def _failures_refused(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            if "games.channel" not in str(error):
                raise
            raise ChannelBusy from error
        except sqlite3.OperationalError as error:
            log.error("The database cannot be written: %s", error)
            self.outages.interrupt()
            raise Refused("That could not be saved, so it was not done. Please try again shortly.") from error


async def require_room(store: Store, guild: int, user: int, *, opening: bool) -> None:
    settings, (here, theirs) = (
        await store.servers.settings(guild),
        await store.tables.open_counts(guild, user),
    )
    if opening and here >= settings.games_per_server:
        raise Refused(
            f"This server allows {settings.games_per_server} open games at once, and has that many."
        )
    if theirs >= settings.games_per_member:
        raise Refused(
            f"This server allows each member {settings.games_per_member} open games. `/games` lists yours."
        )


async def audit(store: Store, guild: int, game: int | None, kind: Kind, news: News) -> None:
    await store.servers.audit(guild, game, kind, news)
    await store.timers.set(Timer.COPY_AUDIT, guild, 0)


async def _keep_books(store: Store, table: Table, leavers: list[Member], *, finished: bool) -> bool:
    """Records and the audit change in the transaction of what they record. Returns whether the audit did."""
    audited = False
    for entry in table.unsaved:
        if entry.news and (entry.news.by or entry.kind is Kind.PAUSED):
            await audit(store, table.guild, table.id, entry.kind, entry.news)
            audited = True
    if leavers or finished:
        users = [member.id for member in (*leavers, *table.holders)]
        records = await store.people.records(table.guild, table.key, users)
        for leaver in leavers:
            ratings.record_departure(records, leaver)
        if finished:
            ratings.record_finish(records, table.seats, rated=table.rated)
        await store.people.set_records(table.guild, table.key, records)
    return audited
