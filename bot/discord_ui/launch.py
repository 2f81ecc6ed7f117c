"""Starting on Discord, with errors that say what to do."""

import logging
from collections.abc import Callable
from pathlib import Path

import aiohttp
import discord

from bot.discord_ui.client import Tablehost
from bot.discord_ui.permissions import NEEDED
from bot.games.refusal import Refused

_WHERE = (
    "Open your application at https://discord.com/developers/applications, choose Bot, then Reset Token, "
    "and put the token in the DISCORD_TOKEN environment variable or as `token` in config.toml."
)


async def launch(token: str, database: Path, log_level: str, tell: Callable[[str], None]) -> None:
    if not token:
        raise Refused(f"There is no bot token. {_WHERE} To try Tablehost without one, run `tablehost demo`.")
    # The libraries' debug logs hold whole messages and queries, and so hands and seeds.
    discord.utils.setup_logging(level=max(logging.INFO, logging.getLevelNamesMapping()[log_level]))
    logging.getLogger("bot").setLevel(log_level)
    async with Tablehost(database) as bot:
        try:
            await bot.login(token)
        except discord.LoginFailure as error:
            raise Refused(f"Discord rejected the bot token. {_WHERE}") from error
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            raise Refused(f"Discord cannot be reached, or would not answer: {error}") from error
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
        tell(f"Invite the bot to a server: {invite}")
        await bot.connect()
