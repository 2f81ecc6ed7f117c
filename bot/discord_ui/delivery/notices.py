"""The job that tells people what their seats have noted for them, in the channel or by DM."""

from functools import partial

from bot.discord_ui.delivery.dms import send_all_due, send_dm
from bot.discord_ui.delivery.pings import ping
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages.pings import lost_seat_screen
from bot.discord_ui.shown_turns import ShownTurns
from bot.sessions.gate import Gate
from bot.sessions.model.pace import HOUR
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Table, TableJob
from bot.sessions.timing import notices

DM_TRIES = 3  # after that, the channel is better than silence


async def send_notices(sender: Sender, shown: ShownTurns, gate: Gate, table: Table, job: TableJob) -> None:
    in_channel, done = {}, []
    for number, notice in notices.ready(table).items():
        seat = table.seats[number]
        by_dm = notices.by_dm(table, seat) and job.failures < DM_TRIES
        fresh = notice is Notice.TURN and seat.wait and table.now < seat.wait.since + HOUR
        if by_dm and fresh and await shown.has_shown(table, number):
            done.append(number)
        elif by_dm and seat.leaver:  # the game is no longer among theirs
            screen = partial(lost_seat_screen, table, number, notice)
            if await send_dm(sender, gate, seat.leaver, screen, f"{job.nonce}-{number}"):
                done.append(number)
            else:
                in_channel[number] = notice
        elif not (by_dm and await send_all_due(sender, gate, seat.user or 0, table.id)):
            in_channel[number] = notice
    if in_channel:
        await ping(sender, table, in_channel, job.nonce)
    async with gate.change(table.id) as current:
        notices.delivered(current, table, [*in_channel, *done])
        current.finish(JobKind.NOTICE, job)
