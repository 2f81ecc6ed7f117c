"""The job that moves for a computer."""

import asyncio
from contextlib import suppress
from random import Random

from bot.games.shuffle import number
from bot.sessions.gate import Gate
from bot.sessions.moves import Stale, computer_to_act, make_move
from bot.sessions.table import Chore, Job, Kind, Table


async def move_computer(gate: Gate, table: Table, job: Job) -> None:
    seat = computer_to_act(table)
    if seat is None:
        async with gate.change(table.id) as current:
            current.finish(Chore.COMPUTER, job)
        return
    player = table.seats[seat]
    chance = Random(number(table.seed, f"computer {seat} {player.prompt}"))
    action = await asyncio.to_thread(table.kind.opponents[player.level or ""], table.view(seat), chance)
    with suppress(Stale):  # the table moved on while it thought; the job stays, and looks again
        async with gate.change(table.id) as current:
            current.finish(Chore.COMPUTER, job)
            make_move(current, seat, player.prompt, action, Kind.COMPUTER)
