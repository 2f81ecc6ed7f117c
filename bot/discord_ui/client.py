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

from bot.discord_ui import membership
from bot.discord_ui.commands import all_commands
from bot.discord_ui.commands.translator import Descriptions
from bot.discord_ui.context import Context
from bot.discord_ui.delivery import dms, folding, lobbies, notices, posts
from bot.discord_ui.delivery.audit import copy_audit
from bot.discord_ui.delivery.merging import Merger
from bot.discord_ui.delivery.reconnecting import shorten_backoff
from bot.discord_ui.delivery.requests import Requests
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.delivery.tournaments import Channels, show_boards
from bot.discord_ui.health import Health
from bot.discord_ui.languages import load_languages
from bot.discord_ui.messages.era import set_era
from bot.discord_ui.messages.screen import Screen
from bot.discord_ui.permissions import lacking_in
from bot.discord_ui.router import outdated, route
from bot.discord_ui.shown_turns import ShownTurns
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.visibility import Access
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.maps import MapLibrary
from bot.sessions.model.pace import HOUR
from bot.sessions.model.table import JobKind, Pause
from bot.sessions.play.lessons import drop_lapsed
from bot.sessions.records.erasure import flush_erased
from bot.sessions.records.nicknames import Nicknames
from bot.sessions.store.database import Database
from bot.sessions.store.eras import current_era
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.directing import direct, wake_all
from bot.sessions.workers import painter, reviewer
from bot.sessions.workers.backups import back_up_daily, drop_replaced_copy, drop_upgrade_copy, expire_copies
from bot.sessions.workers.computers import move_automatically
from bot.sessions.workers.pacing import Pacer
from bot.sessions.workers.progress import answer_probe
from bot.sessions.workers.scheduler import Scheduler, TimerWorker, Worker

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 8  # seconds for answers to finish on closing, and as many for jobs

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # this bot has no voice


class _Tree(app_commands.CommandTree):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Our handlers answer their own errors, so this is a command or an option that could not be read."""
        log.warning("A command could not be read: %s", type(error).__name__)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await Context(interaction).answer(
                _unusable if isinstance(error, app_commands.TransformerError) else outdated
            )


def _now() -> float:
    return discord.utils.utcnow().timestamp()


async def _unusable(context: Context) -> Screen:
    raise Refused(tr("I cannot see that member or channel on this server."))


class Tablehost(discord.AutoShardedClient):
    gate: Gate

    def __init__(
        self, database: Path, maps: MapLibrary | None = None, backups: int = 0, **options: Any
    ) -> None:
        mentions, intents = discord.AllowedMentions.none(), discord.Intents(guilds=True)
        self._pacer, self._merger = Pacer(), Merger()
        options["http_trace"] = Requests(self._pacer, self._merger)
        shorten_backoff()
        super().__init__(intents=intents, allowed_mentions=mentions, max_messages=None, **options)
        # discord.py sweeps every channel's rate limit on each post to a new channel: slow with thousands.
        self.http._try_clear_expired_ratelimits = ttl_cache(ttl=60)(  # type: ignore[method-assign]
            lambda: discord.http.HTTPClient._try_clear_expired_ratelimits(self.http)
        )
        self.maps, self.throttle, self.health = maps or MapLibrary(), Throttle(), Health()
        self.nicknames, self.opening = Nicknames(), WeakValueDictionary[int, asyncio.Lock]()
        self._path, self._backups = database, backups
        self._opened = AsyncExitStack()
        self._shards_up: set[int] = set()
        self.access, self.shown_turns = Access(_now), ShownTurns()
        self.tree = _Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True),  # never where the bot is absent
            allowed_contexts=app_commands.AppCommandContext(guild=True),
        )
        for command in all_commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(load_languages)
        database, sender = await Database.open(self._path), Sender(self)
        self._opened.push_async_callback(database.close)
        self.announce = sender.announce
        set_era(await current_era(database))
        workers: dict[JobKind, Worker] = {
            JobKind.LOBBY: partial(posts.post_lobby, sender, self._merger),
            JobKind.COMPUTER: move_automatically,
            JobKind.POST: partial(posts.post_turn, sender, self._merger),
            JobKind.NOTICE: partial(notices.send_notices, sender, self.shown_turns),
            JobKind.CALL: partial(lobbies.send_calls, sender),
            JobKind.CARD: partial(lobbies.post_card, sender),
        }
        timers: dict[Timer, TimerWorker] = {
            Timer.DIGEST: partial(dms.send_digest, sender),
            Timer.COPY_AUDIT: partial(copy_audit, sender, self._merger),
            Timer.FOLD: partial(folding.fold_post, sender),
            Timer.TOURNAMENT: partial(direct, Channels(self, sender, _now)),
            Timer.BOARDS: partial(show_boards, sender, self._pacer),
            Timer.LESSONS: drop_lapsed,
            Timer.PURGE: partial(membership.purge, self),
            Timer.BACKUP: partial(back_up_daily, self._backups),
            Timer.HEALTH: self.health.report,
            Timer.FLUSH: flush_erased,
            Timer.DROP_UPGRADE_COPY: drop_upgrade_copy,
            Timer.DROP_REPLACED_COPY: drop_replaced_copy,
            Timer.PROBE: answer_probe,
        }
        self._scheduler = Scheduler(database, _now, workers, timers, self._pacer)
        self.gate = self._scheduler.gate
        self._opened.push_async_callback(self._scheduler.stop, _CLOSING_SECONDS)
        self._opened.push_async_callback(self._finish_answers)
        await self.tree.set_translator(Descriptions())
        await asyncio.gather(self.tree.sync(), painter.warm_up())
        async with self.gate.writing() as store:
            for timer in (Timer.BACKUP, Timer.HEALTH):
                await store.timers.set(timer, 0, self.gate.clock() + HOUR, keep_earlier=True)
            await expire_copies(store, self.gate.clock())
        await self._scheduler.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(interaction)

    async def on_ready(self) -> None:
        await membership.reconcile(self.gate, self)
        await membership.note_locales(self.gate, self.guilds)
        await wake_all(self.gate)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await membership.note_servers(self.gate, joined=[guild.id])
        await membership.note_locales(self.gate, [guild])

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await membership.note_locales(self.gate, [guild])

    async def on_guild_update(self, _: object, guild: discord.Guild) -> None:
        await membership.note_locales(self.gate, [guild])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await membership.note_servers(self.gate, left=[guild.id])

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await membership.lost_channel(self.gate, channel.id, Pause.CHANNEL_GONE)
        await membership.lost_venue(self.gate, channel.guild.id, channel.id)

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
        self.health.note_connection(connected=False)
        if not self.health.closing:
            await self._scheduler.suspend()

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_up.add(shard)
        self.health.note_connection(connected=len(self._shards_up) == self.shard_count)
        if len(self._shards_up) == self.shard_count and not self.gate.outages.online:
            self._scheduler.resume()

    on_shard_connect = on_shard_resumed

    async def _finish_answers(self) -> None:
        await asyncio.gather(self.health.drain(_CLOSING_SECONDS), reviewer.stop(_CLOSING_SECONDS))

    async def close_storage(self) -> None:
        await self._opened.aclose()

    async def close(self) -> None:
        await self.close_storage()
        await super().close()
