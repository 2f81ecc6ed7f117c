"""Channels that close to the bot, and servers that remove it or change their locale."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.model.table import Pause
from bot.sessions.play.status import lose_channel
from bot.sessions.records.erasure import erase_server
from bot.sessions.records.locales import remember_server_locale
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.directing import block

KEPT_AFTER_REMOVAL = 30 * DAY


async def lost_channel(gate: Gate, channel: int, why: Pause) -> None:
    if (found := await gate.store.tables.in_channel(channel)) and found.is_open:
        async with gate.change(found.id) as table:
            lose_channel(table, why)


async def lost_venue(gate: Gate, guild: int, channel: int) -> None:
    """A channel's threads are deleted with it, and Discord need not tell of each."""
    for heading in await gate.store.cups.live(guild):
        with suppress(DamagedCup):
            if heading.channel == channel and (cup := await gate.store.cups.get(heading.id)):
                await block(gate, cup.id, channel, Pause.CHANNEL_GONE)
                for game in filter(None, (fixture.game for fixture in cup.unfinished)):
                    if (table := await gate.store.tables.get(game)) and table.parent == channel:
                        await lost_channel(gate, table.channel, Pause.CHANNEL_GONE)


async def note_servers(gate: Gate, joined: Collection[int] = (), left: Collection[int] = ()) -> None:
    async with gate.writing(timers=True) as store:
        for guild in joined:
            await store.timers.drop(Timer.PURGE, guild)
        for guild in left:
            await store.timers.set(Timer.PURGE, guild, gate.clock() + KEPT_AFTER_REMOVAL, keep_earlier=True)


async def note_locales(gate: Gate, guilds: Collection[discord.Guild]) -> None:
    for guild in list(guilds):
        if not guild.unavailable:  # one in an outage seems to be in English
            await remember_server_locale(gate, guild.id, guild.preferred_locale.value)
        await asyncio.sleep(0)  # there may be thousands


async def reconcile(gate: Gate, client: discord.Client) -> None:
    """For what happened while the bot was off. A server in an outage is still among the client's."""
    ours = {guild.id for guild in client.guilds}
    doomed, stored = await gate.store.timers.subjects(Timer.PURGE), await gate.store.servers.known()
    await note_servers(gate, joined=ours.intersection(doomed), left=set(stored) - ours - set(doomed))


async def purge(client: discord.Client, gate: Gate, guild: int) -> None:
    """Only once Discord itself says that the bot is not in the server."""
    try:
        await client.fetch_guild(guild)
    except (discord.Forbidden, discord.NotFound):
        await erase_server(gate, guild)
    else:
        await note_servers(gate, joined=[guild])
