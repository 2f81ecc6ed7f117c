"""Starting on Discord, with errors that say what to do, and stopping cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.discord_ui.client import Tablehost
from bot.discord_ui.monitoring import Heartbeat, keep_heartbeat, keep_status
from bot.discord_ui.permissions import NEEDED
from bot.games.refusal import Refused
from bot.sessions.workers.memory import keep_trimming, share_one_heap

_WHERE = (
    "Open your application at https://discord.com/developers/applications, choose Bot, then Reset Token, "
    "and put the token in the DISCORD_TOKEN environment variable or as `token` in config.toml."
)


def require_token(token: str) -> None:
    if not token:
        raise Refused(f"There is no bot token. {_WHERE} To try Tablehost without one, run `tablehost demo`.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Refused(f"The bot token holds characters that no token has. {_WHERE}")


async def log_in(client: discord.Client, token: str) -> None:
    try:
        await client.login(token)
    except discord.LoginFailure as error:
        raise Refused(f"Discord rejected the bot token. {_WHERE}") from error
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise Refused(f"Discord cannot be reached, or would not answer: {error}") from error


def stop_on_signals(*, hang_up: bool = False) -> asyncio.Event:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
        if hang_up:  # not for the bot, which may be run under nohup
            asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, stop.set)
    return stop


async def _freeze_when_ready(bot: Tablehost) -> None:
    """Code and servers stay for good, and a collection that visited them would hold the event loop."""
    gc.collect()
    gc.freeze()
    await bot.wait_until_ready()
    gc.freeze()


async def launch(
    bot: Tablehost, token: str, log_level: str, tell: Callable[[str], None], heartbeat: Heartbeat | None
) -> None:
    # The libraries' debug logs hold whole messages and queries, and so hands and seeds.
    discord.utils.setup_logging(level=max(logging.INFO, logging.getLevelNamesMapping()[log_level]))
    logging.getLogger("bot").setLevel(log_level)
    share_one_heap()
    async with bot:
        await log_in(bot, token)
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
        tell(f"Invite the bot to a server: {invite}")

        stop = stop_on_signals()
        monitors = [
            asyncio.create_task(each) for each in (keep_status(bot), _freeze_when_ready(bot), keep_trimming())
        ]
        if heartbeat:
            monitors.append(asyncio.create_task(keep_heartbeat(bot, heartbeat)))
        connection, stopping = asyncio.create_task(bot.connect()), asyncio.create_task(stop.wait())
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        for task in (stopping, *monitors):
            task.cancel()
        if connection.done():
            connection.result()
        await bot.close()
        connection.cancel()
