"""`/away`, and coming back."""

from contextlib import suppress

from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.panel import play
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.times import dated
from bot.discord_ui.visit import Visit
from bot.games.language import counted, folded
from bot.games.refusal import Refused
from bot.sessions import absence, typed_times
from bot.sessions.table import Status


async def away(visit: Visit, until: str) -> Screen:
    if folded(until) in ("back", "now", "off"):
        return await _come_back(visit)
    wishes = await visit.store.people.preferences(visit.member.id)
    moment = typed_times.read_return(until, visit.gate.clock(), wishes.time_zone)
    tables = [
        t
        for t in await visit.store.tables.of_person(visit.member.id)
        if t.status in (Status.PLAYING, Status.PAUSED)
    ]
    if not tables:
        raise Refused("You are in no running game, so there is nothing to hand over.")
    for each in tables:
        with suppress(Refused):  # the seat changed hands meanwhile
            async with visit.gate.change(each.id) as table:
                absence.go_away(table, visit.member, moment)
    sentence = (
        f"You are away until {dated(moment)}. A computer plays for you in {counted(len(tables), 'game')}."
    )
    return say(sentence, *rows([button("I am back", control_id("back", ""))]))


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
