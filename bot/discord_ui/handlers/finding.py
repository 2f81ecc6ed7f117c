"""`/game find`: a seat at the oldest table that fits, or a list of them."""

from collections.abc import AsyncIterator
from contextlib import suppress

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import opening, seating
from bot.discord_ui.messages.finding import open_tables
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.visibility import visible_channels
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import require_not_barred, require_room
from bot.sessions.model.pace import Pace
from bot.sessions.model.table import Table
from bot.sessions.play import lobby
from bot.sessions.times.reading import changed_pace

_LISTED = 6


async def find(context: Context, game: str | None, seats: int | None, turn_time: str | None) -> Screen:
    await require_not_barred(context.store, context.guild, context.member.id)
    if game is None:
        return await _list(context, seats, turn_time)
    lobby.require_size(game, seats)
    # Across the server, so that those who ask at once find the table that the first of them opens.
    async with context.one_at_a_time(context.guild):
        fitting = [table async for table in _fitting(context, game, seats, turn_time)]
        if mine := next((table for table in fitting if context.member.id in table.people), None):
            return seating.seated(context, mine)
        await require_room(context.store, context.guild, context.member.id, opening=False)
        for table in fitting:
            with suppress(Refused):  # someone has just taken its last seat by its button
                return seating.seated(context, await seating.sit(context, table, lobby.join))
        return await opening.new(context, game, turn_time, seats=seats, thread_if_busy=True)


async def _list(context: Context, seats: int | None, turn_time: str | None) -> Screen:
    tables = [table async for table in _fitting(context, None, seats, turn_time)]
    if not tables:
        return say(tr("There is no open table for you now. `/game find` with a `game` opens one."))
    return open_tables(tables[:_LISTED], context.member.id, more=len(tables) > _LISTED)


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
