"""`/away`, and coming back."""

import asyncio
from collections import Counter

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import play
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import dated
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n.formats import counted
from bot.sessions.model.table import Status, Table
from bot.sessions.play import absence
from bot.sessions.times import reading


async def away(context: Context, until: str) -> Screen:
    if folded(until) in ("back", "imback", "iamback", "now", "off"):
        return await _come_back(context)
    wishes = await context.store.people.preferences(context.member.id)
    moment = await asyncio.to_thread(reading.read_return, until, context.gate.clock(), wishes.time_zone)
    outcomes: Counter[str] = Counter()
    for each in await context.store.tables.of_person(context.member.id):
        async with context.gate.change(each.id) as table:
            if seated := table.is_live and context.member.id in table.people:  # it may have moved on
                absence.go_away(table, context.member, moment)
        if seated:
            outcomes[_outcome(table)] += 1
    if not outcomes:
        raise Refused("You are in no game, so there is nothing to hand over.")
    lines = [sentence.format(games=counted(count, "game")) for sentence, count in outcomes.items()]
    return say(
        "\n".join([f"You are away until {dated(moment)}.", *lines]),
        *rows([button("I am back", control_id("back", ""))]),
    )


def _outcome(table: Table) -> str:
    if table.status is not Status.PLAYING:
        return "In {games} not running now, a computer takes over if others play before then."
    if table.attended:
        return "A computer plays for you in {games}, and its moves count as yours."
    return "Nobody else is there to play in {games}, so play waits."


async def back(context: Context) -> Screen:
    welcome = await _come_back(context)
    return welcome if context.named_table is None else await play(context)


async def _come_back(context: Context) -> Screen:
    user = context.member.id
    tables = [
        table for table in await context.store.tables.of_person(user) if table.seats[table.seat_of(user)].away
    ]
    for each in tables:
        async with context.gate.change(each.id) as table:
            absence.come_back(table, table.seats[table.seat_of(user)], unasked=False)
    return say(
        "Welcome back. `/games` lists your games, and `/play` shows what happened."
        if tables
        else "You are not away."
    )
