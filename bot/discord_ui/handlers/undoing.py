"""`/undo`."""

import asyncio

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import panel
from bot.discord_ui.messages.screen import Screen
from bot.sessions.play import replay


async def undo(context: Context) -> Screen:
    seen = await context.table()
    await context.acknowledge()  # one that Discord has shown as failed will be sent again
    moves = replay.standing_moves(await context.store.tables.whole_log(seen))
    state = await asyncio.to_thread(replay.before_my_last_move, seen, context.member, moves)
    async with context.gate.change(seen.id) as table:
        replay.undo(table, context.member, seen.entries, moves[-1], state)
    return await panel(
        context, table, table.seat_of(context.member.id), "↩️ Your move is taken back.", just_moved=True
    )
