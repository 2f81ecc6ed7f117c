"""A moderator's commands and buttons that act on one game."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

import discord

from bot.discord_ui.controls import OPTIONS_PER_LIST, button, control_id, dropdown, rows
from bot.discord_ui.mod.authority import table_and_warrant
from bot.discord_ui.names import plain, title_of
from bot.discord_ui.permissions import lacking_here, lacking_in
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.story import told
from bot.discord_ui.visit import Visit
from bot.games.language import counted, listed
from bot.games.refusal import Refused, refuse_if
from bot.sessions import moderation
from bot.sessions.history import standing_moves, state_after
from bot.sessions.log import Member
from bot.sessions.moderation import Warrant
from bot.sessions.moves import require_live
from bot.sessions.pace import read_turn_time
from bot.sessions.table import Damaged, Table

_REASON = "-# Reason: "


async def _intervene(visit: Visit, reason: str | None, deed: Callable[[Table, Warrant], None]) -> Screen:
    found, warrant = await table_and_warrant(visit, reason)
    async with visit.gate.change(found.id) as table:
        deed(table, warrant)
    lines = [told(entry.kind, entry.news) for entry in table.unsaved if entry.news]
    return say(
        "\n".join([f"**{title_of(table)}**", *lines]),
        *rows([button("All games", control_id("mod-list", "", 1))]),
    )


async def pause(visit: Visit, reason: str | None = None) -> Screen:
    return await _intervene(visit, reason, moderation.pause)


async def resume(visit: Visit, reason: str | None = None) -> Screen:
    return await _intervene(visit, reason, moderation.resume)


async def nudge(visit: Visit, reason: str | None = None) -> Screen:
    return await _intervene(visit, reason, moderation.nudge)


async def extend(visit: Visit, time: str | None = None, reason: str | None = None) -> Screen:
    return await _intervene(
        visit, reason, lambda t, w: moderation.extend(t, w, read_turn_time(time) if time else None)
    )


async def skip(visit: Visit, entries: str | None = None, reason: str | None = None) -> Screen:
    seen = int(entries) if entries else (await table_and_warrant(visit, reason))[0].entries
    return await _intervene(visit, reason, partial(moderation.skip, entries=seen))


async def end(visit: Visit, score: bool | str | None = None, reason: str | None = None) -> Screen:
    if score is not None:
        scoring = score in (True, "score")
        return await _intervene(
            visit, reason or _reason_shown(visit), partial(moderation.end, scoring=scoring)
        )
    table, warrant = await table_and_warrant(visit, reason)
    choices = [
        button(label, control_id("mod-end", table.id, how), style="danger")
        for label, how in (("End and score it", "score"), ("End without a score", "none"))
    ]
    return say(f"**End {title_of(table)}?** This cannot be undone.{_show(warrant)}", *rows(choices))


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

    return await _intervene(visit, reason, deed)


async def move(
    visit: Visit, channel: discord.TextChannel | discord.Thread | None = None, reason: str | None = None
) -> Screen:
    await table_and_warrant(visit, reason)
    refuse_if(lacking_in(channel) if channel else lacking_here(visit.interaction))
    return await _intervene(
        visit, reason, partial(moderation.move, channel=channel.id if channel else visit.channel)
    )


async def ask_to_rewind(visit: Visit, turn: int | str | None = None, reason: str | None = None) -> Screen:
    table, warrant = await table_and_warrant(visit, reason or _reason_shown(visit))
    require_live(table)
    moves = standing_moves(await visit.store.tables.whole_log(table))
    if not moves:
        raise Refused("No move has been made in that game.")
    if turn is None:
        movers = {move.turn: table.seats[move.seat or 0].name for move in reversed(moves)}
        turns = (
            discord.SelectOption(label=f"Turn {n}", value=str(n), description=name)
            for n, name in movers.items()
        )
        choices = dropdown(
            "Go back to the start of…", control_id("mod-rewind-to", table.id), list(turns)[:OPTIONS_PER_LIST]
        )
        return say(f"**Rewind {title_of(table)}** to which turn?{_show(warrant)}", choices)

    kept = moderation.moves_before(moves, int(turn))
    earlier = await asyncio.to_thread(state_after, table, kept)
    try:
        seen = listed(table.kind.rules.revealed(earlier, table.state)) or "nothing hidden"
    except Damaged:
        seen = "unknown, since the game will not load"
    return say(
        f"**Rewind {title_of(table)} to turn {turn}?** "
        f"That takes back {counted(len(moves) - len(kept), 'move')}, and the game becomes unrated.\n"
        f"Revealed since: **{seen}**. Cards come in the same order again.{_show(warrant)}",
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
    return await _intervene(visit, reason or _reason_shown(visit), deed)


def _show(warrant: Warrant) -> str:
    """A reason is too long for a control's id, so it travels in the text of the confirmation."""
    return f"\n{_REASON}{plain(warrant.reason)}" if warrant.reason else ""


def _reason_shown(visit: Visit) -> str:
    message = visit.interaction.message
    text = getattr(message.components[0], "content", "") if message and message.components else ""
    return re.sub(r"\\(.)", r"\1", text.partition(f"\n{_REASON}")[2]).replace("\N{ZERO WIDTH SPACE}", "")
