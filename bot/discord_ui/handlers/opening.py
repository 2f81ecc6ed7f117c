"""Giving a game its channel: a new lobby, a rematch, or an old game resumed."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from zlib import crc32

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.seating import as_guest, change_table, invitation_in_words, join
from bot.discord_ui.members import find_member
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.finding import seated
from bot.discord_ui.messages.lobby import start_in_words
from bot.discord_ui.messages.names import isolated
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import THREAD_MINUTES, require_permissions, why_no_ping
from bot.discord_ui.visibility import may_look_at, public_parent, require_players_see
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import Template, speaking, tr
from bot.i18n.formats import either, lines
from bot.sessions.gate import ChannelBusy, require_room
from bot.sessions.model.lobby import Card
from bot.sessions.model.log import Member
from bot.sessions.model.snapshots import default_edition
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
    *,
    seats: int | None = None,
    guest: discord.Member | None = None,
    private: bool = False,
    rated: bool = True,
    time_bank: str | None = None,
    for_strangers: bool = False,
) -> Screen:
    """`for_strangers` leaves the host nothing to do: it starts itself, in a thread if the channel is busy."""
    settings = await context.store.servers.settings(context.guild)
    pace = changed_pace(settings.pace, turn_time, on_timeout, time_bank)
    lobby.require_size(game, seats)
    edition, note = await context.services.maps.chosen(
        context.store, context.guild, game, settings, seats, map_name
    )
    table = lobby.new_table(
        game, edition, pace, context.guild, context.channel, context.member, context.gate.clock()
    )
    lobby.set_terms(table, seats, private=private, unrated=not rated, gathers=for_strangers)
    if guest:
        if guest.id == context.member.id:
            raise Refused(tr("You get a seat as the host. Invite someone else."))
        parent = _thread_parent(context.interaction) if thread else None
        where = parent.id if parent else context.channel
        lobby.invite(table, context.member, await as_guest(context, guest, where))
    table.origin, seconds = origin, as_typed(pace.turn_time)
    flags = ("p" if private else "") + ("" if rated else "u")
    terms = (seats or "", guest.id if guest else "", flags, as_typed(pace.time_bank))
    again = ("new-thread", "", game, seconds, pace.on_timeout, _map_key(map_name or ""), *terms)
    opened = await _open(context, table, thread, None if for_strangers else again, settings.ping_role)
    return opened._replace(parts=[*opened.parts, note and f"-# {note}"])


async def new_in_thread(
    context: Context,
    game: str,
    turn_time: str,
    on_timeout: str,
    map_key: str,
    seats: str = "",
    guest: str = "",
    flags: str = "",
    bank: str | None = None,
) -> Screen:
    """An offer opens one thread, however often it is tapped."""
    interaction = context.interaction
    origin = f"offer {interaction.message.id if interaction.message else interaction.id}"
    async with context.one_at_a_time(context.channel):
        if opened := await context.store.tables.opened_from(origin):
            return say(tr("Your table has its thread: {channel}.", channel=f"<#{opened.channel}>"))
        maps = await context.services.maps.names(context.store, context.guild, game) if map_key else []
        map_name = next((name for name in maps if _map_key(name) == map_key), map_key or None)
        return await new(
            context,
            game,
            turn_time,
            on_timeout,
            map_name,
            thread=True,
            origin=origin,
            seats=int(seats) if seats else None,
            guest=await _member(context, int(guest)) if guest else None,
            private="p" in flags,
            rated="u" not in flags,
            time_bank=bank,
        )


async def against_computer(context: Context, game: str) -> Screen:
    """A game against the weakest level, begun at once: here, or in a thread if the channel is busy."""
    origin = f"offer {(context.interaction.message or context.interaction).id}"
    async with context.one_at_a_time(context.channel):
        table = await context.store.tables.opened_from(origin)
        if not (table and table.is_open):
            pace = (await context.store.servers.settings(context.guild)).pace
            table = lobby.new_table(
                game,
                default_edition(game),
                pace,
                context.guild,
                context.channel,
                context.member,
                context.gate.clock(),
            )
            table.origin = origin
            lobby.set_terms(table, table.game.rules.SEATS[0], private=False, unrated=False)
            while table.free_seats:
                lobby.add_computer(table, context.member, next(iter(table.game.opponents)))
            await _open(context, table, False, None)
    return Screen([*seated(table).parts, *public.buttons(table)])


def as_typed(seconds: int | None) -> str:
    """A length for a control's id."""
    return f"{seconds}s" if seconds else "none"


def _map_key(name: str) -> str:
    """A control's id has no room for a long name."""
    return f"{crc32(folded(name).encode()):x}" if name else ""


