"""Composing a plan, with the same menus as a move."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import own_step, play
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.menu_controls import Step, menu_rows
from bot.discord_ui.messages.screen import Screen, say
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.sessions.model.table import Table
from bot.sessions.play.moves import require_playing
from bot.sessions.play.plans import require_planning, set_plan


async def plans(context: Context, clear: bool = False) -> Screen:
    table = await context.table()
    require_playing(table)
    seat = table.seat_of(context.member.id)
    step = Step(table.id, seat, table.seats[seat].prompt, verb="plan")
    if clear:
        return await unplan(context)
    if table.seats[seat].plan:
        return _shown(table, step, "**Your plan.** Nobody else can see it.")
    return await _advance(context, table, step)


async def plan(context: Context, *arguments: str) -> Screen:
    table = await context.table()
    step = own_step(context, table, arguments, "plan")
    try:
        return await _advance(context, table, step)
    except Refused as refusal:
        return await play(context, f"⚠️ No plan was saved. {refusal}")


async def unplan(context: Context) -> Screen:
    async with context.gate.change((await context.table()).id) as table:
        table.seats[table.seat_of(context.member.id)].plan = None
    return say("You have no plan, and will be asked as usual.")


async def _advance(context: Context, table: Table, step: Step) -> Screen:
    require_planning(table, step.seat, step.prompt)
    view = table.view(step.seat)
    outcome = follow(table.game.menus.compose_plan(view), step.picks)
    if isinstance(outcome, Menu):
        in_words = table.preferences_of(table.seats[step.seat]).text
        picture = (
            "\n".join(table.game.text.table_in_words(view))
            if in_words
            else table.game.scene(view, outcome.draft)
        )
        return Screen(
            [picture, "\n".join(table.game.text.holdings(view)), outcome.question, *menu_rows(outcome, step)]
        )
    async with context.gate.change(table.id) as table:
        set_plan(table, step.seat, step.prompt, outcome)
    afresh = step._replace(prompt=table.seats[step.seat].prompt, picks=(), page=0)
    return _shown(table, afresh, "**Your plan is saved.** Nobody else can see it.")


def _shown(table: Table, step: Step, heading: str) -> Screen:
    saved = table.codec.plan(table.seats[step.seat].plan or b"")
    lines = table.game.text.plan_in_words(table.view(step.seat), saved)
    controls = [
        button("Make a new plan", step.control_id()),
        button("Drop it", control_id("unplan", table.id)),
    ]
    return say("\n".join([heading, *lines]), *rows(controls))
