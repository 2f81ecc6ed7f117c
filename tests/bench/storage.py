"""The longest that a bystander's table waits while a large server is searched, and then erased."""

import asyncio
import sqlite3
import time
from contextlib import closing

from bot.catalog import GAMES
from bot.sessions.gate import Gate
from bot.sessions.model.log import Member
from bot.sessions.records.erasure import erase_server, forget
from bot.sessions.store.database import Database
from bot.sessions.store.timers import Timer
from tests.stocking import played, reseated, save, stocking

LARGE, REGULAR, RARE = 7, 10**17, 2 * 10**17


async def stock(path, games):
    edition = GAMES["amsterdam"].content.default_edition()
    over = played("amsterdam", edition, 2)
    async with stocking(path) as store:
        await save(store, played("amsterdam", edition, 2, lambda table: table.entries > 5))
        await save(store, reseated(over, LARGE, 2, RARE))
        await save(store, reseated(over, LARGE, 2, REGULAR))
        await store.timers.set(Timer.PURGE, LARGE, 0)
    with closing(sqlite3.connect(path)) as connection, connection:
        columns = ", ".join(
            row[1] for row in connection.execute("PRAGMA table_info(games)") if row[1] != "id"
        )
        copy = f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE id = 3"
        connection.executemany(copy, [()] * (games - 2))
        each = "FROM games CROSS JOIN {0} ON {0}.game = 3 WHERE id > 3"
        connection.execute(f"INSERT INTO players SELECT id, user, 0 {each.format('players')}")
        news = """CASE WHEN number % 10 = 0 THEN '{"who":[5,"Somebody"]}' END"""
        entries = f"SELECT id, number, at, kind, turn, seat, action, events, {news} {each.format('log')}"
        connection.execute(f"INSERT INTO log {entries}")


async def beside(gate, name, work):
    task, began, writes, reads, held = asyncio.ensure_future(work), time.perf_counter(), [], [], []

    async def measure(waits, step):
        while not waits or not task.done():
            start = time.perf_counter()
            await step()
            waits.append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(0.005)

    async def write():
        async with gate.change(1) as table:
            table.mark_active()

    async def read():
        await gate.store.tables.get(1)

    await asyncio.gather(
        task, measure(writes, write), measure(reads, read), measure(held, lambda: asyncio.sleep(0))
    )
    figures = sorted(writes)[len(writes) * 99 // 100], max(writes), max(reads), max(held)
    return (
        f"| {name} | {time.perf_counter() - began:.1f} s | "
        + " | ".join(f"{ms:.0f}" for ms in figures)
        + " |"
    )


async def storage(folder, games=20_000):
    await stock(path := folder / "tablehost.db", games)
    database = await Database.open(path)
    gate = Gate(database, time.time, lambda table: None, lambda due: None)
    tables = gate.store.tables
    yield f"| Beside {games:,} games | Takes | Write p99, ms | Longest write | Longest read | Loop held |"
    yield "| --- | --- | --- | --- | --- | --- |"
    yield await beside(gate, "Nothing", asyncio.sleep(2))
    yield await beside(gate, "History, of none that can be seen", tables.finished(LARGE, 9, [9], 9))
    yield await beside(gate, "A channel's last game", tables.finished_in(2))
    yield await beside(gate, "The games for a DM", tables.live_or_due(REGULAR))
    yield await beside(gate, "The games for `/mod void`", tables.rated_seats(LARGE, "amsterdam"))
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM games").fetchone()
        yield await beside(gate, "`/forget-me` during a backup", forget(gate, Member(RARE, "Player 1")))
    yield await beside(gate, "`/forget-me` in all of them", forget(gate, Member(REGULAR, "Player 1")))
    yield await beside(gate, "Erasing the server", erase_server(gate, LARGE))
    await database.close()
