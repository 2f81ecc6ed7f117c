"""A person across their games: the list of them, absence, preferences, and being forgotten."""

from contextlib import suppress

from msgspec.structs import replace

from bot.discord_ui import public
from bot.discord_ui.controls import button, control_id, page_turners, rows
from bot.discord_ui.names import link_to, title_of
from bot.discord_ui.panel import play
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.times import dated
from bot.discord_ui.visit import Visit
from bot.games.language import counted, folded
from bot.games.refusal import Refused
from bot.sessions import absence, typed_times
from bot.sessions.deadlines import deadline
from bot.sessions.forgetting import forget
from bot.sessions.preferences import Pings
from bot.sessions.store.timers import Errand
from bot.sessions.table import Status, Table

_GAMES_PER_PAGE = 8
_PINGS = {
    Pings.CHANNEL: "in the game's channel",
    Pings.DM: "by DM, or in the channel if your DMs are closed",
    Pings.DIGEST: "one DM a day, at 09:00 or when your quiet hours end",
}


async def games(visit: Visit, page_number: int | str = 1) -> Screen:
    user, page = visit.member.id, int(page_number)

    def urgency(table: Table) -> tuple[bool, bool, float]:
        seat = table.seats[table.seat_of(user)]
        return seat.wait is None, table.status is not Status.PLAYING, deadline(table, seat) or float("inf")

    def entry(table: Table) -> str:
        seat = table.seat_of(user)
        if table.seats[seat].wait:
            state = f"👉 **Your turn**{public.due(table, seat)}"
        else:
            state = "In the lobby." if table.status is Status.LOBBY else public.awaited(table)
        return f"**{title_of(table)}** {link_to(table)}\n{state}"

    tables = sorted(await visit.store.tables.of_person(user), key=urgency)
    shown = tables[(page - 1) * _GAMES_PER_PAGE :][:_GAMES_PER_PAGE]
    text = "\n\n".join(map(entry, shown)) or "You are in no game. Open one with `/game new`."
    return say(
        f"### Your games\n{text}", *page_turners(page, page * _GAMES_PER_PAGE < len(tables), "games", "")
    )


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


async def preferences(
    visit: Visit, time_zone: str | None, quiet_hours: str | None, pings: str | None, text: bool | None
) -> Screen:
    user = visit.member.id
    changes: dict[str, object] = {} if text is None else {"text": text}
    changes |= {"time_zone": typed_times.read_time_zone(time_zone)} if time_zone else {}
    changes |= {"quiet": typed_times.read_quiet_hours(quiet_hours)} if quiet_hours else {}
    changes |= {"pings": Pings(pings)} if pings else {}
    wishes = await visit.store.people.preferences(user)
    if changes:
        async with visit.gate.writing(errands=True) as store:
            wishes = replace(await store.people.preferences(user), **changes)
            await store.people.set_preferences(user, wishes)
            if wishes.pings is Pings.DIGEST:
                await store.timers.set_errand(Errand.DIGEST, user, wishes.next_digest(visit.gate.clock()))
        for table in await visit.store.tables.of_person(user):
            async with visit.gate.change(table.id):
                pass  # saving a table works out its timers again
    quiet = f"{wishes.quiet[0]:%H:%M} to {wishes.quiet[1]:%H:%M}" if wishes.quiet else "none"
    return say(
        f"### Your preferences{', saved' * bool(changes)}\n"
        f"- Time zone: `{wishes.time_zone}`\n- Quiet hours: {quiet}\n- Pings: {_PINGS[wishes.pings]}\n"
        f"- Boards: {'in words' if wishes.text else 'as pictures'}\n"
        "-# They hold on every server. Change them with the options of `/preferences`."
    )


async def ask_to_forget(visit: Visit) -> Screen:
    return say(
        "**Forget you, on every server?** Computers take your seats. Your id, name, preferences, records and "
        "ratings are erased, and this cannot be undone. Messages that are already in Discord stay there.",
        *rows([button("Forget me", control_id("forget", ""), style="danger")]),
    )


async def forget_me(visit: Visit) -> Screen:
    await forget(visit.gate, visit.member)
    return say("Done. Tablehost no longer holds your id or your name.")
