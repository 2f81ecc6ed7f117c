"""Looking at a game without playing: one's hand, the board and the log."""

from bot.discord_ui import public
from bot.discord_ui.controls import page_turners
from bot.discord_ui.names import names_at
from bot.discord_ui.screen import Screen
from bot.discord_ui.story import story
from bot.discord_ui.visit import Visit
from bot.games.language import counted
from bot.games.refusal import Refused
from bot.sessions.log import taken_back

_ENTRIES_PER_PAGE = 16
_CHARACTERS_PER_PAGE = 2500


async def hand(visit: Visit) -> Screen:
    table = await visit.table()
    seat = table.seat_of(visit.member.id)
    view = table.view(seat)
    picture = "" if table.wishes_of(table.seats[seat]).text else table.kind.scene(view, None)
    return Screen([picture, "\n".join(table.kind.rules.holdings(view)), *public.buttons(table)])


async def board(visit: Visit, text: bool | None = None) -> Screen:
    if text or (text is None and (await visit.store.people.preferences(visit.member.id)).text):
        return await board_in_words(visit)
    table = await visit.table()
    return Screen([*public.board_parts(table), public.awaited(table)])


async def board_in_words(visit: Visit, page_number: int | str = 1) -> Screen:
    table = await visit.table()
    rules, view, pages = table.kind.rules, table.view(None), [""]
    for line in (*rules.table_in_words(view), *rules.map_in_words(view, names_at(table))):
        if len(pages[-1]) + len(line) > _CHARACTERS_PER_PAGE:
            pages.append("")
        pages[-1] += f"{line}\n"
    page = min(int(page_number), len(pages))
    top = [*public.board_parts(table, picture=False), public.awaited(table)] if page == 1 else []
    turners = page_turners(page, page < len(pages), "words", table.id)
    return Screen([*top, pages[page - 1].strip(), *turners, *public.buttons(table)])


async def log(visit: Visit, page_number: int | str = 1) -> Screen:
    """Page 1 is the latest."""
    table, page = await visit.started_table(), int(page_number)
    pages = max(1, -(-table.entries // _ENTRIES_PER_PAGE))
    if page > pages:
        raise Refused(f"The log has only {counted(pages, 'page')}.")
    end = table.entries - (page - 1) * _ENTRIES_PER_PAGE
    onward = await visit.store.tables.entries(table, end - _ENTRIES_PER_PAGE, table.entries)
    shown = [entry for entry in onward if entry.number <= end]
    lines = story(table, shown, undone=taken_back(onward), numbered=True)
    heading = f"### Log, page {page} of {pages}" if pages > 1 else "### Log"
    turners = page_turners(page, page < pages, "log", table.id, labels=("Later", "Earlier"))
    return Screen(["\n".join([heading, *(lines or ["Nothing has happened yet."])]), *turners])
