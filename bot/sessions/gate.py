"""The one way in which a table changes: read, change and write it in a single transaction."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.games.refusal import Refused
from bot.sessions.database import Database
from bot.sessions.store import Clock, Store
from bot.sessions.table import Table

log = logging.getLogger(__name__)


class ChannelBusy(Refused):
    def __init__(self) -> None:
        super().__init__("This channel already has an open game.")


class Gate:
    def __init__(self, database: Database, clock: Clock, committed: Callable[[Table], None]) -> None:
        self._database, self._committed = database, committed
        self.clock = clock
        self.store = Store(database.reader, clock)

    async def add(self, table: Table) -> None:
        async with self._writing() as store:
            if (sitting := await store.table_in(table.channel)) and sitting.is_open:
                raise ChannelBusy
            await store.insert(table)
        self._committed(table)

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Table]:
        """The table as it is now, on disk when the block ends. All tables wait on it: never await inside."""
        async with self._writing() as store:
            if (table := await store.table(table_id)) is None:
                raise Refused("That game no longer exists.")
            yield table
            await store.update(table)
        self._committed(table)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[Store]:
        try:
            async with self._database.transaction() as connection:
                yield Store(connection, self.clock)
        except sqlite3.OperationalError as error:
            log.error("The database cannot be written: %s", error)
            raise Refused("That could not be saved, so it was not done. Please try again shortly.") from error
