"""Telling people what their seats have noted for them, in the channel or by DM."""

from collections.abc import Mapping
from contextlib import suppress

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages import public
from bot.discord_ui.messages.names import link_to, marked, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n.formats import listed
from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.model.preferences import Pings
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Table, TableJob
from bot.sessions.store.timers import Timer
from bot.sessions.timing import notices
from bot.sessions.workers.scheduler import CannotPost

_SENTENCES = {
    Notice.TURN: "it is your turn",
    Notice.SOON: "your time is nearly up",
    Notice.LATE: "the table is still waiting for you",
    Notice.NUDGE: "a moderator asks you to take your turn",
    Notice.OUTAGE: "it is your turn. The bot was down, and that time is given back",
    Notice.BACK: "welcome back. Your seat is yours again, and Play shows what happened",
    Notice.SEATED: "the seat is yours, and Play shows where it stands",
    Notice.IDLE: "this game will soon be shelved",
    Notice.OVER: "the game is over. Thank you for playing",
}


def calls(table: Table, told: Mapping[int, Notice]) -> str:
    """A line for each thing to be said, naming all whom it is said to."""
    lines: dict[str, list[str]] = {}
    for seat, notice in told.items():
        lines.setdefault(_SENTENCES[notice] + public.due(table, seat), []).append(
            marked(seat, f"<@{table.seats[seat].user}>")
        )
    return "\n".join(f"{listed(people)}, {sentence}." for sentence, people in lines.items())


def users(table: Table, told: Mapping[int, Notice]) -> list[int]:
    return [table.seats[seat].user or 0 for seat in told]


async def send_notices(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    told = notices.ready(table)
    in_channel = dict(told)
    for number, notice in told.items():
        seat = table.seats[number]
        if notices.by_dm(table, seat):
            screen = say(f"**{title_of(table)}**\n{calls(table, {number: notice})}\n{link_to(table)}")
            if await sender.dm(
                gate, seat.user or 0, table.preferences_of(seat), screen, f"{job.nonce}-{number}"
            ):
                del in_channel[number]
    if in_channel:
        screen = Screen([calls(table, in_channel), *public.buttons(table)])
        await sender.send(table.channel, screen, job.nonce, users(table, in_channel))
    async with gate.change(table.id) as current:
        notices.delivered(current, table, list(told))
        current.finish(JobKind.NOTICE, job)


async def send_digest(sender: Sender, gate: Gate, user: int) -> None:
    """With DMs closed, each waiting table gets a ping instead."""
    wishes, now = await gate.store.people.preferences(user), gate.clock()
    waiting = [
        table for table in await gate.store.tables.of_person(user) if table.seats[table.seat_of(user)].wait
    ]
    if waiting and wishes.pings is Pings.DIGEST:
        lines = [f"- {title_of(t)}{public.due(t, t.seat_of(user))}: {link_to(t)}" for t in waiting]
        day = f"{int(now // DAY) % 1000}"
        if not await sender.dm(
            gate, user, wishes, say("\n".join(["**Waiting for your move**", *lines])), f"{user}-{day}"
        ):
            for table in waiting:
                screen = Screen([calls(table, {table.seat_of(user): Notice.TURN}), *public.buttons(table)])
                with suppress(CannotPost):
                    await sender.send(
                        table.channel, screen, f"{table.id}-{table.seat_of(user)}-{day}", [user]
                    )
    async with gate.writing() as store:
        if wishes.pings is Pings.DIGEST:
            await store.timers.postpone(Timer.DIGEST, user, wishes.next_digest(now))
        else:
            await store.timers.drop(Timer.DIGEST, user)
