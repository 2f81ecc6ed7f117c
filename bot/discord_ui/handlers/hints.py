"""The Hint button, and `/hint`. Neither makes the move: that is done by the panel's usual picks."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import turns
from bot.discord_ui.messages.hint import hint_screen
from bot.discord_ui.messages.screen import Screen
from bot.games.refusal import Refused, refuse_if
from bot.i18n import tr
from bot.sessions.model.table import Table
from bot.sessions.play.hints import why_no_hints
from bot.sessions.play.status import require_playing
from bot.sessions.play.turns import first_step
from bot.sessions.timing.deadlines import urgency, waits_for
from bot.sessions.workers.hints import hint_for


async def hint(context: Context) -> Screen:
    return await _hint_at(context, await context.table())


async def hint_in_dm(context: Context) -> Screen:
    """For the most urgent game that waits for them, of those that have hints if any has."""
    user = context.member.id
    waiting = [table for table in await context.store.tables.of_person(user) if waits_for(table, user)]
    if not waiting:
        raise Refused(tr("It is not your turn in any game, so there is no move to suggest."))
    table = min(waiting, key=lambda table: (bool(why_no_hints(table)), urgency(table, user)))
    await context.services.access.require(context.interaction, table, afresh=True)
    return await _hint_at(context, table)


async def _hint_at(context: Context, table: Table) -> Screen:
    require_playing(table)
    step = first_step(table, context.member.id)
    refuse_if(why_no_hints(table))
    if step.seat not in table.to_act or not table.seats[step.seat].present:
        return await turns.open_game(
            context, table, tr("💡 It is not your turn, so there is no move to suggest.")
        )
    found = await hint_for(table, step.seat)
    later = await context.store.tables.get(table.id) or table
    if step.seat not in later.to_act or later.seats[step.seat].prompt != step.prompt:
        return await turns.open_game(context, later, tr("💡 The game moved on before the hint was ready."))
    if later.rated and not later.seats[step.seat].hinted:
        async with context.gate.change(table.id) as current:
            refuse_if(why_no_hints(current))  # someone may have come back meanwhile
            current.seats[step.seat].hinted = True
    return hint_screen(table, step, found, elsewhere=table.channel != context.channel)
