"""Sending to a channel or a person. Nothing sent here pings anyone who is not named."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.discord_ui.delivery.faults import THREAD_ARCHIVED, UNKNOWN_MESSAGE, faults_named
from bot.discord_ui.messages.ordinary import ordinary
from bot.discord_ui.messages.screen import Screen, build
from bot.sessions.workers.scheduler import CannotPost, Unreachable

T = TypeVar("T")

_FIRST_MARK = 1000  # above the ids that Discord gives the other components


class Sender:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._in_threads: LRUCache[tuple[int, int], bool] = LRUCache(10_000)
        self.dm_locks = WeakValueDictionary[int, asyncio.Lock]()  # by person

    async def announce(
        self,
        channel: int,
        screen: Screen,
        nonce: str,
        pinged: Sequence[int] = (),
        mark: int | None = None,
        role: int | None = None,
    ) -> discord.Message:
        """A repeated nonce returns the earlier message. Its mark, read by `mark_of`, tells which it was."""

        async def attempt() -> discord.Message:
            content, files, view = ordinary(screen)
            if mark is not None:
                view.children[0].id = _FIRST_MARK + mark
            mentions = discord.AllowedMentions(users=[discord.Object(user) for user in pinged])
            mentions.roles = [discord.Object(role)] if role else False
            target = self._client.get_partial_messageable(channel)
            return await target.send(content, view=view, files=files, nonce=nonce, allowed_mentions=mentions)

        return await self._in_channel(channel, attempt)

    async def show(self, channel: int, screen: Screen, nonce: str) -> discord.Message:
        """For what notifies nobody."""

        async def attempt() -> discord.Message:
            view, files = build(screen)
            target = self._client.get_partial_messageable(channel)
            return await target.send(view=view, files=files, nonce=nonce)

        return await self._in_channel(channel, attempt)

    async def edit(self, channel: int, message: int, screen: Screen) -> bool:
        """Of one that was shown. Returns whether it was still there."""

        async def attempt() -> bool:
            view, files = build(screen)
            try:
                await self._message(channel, message).edit(view=view, attachments=files)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                return False
            return True

        return await self._in_channel(channel, attempt)

    async def rewrite(self, channel: int, message: int, screen: Screen) -> bool:
        """Of one that was announced. Returns whether it was still there."""
        content, _, view = ordinary(screen)
        with faults_named(), suppress(discord.NotFound):
            await self._message(channel, message).edit(
                content=content, view=view, allowed_mentions=discord.AllowedMentions.none()
            )
            return True
        return False

    async def fold(self, channel: int, message: int, text: str) -> None:
        """Of one that was announced. It is not worth reopening a thread for."""
        with faults_named(), suppress(discord.NotFound):
            await self._message(channel, message).edit(
                content=text, attachments=[], view=None, allowed_mentions=discord.AllowedMentions.none()
            )

    async def open_dm(self, user: int) -> int:
        with faults_named():
            return (await self._client.create_dm(discord.Object(user))).id

    async def add_to_thread(self, channel: int, users: Collection[int]) -> None:
        """So that it is in their list of channels. The game goes on without that."""
        if not isinstance(thread := self._client.get_channel(channel), discord.Thread):
            return
        with suppress(CannotPost, Unreachable), faults_named():
            for user in users:
                if (channel, user) not in self._in_threads:
                    self._in_threads[channel, user] = True
                    await thread.add_user(discord.Object(user))

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    async def _in_channel(self, channel: int, attempt: Callable[[], Awaitable[T]]) -> T:
        with faults_named():
            try:
                return await attempt()
            except discord.HTTPException as error:
                if error.code != THREAD_ARCHIVED:
                    raise
            if isinstance(thread := await self._client.fetch_channel(channel), discord.Thread):
                await thread.edit(archived=False)
            return await attempt()


def mark_of(message: discord.Message) -> int | None:
    row = message.components[0] if message.components else None
    mark = row.children[0].id if isinstance(row, discord.ActionRow) else None
    return mark - _FIRST_MARK if mark and mark >= _FIRST_MARK else None
