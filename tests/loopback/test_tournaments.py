"""A round begins exactly once, and within Discord's limits."""

import asyncio
import os
import signal
import sys

import pytest

from tests.loopback.cups import CHANNEL, ORGANISER, begun_once, command, posts, settled, signed_up
from tests.loopback.discord import Discord
from tests.loopback.process import Bot, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")


async def concede(discord, threads, people):
    for thread in threads:
        for user in sorted(thread.members & set(people)):
            await command(discord, user, "game resign", thread.id, confirm=True)


async def test_a_kill_before_or_after_any_kind_of_request_doubles_nothing(tmp_path):
    async with Discord(rate_limits=False) as discord, Bot(discord, tmp_path, QUICK_RETRIES="1") as bot:
        people = await signed_up(bot, 5, seats=2)
        # Discord carries out each but the first, and the process never hears of it.
        kills = [
            ("reset", lambda request: request.path[-1] == "threads"),
            ("lost", lambda request: request.path[-1] == "threads"),
            ("lost", lambda request: "thread-members" in request.path),
            ("lost", lambda request: "has begun" in str(request.body)),
            ("lost", lambda request: request.method == "POST" and "My standing" in str(request.body)),
        ]
        killed = asyncio.Event()

        def kill_at_the_next(request):
            discord.fault = lambda channel: None
            if kills and not killed.is_set() and kills[0][1](request):
                os.killpg(bot.process.pid, signal.SIGKILL)
                fault, _ = kills.pop(0)
                discord.fault = lambda channel: fault
                killed.set()

        discord.intercept = kill_at_the_next
        await command(discord, ORGANISER, "tournament start")
        for _ in range(len(kills)):
            await asyncio.wait_for(killed.wait(), 60)
            await bot.kill()
            killed.clear()
            await bot.start()
        assert len(await begun_once(bot, 1, people)) == len(discord.channels.threads) == 2


async def test_with_every_first_reply_lost_a_whole_tournament_doubles_nothing(tmp_path):
    async with Discord(rate_limits=False) as discord, Bot(discord, tmp_path, QUICK_RETRIES="1") as bot:
        asked = set()

        def lose_the_first(request):
            key = request.method, *request.path, request.body.get("nonce"), request.body.get("name")
            fault = None if key in asked else "lost"
            discord.fault = lambda channel: fault
            asked.add(key)

        discord.intercept = lose_the_first
        people = await signed_up(bot, 4, seats=2, rounds=2)
        assert "**4 players**" in str(discord.posts[CHANNEL])
        await command(discord, ORGANISER, "tournament start")
        for number in (1, 2):
            await concede(discord, await begun_once(bot, number, people), people)
        await until(lambda: posts(discord, "congratulations"))
        await settled(bot)
    assert len(discord.channels.threads) == 4
    assert len(discord.posts[CHANNEL]) == 5, "the sign-up, two rounds, the standings and the champion"


async def test_a_large_round_draws_no_429_and_its_sign_up_is_edited_seldom(tmp_path):
    async with Discord() as discord, Bot(discord, tmp_path) as bot:
        people = await signed_up(bot, 40)
        assert sum(method == "PATCH" for method, _ in discord.counted) < 5
        discord.channels.left.add((discord.guilds[0], people[-1]))
        await command(discord, ORGANISER, "tournament start")
        assert len(await begun_once(bot, 1, people[:-1])) == 10
    assert not discord.rates.refused
