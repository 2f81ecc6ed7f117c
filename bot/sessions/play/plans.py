"""Moves made ahead. Nothing that anyone else can see changes until one is played."""

from bot.catalog import Plan
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play.moves import make_move, require_prompt
from bot.sessions.play.turns import Step

_MOST_REPORTS = 8


def can_plan(table: Table, seat: int) -> bool:
    try:
        _compose(table, Step(seat, table.seats[seat].prompt))
    except Refused:
        return False
    return True


async def plan_step(gate: Gate, seen: Table, step: Step) -> Menu | Table:
    """The next menu, or the table once the plan is saved."""
    if isinstance(outcome := _compose(seen, step), Menu):
        return outcome
    async with gate.change(seen.id) as table:
        set_plan(table, step, outcome)
    return table


def set_plan(table: Table, step: Step, plan: Plan) -> None:
    _require_planning(table, step)
    table.seats[step.seat].plan = encode(plan)
    table.seats[step.seat].prompt += 1


async def clear_plan(gate: Gate, table_id: int, user: int) -> None:
    async with gate.change(table_id) as table:
        table.seats[table.seat_of(user)].plan = None


def follow_plan(table: Table, number: int) -> None:
    seat = table.seats[number]
    followed = table.game.rules.follow_plan(table.view(number), table.codec.plan(seat.plan or b""))
    seat.plan = None if followed.plan is None else encode(followed.plan)
    seat.plan_reports = [*seat.plan_reports, *followed.reports][-_MOST_REPORTS:]
    if followed.action is not None:
        make_move(table, number, seat.prompt, followed.action, Kind.PLAN)
    elif seat.wait:
        seat.wait.consulted = True


def _compose(table: Table, step: Step) -> Menu | Plan:
    _require_planning(table, step)
    return follow(table.game.menus.compose_plan(table.view(step.seat)), step.picks)


def _require_planning(table: Table, step: Step) -> None:
    require_prompt(table, step.seat, step.prompt)
    if step.seat in table.to_act:
        raise Refused(tr("It is your turn now, so use `/play`. You can plan once you have moved."))
