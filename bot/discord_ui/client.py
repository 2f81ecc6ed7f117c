"""The bot: Discord on one side, the gate and its jobs on the other."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import discord
from cachetools.func import ttl_cache
from discord import app_commands

from bot.discord_ui import membership, pings, posts
from bot.discord_ui.commands import all_commands
from bot.discord_ui.health import Health
from bot.discord_ui.mod.overview import copy_audit
from bot.discord_ui.permissions import lacking_in
from bot.discord_ui.router import outdated, route
from bot.discord_ui.screen import Screen
from bot.discord_ui.sending import Sender
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.visit import Visit
from bot.games.refusal import Refused
from bot.sessions.backups import back_up_daily, drop_upgrade_copy, expire_upgrade_copies
from bot.sessions.computers import move_automatically
from bot.sessions.forgetting import flush_erased
from bot.sessions.gate import Gate
from bot.sessions.jobs import ErrandRunner, Jobs, Worker
from bot.sessions.maps import Atlas
from bot.sessions.nicknames import Nicknames
from bot.sessions.pace import HOUR
from bot.sessions.store.database import Database
from bot.sessions.store.timers import Errand
from bot.sessions.table import Chore, Pause
from bot.sessions.thinking import Thinker

log = logging.getLogger(__name__)

_PATIENCE = 8  # seconds for visits to finish on closing, and as many for jobs

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # this bot has no voice


class _Tree(app_commands.CommandTree):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Our handlers answer their own errors, so this is a command or an option that could not be read."""
        log.warning("A command could not be read: %s", type(error).__name__)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await Visit(interaction).answer(
                _unusable if isinstance(error, app_commands.TransformerError) else outdated
            )


async def _unusable(visit: Visit) -> Screen:
    raise Refused("I cannot see that member or channel on this server.")


class Tablehost(discord.AutoShardedClient):
    gate: Gate

    def __init__(self, database: Path, atlas: Atlas | None = None, backups: int = 0, **options: Any) -> None:
        mentions, intents = discord.AllowedMentions.none(), discord.Intents(guilds=True)
        super().__init__(intents=intents, allowed_mentions=mentions, max_messages=None, **options)
        # discord.py sweeps every channel's rate limit on each post to a new channel: dear with thousands.
        self.http._try_clear_expired_ratelimits = ttl_cache(ttl=60)(  # type: ignore[method-assign]
            lambda: discord.http.HTTPClient._try_clear_expired_ratelimits(self.http)
        )
        self.atlas, self.throttle, self.health = atlas or Atlas(), Throttle(), Health()
        self.nicknames, self.opening = Nicknames(), WeakValueDictionary[int, asyncio.Lock]()
        self._path, self._backups = database, backups
        self._opened = AsyncExitStack()
        self._shards_up: set[int] = set()
        self.tree = _Tree(self)
        for command in all_commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        database, sender = await Database.open(self._path), Sender(self)
        self._opened.push_async_callback(database.close)
        workers: dict[Chore, Worker] = {
            Chore.LOBBY: partial(posts.post_lobby, sender),
            Chore.COMPUTER: partial(move_automatically, Thinker()),
            Chore.POST: partial(posts.post_turn, sender),
            Chore.NOTICE: partial(pings.send_notices, sender),
        }
        errands: dict[Errand, ErrandRunner] = {
            Errand.DIGEST: partial(pings.send_digest, sender),
            Errand.COPY_AUDIT: partial(copy_audit, sender),
            Errand.PURGE: partial(membership.purge, self),
            Errand.BACKUP: partial(back_up_daily, self._backups),
            Errand.HEALTH: self.health.report,
            Errand.FLUSH: flush_erased,
            Errand.DROP_UPGRADE_COPY: drop_upgrade_copy,
        }
        self._jobs = Jobs(database, lambda: discord.utils.utcnow().timestamp(), workers, errands)
        self.gate = self._jobs.gate
        self._opened.push_async_callback(self._jobs.stop, _PATIENCE)
        self._opened.push_async_callback(self.health.drain, _PATIENCE)
        await self.tree.sync()
        async with self.gate.writing() as store:
            for errand in (Errand.BACKUP, Errand.HEALTH):
                await store.timers.set_errand(errand, 0, self.gate.clock() + HOUR, keep_earlier=True)
            await expire_upgrade_copies(store, self.gate.clock())
        await self._jobs.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(interaction)

    async def on_ready(self) -> None:
        await membership.reconcile(self.gate, self)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await membership.note_servers(self.gate, joined=[guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await membership.note_servers(self.gate, left=[guild.id])

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await membership.lost_channel(self.gate, channel.id, Pause.CHANNEL_GONE)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await membership.lost_channel(self.gate, event.thread_id, Pause.CHANNEL_GONE)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await membership.lost_channel(self.gate, event.thread_id, Pause.LOCKED)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        if lacking_in(channel):
            await membership.lost_channel(self.gate, channel.id, Pause.FORBIDDEN)

    async def on_shard_disconnect(self, shard: int) -> None:
        """Clocks stand still while anyone's taps cannot reach the bot."""
        self._shards_up.discard(shard)
        if not self.health.closing:
            await self._jobs.suspend()

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_up.add(shard)
        if len(self._shards_up) == self.shard_count and not self.gate.outages.online:
            self._jobs.resume()

    on_shard_connect = on_shard_resumed

    async def close_storage(self) -> None:
        await self._opened.aclose()

    async def close(self) -> None:
        await self.close_storage()
        await super().close()
