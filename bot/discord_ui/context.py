"""One interaction: who came, to which table, and the private answer that they always get."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol, cast
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.discord_ui.health import Health
from bot.discord_ui.messages.screen import Screen, build, say
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.visibility import may_look_at
from bot.games.refusal import Refused
from bot.sessions.gate import Gate
from bot.sessions.maps import MapLibrary
from bot.sessions.model.log import Member
from bot.sessions.model.table import Damaged, Pause, Status, Table
from bot.sessions.play.status import pause
from bot.sessions.records.nicknames import Nicknames

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[Screen]]  # takes a Visit first

_PATIENCE = 1.5  # seconds, of the three that Discord waits for a first response
_APOLOGY = (
    "Something went wrong on our side. Nothing that was confirmed is lost: `/play` shows where you stand."
)
_NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
# Alone, or as a suggestion's label, which a phone may send in place of its value.
_GAME_NUMBER = re.compile(r"(?:[^·]+· (?=game))?(?:game)?\s*#?\s*(\d{1,15})\.?(?: ·.*)?", re.IGNORECASE)


class Services(Protocol):
    gate: Gate
    maps: MapLibrary
    throttle: Throttle
    health: Health
    nicknames: Nicknames
    opening: WeakValueDictionary[int, asyncio.Lock]  # by channel


class Expired(Exception):
    """Discord has given up on the interaction, and has told the player that it failed."""


class Context:
    def __init__(self, interaction: discord.Interaction, table: int | str | None = None) -> None:
        """`table` is a game's number, from a control or as typed. Without it, the channel's is meant."""
        self.interaction, self.services = interaction, cast(Services, interaction.client)
        self.gate, self.store = self.services.gate, self.services.gate.store
        self.member = Member(interaction.user.id, interaction.user.display_name)
        self.guild, self.channel = interaction.guild_id or 0, interaction.channel_id or 0
        self.named_table = table
        self._responding = asyncio.Lock()
        # Only a private message is ever edited, so that no secret can land in a public one.
        self._on_panel = interaction.message is not None and interaction.message.flags.ephemeral

    async def find_table(self) -> Table | None:
        """No visit reaches a table of another server."""
        if self.named_table is None:
            return await self.store.tables.in_channel(self.channel)
        number = _GAME_NUMBER.fullmatch(str(self.named_table).strip())
        table = await self.store.tables.get(int(number[1])) if number else None
        return table if table and table.guild == self.guild else None

    async def table(self) -> Table:
        if table := await self.find_table():
            return table
        if self.named_table is None:
            raise Refused("There is no game in this channel. Open one with `/game new`.")
        raise Refused("This server has no game of that number.")

    async def started_table(self) -> Table:
        """Where the channel has only a lobby, the game that finished before it."""
        table = await self.table()
        if self.named_table is None and table.snapshot is None:
            return await self.store.tables.finished_in(self.channel) or table
        return table

    async def finished_table(self) -> Table:
        """The one named, or the channel's latest to finish, whatever has been opened there since."""
        if self.named_table is None and (table := await self.store.tables.finished_in(self.channel)):
            return table
        table = await self.table()
        if not await may_look_at(self.interaction, table):
            raise Refused("That game is in a channel that you cannot see, so only its players can look.")
        if table.status is not Status.FINISHED:
            raise Refused("That is only for finished games. `/game history` lists them.")
        return table

    async def acknowledge(self) -> None:
        async with self._responding:
            if self.interaction.response.is_done():
                return
            try:
                await self.interaction.response.defer(
                    ephemeral=True, thinking=self.interaction.message is None
                )
            except _NETWORK_FAULTS as error:
                raise Expired from error

    async def answer(self, handler: Handler, *arguments: object) -> None:
        """Send what the handler returns, or why it refused. Only a slow answer is deferred."""
        with self.services.health.answering():
            work = asyncio.create_task(self._answer(handler, *arguments))
            try:
                if not (await asyncio.wait([work], timeout=_PATIENCE))[0]:
                    await self.acknowledge()
                await work
            except (Expired, *_NETWORK_FAULTS) as error:
                log.warning("An answer did not reach Discord: %s", type(error.__cause__ or error).__name__)
                await asyncio.gather(work, return_exceptions=True)

    async def _answer(self, handler: Handler, *arguments: object) -> None:
        try:
            if self.services.health.closing:
                raise Refused("The bot is restarting, so that did nothing. Try again in a moment.")
            with self.services.throttle.serving(self.member.id):
                await self.services.nicknames.refresh(self.gate, self.guild, self.member)
                await self._send(await handler(self, *arguments), in_place=self._on_panel)
        except Refused as refusal:
            await self._send(say(str(refusal)), in_place=False)
            if isinstance(refusal, Damaged):
                with suppress(Refused):
                    async with self.gate.change(refusal.table_id) as table:
                        pause(table, Pause.DAMAGED)
        except Expired:
            raise
        except Exception as error:
            if isinstance(error, _NETWORK_FAULTS):
                log.warning("A request to Discord failed: %s", error)
            else:
                log.exception("An interaction failed")
            await self._send(say(_APOLOGY), in_place=False)

    async def _send(self, screen: Screen, *, in_place: bool) -> None:
        interaction = self.interaction
        if screen.obvious and interaction.message and not in_place:
            await self.acknowledge()
            return
        view, files = await build(screen)
        async with self._responding:
            if not interaction.response.is_done():
                if in_place:
                    await interaction.response.edit_message(view=view, attachments=files)
                else:
                    await interaction.response.send_message(view=view, files=files, ephemeral=True)
            elif in_place or interaction.message is None:
                await interaction.edit_original_response(view=view, attachments=files)
            else:
                await interaction.followup.send(view=view, files=files, ephemeral=True)
