"""`/undo`."""

import asyncio

from bot.discord_ui.panel import panel
from bot.discord_ui.screen import Screen
from bot.discord_ui.visit import Visit
from bot.sessions import history


async def undo(visit: Visit) -> Screen:
    seen = await visit.table()
    await visit.acknowledge()  # one that Discord has shown as failed will be sent again
    moves = history.standing_moves(await visit.store.tables.whole_log(seen))
    state = await asyncio.to_thread(history.before_my_last_move, seen, visit.member, moves)
    async with visit.gate.change(seen.id) as table:
        history.undo(table, visit.member, seen.entries, moves[-1], state)
    return await panel(
        visit, table, table.seat_of(visit.member.id), "↩️ Your move is taken back.", just_moved=True
    )
