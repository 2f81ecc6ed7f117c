"""Opening the panel, picking from it, and undoing."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages import public
from bot.discord_ui.messages.lobby import lobby_screen
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.names import names_at
from bot.discord_ui.messages.panel import panel_screen
from bot.discord_ui.messages.screen import Screen
from bot.discord_ui.permissions import lacking_here
from bot.games.menus import Menu
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.log import Entry
from bot.sessions.model.table import Damaged, Status, Table
from bot.sessions.play.status import require_live
from bot.sessions.play.turns import Step, require_own, take_step
from bot.sessions.play.undo import undo


async def play(context: Context, notice: str = "") -> Screen:
    table = await context.table()
    if table.status is Status.LOBBY:
        return lobby_screen(table)
    if table.status is Status.FINISHED:
        return Screen([*public.board_parts(table), notice, *public.buttons(table)])
    require_live(table)
    seat = table.seat_of(context.member.id)
    return panel_screen(
        table, seat, lines(notice, lacking_here(context.interaction)), await _since(context, table, seat)
    )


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
    outcome, lacking = await take_step(context.gate, table, step), lacking_here(context.interaction)
    if isinstance(outcome, Menu):
        recap = [] if step.picks else await _since(context, table, step.seat)
        return panel_screen(
            table, step.seat, lines(lacking), recap, (outcome, Place("pick", table.id, step, page))
        )
    context.services.throttle.refill(context.member.id)
    table, events = outcome
    done = table.game.text.describe(table.view(None), events, names_at(table, you=step.seat))
    return panel_screen(table, step.seat, lines(*done, lacking), None)


async def take_back(context: Context) -> Screen:
    seen = await context.table()
    await context.acknowledge()  # one that Discord has shown as failed will be sent again
    table = await undo(context.gate, seen, context.member)
    return panel_screen(table, table.seat_of(context.member.id), tr("↩️ Your move is taken back."), None)


async def _since(context: Context, table: Table, seat: int) -> list[Entry]:
    return await context.store.tables.entries(table, table.seats[seat].recap_from, table.entries)
