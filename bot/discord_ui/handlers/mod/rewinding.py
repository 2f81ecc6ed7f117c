"""`/mod rewind`: which turn, what it would give away, and doing it."""

import asyncio
from functools import partial

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import table_and_authority
from bot.discord_ui.handlers.mod.interventions import intervene, reason_shown, show_reason
from bot.discord_ui.messages.controls import OPTIONS_PER_LIST, button, control_id, dropdown, rows
from bot.discord_ui.messages.names import isolated, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.games.refusal import Refused
from bot.i18n.formats import counted, listed
from bot.sessions.model.table import Damaged
from bot.sessions.play import moderation
from bot.sessions.play.moves import require_live
from bot.sessions.play.replay import standing_moves, state_after


async def ask_to_rewind(context: Context, turn: int | str | None = None, reason: str | None = None) -> Screen:
    table, authority = await table_and_authority(context, reason or reason_shown(context))
    require_live(table)
    moves = standing_moves(await context.store.tables.whole_log(table))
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
        return say(f"**Rewind {title_of(table)}** to which turn?{show_reason(authority)}", choices)

    kept = moderation.moves_before(moves, int(turn))
    earlier = await asyncio.to_thread(state_after, table, kept)
    try:
        seen = (
            listed([table.game.text.HIDDEN[k]() for k in table.game.rules.revealed(earlier, table.state)])
            or "nothing hidden"
        )
    except Damaged:
        seen = "unknown, since the game will not load"
    return say(
        f"**Rewind {title_of(table)} to turn {turn}?** "
        f"That takes back {counted(len(moves) - len(kept), 'move')}, and leaves the game unrated.\n"
        f"Revealed since: **{seen}**. Cards come in the same order again.{show_reason(authority)}",
        *rows([button("Rewind", control_id("mod-rewind", table.id, turn, table.entries), style="danger")]),
    )


async def rewind(
    context: Context, turn: int | str, entries: int | str | None = None, reason: str | None = None
) -> Screen:
    table, _ = await table_and_authority(context, reason)
    kept = moderation.moves_before(standing_moves(await context.store.tables.whole_log(table)), int(turn))
    state = await asyncio.to_thread(state_after, table, kept)
    act = partial(
        moderation.rewind, entries=table.entries if entries is None else int(entries), kept=kept, state=state
    )
    return await intervene(context, reason or reason_shown(context), act)
