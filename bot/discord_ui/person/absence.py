"""`/away`, and coming back."""

import asyncio
from collections import Counter

from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.panel import play
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.times import dated
from bot.discord_ui.visit import Visit
from bot.games.language import counted, folded
from bot.games.refusal import Refused
from bot.sessions import absence, typed_times
from bot.sessions.table import Status, Table


async def away(visit: Visit, until: str) -> Screen:
    if folded(until) in ("back", "imback", "iamback", "now", "off"):
        return await _come_back(visit)
    wishes = await visit.store.people.preferences(visit.member.id)
    moment = await asyncio.to_thread(typed_times.read_return, until, visit.gate.clock(), wishes.time_zone)
    outcomes: Counter[str] = Counter()
    for each in await visit.store.tables.of_person(visit.member.id):
        async with visit.gate.change(each.id) as table:
            if seated := table.is_live and visit.member.id in table.people:  # it may have moved on
                absence.go_away(table, visit.member, moment)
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


async def back(visit: Visit) -> Screen:
    welcome = await _come_back(visit)
    return welcome if visit.named_table is None else await play(visit)


async def _come_back(visit: Visit) -> Screen:
    user = visit.member.id
    tables = [
        table for table in await visit.store.tables.of_person(user) if table.seats[table.seat_of(user)].away
    ]
    for each in tables:
        async with visit.gate.change(each.id) as table:
            absence.come_back(table, table.seats[table.seat_of(user)], unasked=False)
    return say(
        "Welcome back. `/games` lists your games, and `/play` shows what happened."
        if tables
        else "You are not away."
    )
