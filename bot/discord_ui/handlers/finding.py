"""`/game find`: a seat at the oldest table that fits, or a list of them."""

from collections.abc import AsyncIterator
from contextlib import suppress
from math import ceil

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import opening, seating
from bot.discord_ui.messages.controls import page_turners
from bot.discord_ui.messages.finding import open_tables, seated
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.visibility import visible_channels
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import require_not_barred, require_room
from bot.sessions.model.pace import Pace
from bot.sessions.model.table import Table
from bot.sessions.play import lobby
from bot.sessions.times.reading import changed_pace

_PER_PAGE = 6


async def find(context: Context, game: str | None, seats: int | None, turn_time: str | None) -> Screen:
    if game is None:
        return await list_tables(context, seats, turn_time, 1)
    lobby.require_size(game, seats)
    # Across the server, so that those who ask at once find the table that the first of them opens.
    async with context.one_at_a_time(context.guild):
        async for table in _fitting(context, game, seats, turn_time):
            if table.lobby.private:  # no stranger will fill it, and a guest may have declined it
                continue
            if context.member.id in table.people:
                return seated(table)
            await require_room(context.store, context.guild, context.member.id, opening=False)
            with suppress(Refused):  # someone has just taken its last seat by its button
                return seated(await seating.sit(context, table, lobby.join))
        return await opening.new(context, game, turn_time, seats=seats, for_strangers=True)


async def turn_page(context: Context, seats: str, turn_time: str, page: str) -> Screen:
    return await list_tables(context, int(seats) if seats else None, turn_time or None, int(page))


async def list_tables(context: Context, seats: int | None, turn_time: str | None, page: int) -> Screen:
    await require_not_barred(context.store, context.guild, context.member.id)
    tables = [table async for table in _fitting(context, None, seats, turn_time)]
    if not tables:
        return say(tr("There is no open table for you now. `/game find` with a `game` opens one."))
    pages = ceil(len(tables) / _PER_PAGE)
    page = min(page, pages)  # some may have started since
    length = "" if turn_time is None else opening.as_typed(tables[0].pace.turn_time)
    turners = page_turners(page, page < pages, "find", "", seats or "", length)
    return open_tables(tables[(page - 1) * _PER_PAGE :][:_PER_PAGE], context.member.id, turners)


async def _fitting(
    context: Context, game: str | None, seats: int | None, turn_time: str | None
) -> AsyncIterator[Table]:
    """The lobbies that the member can see, and has or may take a seat in."""
    seconds, user = changed_pace(Pace(), turn_time, None).turn_time, context.member.id
    channels = visible_channels(context.interaction)
    async for table in context.store.tables.lobbies(context.guild, channels, game):
        if (
            not table.damage
            and seats in (None, table.lobby.size)
            and (turn_time is None or seconds == table.pace.turn_time)
            and (user in table.people or not lobby.why_not(table, user))
        ):
            yield table
