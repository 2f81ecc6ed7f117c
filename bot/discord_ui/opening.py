"""Giving a game its channel: a new lobby, a rematch, or an old game resumed."""

import asyncio
from functools import partial

import discord

from bot.catalog import GAMES
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.seating import change_table, join
from bot.discord_ui.visibility import may_look_at, public_parent, require_players_see
from bot.discord_ui.visit import Visit
from bot.games.language import folded, listed
from bot.games.refusal import Refused
from bot.sessions import lobby, pausing
from bot.sessions.gate import ChannelBusy, require_room
from bot.sessions.table import Status, Table


async def new(
    visit: Visit,
    game: str,
    turn_time: str | None = None,
    on_timeout: str | None = None,
    map_name: str | None = None,
    thread: bool = False,
    origin: str | None = None,
) -> Screen:
    pace = (await visit.store.servers.settings(visit.guild)).pace.changed(turn_time, on_timeout)
    edition = await visit.host.atlas.edition(visit.store, visit.guild, game, map_name)
    table = lobby.new_table(game, edition, pace, visit.guild, visit.channel, visit.member, visit.gate.clock())
    table.origin, seconds = origin, f"{pace.turn_time}s" if pace.turn_time else "none"
    return await _open(
        visit, table, thread, ("new-thread", "", game, seconds, pace.on_timeout, folded(map_name or "")[:32])
    )


async def new_in_thread(visit: Visit, game: str, turn_time: str, on_timeout: str, map_name: str) -> Screen:
    """An offer opens one thread, however often it is tapped."""
    origin = f"offer {visit.interaction.message.id if visit.interaction.message else visit.interaction.id}"
    async with _one_at_a_time(visit):
        if opened := await visit.store.tables.opened_from(origin):
            return say(f"Your table has its thread: <#{opened.channel}>.")
        return await new(visit, game, turn_time, on_timeout, map_name or None, thread=True, origin=origin)


async def rematch(visit: Visit, thread: str = "") -> Screen:
    """The first to ask opens the lobby, and whoever asks next joins that one."""
    old = await visit.finished_table()
    origin = f"rematch {old.id}"
    async with _one_at_a_time(visit):
        opened = await visit.store.tables.opened_from(origin)
        if opened and opened.status is Status.LOBBY and await may_look_at(visit.interaction, opened):
            visit.named_table = opened.id
            if visit.member.id not in opened.people:
                await join(visit)
            return say(f"You have a seat at the rematch in <#{opened.channel}>.")
        table = lobby.rematch(old, visit.channel, visit.member)
        table.origin = origin
        return await _open(visit, table, bool(thread), ("rematch", old.id, "thread"))


def _one_at_a_time(visit: Visit) -> asyncio.Lock:
    """Opening a thread takes a request, so the database alone cannot tell that a second tap is a repeat."""
    return visit.host.opening.setdefault(visit.channel, asyncio.Lock())


async def resume(visit: Visit) -> Screen:
    """A game that has no channel of its own comes to this one."""
    require_permissions(visit.interaction)
    if visit.named_table is None:
        mine = await visit.store.tables.of_person(visit.member.id)
        stopped = [
            table for table in mine if table.channel == visit.channel and table.status is not Status.PLAYING
        ]
        visit.named_table = stopped[-1].id if stopped else None
    found = await visit.table()
    if not found.has_channel:
        found.seat_of(visit.member.id)
        await _require_allowed_channel(visit)
        if found.channel != visit.channel:
            await require_players_see(visit.interaction, found, visit.channel)
    here = partial(
        pausing.resume_by_player, channel=visit.channel, parent=public_parent(visit.interaction.channel)
    )
    return await change_table(visit, here, "The game goes on.")


async def _open(visit: Visit, table: Table, thread: bool, in_thread: tuple[str | int, ...]) -> Screen:
    """`in_thread` is the control that asks for the same again, in a thread."""
    await _require_allowed_channel(visit)
    require_permissions(visit.interaction, new_thread=thread)
    table.parent = public_parent(visit.interaction.channel)
    if thread:
        await require_room(visit.store, visit.guild, visit.member.id, opening=True)
        opened = await _open_thread(visit, table.game)
        table.channel, table.parent = opened.id, opened.parent_id
    try:
        await visit.gate.add(table)
    except ChannelBusy:
        if _thread_parent(visit.interaction) is None:
            raise
        offer = button("Open a thread", control_id(str(in_thread[0]), *in_thread[1:]), "🧵", "primary")
        return say(
            "This channel already has an open game. Yours can have a thread of its own.", *rows([offer])
        )
    where = f" in <#{table.channel}>" if thread else ""
    return say(f"Your lobby is open{where}. Press **Start** when everyone has joined.")


async def _require_allowed_channel(visit: Visit) -> None:
    allowed = (await visit.store.servers.settings(visit.guild)).channels
    if allowed and not {visit.channel, getattr(visit.interaction.channel, "parent_id", None)} & set(allowed):
        raise Refused(
            f"On this server, games are played in {listed([f'<#{channel}>' for channel in allowed], 'or')}."
        )


def _thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


async def _open_thread(visit: Visit, game: str) -> discord.Thread:
    parent = _thread_parent(visit.interaction)
    if parent is None:
        raise Refused("I can open threads only in an ordinary text channel.")
    name = f"{GAMES[game].title}, {visit.member.name}’s table"
    try:
        return await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except discord.HTTPException as error:
        raise Refused("Discord would not open a thread here. Try again, or use another channel.") from error
