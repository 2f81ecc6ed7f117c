"""Kills, faults and outages. The tests run them briefly; `python -m tests.loopback.trials` at length."""

import asyncio
import re
import sys
import time
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.catalog import GAMES
from tests.loopback.discord import Discord
from tests.loopback.games import Game, audited
from tests.loopback.process import Bot, until

FAULTS = (429, 500, 503, "reset", "lost")


async def during_games(bot, trouble, kinds=tuple(GAMES), seconds=200):
    """Keep one game of each kind going while there is trouble, then finish them, and audit them all."""
    games, numbers, troubled = [], count(), True

    async def keep_playing(kind):
        while troubled:
            games.append(game := await Game(bot.discord, next(numbers), kind).open())
            opened.release()
            await game.play()

    opened = asyncio.Semaphore(0)
    async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
        for kind in kinds:
            tasks.create_task(keep_playing(kind))
            await opened.acquire()
        await trouble()
        troubled = False
    await until(lambda: not bot.sql("SELECT 1 FROM games WHERE jobs != '{}'"))
    assert not re.search(r"ERROR\W+bot\.", bot.log), bot.log
    return f"{len(games)} games finished, {await audited(bot, games):,} confirmed moves"


async def kills(folder, rounds, seconds=200):
    chance = Random(rounds)

    async def trouble():
        for _ in range(rounds):
            # Counted in taps, so that the kill falls in the thick of play however slow the machine is.
            taps = len(discord.answer_seconds) + chance.randint(1, 30)
            await until(lambda taps=taps: len(discord.answer_seconds) >= taps)
            await asyncio.sleep(chance.uniform(0, 0.03))
            await bot.kill()
            await bot.start()

    async with Discord(rate_limits=False) as discord, Bot(discord, folder) as bot:
        return await during_games(bot, trouble, seconds=seconds)


async def faults(folder, each, kinds=tuple(GAMES), seconds=200):
    """A third of the counted calls fail, and the gateway drops now and then."""
    chance, coming, dealt = Random(each), cycle(FAULTS), Counter()

    def fault(channel):
        if dealt.total() < each * len(FAULTS) and chance.random() < 1 / 3:
            dealt[(kind := next(coming))] += 1
            return kind
        return None

    async def trouble():
        discord.fault = fault
        for share in range(1, each + 1, 5):
            await until(lambda share=share: dealt.total() >= share * len(FAULTS), seconds)
            await discord.gateway.drop()
        await until(lambda: dealt.total() == each * len(FAULTS), seconds)

    async with (
        Discord(guilds=3, shards=3, rate_limits=False) as discord,
        Bot(discord, folder, QUICK_RETRIES="1") as bot,
    ):
        return await during_games(bot, trouble, kinds, seconds)


async def outage(folder, seconds, **environment):
    """Nothing of Discord answers. Returns also how long the posts and then the gateway took to come back."""
    delays = []

    async def trouble():
        await asyncio.sleep(1)
        discord.fault = lambda channel: 503  # so that a post is owed when the rest goes down
        await until(lambda: discord.calls[503])
        discord.down = True
        await discord.gateway.drop()
        await asyncio.sleep(seconds)
        discord.down, discord.fault, served, began = (
            False,
            lambda channel: None,
            discord.calls["served"],
            time.monotonic(),
        )
        for condition in (lambda: discord.calls["served"] > served, lambda: discord.connected):
            await until(condition, 1200)
            delays.append(time.monotonic() - began)

    async with Discord(rate_limits=False) as discord, Bot(discord, folder, **environment) as bot:
        summary = await during_games(bot, trouble, ["amsterdam"], seconds + 1500)
        (given_back,) = bot.sql("SELECT sum(ended - began) FROM outages")[0]
        assert given_back >= seconds - 1
    return f"{summary}; posts resumed after {delays[0]:.0f} s, the gateway after {delays[1]:.0f} s"


LONG = {
    "kills": lambda folder: kills(folder, 200, 3000),
    "faults": lambda folder: faults(folder, 40, seconds=3000),
    "outage": lambda folder: outage(folder, 600),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or LONG:
        with TemporaryDirectory() as temporary:
            print(f"{name}: {asyncio.run(LONG[name](Path(temporary)))}", flush=True)
