"""A moderator's commands and buttons that act on one game."""

from collections.abc import Callable
from functools import partial

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import show_reason, table_and_authority
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.names import shown_name, title_of
from bot.discord_ui.messages.news import news_in_words
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import lacking_here, lacking_in, shut_out_of
from bot.discord_ui.visibility import public_parent, require_players_see, sees
from bot.games.refusal import Refused, refuse_if
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.log import Authority, Member
from bot.sessions.model.table import Table
from bot.sessions.play import moderation, repairs
from bot.sessions.play.repairs import ADVICE, Repair
from bot.sessions.records import voiding
from bot.sessions.times.reading import read_turn_time


async def intervene(
    context: Context, reason: str | None, change: Callable[[Table, Authority], None]
) -> Screen:
    found, authority = await table_and_authority(context, reason)
    async with context.gate.change(found.id) as table:
        change(table, authority)
    return _report(table)


def _report(table: Table) -> Screen:
    news = [news_in_words(entry.kind, entry.news) for entry in table.unsaved if entry.news]
    return say(
        lines(f"**{title_of(table)}**", *news),
        *rows([button(tr("All games"), control_id("mod-list", "", 1))]),
    )


async def pause(context: Context, reason: str | None = None) -> Screen:
    return await intervene(context, reason, moderation.pause)


async def resume(context: Context, reason: str | None = None) -> Screen:
    table, _ = await table_and_authority(context, reason)
    if (repair := await repairs.needed(context.gate, table)) and repair is not Repair.RESUME:
        raise Refused(ADVICE[repair]())
    return await intervene(context, reason, moderation.resume)


async def nudge(context: Context, reason: str | None = None) -> Screen:
    return await intervene(context, reason, moderation.nudge)


async def extend(context: Context, time: str | None = None, reason: str | None = None) -> Screen:
    return await intervene(
        context, reason, lambda t, w: moderation.extend(t, w, read_turn_time(time) if time else None)
    )


async def skip(context: Context, reason: str | None = None, entries: int | None = None) -> Screen:
    seen = (await table_and_authority(context, reason))[0].entries if entries is None else entries
    return await intervene(context, reason, partial(moderation.skip, entries=seen))


async def end(context: Context, score: bool | None, reason: str | None = None) -> Screen:
    if score is not None:
        return await intervene(context, reason, partial(moderation.end, scoring=score))
    table, authority = await table_and_authority(context, reason)
    repair = await repairs.needed(context.gate, table)
    ways = [] if repair and not table.loads() else [(tr("End and score it"), "score")]
    choices = [
        button(label, control_id("mod-end", table.id, how), style="danger")
        for label, how in (*ways, (tr("End without a score"), "none"))
    ]
    question = tr("**End {game}?** This cannot be undone.", game=title_of(table))
    return say(lines(question, ADVICE[repair]() if repair else "", show_reason(authority)), *rows(choices))


async def void(context: Context, reason: str | None = None) -> Screen:
    _, authority = await table_and_authority(context, reason)
    table = await context.started_table()
    return _report(await voiding.void(context.gate, table, authority))


async def replace(
    context: Context,
    player: discord.User | None,
    seat: int | None,
    substitute: discord.Member | None,
    offer: bool,
    reason: str | None,
) -> Screen:
    found, _ = await table_and_authority(context, reason)
    member = Member(substitute.id, substitute.display_name) if substitute else None
    if substitute and member:
        if substitute.bot:
            raise Refused(tr("A bot cannot take a seat."))
        if found.has_channel and not await sees(substitute, found.channel):
            raise Refused(
                tr(
                    "**{name}** cannot see <#{channel}>, so they could not play.",
                    name=shown_name(member),
                    channel=found.channel,
                )
            )
        await context.services.nicknames.refresh(context.gate, context.guild, member)

    def change(table: Table, authority: Authority) -> None:
        moderation.replace(table, authority, _seat_meant(table, player, seat), member, offer=offer)

    return await intervene(context, reason, change)


def _seat_meant(table: Table, player: discord.User | None, seat: int | None) -> int:
    if player is None and seat is not None:
        return seat - 1
    theirs = [n for n, each in enumerate(table.seats) if player and each.holder.user == player.id]
    if not theirs:
        raise Refused(
            tr("Name a `player` who has a seat in that game, or give only the `seat`, by its number.")
        )
    if seat not in (None, theirs[0] + 1):
        raise Refused(
            tr(
                "That player has seat {theirs}, not seat {seat}. Give only `player`, or only `seat`.",
                theirs=theirs[0] + 1,
                seat=seat,
            )
        )
    return theirs[0]


async def move(
    context: Context, channel: discord.TextChannel | discord.Thread | None = None, reason: str | None = None
) -> Screen:
    table, _ = await table_and_authority(context, reason)
    refuse_if(lacking_in(channel) if channel else lacking_here(context.interaction))
    refuse_if(await shut_out_of(channel or context.interaction.channel))
    target, parent = (
        channel.id if channel else context.channel,
        public_parent(channel or context.interaction.channel),
    )
    if table.is_live and target != table.channel:
        await require_players_see(context.interaction, table, target)
    return await intervene(context, reason, partial(moderation.move, channel=target, parent=parent))
