"""Pinging people in their game's channel."""

from collections.abc import Mapping

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages import public
from bot.discord_ui.messages.pings import ping_lines
from bot.discord_ui.messages.screen import Screen
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import Table


def users(table: Table, told: Mapping[int, Notice]) -> list[int]:
    return [table.seats[seat].holder.user or 0 for seat in told]


async def ping(sender: Sender, table: Table, told: Mapping[int, Notice], nonce: str) -> None:
    screen = Screen([ping_lines(table, told), *public.buttons(table)])
    await sender.announce(table.channel, screen, nonce, users(table, told))
