import asyncio
from functools import partial

from bot.sessions.model.pace import DAY, OnTimeout, Pace
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Pause, Status
from bot.sessions.play import moderation
from bot.sessions.timing.clocks import tick
from bot.sessions.timing.deadlines import deadline
from bot.sessions.workers.pacing import Pacer
from bot.sessions.workers.scheduler import CannotPost, Scheduler
from tests.sessions.room import MODERATOR


async def test_a_post_that_fails_in_a_channel_that_the_game_has_just_left_does_not_pause_it(room):
    await room.open()
    in_new_channel = asyncio.Future()

    async def post(gate, table, job):
        if table.channel == 1:
            await room.change(lambda table: moderation.move(table, MODERATOR, 2, None))
            raise CannotPost(Pause.FORBIDDEN)
        await finish(JobKind.POST, gate, table, job)
        in_new_channel.set_result(table)

    async def finish(kind, gate, table, job):
        async with gate.change(table.id) as current:
            current.finish(kind, job)

    workers = {JobKind.LOBBY: partial(finish, JobKind.LOBBY), JobKind.POST: post}
    scheduler = Scheduler(room.gate.store.database, lambda: room.now, workers, {}, Pacer())
    await scheduler.start()
    try:
        assert (await asyncio.wait_for(in_new_channel, 5)).status is Status.PLAYING
    finally:
        await scheduler.stop(1)


async def test_a_clock_stands_while_its_table_waits_to_be_told_of_an_outage(room):
    await room.open(pace=Pace(60, OnTimeout.SAFE_MOVE))

    def all_told(table):
        table.jobs, table.posted = {}, table.announced
        for seat in table.seats:
            seat.notice = None

    await room.change(all_told)
    async with room.gate.writing() as store:
        await store.timers.add_outage(room.now + 20, room.now + DAY, notable=True)
    room.now += DAY + 300
    table = await room.change(tick)
    awaited = [table.seats[number] for number in table.to_act]
    assert {(deadline(table, seat.wait) - room.now, seat.notice) for seat in awaited} == {(40, Notice.OUTAGE)}
