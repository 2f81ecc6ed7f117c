"""Bringing what a backup holds up to date: erasing again, and telling each table."""

import secrets
from contextlib import suppress
from pathlib import Path

from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play import lobby
from bot.sessions.records.erasure import erase_server, forget
from bot.sessions.store.comparison import Since
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.database import Database
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.changing import changing
from bot.sessions.tournaments.organising import post_afresh


def leap() -> int:
    """Past all that a counter can have reached since the backup, and to another place at each restore."""
    return 1000 + secrets.randbelow(8000)


async def catch_up(path: Path, since: Since, taken: float) -> int:
    """Returns how many tables are open. It is all dated `taken`, so the time since counts as an outage."""
    database = await Database.open(path)
    try:
        gate = Gate(database, lambda: taken, lambda table: None, lambda due: None)
        for guild in since.purged:
            async with gate.writing() as store:
                await store.timers.set(Timer.PURGE, guild, taken)
            await erase_server(gate, guild)
        async with gate.writing() as store:
            await store.lessons.drop_all()  # one that has lapsed since cannot be told from one erased
            for row, news in since.scrubbed.items():
                await store.people.scrub_news([row], lambda _: news)  # noqa: B023  # it is called at once
        for user in since.forgotten:
            await forget(gate, Member(user, str(user)))  # their names are in their seats
        open_ids = await gate.store.tables.open_ids()
        for table_id in sorted({*open_ids, *since.finished}):
            if await gate.store.tables.get(table_id):
                async with gate.change(table_id) as table:
                    _reopen(table, taken, had_finished=table_id in since.finished)
        for number in await gate.store.cups.ids(live=True):
            with suppress(DamagedCup):
                async with gate.writing() as store, changing(store, number) as cup:
                    post_afresh(cup)
        return len(open_ids)
    finally:
        await database.close()


def _reopen(table: Table, taken: float, *, had_finished: bool) -> None:
    if not table.is_live:
        return
    had_finished &= table.status is not Status.LOBBY
    table.rated &= not had_finished  # its export has shown every card to come
    for seat in table.seats:
        seat.prompt += leap()  # a suggestion carries its prompt
        if seat.wait and not seat.wait.forced:
            seat.wait = None  # a new one has a whole turn's time, and a ping
    news = News(number=round(taken), code=Status.FINISHED if had_finished else "")
    if not table.has_channel:
        table.record_news(Kind.RESTORED, news)
        return
    for kind, job in list(table.jobs.items()):
        table.schedule(kind)  # Discord may know its nonce, from a message that is lost
        table.jobs[kind].failures = job.failures
    if table.status is Status.LOBBY:
        table.lobby_message, table.seed = None, lobby.new_seed()  # its game may since have shown the old one
        if table.lobby.card:
            table.lobby.card.shows = ""  # it has been edited since
        table.schedule(JobKind.LOBBY)
    table.post_news(Kind.RESTORED, news)
