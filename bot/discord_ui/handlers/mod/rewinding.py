"""`/mod rewind`: which turn, what it would give away, and doing it."""

from functools import partial

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import show_reason, table_and_authority
from bot.discord_ui.handlers.mod.interventions import intervene
from bot.discord_ui.messages.controls import OPTIONS_PER_LIST, Row, button, control_id, dropdown, rows
from bot.discord_ui.messages.names import isolated, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.i18n.formats import lines
from bot.sessions.model.table import Damaged, Table
from bot.sessions.play import repairs, undo
from bot.sessions.text import display_name


async def ask(context: Context, turn: int | None, reason: str | None = None) -> Screen:
    table, authority = await table_and_authority(context, reason)
    if turn is None:
        question = tr("**Rewind {game}** to which turn?", game=title_of(table))
        return say(lines(question, show_reason(authority)), await _turns(context, table))
    prepared = await undo.prepare_rewind(context.gate, table, turn)
    try:
        hidden = undo.revealed_since(table, prepared.state) or tr("nothing hidden")
    except Damaged:
        hidden = tr("unknown, since the game will not load")
    question = ntr(
        "**Rewind {game} to turn {turn}?** That takes back {count} move, and leaves the game unrated.",
        "**Rewind {game} to turn {turn}?** That takes back {count} moves, and leaves the game unrated.",
        prepared.moves,
        game=title_of(table),
        turn=turn,
    )
    revealed = tr("Revealed since: **{hidden}**. Cards come in the same order again.", hidden=hidden)
    confirm = button(tr("Rewind"), control_id("mod-rewind", table.id, turn, table.entries), style="danger")
    return say(lines(question, revealed, show_reason(authority)), *rows([confirm]))


async def rewind(context: Context, turn: int, entries: int | None, reason: str | None = None) -> Screen:
    table, _ = await table_and_authority(context, reason)
    prepared = await undo.prepare_rewind(context.gate, table, turn)
    change = partial(undo.rewind, entries=table.entries if entries is None else entries, prepared=prepared)
    return await intervene(context, reason, change)


async def _turns(context: Context, table: Table) -> Row:
    moves = await repairs.moves_to_rewind(context.store, table)
    if not moves:
        raise Refused(tr("No move has been made in that game."))
    movers = {move.turn: table.seats[move.seat or 0].holder_at(move.number) for move in reversed(moves)}
    turns = [
        discord.SelectOption(
            label=tr("Turn {turn}", turn=turn),
            value=str(turn),
            description=isolated(display_name(holder.member)),
        )
        for turn, holder in list(movers.items())[:OPTIONS_PER_LIST]
    ]
    return dropdown(tr("Go back to the start of…"), control_id("mod-rewind-to", table.id), turns)
