"""A moderator's commands and buttons that act on one game."""

import re
from collections.abc import Callable
from functools import partial

import discord

from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.mod.authority import table_and_warrant
from bot.discord_ui.names import plain, title_of
from bot.discord_ui.permissions import lacking_here, lacking_in
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.story import told
from bot.discord_ui.visibility import public_parent, require_players_see, sees
from bot.discord_ui.visit import Visit
from bot.games.refusal import Refused, refuse_if
from bot.sessions import moderation, voiding
from bot.sessions.log import Member
from bot.sessions.moderation import Warrant
from bot.sessions.pace import read_turn_time
from bot.sessions.table import Table

_REASON = "-# Reason: "
_UNSEEN = str.maketrans("", "", "\N{ZERO WIDTH SPACE}\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}")


async def intervene(visit: Visit, reason: str | None, deed: Callable[[Table, Warrant], None]) -> Screen:
    found, warrant = await table_and_warrant(visit, reason)
    async with visit.gate.change(found.id) as table:
        deed(table, warrant)
    return _report(table)


def _report(table: Table) -> Screen:
    lines = [told(entry.kind, entry.news) for entry in table.unsaved if entry.news]
    return say(
        "\n".join([f"**{title_of(table)}**", *lines]),
        *rows([button("All games", control_id("mod-list", "", 1))]),
    )


async def pause(visit: Visit, reason: str | None = None) -> Screen:
    return await intervene(visit, reason, moderation.pause)


async def resume(visit: Visit, reason: str | None = None) -> Screen:
    return await intervene(visit, reason, moderation.resume)


async def nudge(visit: Visit, reason: str | None = None) -> Screen:
    return await intervene(visit, reason, moderation.nudge)


async def extend(visit: Visit, time: str | None = None, reason: str | None = None) -> Screen:
    return await intervene(
        visit, reason, lambda t, w: moderation.extend(t, w, read_turn_time(time) if time else None)
    )


async def skip(visit: Visit, entries: str | None = None, reason: str | None = None) -> Screen:
    seen = int(entries) if entries else (await table_and_warrant(visit, reason))[0].entries
    return await intervene(visit, reason, partial(moderation.skip, entries=seen))


async def end(visit: Visit, score: bool | str | None = None, reason: str | None = None) -> Screen:
    if score is not None:
        scoring = score in (True, "score")
        return await intervene(visit, reason or reason_shown(visit), partial(moderation.end, scoring=scoring))
    table, warrant = await table_and_warrant(visit, reason)
    choices = [
        button(label, control_id("mod-end", table.id, how), style="danger")
        for label, how in (("End and score it", "score"), ("End without a score", "none"))
    ]
    return say(f"**End {title_of(table)}?** This cannot be undone.{show_reason(warrant)}", *rows(choices))


async def void(visit: Visit, reason: str | None = None) -> Screen:
    _, warrant = await table_and_warrant(visit, reason)
    table = await visit.started_table()
    return _report(await voiding.void(visit.gate, table, warrant))


async def replace(
    visit: Visit,
    player: discord.User | None,
    seat: int | None,
    substitute: discord.Member | None,
    offer: bool,
    reason: str | None,
) -> Screen:
    found, _ = await table_and_warrant(visit, reason)
    member = Member(substitute.id, substitute.display_name) if substitute else None
    if substitute and member:
        if substitute.bot:
            raise Refused("A bot cannot take a seat.")
        if found.has_channel and not await sees(substitute, found.channel):
            raise Refused(f"**{plain(member.name)}** cannot see <#{found.channel}>, so they could not play.")
        await visit.host.nicknames.refresh(visit.gate, visit.guild, member)

    def deed(table: Table, warrant: Warrant) -> None:
        moderation.replace(table, warrant, _seat_meant(table, player, seat), member, offer=offer)

    return await intervene(visit, reason, deed)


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
    visit: Visit, channel: discord.TextChannel | discord.Thread | None = None, reason: str | None = None
) -> Screen:
    table, _ = await table_and_warrant(visit, reason)
    refuse_if(lacking_in(channel) if channel else lacking_here(visit.interaction))
    target, parent = (
        channel.id if channel else visit.channel,
        public_parent(channel or visit.interaction.channel),
    )
    if table.is_live and target != table.channel:
        await require_players_see(visit.interaction, table, target)
    return await intervene(visit, reason, partial(moderation.move, channel=target, parent=parent))


def show_reason(warrant: Warrant) -> str:
    """A reason is too long for a control's id, so it travels in the text of the confirmation."""
    return f"\n{_REASON}{plain(warrant.reason)}" if warrant.reason else ""


def reason_shown(visit: Visit) -> str:
    message = visit.interaction.message
    text = getattr(message.components[0], "content", "") if message and message.components else ""
    return re.sub(r"\\(.)", r"\1", text.partition(f"\n{_REASON}")[2]).translate(_UNSEEN)
