"""Giving a game its channel: a new lobby, a rematch, or an old game resumed."""

import asyncio
from functools import partial

import discord

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.seating import change_table, join
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import THREAD_MINUTES, require_permissions
from bot.discord_ui.visibility import may_look_at, public_parent, require_players_see
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import Template, speaking, tr
from bot.i18n.formats import either
from bot.sessions.gate import ChannelBusy, require_room
from bot.sessions.model.table import Status, Table
from bot.sessions.play import lobby, status
from bot.sessions.times.reading import changed_pace


async def new(
    context: Context,
    game: str,
    turn_time: str | None = None,
    on_timeout: str | None = None,
    map_name: str | None = None,
    thread: bool = False,
    origin: str | None = None,
    time_bank: str | None = None,
) -> Screen:
    usual = (await context.store.servers.settings(context.guild)).pace
    pace = changed_pace(usual, turn_time, on_timeout, time_bank)
    edition = await context.services.maps.edition(context.store, context.guild, game, map_name)
    table = lobby.new_table(
        game, edition, pace, context.guild, context.channel, context.member, context.gate.clock()
    )
    table.origin, seconds = origin, f"{pace.turn_time}s" if pace.turn_time else "none"
    bank = f"{pace.time_bank}s" if pace.time_bank else "none"
    return await _open(
        context,
        table,
        thread,
        ("new-thread", "", game, seconds, pace.on_timeout, folded(map_name or "")[:32], bank),
    )


async def new_in_thread(
    context: Context, game: str, turn_time: str, on_timeout: str, map_name: str, bank: str | None = None
) -> Screen:
    """An offer opens one thread, however often it is tapped."""
    origin = (
        f"offer {context.interaction.message.id if context.interaction.message else context.interaction.id}"
    )
    async with _one_at_a_time(context):
        if opened := await context.store.tables.opened_from(origin):
            return say(tr("Your table has its thread: {channel}.", channel=f"<#{opened.channel}>"))
        return await new(context, game, turn_time, on_timeout, map_name or None, True, origin, bank)


async def rematch(context: Context, thread: bool = False) -> Screen:
    """The first to ask opens the lobby, and whoever asks next joins that one."""
    old = await context.finished_table()
    origin = f"rematch {old.id}"
    async with _one_at_a_time(context):
        opened = await context.store.tables.opened_from(origin)
        if opened and opened.status is Status.LOBBY and await may_look_at(context.interaction, opened):
            if context.member.id not in opened.people:
                await join(context, opened)
            return say(tr("You have a seat at the rematch in {channel}.", channel=f"<#{opened.channel}>"))
        table = lobby.rematch(old, context.channel, context.member)
        table.origin = origin
        return await _open(context, table, thread, ("rematch", old.id, "thread"))


def _one_at_a_time(context: Context) -> asyncio.Lock:
    """Opening a thread takes a request, so the database alone cannot tell that a second tap is a repeat."""
    return context.services.opening.setdefault(context.channel, asyncio.Lock())


async def resume(context: Context) -> Screen:
    """A game that has no channel of its own comes to this one."""
    mine = [] if context.named_table else await context.store.tables.of_person(context.member.id)
    stopped = [
        table for table in mine if table.channel == context.channel and table.status is not Status.PLAYING
    ]
    found = stopped[-1] if stopped else await context.table()
    await require_permissions(context.interaction)
    if not found.has_channel:
        found.seat_of(context.member.id)
        await require_allowed_channel(context)
        if found.channel != context.channel:
            await require_players_see(context.interaction, found, context.channel)
    here = partial(
        status.resume_by_player, channel=context.channel, parent=public_parent(context.interaction.channel)
    )
    return await change_table(context, here, tr("The game goes on."), found)


async def _open(context: Context, table: Table, thread: bool, in_thread: tuple[str | int, ...]) -> Screen:
    """`in_thread` is the control that asks for the same again, in a thread."""
    await require_allowed_channel(context)
    await require_permissions(context.interaction, new_thread=thread)
    table.parent = public_parent(context.interaction.channel)
    if thread:
        await require_room(context.store, context.guild, context.member.id, opening=True)
        opened = await _open_thread(context, table.key)
        table.channel, table.parent = opened.id, opened.parent_id
    try:
        await context.gate.add(table)
    except ChannelBusy:
        if _thread_parent(context.interaction) is None:
            raise
        offer = button(tr("Open a thread"), control_id(str(in_thread[0]), *in_thread[1:]), "🧵", "primary")
        return say(
            tr("This channel already has an open game. Yours can have a thread of its own."), *rows([offer])
        )
    opening = Template("Your lobby is open in {channel}.") if thread else Template("Your lobby is open.")
    return say(
        " ".join([opening(channel=f"<#{table.channel}>"), tr("Press **Start** when everyone has joined.")])
    )


async def require_allowed_channel(context: Context) -> None:
    allowed = (await context.store.servers.settings(context.guild)).channels
    if allowed and not {context.channel, getattr(context.interaction.channel, "parent_id", None)} & set(
        allowed
    ):
        raise Refused(
            tr(
                "On this server, games are played in {channels}.",
                channels=either([f"<#{c}>" for c in allowed]),
            )
        )


def _thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


async def _open_thread(context: Context, game: str) -> discord.Thread:
    parent = _thread_parent(context.interaction)
    if parent is None:
        raise Refused(tr("I can open threads only in an ordinary text channel."))
    with speaking(None):  # the whole channel reads it
        name = tr("{game}, {host}’s table", game=GAMES[game].title, host=context.member.name)
    try:
        return await parent.create_thread(
            name=name[:100], type=discord.ChannelType.public_thread, auto_archive_duration=THREAD_MINUTES
        )
    except discord.HTTPException as error:
        raise Refused(
            tr("Discord would not open a thread here. Try again, or use another channel.")
        ) from error
