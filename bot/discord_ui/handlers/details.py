"""The Details button."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import turns
from bot.discord_ui.messages.details import details_screen, read_origin
from bot.discord_ui.messages.screen import Screen
from bot.sessions.play.turns import require_own


async def details(context: Context, arguments: list[str]) -> Screen:
    table = await context.table()
    if not table.is_live:
        return await turns.play(context)
    origin, page = read_origin(table.id, arguments)
    require_own(table, context.member.id, origin.step)
    return details_screen(table, origin, page)
