"""What Discord's errors mean for a game: give up and say why, or try again."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.sessions.model.table import Pause
from bot.sessions.workers.scheduler import CannotPost, Declined, Unreachable

UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083
_LASTING = {
    10003: Pause.CHANNEL_GONE,
    10004: Pause.FORBIDDEN,  # the bot is not in that server
    50001: Pause.FORBIDDEN,  # no access
    50007: Pause.FORBIDDEN,  # DMs are closed
    50013: Pause.FORBIDDEN,  # a permission is missing
    50278: Pause.FORBIDDEN,  # no server in common, so no DM
    200000: Pause.FORBIDDEN,  # AutoMod
    THREAD_ARCHIVED: Pause.LOCKED,
    160005: Pause.LOCKED,
}
# Cloudflare, DMs opened too fast, sending switched off for a while, and uploads limited for a while.
_PASSING = (40333, 40003, 40004, 400001)
_BAD_MESSAGE = (400, 413)


@contextmanager
def faults_named() -> Iterator[None]:
    """Discord bans a bot that keeps asking for what it may not have, so that ends as `CannotPost`."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in _LASTING:
            raise CannotPost(_LASTING[error.code]) from error
        if error.status in _BAD_MESSAGE and error.code not in _PASSING:
            raise CannotPost(Pause.REJECTED, str(error)) from error
        raise (Unreachable if error.status >= 500 else Declined)(error) from error
    except (aiohttp.ClientError, OSError) as error:
        raise Unreachable(type(error).__name__) from error
