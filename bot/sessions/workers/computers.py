"""The job that makes the next move that nobody is asked for."""

from bot.catalog import DEFAULT_LEVEL
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind
from bot.sessions.model.table import JobKind, Table, TableJob
from bot.sessions.play.moves import make_move, next_automatic
from bot.sessions.play.plans import follow_plan
from bot.sessions.workers.computer_pool import ComputerPool


async def move_automatically(pool: ComputerPool, gate: Gate, table: Table, job: TableJob) -> None:
    step, action = next_automatic(table), None
    if step and step[1] is Kind.SAFE_MOVE:
        action = table.game.rules.safe_move(table.view(step[0]))
    elif step and step[1] is not Kind.PLAN:
        action = await pool.choose(table, step[0], table.seats[step[0]].level or DEFAULT_LEVEL)

    async with gate.change(table.id) as current:
        current.finish(JobKind.COMPUTER, job)
        # If the table moved on meanwhile, the job comes round again.
        if step is None or (next_automatic(current), current.entries) != (step, table.entries):
            return
        seat, by = step
        if action is None:
            follow_plan(current, seat)
        else:
            make_move(current, seat, current.seats[seat].prompt, action, by)
