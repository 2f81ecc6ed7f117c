"""`/games`, and going from one game to the next."""

import asyncio

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import open_game
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import page_turners, rows
from bot.discord_ui.messages.names import link_to, title_of
from bot.discord_ui.messages.screen import Part, Screen
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import labelled
from bot.sessions.model.table import Table
from bot.sessions.timing.deadlines import urgency, waits_for

_GAMES_PER_PAGE = 8


async def games(context: Context, page: int = 1) -> Screen:
    user = context.member.id

    def entry(table: Table) -> str:
        if waits_for(table, user):
            state = public.with_deadline(tr("👉 **Your turn**"), table, table.seat_of(user))
        else:
            state = public.awaited(table)
        return f"**{title_of(table)}** {link_to(table)}\n{state}"

    tables = await _by_urgency(context)
    shown = tables[(page - 1) * _GAMES_PER_PAGE :][:_GAMES_PER_PAGE]
    if tables and not shown:
        raise Refused(tr("There are not that many pages."))
    parts: list[Part] = ["### " + tr("Your games")]
    for table in shown:
        play = [public.play_button(table, primary=waits_for(table, user))] if table.snapshot else []
        parts += [entry(table), *rows(play)]
    return Screen(
        [
            *parts,
            "" if shown else tr("You are in no game. Open one with `/game new`."),
            *page_turners(page, page * _GAMES_PER_PAGE < len(tables), "games", ""),
        ]
    )


async def next_game(context: Context, besides: int | None = None) -> Screen:
    """The most urgent game that waits for them, and that they may play from here."""
    notice = ""
    for table in await _by_urgency(context):
        if table.id != besides and waits_for(table, context.member.id):
            try:
                if table.channel != context.channel:
                    await context.services.access.require(context.interaction, table, afresh=True)
                return await open_game(context, table, notice)
            except Refused as refusal:
                notice = labelled(f"⚠️ **{title_of(table)}**", str(refusal))
    return Screen([notice, *(await games(context)).parts])


async def _by_urgency(context: Context) -> list[Table]:
    user = context.member.id
    tables = await context.store.tables.of_person(user)
    return await asyncio.to_thread(lambda: sorted(tables, key=lambda table: urgency(table, user)))
