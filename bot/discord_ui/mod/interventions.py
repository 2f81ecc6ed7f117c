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
from bot.discord_ui.visit import Visit
from bot.games.refusal import Refused, refuse_if
from bot.sessions import moderation
from bot.sessions.log import Member
from bot.sessions.moderation import Warrant
from bot.sessions.pace import read_turn_time
from bot.sessions.table import Table

_REASON = "-# Reason: "


async def intervene(visit: Visit, reason: str | None, deed: Callable[[Table, Warrant], None]) -> Screen:
    found, warrant = await table_and_warrant(visit, reason)
    async with visit.gate.change(found.id) as table:
        deed(table, warrant)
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


async def replace(
    visit: Visit,
    player: discord.User | None,
    seat: int | None,
    substitute: discord.Member | None,
    offer: bool,
    reason: str | None,
) -> Screen:
    def deed(table: Table, warrant: Warrant) -> None:
        if substitute and substitute.bot:
            raise Refused("A bot cannot take a seat.")
        if seat is None and (player is None or player.id not in table.people):
            raise Refused("Name a `player` who has a seat in that game, or give the `seat` by its number.")
        number = table.seat_of(player.id) if player and seat is None else (seat or 0) - 1
        member = Member(substitute.id, substitute.display_name) if substitute else None
        moderation.replace(table, warrant, number, member, offer=offer)

    return await intervene(visit, reason, deed)


async def move(
    visit: Visit, channel: discord.TextChannel | discord.Thread | None = None, reason: str | None = None
) -> Screen:
    await table_and_warrant(visit, reason)
    refuse_if(lacking_in(channel) if channel else lacking_here(visit.interaction))
    return await intervene(
        visit, reason, partial(moderation.move, channel=channel.id if channel else visit.channel)
    )


def show_reason(warrant: Warrant) -> str:
    """A reason is too long for a control's id, so it travels in the text of the confirmation."""
    return f"\n{_REASON}{plain(warrant.reason)}" if warrant.reason else ""


def reason_shown(visit: Visit) -> str:
    message = visit.interaction.message
    text = getattr(message.components[0], "content", "") if message and message.components else ""
    return re.sub(r"\\(.)", r"\1", text.partition(f"\n{_REASON}")[2]).replace("\N{ZERO WIDTH SPACE}", "")
