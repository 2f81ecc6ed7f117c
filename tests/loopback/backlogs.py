"""Much work at once, for the tests in short and the benchmarks at length."""

import asyncio
import time
from copy import deepcopy

from bot.catalog import GAMES
from bot.sessions.model.pace import DAY, OnTimeout, Pace
from bot.sessions.store.posts import Post
from bot.sessions.timing.clocks import reschedule
from tests.loopback.discord import guild_id
from tests.stocking import played, reseated, save, stocking


async def stock(folder, games, down_for=0, one_host=False):
    """`games` holds a server's number and the seconds to a deadline for each. The first is in channel 1.

    Each has a board to fold, and a safe move is made for whoever is late.
    """
    now, edition = time.time() - down_for, GAMES["amsterdam"].content.default_edition()
    models = [
        played("amsterdam", edition, 3, lambda table, n=n: table.state.turn == 1 + n, channel=n, now=now)
        for n in range(min(len(games), 12))
    ]
    tables = []
    async with stocking(folder / "tablehost.db") as store:
        for channel, (server, seconds) in enumerate(games, 1):
            model, pace = models[channel % len(models)], Pace(DAY, OnTimeout.SAFE_MOVE)
            table = reseated(model, guild_id(server), channel, channel * 10, pace=pace, jobs={})
            seat = table.seats[table.to_act[0]]
            seat.wait = deepcopy(seat.wait)
            seat.wait.since, seat.wait.told = now + seconds - DAY, now + seconds
            if one_host:
                table.seats[table.to_act[0] - 1].user = table.host = 7
            reschedule(table)
            await save(store, table)
            await store.posts.add(Post(channel, table.id, channel, table.entries, table.entries))
            tables.append(table)
        if down_for:
            await store.timers.set_alive(now)
    return tables


def note_posts(discord):
    """A list that gains (channel, when) for each message."""
    posts = []
    discord.posts.on_post = lambda channel, message: posts.append((channel, time.time()))
    return posts


async def take_turn(discord, table):
    mover = table.seats[table.to_act[0]].user
    for _ in range(2):
        assert await discord.slash(table.guild, table.channel, mover, "amsterdam draw", card="deck")


async def caught_up(bot, seconds=60):
    owed = """SELECT 1 FROM games WHERE due <= ? OR jobs != '{}'
        UNION ALL SELECT 1 FROM timers WHERE kind = 'fold'"""
    async with asyncio.timeout(seconds):
        while bot.sql(f"{owed} LIMIT 1", time.time()):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    assert "Traceback" not in bot.log, bot.log
