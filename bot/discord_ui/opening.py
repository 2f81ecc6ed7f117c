"""Giving a game its channel: a new lobby, a rematch, or an old game resumed."""

from functools import partial

import discord

from bot.catalog import GAMES
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.seating import change_table, join
from bot.discord_ui.visit import Visit
from bot.games.language import folded, listed
from bot.games.refusal import Refused
from bot.sessions import lobby, pausing
from bot.sessions.gate import ChannelBusy, require_room
from bot.sessions.table import Pause, Status, Table


async def new(
    visit: Visit,
    game: str,
    turn_time: str | None = None,
    on_timeout: str | None = None,
    map_name: str | None = None,
    thread: bool = False,
) -> Screen:
    pace = (await visit.store.servers.settings(visit.guild)).pace.changed(turn_time, on_timeout)
    edition = await visit.host.atlas.edition(visit.store, visit.guild, game, map_name)
    table = lobby.new_table(game, edition, pace, visit.guild, visit.channel, visit.member, visit.gate.clock())
    seconds = f"{pace.turn_time}s" if pace.turn_time else "none"
    return await _open(
        visit, table, thread, ("new-thread", "", game, seconds, pace.on_timeout, folded(map_name or "")[:32])
    )


async def new_in_thread(visit: Visit, game: str, turn_time: str, on_timeout: str, map_name: str) -> Screen:
    return await new(visit, game, turn_time, on_timeout, map_name or None, thread=True)


async def rematch(visit: Visit, thread: str = "") -> Screen:
    old = await visit.table()
    if old.status is not Status.FINISHED:
        raise Refused("A rematch follows a finished game.")
    sitting = await visit.store.tables.in_channel(visit.channel)
    if not thread and sitting and sitting.status is Status.LOBBY and sitting.edition == old.edition:
        visit.named_table = sitting.id  # someone else has pressed it first
        return Screen((await join(visit)).parts)
    return await _open(
        visit, lobby.rematch(old, visit.channel, visit.member), bool(thread), ("rematch", old.id, "thread")
    )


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
    if found.status is Status.SHELVED or found.pause is Pause.CHANNEL_GONE:
        await _require_allowed_channel(visit)
    return await change_table(
        visit, partial(pausing.resume_by_player, channel=visit.channel), "The game goes on."
    )


async def _open(visit: Visit, table: Table, thread: bool, in_thread: tuple[str | int, ...]) -> Screen:
    """`in_thread` is the control that asks for the same again, in a thread."""
    await _require_allowed_channel(visit)
    require_permissions(visit.interaction, new_thread=thread)
    if thread:
        await require_room(visit.store, visit.guild, visit.member.id, opening=True)
        table.channel = await _open_thread(visit, table.game)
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


async def _open_thread(visit: Visit, game: str) -> int:
    parent = _thread_parent(visit.interaction)
    if parent is None:
        raise Refused("I can open threads only in an ordinary text channel.")
    name = f"{GAMES[game].title}, {visit.member.name}’s table"
    try:
        return (await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)).id
    except discord.HTTPException as error:
        raise Refused("Discord would not open a thread here. Try again, or use another channel.") from error
