"""The one way in which anything changes: read, change and write in a single transaction."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.sessions.model.table import JobKind, Pause, Status, Table
from bot.sessions.play.pestering import limit_opening
from bot.sessions.play.status import pause
from bot.sessions.records.newcomers import note_newcomers
from bot.sessions.records.results import audit_news, record_results
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from bot.sessions.store.queries import Clock
from bot.sessions.store.tables import players_of
from bot.sessions.timing.clocks import reschedule
from bot.sessions.timing.outages import Outages
from bot.sessions.tournaments.changing import bearing, report

log = logging.getLogger(__name__)

_TRY_AGAIN = 10  # seconds, to find out when the database can be written again


class ChannelBusy(Refused):
    def __init__(self) -> None:
        super().__init__(tr("That channel already has an open game."))


class GameGone(Refused):
    def __init__(self) -> None:
        super().__init__(tr("That game no longer exists."))


class Gate:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        committed: Callable[[Table], None],
        wake: Callable[[float], None],
    ) -> None:
        """`committed` hears of each table saved, and `wake` of when a new timer is due."""
        self.clock, self._committed, self.wake = clock, committed, wake
        self._watchers: dict[int, list[Callable[[Table], None]]] = {}
        self.store = Store(database, database.reader, clock)
        self.outages = Outages(database, clock)
        self.can_save = True  # as far as the latest attempt shows

    async def add(self, table: Table) -> None:
        async with self._transaction() as store:
            await require_room(store, table.guild, table.host, opening=True)
            await limit_opening(store, table)
            await note_newcomers(store, table, table.people)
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
                raise GameGone
            players, was_live = players_of(table), table.is_live
            seated = [seat.member for seat in table.seats if seat.user and table.snapshot and was_live]
            bore = bearing(table)
            yield table
            for user in table.people if table.is_live else ():
                if not players.get(user):  # however they came by the seat
                    await require_room(store, table.guild, user, opening=False)
                    await note_newcomers(store, table, [user])
            if table.pause_is_new and table.pause is Pause.DAMAGED:
                pause(table, Pause.DAMAGED)
            if table.damage and table.status is Status.LOBBY:  # it cannot be shown
                table.jobs.pop(JobKind.LOBBY, None)
            reschedule(table)
            leavers = [member for member in seated if member.id not in table.people]
            await record_results(store, table, leavers, finished=was_live and table.status is Status.FINISHED)
            audited = await audit_news(store, table)
            await store.tables.update(table)
            if players_of(table) != players:
                await store.tables.index_players(table)
            if reported := table.tournament and (leavers or bearing(table) != bore):
                await report(store, table, leavers)
            if also:
                await also(store)
        self._committed(table)
        for watcher in self._watchers.get(table_id, ()):
            watcher(table)
        if audited or reported:
            self.wake(self.clock())

    @contextmanager
    def watching(self, table_id: int, wanted: Callable[[Table], bool]) -> Iterator[asyncio.Future[Table]]:
        """The table as it is when it is first saved in the wanted condition."""
        found: asyncio.Future[Table] = asyncio.get_running_loop().create_future()

        def watcher(table: Table) -> None:
            if not found.done() and wanted(table):
                found.set_result(table)

        self._watchers.setdefault(table_id, []).append(watcher)
        try:
            yield found
        finally:
            self._watchers[table_id].remove(watcher)
            if not self._watchers[table_id]:
                del self._watchers[table_id]

    @asynccontextmanager
    async def writing(self, *, timers: bool = False) -> AsyncIterator[Store]:
        """For what belongs to no table."""
        async with self._transaction() as store:
            yield store
        if timers:
            self.wake(self.clock())

    async def note_outages(self, *, always: bool = False) -> None:
        """Cheap to call often, and called before any clock is read or written."""
        if always or self.outages.beat_is_due:
            with self._failures_refused():
                if await self.outages.beat():
                    self.wake(self.clock())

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
            self.can_save = True
        except sqlite3.IntegrityError as error:
            if "games.channel" not in str(error):
                raise
            raise ChannelBusy from error
        except sqlite3.OperationalError as error:
            log.error("The database cannot be written: %s", error)
            self.can_save = False
            self.outages.interrupt()
            self.wake(self.clock() + _TRY_AGAIN)
            raise Refused(
                tr("That could not be saved, so it was not done. Please try again shortly.")
            ) from error


async def require_not_barred(store: Store, guild: int, user: int) -> None:
    if await store.bars.has(guild, user):
        raise Refused(tr("A moderator has barred {member} from this server's tables.", member=f"<@{user}>"))


async def require_room(store: Store, guild: int, user: int, *, opening: bool) -> None:
    """Every way to a seat passes here."""
    await require_not_barred(store, guild, user)
    settings = await store.servers.settings(guild)
    here, theirs = await store.tables.open_counts(guild, user)
    if opening and here >= settings.games_per_server:
        raise Refused(
            ntr(
                "This server allows {count} open game at once, and has one.",
                "This server allows {count} open games at once, and has that many.",
                settings.games_per_server,
            )
        )
    if theirs >= settings.games_per_member:
        raise Refused(
            ntr(
                "This server allows each member {count} open game. `/games` lists yours.",
                "This server allows each member {count} open games. `/games` lists yours.",
                settings.games_per_member,
            )
        )