async def _member(context: Context, user: int) -> discord.Member:
    guild = context.interaction.guild
    if guild and (member := await find_member(context.interaction.client, guild, user)):
        return member
    raise Refused(tr("I cannot see that member or channel on this server."))


async def rematch(context: Context, thread: bool = False) -> Screen:
    """The first to ask opens the lobby, and whoever asks next joins that one."""
    old = await context.finished_table()
    origin, user = f"rematch {old.id}", context.member.id
    async with context.one_at_a_time(context.channel):
        opened = await context.store.tables.opened_from(origin)
        joinable = opened and (opened.status is Status.LOBBY or (opened.is_open and user in opened.people))
        if opened and joinable and await may_look_at(context.interaction, opened):
            if user not in opened.people:
                await join(context, opened)
            return say(tr("You have a seat at the rematch in {channel}.", channel=f"<#{opened.channel}>"))
        played = any(holder.id == user for holder in old.holders)
        if old.lobby.private and not played:
            raise Refused(tr("That table was private, so only its players can ask for a rematch."))
        guests = [guest async for guest in _guests(context, old)] if played else []
        table = lobby.rematch(old, context.channel, context.member, guests)
        table.origin = origin
        return await _open(context, table, thread, ("rematch", old.id, "thread"))


async def _guests(context: Context, old: Table) -> AsyncIterator[Member]:
    """Those who played it to the end, and could play here."""
    for user in old.people:
        if user != context.member.id:
            with suppress(Refused):
                yield await as_guest(context, await _member(context, user), context.channel)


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


async def _open(
    context: Context, table: Table, thread: bool, again: tuple[str | int, ...] | None, role: int | None = None
) -> Screen:
    """`again` is the control that a busy channel offers, for the same in a thread. With none, it gets one."""
    await require_allowed_channel(context)
    await require_permissions(context.interaction, new_thread=thread)
    table.parent, table.lobby.card = public_parent(context.interaction.channel), None
    if thread:
        await require_room(context.store, context.guild, context.member.id, opening=True)
        opened = await _open_thread(context, table)
        table.channel, table.parent = opened.id, opened.parent_id
        table.lobby.card = Card(opened.parent_id)
    no_ping = _call_role(context, table, role) if role else None
    try:
        await context.gate.add(table)
    except ChannelBusy:
        if thread or _thread_parent(context.interaction) is None:
            raise
        if again is None:
            return await _open(context, table, True, None, role)
        offer = button(tr("Open a thread"), control_id(str(again[0]), *again[1:]), "🧵", "primary")
        return say(
            tr("This channel already has an open game. Yours can have a thread of its own."), *rows([offer])
        )
    if table.status is not Status.LOBBY:  # computers have filled it
        return seated(table)
    return say(lines(_opened_in_words(table, thread), no_ping and f"-# {no_ping}"))


def _call_role(context: Context, table: Table, role: int) -> str | None:
    """For a table that anyone can join. Returns why not, if that is Discord's doing."""
    interaction = context.interaction
    hidden = isinstance(interaction.channel, discord.Thread) and table.parent is None
    if table.lobby.private or hidden or not table.free_seats or interaction.guild is None:
        return None
    if not (fault := why_no_ping(interaction.guild.get_role(role), interaction.app_permissions)):
        table.lobby.card = Card(table.lobby.card.channel if table.lobby.card else table.channel, role)
    return fault


def _opened_in_words(table: Table, thread: bool) -> str:
    own = table.lobby
    opening = Template("Your lobby is open in {channel}.") if thread else Template("Your lobby is open.")
    onward = (
        start_in_words(table) if own.size or own.gathers else tr("Press **Start** when everyone has joined.")
    )
    return lines(
        " ".join([opening(channel=f"<#{table.channel}>"), onward]),
        *(invitation_in_words(table, Member(guest.user, guest.name)) for guest in own.invitations),
        tr("It is private, so ask people in with `/game invite`.")
        if own.private and table.free_seats
        else "",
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


async def _open_thread(context: Context, table: Table) -> discord.Thread:
    parent = _thread_parent(context.interaction)
    if parent is None:
        raise Refused(tr("I can open threads only in an ordinary text channel."))
    async with context.gate.writing() as store:
        table.id = await store.tables.reserve_id()
    with speaking(await context.store.servers.language(context.guild)):  # the whole channel reads it
        # The number comes first, since a list of channels cuts long names short.
        name = tr(
            "{number} · {game}, {host}’s table",
            number=table.id,
            game=table.game.title,
            host=isolated(context.member.name),
        )
    try:
        return await parent.create_thread(
            name=name[:100], type=discord.ChannelType.public_thread, auto_archive_duration=THREAD_MINUTES
        )
    except discord.HTTPException as error:
        raise Refused(
            tr("Discord would not open a thread here. Try again, or use another channel.")
        ) from error
