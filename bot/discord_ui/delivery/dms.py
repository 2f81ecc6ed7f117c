"""DMs: all that a person's games have to tell them, and their daily digest."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

from msgspec.structs import replace

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages.pings import Told, dm_screen
from bot.discord_ui.messages.screen import Screen, drawn
from bot.i18n import speaking
from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.model.preferences import Pings
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Pause, Table
from bot.sessions.store.timers import Timer
from bot.sessions.timing import notices
from bot.sessions.timing.clocks import has_timer_due, tick
from bot.sessions.timing.deadlines import urgency, waits_for
from bot.sessions.workers.scheduler import CannotPost, Unreachable

log = logging.getLogger(__name__)

_DIGEST_PATIENCE = HOUR / 2  # after that, the channel is better than silence


async def send_digest(sender: Sender, gate: Gate, user: int) -> None:
    """If it cannot be sent, each waiting table tells them itself."""
    preferences, now = await gate.store.people.preferences(user), gate.clock()
    waiting = [table for table in await gate.store.tables.of_person(user) if waits_for(table, user)]
    if waiting and preferences.pings_at(now) is Pings.DIGEST:
        games, day = [(table, Notice.TURN) for table in waiting], int(now // DAY) % 1000
        try:
            sent = await _send_dm(sender, gate, user, games, f"{user}-{day}")
        except Unreachable:
            if now < preferences.next_digest(now - DAY) + _DIGEST_PATIENCE:
                raise
            sent = False
        for table in () if sent else waiting:
            async with gate.change(table.id) as current:
                if waits_for(current, user):
                    current.seats[current.seat_of(user)].notice = Notice.MISSED_DIGEST
    async with gate.writing() as store:
        if preferences.pings is Pings.DIGEST:
            await store.timers.postpone(Timer.DIGEST, user, preferences.next_digest(now))
        else:
            await store.timers.drop(Timer.DIGEST, user)


async def send_all_due(sender: Sender, gate: Gate, user: int, table_id: int) -> bool:
    """One DM for this table and every other that has something to tell them. Returns if they take DMs."""
    async with sender.dm_locks.setdefault(user, asyncio.Lock()):
        if (await gate.store.people.preferences(user)).pings_at(gate.clock()) is Pings.CHANNEL:
            return False
        games = [
            (table, notice)
            for table in await _tables_of(gate, user, table_id)
            if user in table.people and (notice := notices.ready(table).get(table.seat_of(user)))
        ]
        if not games:  # another table's DM has told them
            return True
        jobs = [(table.id, job.nonce) for table, _ in games if (job := table.jobs.get(JobKind.NOTICE))]
        nonce = sha256(repr((user, sorted(jobs))).encode()).hexdigest()[:20]
        if not await _send_dm(sender, gate, user, games, nonce):
            return False
        for table, _ in games:
            async with gate.change(table.id) as current:
                notices.delivered(current, table, [table.seat_of(user)])
        return True


async def _tables_of(gate: Gate, user: int, table_id: int) -> list[Table]:
    """With their clocks up to the moment, since reminders that fall due together are noted one by one."""
    tables = {table.id: table for table in await gate.store.tables.live_or_due(user)}
    for each in list(tables.values()):
        if gate.outages.online and has_timer_due(each):
            async with gate.change(each.id) as table:
                tick(table)
            tables[table.id] = table
    return [table for table in tables.values() if table.id == table_id or not table.failing]


async def _send_dm(
    sender: Sender, gate: Gate, user: int, games: Sequence[tuple[Table, Notice]], nonce: str
) -> bool:
    """Returns if they take DMs."""
    told = []
    for table, notice in sorted(games, key=lambda game: urgency(game[0], user)):
        seat = table.seat_of(user)
        since = await gate.store.tables.entries(table, table.seats[seat].recap_from, table.entries)
        told.append(Told(table, seat, notice, since))
    return await send_dm(sender, gate, user, partial(dm_screen, user, told), nonce)


async def send_dm(sender: Sender, gate: Gate, user: int, screen: Callable[[], Screen], nonce: str) -> bool:
    """The screen is made here, in their language. Returns if they take DMs."""
    known = await gate.store.people.preferences(user)
    try:
        channel, closed = known.dm_channel or await sender.open_dm(user), None
        with speaking(known.language or known.locale):
            await sender.announce(channel, await drawn(gate, screen()), nonce)
    except CannotPost as error:
        if error.why is Pause.REJECTED:  # this message's fault, and not theirs
            log.warning("A DM was rejected: %s", error)
            return False
        channel, closed = 0, gate.clock()
    if replace(known, dm_channel=channel or None, dms_closed=closed) != known:
        async with gate.writing() as store:
            if (current := await store.people.preferences(user)).pings is not Pings.CHANNEL:  # or forgotten
                learnt = replace(current, dm_channel=channel or None, dms_closed=closed)
                await store.people.set_preferences(user, learnt)
    return closed is None
