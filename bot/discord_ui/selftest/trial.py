"""What the checks share: where they run, and what they have left there."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

import discord

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages.controls import Button, button, control_id
from bot.discord_ui.messages.screen import Screen

VERB = "selftest"  # a running bot hears taps on these controls too, and its router ignores them


class Failed(Exception):
    pass


class Skipped(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failed(otherwise)


def new_nonce() -> str:
    return token_hex(10)


def inert_button(label: str, emoji: str | None = None) -> Button:
    control = button(label, control_id(VERB, new_nonce()), emoji)
    control.disabled = True
    return control


@dataclass
class Trial:
    client: discord.Client
    channel: discord.TextChannel
    user: int | None
    wait: float  # seconds, for the tap
    tell: Callable[[str], None]
    stop: asyncio.Event
    sender: Sender
    tap: discord.Interaction | None = None
    thread: discord.Thread | None = None
    messages: dict[int, int] = field(default_factory=dict)  # the channel of each

    def named_user(self) -> int:
        if self.user is None:
            raise Skipped("Give --user to try this.")
        return self.user

    async def announce(
        self,
        screen: Screen,
        channel: int | None = None,
        nonce: str | None = None,
        pinged: Sequence[int] = (),
        mark: int | None = None,
    ) -> discord.Message:
        return await self.noted(
            self.sender.announce(channel or self.channel.id, screen, nonce or new_nonce(), pinged, mark)
        )

    async def noted(self, sending: Awaitable[discord.Message]) -> discord.Message:
        message = await sending
        self.messages[message.id] = message.channel.id
        return message

    async def tidy(self) -> str:
        """Each step is tried, whatever became of the others."""
        left = []
        for name, step in self._tidying():
            try:
                with suppress(discord.NotFound):
                    await step()
            except Exception:
                left.append(name)
        expect(not left, f"Remove by hand: {', '.join(left)}.")
        if self.thread and not self._may_delete_threads:
            return "One empty thread is left archived, since deleting it needs Manage Threads."
        return "Nothing is left."

    @property
    def _may_delete_threads(self) -> bool:
        return self.channel.permissions_for(self.channel.guild.me).manage_threads

    def _tidying(self) -> list[tuple[str, Callable[[], Awaitable[object]]]]:
        steps: list[tuple[str, Callable[[], Awaitable[object]]]] = []
        if self.tap and self.tap.response.is_done():
            steps.append(("the private message", self.tap.delete_original_response))
        for number, channel in self.messages.items():
            message = self.client.get_partial_messageable(channel).get_partial_message(number)
            steps.append((f"message {number}", message.delete))
        if thread := self.thread:
            close = thread.delete if self._may_delete_threads else lambda: thread.edit(archived=True)
            steps.append(("the thread", close))
        return steps
