"""The bot: Discord on one side, the gate and its jobs on the other."""

import logging
from contextlib import AsyncExitStack
from pathlib import Path

import discord
from discord import app_commands

from bot.discord_ui.commands import all_commands
from bot.discord_ui.posts import Posts
from bot.discord_ui.router import outdated, route
from bot.discord_ui.visit import visit_of
from bot.sessions.computers import move_computer
from bot.sessions.database import Database
from bot.sessions.gate import Gate
from bot.sessions.jobs import Jobs
from bot.sessions.table import Chore

log = logging.getLogger(__name__)


discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # this bot has no voice


class _Tree(app_commands.CommandTree):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Our handlers answer their own errors, so this is a command that Discord knows and we do not."""
        log.warning("A command could not be read: %s", error)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await visit_of(interaction).answer(outdated)


class Tablehost(discord.Client):
    gate: Gate

    def __init__(self, database: Path) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._path = database
        self._opened = AsyncExitStack()
        self.tree = _Tree(self)
        for command in all_commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        database, posts = await Database.open(self._path), Posts(self)
        self._opened.push_async_callback(database.close)
        workers = {Chore.LOBBY: posts.lobby, Chore.COMPUTER: move_computer, Chore.POST: posts.turn}
        jobs = Jobs(database, lambda: discord.utils.utcnow().timestamp(), workers)
        self._opened.push_async_callback(jobs.stop)
        self.gate = jobs.gate
        await self.tree.sync()
        await jobs.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(interaction)

    async def close_storage(self) -> None:
        await self._opened.aclose()

    async def close(self) -> None:
        await self.close_storage()
        await super().close()
