"""Looking at a game without playing: one's hand, the board and the log."""

from bot.discord_ui import public
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.screen import Screen
from bot.discord_ui.story import story
from bot.discord_ui.visit import Visit
from bot.games.language import counted
from bot.games.refusal import Refused

_TURNS_PER_PAGE = 10


async def hand(visit: Visit) -> Screen:
    table = await visit.table()
    view = table.view(table.seat_of(visit.member.id))
    holdings = "\n".join(table.kind.rules.holdings(view))
    return Screen([table.kind.scene(view, None), holdings, *public.play_row(table)])


async def board(visit: Visit) -> Screen:
    table = await visit.table()
    return Screen([*public.board_parts(table), public.awaited(table)])


async def log(visit: Visit, page_number: int | str = 1) -> Screen:
    """Page 1 is the latest."""
    table, page = await visit.table(), int(page_number)
    pages = table.turn // _TURNS_PER_PAGE + 1
    if page > pages:
        raise Refused(f"The log has only {counted(pages, 'page')}.")
    end = table.turn + 1 - (page - 1) * _TURNS_PER_PAGE
    lines = story(table, await visit.gate.store.entries_of_turns(table, range(end - _TURNS_PER_PAGE, end)))
    turns = [
        button(label, control_id("log", table.id, to))
        for label, to in (("Earlier", page + 1), ("Later", page - 1))
        if 1 <= to <= pages
    ]
    heading = f"### Log, page {page} of {pages}" if pages > 1 else "### Log"
    return Screen(["\n".join([heading, *(lines or ["Nothing has happened yet."])]), *rows(turns)])
