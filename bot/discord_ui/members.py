"""Looking members up. Without a privileged intent, Discord does not tell the bot who is on a server."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

import discord

from bot.discord_ui.responses import NETWORK_FAULTS
from bot.sessions.workers.allowance import Allowance

AT_ONCE = 100  # members in one command of the gateway
_PATIENCE = 0.7  # seconds, while someone waits
# Discord closes a gateway that sends over 120 commands in a minute. discord.py counts in minutes of its own,
# which need not be Discord's, so these keep any sixty seconds under the limit.
_BURST, _PER_SECOND = 20, 1.4
_COMMANDS = WeakKeyDictionary[discord.Client, Allowance]()


async def named_by_gateway(
    client: discord.Client, guild: discord.Guild, users: Sequence[int], patience: float, *, wait: float
) -> list[discord.Member]:
    """It costs no counted request, but whoever is left out may be a member all the same.

    It asks only if the gateway's limit allows that within `wait` seconds.
    """
    commands = _COMMANDS.setdefault(client, Allowance(_BURST, _PER_SECOND, time.monotonic))
    if (delay := commands.seconds_until(guild.shard_id)) <= wait:
        commands.spend(guild.shard_id)
        with suppress(*NETWORK_FAULTS):
            async with asyncio.timeout(patience):
                await asyncio.sleep(delay)
                return await guild.query_members(user_ids=list(users), limit=len(users), cache=False)
    return []


async def find_member(client: discord.Client, guild: discord.Guild, user: int) -> discord.Member | None:
    # A request is quicker than waiting behind other servers' look-ups.
    if found := await named_by_gateway(client, guild, [user], _PATIENCE, wait=0):
        return found[0]
    try:
        return await guild.fetch_member(user)
    except discord.NotFound:
        return None
