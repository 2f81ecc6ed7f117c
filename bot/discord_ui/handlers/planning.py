"""Composing a plan, with the same menus as a move."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import turns
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.panel import plan_menu_screen, plan_screen
from bot.discord_ui.messages.screen import Screen, say
from bot.games.menus import Menu
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.table import Table
from bot.sessions.play.plans import clear_plan, plan_step
from bot.sessions.play.status import require_playing
from bot.sessions.play.turns import Step, first_step, require_own


async def plans(context: Context, clear: bool = False) -> Screen:
    require_playing(table := await context.table())
    step = first_step(table, context.member.id)
    if clear:
        return await unplan(context)
    if table.seats[step.seat].plan:
        return plan_screen(table, step.seat, tr("**Your plan.** Nobody else can see it."))
    return await _advance(context, table, step)


async def pick(context: Context, step: Step, page: int) -> Screen:
    require_own(table := await context.table(), context.member.id, step)
    try:
        return await _advance(context, table, step, page)
    except Refused as refusal:
        return await turns.play(context, " ".join([tr("⚠️ No plan was saved."), str(refusal)]))


async def unplan(context: Context) -> Screen:
    await clear_plan(context.gate, (await context.table()).id, context.member.id)
    return say(tr("You have no plan, and will be asked as usual."))


async def _advance(context: Context, table: Table, step: Step, page: int = 0) -> Screen:
    if isinstance(outcome := await plan_step(context.gate, table, step), Menu):
        return plan_menu_screen(table, outcome, Place("plan", table.id, step, page))
    return plan_screen(outcome, step.seat, tr("**Your plan is saved.** Nobody else can see it."))
