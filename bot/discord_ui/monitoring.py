"""Telling the operator that the bot is up: the status file, and calls to their heartbeat address."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from importlib.metadata import version
from typing import NamedTuple

import aiohttp

from bot.discord_ui.client import Tablehost
from bot.games.refusal import Refused
from bot.sessions.workers.progress import jobs_run
from bot.sessions.workers.status_file import WRITTEN_EVERY, Report, StatusFile

log = logging.getLogger(__name__)

_CALL_SECONDS = 10


class Heartbeat(NamedTuple):
    address: str  # a secret
    seconds: float


async def keep_status(bot: Tablehost) -> None:
    file, health = StatusFile(bot.gate.store.database.path), bot.health
    started, release, failing = time.monotonic(), version("tablehost"), False
    try:
        while True:
            health.connection_changed.clear()
            about = os.getpid(), release, health.connected, bot.gate.can_save, len(bot.guilds)
            try:
                await asyncio.to_thread(
                    file.write, Report(*about, *health.answer_times(), started, time.monotonic())
                )
                failing = False
            except OSError as error:
                if not failing:
                    log.warning("The status file cannot be written: %s", error)
                failing = True
            with suppress(TimeoutError):
                async with asyncio.timeout(WRITTEN_EVERY):
                    await health.connection_changed.wait()
    finally:
        file.release()


async def keep_heartbeat(bot: Tablehost, heartbeat: Heartbeat) -> None:
    """Only a change is logged, and never an error's own words, which may hold the address."""
    last_fault = None
    while True:
        if not bot.health.connected:
            await asyncio.sleep(1)
            continue
        began = time.monotonic()
        try:
            fault = await _beat(bot, heartbeat.address)
        except Refused:
            fault = "the database cannot be written"
        except Exception as error:
            fault = type(error).__name__
        if fault and fault != last_fault:
            log.warning("The heartbeat was missed: %s", fault)
        elif last_fault and not fault:
            log.info("The heartbeat is back")
        last_fault = fault
        await asyncio.sleep(began + heartbeat.seconds - time.monotonic())


async def _beat(bot: Tablehost, address: str) -> str | None:
    """Returns what went wrong."""
    if not await jobs_run(bot.gate):
        return "jobs are not running"
    if not bot.health.connected:
        return "the bot is not connected"
    async with aiohttp.request("GET", address, timeout=aiohttp.ClientTimeout(_CALL_SECONDS)) as response:
        return None if response.ok else f"its address answered {response.status}"
