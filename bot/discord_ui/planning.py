"""Composing a plan, with the same menus as a move."""

from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.menu_controls import Step, menu_rows
from bot.discord_ui.panel import own_step, play
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.sessions.autopilot import require_planning, set_plan
from bot.sessions.moves import require_playing
from bot.sessions.table import Table


async def plans(visit: Visit, clear: bool = False) -> Screen:
    table = await visit.table()
    require_playing(table)
    seat = table.seat_of(visit.member.id)
    step = Step(table.id, seat, table.seats[seat].prompt, verb="plan")
    if clear:
        return await unplan(visit)
    if table.seats[seat].plan:
        return _shown(table, step, "**Your plan.** Nobody else can see it.")
    return await _advance(visit, table, step)


async def plan(visit: Visit, *arguments: str) -> Screen:
    table = await visit.table()
    step = own_step(visit, table, arguments, "plan")
    try:
        return await _advance(visit, table, step)
    except Refused as refusal:
        return await play(visit, f"⚠️ No plan was saved. {refusal}")


async def unplan(visit: Visit) -> Screen:
    async with visit.gate.change((await visit.table()).id) as table:
        table.seats[table.seat_of(visit.member.id)].plan = None
    return say("You have no plan, and will be asked as usual.")


async def _advance(visit: Visit, table: Table, step: Step) -> Screen:
    require_planning(table, step.seat, step.prompt)
    rules, view = table.kind.rules, table.view(step.seat)
    outcome = follow(rules.compose_plan(view), step.picks)
    if isinstance(outcome, Menu):
        in_words = table.wishes_of(table.seats[step.seat]).text
        picture = "\n".join(rules.table_in_words(view)) if in_words else table.kind.scene(view, outcome.draft)
        return Screen([picture, "\n".join(rules.holdings(view)), outcome.question, *menu_rows(outcome, step)])
    async with visit.gate.change(table.id) as table:
        set_plan(table, step.seat, step.prompt, outcome)
    afresh = step._replace(prompt=table.seats[step.seat].prompt, picks=(), page=0)
    return _shown(table, afresh, "**Your plan is saved.** Nobody else can see it.")


def _shown(table: Table, step: Step, heading: str) -> Screen:
    saved = table.codec.plan(table.seats[step.seat].plan or b"")
    lines = table.kind.rules.plan_in_words(table.view(step.seat), saved)
    controls = [
        button("Make a new plan", step.control_id()),
        button("Drop it", control_id("unplan", table.id)),
    ]
    return say("\n".join([heading, *lines]), *rows(controls))
