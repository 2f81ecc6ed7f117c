"""`/mod rewind`: which turn, what it would give away, and doing it."""

import asyncio
from functools import partial

import discord

from bot.discord_ui.controls import OPTIONS_PER_LIST, button, control_id, dropdown, rows
from bot.discord_ui.mod.authority import table_and_warrant
from bot.discord_ui.mod.interventions import intervene, reason_shown, show_reason
from bot.discord_ui.names import isolated, title_of
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.language import counted, listed
from bot.games.refusal import Refused
from bot.sessions import moderation
from bot.sessions.history import standing_moves, state_after
from bot.sessions.moves import require_live
from bot.sessions.table import Damaged


async def ask_to_rewind(visit: Visit, turn: int | str | None = None, reason: str | None = None) -> Screen:
    table, warrant = await table_and_warrant(visit, reason or reason_shown(visit))
    require_live(table)
    moves = standing_moves(await visit.store.tables.whole_log(table))
    if not moves:
        raise Refused("No move has been made in that game.")
    if turn is None:
        movers = {
            m.turn: isolated(table.seats[m.seat or 0].holder_at(m.number).name) for m in reversed(moves)
        }
        turns = (
            discord.SelectOption(label=f"Turn {n}", value=str(n), description=name)
            for n, name in movers.items()
        )
        choices = dropdown(
            "Go back to the start of…", control_id("mod-rewind-to", table.id), list(turns)[:OPTIONS_PER_LIST]
        )
        return say(f"**Rewind {title_of(table)}** to which turn?{show_reason(warrant)}", choices)

    kept = moderation.moves_before(moves, int(turn))
    earlier = await asyncio.to_thread(state_after, table, kept)
    try:
        seen = listed(table.kind.rules.revealed(earlier, table.state)) or "nothing hidden"
    except Damaged:
        seen = "unknown, since the game will not load"
    return say(
        f"**Rewind {title_of(table)} to turn {turn}?** "
        f"That takes back {counted(len(moves) - len(kept), 'move')}, and leaves the game unrated.\n"
        f"Revealed since: **{seen}**. Cards come in the same order again.{show_reason(warrant)}",
        *rows([button("Rewind", control_id("mod-rewind", table.id, turn, table.entries), style="danger")]),
    )


async def rewind(
    visit: Visit, turn: int | str, entries: int | str | None = None, reason: str | None = None
) -> Screen:
    table, _ = await table_and_warrant(visit, reason)
    kept = moderation.moves_before(standing_moves(await visit.store.tables.whole_log(table)), int(turn))
    state = await asyncio.to_thread(state_after, table, kept)
    deed = partial(
        moderation.rewind, entries=table.entries if entries is None else int(entries), kept=kept, state=state
    )
    return await intervene(visit, reason or reason_shown(visit), deed)
