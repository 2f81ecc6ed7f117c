"""Erasing much, while other tables go on."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.table import Status
from bot.sessions.records.erasure import erase_server, forget
from bot.sessions.store.database import Database
from bot.sessions.store.timers import Timer
from tests.stocking import played, reseated, save, stocking

NOW, GONE, LIVE, ENDED = 1_800_000_000, 7, 30, 30
PERSON = Member(10**17, "Player 1")


@pytest.fixture
async def gate(tmp_path):
    """Server 7 has many games, all of one person's. Server 1 has one."""
    edition = GAMES["amsterdam"].content.default_edition()
    model = played("amsterdam", edition, 2, lambda table: table.entries > 5, now=NOW)
    async with stocking(path := tmp_path / "tablehost.db", lambda: NOW) as store:
        await save(store, replace(model))
        for number in range(LIVE + ENDED):
            status = Status.PLAYING if number < LIVE else Status.CANCELLED
            await save(store, reseated(model, GONE, 100 + number, PERSON.id, status=status))
            await store.servers.audit(GONE, None, Kind.CONFIGURED, News(by=PERSON))
        await store.timers.set(Timer.PURGE, GONE, NOW)
    database = await Database.open(path)
    yield Gate(database, lambda: NOW, lambda table: None, lambda due: None)
    await database.close()


def ask(gate, query):
    with closing(sqlite3.connect(gate.store.database.path)) as connection:
        return [value for row in connection.execute(query) for value in row]


async def begun(gate):
    """A purge that has erased some games."""
    purge = asyncio.create_task(erase_server(gate, GONE))
    while len(ask(gate, "SELECT id FROM games")) > LIVE + ENDED:
        async with gate.change(1):
            pass
    return purge


async def test_another_table_is_saved_between_the_steps_of_a_purge_which_finishes_if_cut_short(gate):
    purge = await begun(gate)
    purge.cancel()
    with suppress(asyncio.CancelledError):
        await purge
    assert len(ask(gate, "SELECT id FROM games")) > LIVE
    assert await gate.store.timers.is_due(Timer.PURGE, GONE)
    await erase_server(gate, GONE)
    assert ask(gate, "SELECT guild FROM servers UNION SELECT game FROM log UNION SELECT id FROM audit") == [1]
    assert await gate.store.timers.subjects(Timer.PURGE) == []
    assert (await gate.store.tables.get(1)).loads()


async def test_a_purge_stops_when_the_bot_is_let_back_in_and_live_games_go_last(gate):
    purge = await begun(gate)
    async with gate.writing() as store:
        await store.timers.drop(Timer.PURGE, GONE)
    await purge
    tables = await gate.store.tables.of_person(PERSON.id)
    assert [len(await gate.store.tables.whole_log(table)) for table in tables] == [6] * LIVE


async def test_forgetting_during_a_backup_reaches_every_row_and_holds_no_lock_while_it_waits(gate):
    statements = []
    async with gate.store.database.transaction() as writer:
        await writer.set_trace_callback(statements.append)
    with closing(sqlite3.connect(gate.store.database.path, isolation_level=None)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM games").fetchone()
        assert not await forget(gate, PERSON)
    assert [each for each in statements if "checkpoint" in each or "instr" in each] == []
    assert await gate.store.database.flush()
    assert str(PERSON.id).encode() not in gate.store.database.path.read_bytes()


async def test_the_games_that_wait_for_someone_are_counted_however_many_they_have(gate, monkeypatch):
    table = (await gate.store.tables.of_person(PERSON.id))[0]
    user = table.seats[table.to_act[0]].user
    assert await gate.store.tables.count_waiting_for(user, table.id) == LIVE - 1
    monkeypatch.setattr("bot.sessions.store.tables._FEW", 5)
    assert await gate.store.tables.count_waiting_for(user, table.id) == LIVE - 1


async def test_someone_is_forgotten_while_their_server_is_erased(gate):
    await asyncio.gather(forget(gate, PERSON), erase_server(gate, GONE))
    assert ask(gate, "SELECT id FROM games UNION ALL SELECT user FROM players") == [1, 1, 2]


async def test_the_write_ahead_log_starts_afresh_as_tables_are_saved(gate, monkeypatch):
    monkeypatch.setattr("bot.sessions.store.database._ROWS_PER_CHECKPOINT", 10)
    for number in range(200):
        async with gate.change(1) as table:
            table.active += number
    assert gate.store.database.path.with_name("tablehost.db-wal").stat().st_size < 200 * 4096
