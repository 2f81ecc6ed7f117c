"""A moderator's commands and buttons that act on one game."""

import re
from collections.abc import Callable
from functools import partial

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import table_and_authority
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.log import told
from bot.discord_ui.messages.names import plain, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import lacking_here, lacking_in
from bot.discord_ui.visibility import public_parent, require_players_see, sees
from bot.games.refusal import Refused, refuse_if
from bot.sessions.model.log import Member
from bot.sessions.model.pace import read_turn_time
from bot.sessions.model.table import Table
from bot.sessions.play import moderation
from bot.sessions.play.moderation import Authority
from bot.sessions.records import voiding

_REASON = "-# Reason: "
_UNSEEN = str.maketrans("", "", "\N{ZERO WIDTH SPACE}\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}")


async def intervene(context: Context, reason: str | None, act: Callable[[Table, Authority], None]) -> Screen:
    found, authority = await table_and_authority(context, reason)
    async with context.gate.change(found.id) as table:
        act(table, authority)
    return _report(table)


def _report(table: Table) -> Screen:
    lines = [told(entry.kind, entry.news) for entry in table.unsaved if entry.news]
    return say(
        "\n".join([f"**{title_of(table)}**", *lines]),
        *rows([button("All games", control_id("mod-list", "", 1))]),
    )


async def pause(context: Context, reason: str | None = None) -> Screen:
    return await intervene(context, reason, moderation.pause)


async def resume(context: Context, reason: str | None = None) -> Screen:
    return await intervene(context, reason, moderation.resume)


async def nudge(context: Context, reason: str | None = None) -> Screen:
    return await intervene(context, reason, moderation.nudge)


async def extend(context: Context, time: str | None = None, reason: str | None = None) -> Screen:
    return await intervene(
        context, reason, lambda t, w: moderation.extend(t, w, read_turn_time(time) if time else None)
    )


async def skip(context: Context, entries: str | None = None, reason: str | None = None) -> Screen:
    seen = int(entries) if entries else (await table_and_authority(context, reason))[0].entries
    return await intervene(context, reason, partial(moderation.skip, entries=seen))


async def end(context: Context, score: bool | str | None = None, reason: str | None = None) -> Screen:
    if score is not None:
        scoring = score in (True, "score")
        return await intervene(
            context, reason or reason_shown(context), partial(moderation.end, scoring=scoring)
        )
    table, authority = await table_and_authority(context, reason)
    choices = [
        button(label, control_id("mod-end", table.id, how), style="danger")
        for label, how in (("End and score it", "score"), ("End without a score", "none"))
    ]
    return say(f"**End {title_of(table)}?** This cannot be undone.{show_reason(authority)}", *rows(choices))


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
            raise Refused("A bot cannot take a seat.")
        if found.has_channel and not await sees(substitute, found.channel):
            raise Refused(f"**{plain(member.name)}** cannot see <#{found.channel}>, so they could not play.")
        await context.services.nicknames.refresh(context.gate, context.guild, member)

    def act(table: Table, authority: Authority) -> None:
        moderation.replace(table, authority, _seat_meant(table, player, seat), member, offer=offer)

    return await intervene(context, reason, act)


def _seat_meant(table: Table, player: discord.User | None, seat: int | None) -> int:
    if player is None and seat is not None:
        return seat - 1
    theirs = [n for n, each in enumerate(table.seats) if player and each.holder.user == player.id]
    if not theirs:
        raise Refused("Name a `player` who has a seat in that game, or give only the `seat`, by its number.")
    if seat not in (None, theirs[0] + 1):
        raise Refused(
            f"That player has seat {theirs[0] + 1}, not seat {seat}. Give only `player`, or only `seat`."
        )
    return theirs[0]


async def move(
    context: Context, channel: discord.TextChannel | discord.Thread | None = None, reason: str | None = None
) -> Screen:
    table, _ = await table_and_authority(context, reason)
    refuse_if(lacking_in(channel) if channel else lacking_here(context.interaction))
    target, parent = (
        channel.id if channel else context.channel,
        public_parent(channel or context.interaction.channel),
    )
    if table.is_live and target != table.channel:
        await require_players_see(context.interaction, table, target)
    return await intervene(context, reason, partial(moderation.move, channel=target, parent=parent))


def show_reason(authority: Authority) -> str:
    """A reason is too long for a control's id, so it travels in the text of the confirmation."""
    return f"\n{_REASON}{plain(authority.reason)}" if authority.reason else ""


def reason_shown(context: Context) -> str:
    message = context.interaction.message
    text = getattr(message.components[0], "content", "") if message and message.components else ""
    return re.sub(r"\\(.)", r"\1", text.partition(f"\n{_REASON}")[2]).translate(_UNSEEN)
