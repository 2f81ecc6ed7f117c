"""Connecting, running each check, and tidying up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

import discord

from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.launch import log_in, stop_on_signals
from bot.discord_ui.selftest import posting, synced
from bot.discord_ui.selftest.tapping import Tapping
from bot.discord_ui.selftest.trial import Failed, Skipped, Trial
from bot.games.refusal import Refused

Check = Callable[[Trial], Awaitable[str]]

_CONNECTING_SECONDS = 120


class Result(NamedTuple):
    check: str
    outcome: Literal["passed", "FAILED", "skipped", "interrupted"]
    detail: str


def _checks() -> dict[str, Check]:
    tapping = Tapping()
    return {
        "Permissions": posting.permissions,
        "Synced commands": synced.commands,
        "Upload time": posting.upload_time,  # before a rate limit can slow it
        "Repeated nonce": posting.repeated_nonce,
        "Folding a post": posting.folding,
        "Every emoji": posting.emoji,
        "Archived thread": posting.thread,
        "Member look-up": posting.member,
        "DM": posting.dm,
        "Picture in a deferred message": tapping.deferred,
        "New picture in a private message": tapping.private,
    }


async def run_selftest(
    token: str, channel: int, user: int | None, wait: float, tell: Callable[[str], None]
) -> list[Result]:
    # It has no command tree, so it answers nothing that is meant for a running bot.
    mentions, intents = discord.AllowedMentions.none(), discord.Intents(guilds=True)
    async with discord.AutoShardedClient(intents=intents, allowed_mentions=mentions) as client:
        await log_in(client, token)
        connection = asyncio.create_task(client.connect())
        try:
            await _until_ready(client, connection)
            place = _text_channel(client, channel)
            return await _run_checks(
                Trial(client, place, user, wait, tell, stop_on_signals(hang_up=True), Sender(client))
            )
        finally:
            await client.close()
            connection.cancel()


async def _until_ready(client: discord.Client, connection: asyncio.Task[None]) -> None:
    ready = asyncio.create_task(client.wait_until_ready())
    await asyncio.wait([ready, connection], timeout=_CONNECTING_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    if ready.cancel():
        error = connection.exception() if connection.done() else None
        raise Refused(f"Discord took the token, but its gateway did not connect: {error or 'no answer'}")


def _text_channel(client: discord.Client, number: int) -> discord.TextChannel:
    channel = client.get_channel(number)
    if channel is None:
        raise Refused(
            f"None of the bot's servers has a channel {number}. With Developer Mode on, "
            "right-click a text channel and choose Copy Channel ID."
        )
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refused(f"{number} is not an ordinary text channel. Name one, so that a thread can be tried.")
    return channel


async def _run_checks(trial: Trial) -> list[Result]:
    """A signal lets the check in hand finish, so that all it has posted is known and can be removed."""
    results = []
    try:
        for name, check in _checks().items():
            if trial.stop.is_set():
                results.append(Result(name, "interrupted", ""))
            else:
                trial.tell(f"Trying: {name}")
                results.append(await _attempt(name, check, trial))
    finally:
        results.append(await _attempt("Tidying up", Trial.tidy, trial))
    return results


async def _attempt(name: str, check: Check, trial: Trial) -> Result:
    try:
        return Result(name, "passed", await check(trial))
    except Skipped as why:
        return Result(name, "skipped", str(why))
    except Failed as why:
        return Result(name, "FAILED", str(why))
    except Exception as error:
        # Only Discord's own words are quoted. Another error may hold an address with a token in it.
        cause = error if isinstance(error, discord.HTTPException) else error.__cause__ or error
        return Result(
            name, "FAILED", str(cause) if isinstance(cause, discord.HTTPException) else type(cause).__name__
        )
