"""The job that makes the next move that nobody is asked for."""

import logging
from random import Random

from bot.catalog import DEFAULT_LEVEL, Action
from bot.games.shuffle import number
from bot.i18n import speaking
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import JobKind, Table, TableJob
from bot.sessions.play.moves import make_move, next_automatic
from bot.sessions.play.plans import follow_plan
from bot.sessions.workers import heavy

log = logging.getLogger(__name__)


async def move_automatically(gate: Gate, table: Table, job: TableJob) -> None:
    step, action = next_automatic(table), None
    if step and step[1] is Kind.SAFE_MOVE:
        action = table.game.rules.safe_move(table.view(step[0]))
    elif step and step[1] is not Kind.PLAN:
        action = await choose(table, step[0], table.seats[step[0]].level or DEFAULT_LEVEL)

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


async def choose(table: Table, seat: int, level: str) -> Action:
    """If a level fails, the next simpler one moves; and if all do, the safe move is made."""
    levels, view = list(table.game.opponents), table.view(seat)
    for rank in range(levels.index(level), -1, -1):
        pool = heavy.LONG if rank > levels.index(DEFAULT_LEVEL) else heavy.SHORT
        try:
            with speaking(None):  # so that the worker reads no catalogue
                return table.codec.action(await pool.run(table.guild, think, table, seat, levels[rank]))
        except Exception as error:
            log.error("Game %s: the %s computer failed with %s", table.id, levels[rank], type(error).__name__)
    return table.game.rules.safe_move(view)


def think(table: Table, seat: int, level: str) -> bytes:
    """The opponent gets only the seat's view. Its action is tried here, so an illegal one is a failure."""
    chance = Random(number(table.seed, f"computer {seat} {table.seats[seat].prompt}"))
    action = table.game.opponents[level](table.view(seat), chance)
    table.game.rules.apply(table.state, seat, action)
    return encode(action)
