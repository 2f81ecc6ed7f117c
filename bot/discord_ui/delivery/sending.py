"""Sending to a channel or a person. Nothing sent here pings anyone who is not named."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord
from msgspec.structs import replace

from bot.discord_ui.messages.screen import Screen, build
from bot.sessions.gate import Gate
from bot.sessions.model.preferences import Preferences
from bot.sessions.model.table import Pause
from bot.sessions.workers.scheduler import CannotPost, Unreachable

T = TypeVar("T")

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _THREAD_ARCHIVED, _THREAD_LOCKED = 10003, 10008, 50083, 160005
_AUTOMOD = 200000
_FIRST_MARK = 1000  # above the ids that Discord gives the other components


class Sender:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(
        self, channel: int, screen: Screen, nonce: str, pinged: Sequence[int] = (), mark: int | None = None
    ) -> discord.Message:
        """A repeated nonce returns the earlier message. Its mark, read by `mark_of`, tells which it was."""

        async def attempt() -> discord.Message:
            view, files = await build(screen)
            if mark is not None:
                view.children[0].id = _FIRST_MARK + mark
            mentions = discord.AllowedMentions(users=[discord.Object(user) for user in pinged])
            target = self._client.get_partial_messageable(channel)
            return await target.send(view=view, files=files, nonce=nonce, allowed_mentions=mentions)

        return await self._in_channel(channel, attempt)

    async def edit(self, channel: int, message: int, screen: Screen) -> bool:
        """Whether the message was still there."""

        async def attempt() -> bool:
            view, _ = await build(screen)
            try:
                await (
                    self._client.get_partial_messageable(channel).get_partial_message(message).edit(view=view)
                )
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
                return False
            return True

        return await self._in_channel(channel, attempt)

    async def dm(self, gate: Gate, user: int, preferences: Preferences, screen: Screen, nonce: str) -> bool:
        """Whether the person takes DMs from us."""
        try:
            with _faults_named():
                channel = preferences.dm_channel or (await self._client.create_dm(discord.Object(user))).id
            await self.send(channel, screen, nonce)
        except (CannotPost, discord.HTTPException):
            return False
        if preferences.dm_channel is None:
            async with gate.writing() as store:
                if (current := await store.people.preferences(user)) == preferences:
                    await store.people.set_preferences(user, replace(current, dm_channel=channel))
        return True

    async def _in_channel(self, channel: int, attempt: Callable[[], Awaitable[T]]) -> T:
        with _faults_named():
            try:
                return await attempt()
            except discord.HTTPException as error:
                if error.code != _THREAD_ARCHIVED:
                    raise
            if isinstance(thread := await self._client.fetch_channel(channel), discord.Thread):
                await thread.edit(archived=False)
            return await attempt()


@contextmanager
def _faults_named() -> Iterator[None]:
    """Discord bans a bot that keeps asking for what it may not have, so that ends as `CannotPost`."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in (_THREAD_LOCKED, _THREAD_ARCHIVED):
            raise CannotPost(Pause.LOCKED) from error
        if error.status in (403, 404) or error.code == _AUTOMOD:
            raise CannotPost(
                Pause.CHANNEL_GONE if error.code == _UNKNOWN_CHANNEL else Pause.FORBIDDEN
            ) from error
        if error.status == 429 or error.status >= 500:
            raise Unreachable(error) from error
        raise
    except (aiohttp.ClientError, OSError) as error:
        raise Unreachable(type(error).__name__) from error


def mark_of(message: discord.Message) -> int | None:
    mark = getattr(message.components[0], "id", None) if message.components else None
    return mark - _FIRST_MARK if mark and mark >= _FIRST_MARK else None
