"""One interaction: who came, to which table, and the private answer that they always get."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol, cast

import discord

from bot.discord_ui.screen import Screen, build, say
from bot.games.refusal import Refused
from bot.sessions.gate import Gate
from bot.sessions.table import Member, Table

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[Screen]]  # takes a Visit first

_PATIENCE = 1.5  # seconds, of the three that Discord waits for a first response
_APOLOGY = (
    "Something went wrong on our side. Nothing that was confirmed is lost: `/play` shows where you stand."
)


class Unheard(Exception):
    """Discord has given up on the interaction, and has told the player that it failed."""


class Visit:
    def __init__(self, interaction: discord.Interaction, gate: Gate, table_id: int | None = None) -> None:
        self.interaction, self.gate = interaction, gate
        self.member = Member(interaction.user.id, interaction.user.display_name)
        self._table_id = table_id
        self._responding = asyncio.Lock()
        # Only a private message is ever edited, so that no secret can land in a public one.
        self._on_panel = interaction.message is not None and interaction.message.flags.ephemeral

    async def find_table(self) -> Table | None:
        """The table that the control names, or else the channel's."""
        if self._table_id is None:
            return await self.gate.store.table_in(self.interaction.channel_id or 0)
        table = await self.gate.store.table(self._table_id)
        return table if table and table.guild == self.interaction.guild_id else None

    async def table(self) -> Table:
        if table := await self.find_table():
            return table
        missing = (
            "There is no game in this channel." if self._table_id is None else "That game no longer exists."
        )
        raise Refused(f"{missing} Open one with `/game new`.")

    async def acknowledge(self) -> None:
        async with self._responding:
            if self.interaction.response.is_done():
                return
            try:
                await self.interaction.response.defer(
                    ephemeral=True, thinking=self.interaction.message is None
                )
            except discord.HTTPException as error:
                raise Unheard from error

    async def answer(self, handler: Handler, *arguments: object) -> None:
        """Send what the handler returns, or why it refused. Only a slow answer is deferred."""
        work = asyncio.create_task(self._answer(handler, *arguments))
        try:
            if not (await asyncio.wait([work], timeout=_PATIENCE))[0]:
                await self.acknowledge()
            await work
        except (Unheard, discord.HTTPException) as error:
            log.warning("An answer did not reach Discord: %s", error.__cause__ or error)
            await asyncio.gather(work, return_exceptions=True)

    async def _answer(self, handler: Handler, *arguments: object) -> None:
        try:
            await self._send(await handler(self, *arguments), in_place=self._on_panel)
        except Refused as refusal:
            await self._send(say(str(refusal)), in_place=False)
        except Unheard:
            raise
        except Exception:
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


class Host(Protocol):
    gate: Gate


def visit_of(interaction: discord.Interaction, table_id: int | None = None) -> Visit:
    return Visit(interaction, cast(Host, interaction.client).gate, table_id)
