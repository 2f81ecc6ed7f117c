"""Opening the panel, picking from it, and undoing."""

import asyncio

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import learning
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.lobby import lobby_screen
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.names import link_to, names_at
from bot.discord_ui.messages.panel import dms_closed_note, next_game_button, panel_screen
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.sharing import share_button
from bot.discord_ui.permissions import lacking_here
from bot.games.menus import Menu
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.log import Entry
from bot.sessions.model.table import Damaged, Status, Table
from bot.sessions.play.status import require_live
from bot.sessions.play.turns import Step, require_own, take_step, waits_for_computers
from bot.sessions.play.undo import undo

_SHOW_WAITING_AFTER, _LONGEST_WAIT = 1, 20  # seconds, for computers


async def play(context: Context, notice: str = "") -> Screen:
    return await open_game(context, await context.table(), notice)


async def open_game(context: Context, table: Table, notice: str = "") -> Screen:
    if table.is_lesson:
        return await learning.play(context, notice)
    if table.status is Status.LOBBY:
        if table.channel != context.channel:
            return say(tr("That game is still in its lobby: {link}", link=link_to(table)))
        return lobby_screen(table, await context.store.people.habits(table.guild, table.people))
    if table.status is Status.FINISHED:
        picture = not (await context.store.people.preferences(context.member.id)).text
        controls = rows([*public.offered(table), *share_button(context.guild, table.id, "result", "")])
        controls += rows(next_game_button(table, await _count_waiting(context, table)))
        return Screen([*public.board_parts(table, picture=picture), notice, *controls])
    require_live(table)
    seat = table.seat_of(context.member.id)
    closed = dms_closed_note(table.preferences_of(table.seats[seat]), table.now)
    return await _panel(context, table, seat, lines(closed, notice), await _since(context, table, seat))


async def pick(context: Context, step: Step, page: int) -> Screen:
    require_own(table := await context.table(), context.member.id, step)
    try:
        return await advance(context, table, step, page)
    except Damaged:
        raise
    except Refused as refusal:
        return await play(context, f"⚠️ {refusal}")


async def advance(context: Context, table: Table, step: Step, page: int = 0) -> Screen:
    """Follow picks, tapped or typed."""
    if table.is_lesson:
        return await learning.advance(context, step, page)
    outcome, seat = await take_step(context.gate, table, step), step.seat
    if isinstance(outcome, Menu):
        recap = [] if step.picks else await _since(context, table, seat)
        opened = outcome, Place("pick", table.id, step, page)
        return panel_screen(table, seat, _lacking(context, table), recap, opened)
    context.services.throttle.refill(context.member.id)
    table, events = outcome
    done = lines(*table.game.text.describe(table.view(None), events, names_at(table, you=seat)))
    answer = context.services.shown_turns.expect(table, seat, context.answered)
    if waits_for_computers(table, seat):
        table, screen = await _after_computers(context, table, seat, done)
    else:
        screen = await _panel(context, table, seat, done, None)
    answer.prompt = table.seats[seat].prompt if seat in table.to_act else None
    return screen


async def _after_computers(context: Context, table: Table, seat: int, done: str) -> tuple[Table, Screen]:
    """The panel once they have moved. If they are slow, the move is confirmed meanwhile."""
    with context.gate.watching(table.id, lambda table: not waits_for_computers(table, seat)) as watched:
        await asyncio.wait([watched], timeout=_SHOW_WAITING_AFTER)
        if not watched.done():
            await context.show(await _panel(context, table, seat, done, None))
            await asyncio.wait([watched], timeout=_LONGEST_WAIT)
    later = await context.store.tables.get(table.id)
    if later is None or later.seats[seat].user != context.member.id:  # a moderator has given the seat away
        return table, say(done)
    since = await context.store.tables.entries(later, table.entries, later.entries)
    return later, await _panel(context, later, seat, "", since, done)


async def take_back(context: Context) -> Screen:
    seen = await context.table()
    await context.acknowledge()  # one that Discord has shown as failed will be sent again
    table = await undo(context.gate, seen, context.member)
    return await _panel(
        context, table, table.seat_of(context.member.id), tr("↩️ Your move is taken back."), None
    )


async def _panel(
    context: Context, table: Table, seat: int, notice: str, recap: list[Entry] | None, done: str = ""
) -> Screen:
    waiting = await _count_waiting(context, table) if done or seat not in table.to_act else 0
    return panel_screen(
        table, seat, lines(notice, _lacking(context, table)), recap, done=done, waiting=waiting
    )


def _lacking(context: Context, table: Table) -> str:
    return (table.channel == context.channel and lacking_here(context.interaction)) or ""


async def _count_waiting(context: Context, besides: Table) -> int:
    return await context.store.tables.count_waiting_for(context.member.id, besides.id)


async def _since(context: Context, table: Table, seat: int) -> list[Entry]:
    return await context.store.tables.entries(table, table.seats[seat].recap_from, table.entries)
