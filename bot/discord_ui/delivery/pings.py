"""Telling people what their seats have noted for them, in the channel or by DM."""

from collections.abc import Mapping
from contextlib import suppress

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages import public
from bot.discord_ui.messages.names import link_to, marked, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n import Template, tr
from bot.i18n.formats import lines, listed
from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.model.preferences import Pings
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Table, TableJob
from bot.sessions.store.timers import Timer
from bot.sessions.timing import notices
from bot.sessions.workers.scheduler import CannotPost

_SENTENCES = {
    Notice.TURN: Template("{players}, it is your turn{due}."),
    Notice.SOON: Template("{players}, your time is nearly up{due}."),
    Notice.LATE: Template("{players}, the table is still waiting for you{due}."),
    Notice.NUDGE: Template("{players}, a moderator asks you to take your turn{due}."),
    Notice.OUTAGE: Template(
        "{players}, it is your turn. The bot was down, and that time is given back{due}."
    ),
    Notice.BACK: Template(
        "{players}, welcome back. Your seat is yours again, and Play shows what happened{due}."
    ),
    Notice.SEATED: Template("{players}, the seat is yours, and Play shows where it stands{due}."),
    Notice.IDLE: Template("{players}, this game will soon be shelved{due}."),
    Notice.OVER: Template("{players}, the game is over. Thank you for playing."),
}


def ping_lines(table: Table, told: Mapping[int, Notice]) -> str:
    """A line for each thing to be said, naming all whom it is said to."""
    groups: dict[tuple[Notice, str], list[str]] = {}
    for seat, notice in told.items():
        due = public.with_deadline("", table, seat)
        groups.setdefault((notice, due), []).append(marked(seat, f"<@{table.seats[seat].user}>"))
    return lines(
        *(_SENTENCES[notice](players=listed(people), due=due) for (notice, due), people in groups.items())
    )


def users(table: Table, told: Mapping[int, Notice]) -> list[int]:
    return [table.seats[seat].user or 0 for seat in told]


async def send_notices(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    told = notices.ready(table)
    in_channel = dict(told)
    for number, notice in told.items():
        seat = table.seats[number]
        if notices.by_dm(table, seat):
            screen = say(f"**{title_of(table)}**\n{ping_lines(table, {number: notice})}\n{link_to(table)}")
            if await sender.dm(
                gate, seat.user or 0, table.preferences_of(seat), screen, f"{job.nonce}-{number}"
            ):
                del in_channel[number]
    if in_channel:
        screen = Screen([ping_lines(table, in_channel), *public.buttons(table)])
        await sender.send(table.channel, screen, job.nonce, users(table, in_channel))
    async with gate.change(table.id) as current:
        notices.delivered(current, table, list(told))
        current.finish(JobKind.NOTICE, job)


async def send_digest(sender: Sender, gate: Gate, user: int) -> None:
    """With DMs closed, each waiting table gets a ping instead."""
    preferences, now = await gate.store.people.preferences(user), gate.clock()
    waiting = [
        table for table in await gate.store.tables.of_person(user) if table.seats[table.seat_of(user)].wait
    ]
    if waiting and preferences.pings is Pings.DIGEST:
        games = [f"- {public.with_deadline(title_of(t), t, t.seat_of(user))}: {link_to(t)}" for t in waiting]
        day = f"{int(now // DAY) % 1000}"
        if not await sender.dm(
            gate, user, preferences, say(lines(tr("**Waiting for your move**"), *games)), f"{user}-{day}"
        ):
            for table in waiting:
                screen = Screen(
                    [ping_lines(table, {table.seat_of(user): Notice.TURN}), *public.buttons(table)]
                )
                with suppress(CannotPost):
                    await sender.send(
                        table.channel, screen, f"{table.id}-{table.seat_of(user)}-{day}", [user]
                    )
    async with gate.writing() as store:
        if preferences.pings is Pings.DIGEST:
            await store.timers.postpone(Timer.DIGEST, user, preferences.next_digest(now))
        else:
            await store.timers.drop(Timer.DIGEST, user)
