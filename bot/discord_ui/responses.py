"""Getting a private answer to Discord within its three seconds."""

import asyncio
import time

import aiohttp
import discord

from bot.discord_ui.health import Health
from bot.discord_ui.messages.screen import Screen, build

NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
DEFER_AFTER = 1.5  # seconds, of the three that Discord waits for a first response
_ALREADY_ANSWERED = 40060
_SLOW_FOR = 300  # seconds after a slow upload, in which every picture is deferred first


class Expired(Exception):
    """Discord has given up on the interaction, and has told the player that it failed."""


class Responder:
    """The one way in which an interaction is answered. No secret can land in a public message."""

    def __init__(self, interaction: discord.Interaction, health: Health) -> None:
        self._interaction, self._health = interaction, health
        self._defer_at = asyncio.get_running_loop().time() + DEFER_AFTER
        self._lock = asyncio.Lock()
        self._on_panel = interaction.message is not None and interaction.message.flags.ephemeral
        self._responded = False
        self._gave_up = False  # on an upload, which Discord may have had all the same
        self._has_reply = False  # the response is a private message of its own
        self._followup: discord.WebhookMessage | None = None

    async def acknowledge(self, *, thinking: bool = False) -> None:
        """A tap shows nothing meanwhile, unless it is `thinking`."""
        async with self._lock:
            await self._defer(thinking=thinking or self._interaction.message is None)

    async def send(self, screen: Screen, *, apart: bool = False) -> None:
        """It takes the place of the private message that was tapped, unless it is to stand `apart`."""
        if not screen.parts:
            return
        interaction, in_place = self._interaction, self._on_panel and not apart
        if screen.redundant and interaction.message and not in_place and not self._has_reply:
            await self.acknowledge()
            return
        view, files = build(screen)
        async with self._lock:
            if not self._responded:
                if await self._respond(view, files, in_place=in_place):
                    return
                await self._defer(thinking=not in_place)
                view, files = build(screen)  # the upload has used up its files
            if in_place or self._has_reply:
                await interaction.edit_original_response(view=view, attachments=files)
            elif self._followup and not apart:
                await self._followup.edit(view=view, attachments=files)
            else:
                self._followup = await interaction.followup.send(
                    view=view, files=files, ephemeral=True, wait=True
                )

    async def _respond(
        self, view: discord.ui.LayoutView, files: list[discord.File], *, in_place: bool
    ) -> bool:
        """In one request. An upload that might miss the deadline is given up while there is time to defer."""
        if files and time.monotonic() < self._health.uploads_slow_until:
            return False
        response, began = self._interaction.response, asyncio.get_running_loop().time()
        try:
            async with asyncio.timeout_at(self._defer_at if files else None):
                if in_place:
                    await response.edit_message(view=view, attachments=files)
                else:
                    await response.send_message(view=view, files=files, ephemeral=True)
        except TimeoutError:
            if self._defer_at - began > DEFER_AFTER / 2:  # the upload's fault, and not a late start's
                self._health.uploads_slow_until = time.monotonic() + _SLOW_FOR
            self._gave_up = True
            return False
        self._responded, self._has_reply = True, not in_place
        return True

    async def _defer(self, *, thinking: bool) -> None:
        if self._responded:
            return
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
        except NETWORK_FAULTS as error:
            if not (self._gave_up and getattr(error, "code", None) == _ALREADY_ANSWERED):
                raise Expired from error
        self._responded, self._has_reply = True, thinking
