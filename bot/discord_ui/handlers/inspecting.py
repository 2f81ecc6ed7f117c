"""Looking at a game without playing: one's hand, the board and the log."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import button, control_id, page_turners, rows
from bot.discord_ui.messages.log import log_lines
from bot.discord_ui.messages.names import names_at
from bot.discord_ui.messages.pages import in_pages
from bot.discord_ui.messages.screen import Screen
from bot.games.interface import Section
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.pictures.drafts import WHOLE
from bot.sessions.model.log import taken_back
from bot.sessions.workers.painter import Picture

_ENTRIES_PER_PAGE = 16


async def hand(context: Context) -> Screen:
    table = await context.table()
    seat = table.seat_of(context.member.id)
    view = table.view(seat)
    picture = "" if table.preferences_of(table.seats[seat]).text else Picture(table, seat)
    return Screen([picture, "\n".join(table.game.text.holdings(view)), *public.buttons(table)])


async def whole_map(context: Context) -> Screen:
    """What a player's close-up is a part of."""
    table = await context.started_table()
    picture = Picture(table, table.seat_of(context.member.id), WHOLE)
    back = button(tr("Back to the game"), control_id("play", table.id), style="primary")
    return Screen([picture, "-# " + tr("Tap the picture to zoom in."), *rows([back])])


async def board(context: Context, text: bool | None = None) -> Screen:
    if text or (text is None and (await context.store.people.preferences(context.member.id)).text):
        return await board_in_words(context)
    table = await context.table()
    return Screen([*public.board_parts(table), public.awaited(table)])


async def board_in_words(context: Context, page: int = 1) -> Screen:
    table = await context.table()
    text, view = table.game.text, table.view(None)
    pages = in_pages([Section("", [*text.table_in_words(view), *text.map_in_words(view, names_at(table))])])
    page = min(page, len(pages))
    top = [*public.board_parts(table, picture=False), public.awaited(table)] if page == 1 else []
    turners = page_turners(page, page < len(pages), "words", table.id)
    return Screen([*top, "\n".join(pages[page - 1][0].items), *turners, *public.buttons(table)])


async def log(context: Context, page: int = 1) -> Screen:
    """Page 1 is the latest."""
    table = await context.started_table()
    pages = max(1, -(-table.entries // _ENTRIES_PER_PAGE))
    if page > pages:
        raise Refused(ntr("The log has only {count} page.", "The log has only {count} pages.", pages))
    end = table.entries - (page - 1) * _ENTRIES_PER_PAGE
    onward = await context.store.tables.entries(table, end - _ENTRIES_PER_PAGE, table.entries)
    shown = [entry for entry in onward if entry.number <= end]
    lines = log_lines(table, shown, undone=taken_back(onward), numbered=True)
    heading = "### " + (tr("Log, page {page} of {pages}", page=page, pages=pages) if pages > 1 else tr("Log"))
    turners = page_turners(page, page < pages, "log", table.id, by_time=True)
    return Screen(["\n".join([heading, *(lines or [tr("Nothing has happened yet.")])]), *turners])
