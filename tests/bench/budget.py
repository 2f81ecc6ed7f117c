"""Discord's limits, when there is more to say than they allow."""

import asyncio
import time
from itertools import cycle

from bot.sessions.model.pace import DAY
from tests.loopback.backlogs import caught_up, note_posts, stock, take_turn
from tests.loopback.discord import Discord
from tests.loopback.messages import Message, text_of
from tests.loopback.process import Bot, until
from tests.loopback.wire import Rejected

SERVERS = 200


async def _taps(discord, table, enough):
    """The 99th percentile of a bystander's taps on Play, in ms."""
    discord.answer_seconds.clear()
    users = cycle(table.people)
    while not enough():
        await discord.tap(table.guild, table.channel, next(users), Message(1), f"play:{table.id}")
        await asyncio.sleep(0.11)
    return sorted(discord.answer_seconds)[len(discord.answer_seconds) * 99 // 100] * 1000


async def _backlog(folder, name, games, down_for=0):
    """Beside it, on a server of their own: a deadline after half a minute, a turn, and taps."""
    folder.mkdir()
    late, live, tapped, *_ = await stock(
        folder, [(SERVERS, 30), (SERVERS, DAY), (SERVERS, DAY), *games], down_for
    )
    async with Discord(SERVERS + 1, keep_posts=False) as discord:
        posts = note_posts(discord)

        def latest(table):
            return max(when for channel, when in posts if channel == table.channel)

        async with Bot(discord, folder) as bot:
            began = time.time()
            await asyncio.sleep(15)
            # After a long outage a clock stands until its table is told, so only then is its deadline known.
            told = "SELECT 1 FROM games WHERE id = ? AND due > ? AND jobs = '{}'"
            await until(lambda: bot.sql(told, late.id, time.time()))
            given_back = "SELECT total(ended - began) FROM outages WHERE outages.id > last_outage"
            ((due,),) = bot.sql(f"SELECT due + ({given_back}) FROM games WHERE id = ?", late.id)
            await take_turn(discord, live)
            moved = time.time()
            busy = await _taps(discord, tapped, lambda: len(posts) >= len(games))
            posted, memory = time.time() - began, bot.megabytes()
            await caught_up(bot, 600)
            folded = time.time() - began
            quiet = await _taps(discord, tapped, lambda: len(discord.answer_seconds) >= 300)
    return (
        f"| {name} | {posted:.0f} s | {folded:.0f} s | {discord.rates.refused.total()} "
        f"| {latest(late) - due:.2f} s | {latest(live) - moved:.2f} s "
        f"| {quiet:.0f} ms | {busy:.0f} ms | {memory:.0f} MB |"
    )


async def backlogs(folder):
    yield (
        "| Backlog | All posted | All folded | 429s | Another's deadline, late by | Their turn, late by "
        "| 99% of their taps, quiet | And meanwhile | Memory |"
    )
    yield "| --- | --- | --- | --- | --- | --- | --- | --- | --- |"
    yield await _backlog(folder / "deadlines", "2,000 deadlines on one server", [(0, 0)] * 2000)
    games = [(n % SERVERS, DAY / 2) for n in range(5000)]
    yield await _backlog(folder / "down", "A day down, 5,000 games on 200 servers", games, DAY)


async def toggling(folder, seconds=15):
    """One member goes away and comes back, as fast as they are answered."""
    table, *_ = await stock(folder, [(0, DAY)] * 15, one_host=True)
    async with Discord() as discord, Bot(discord, folder) as bot:
        discord.counted.clear()
        began, done, sent = time.monotonic(), 0, 0
        while time.monotonic() - began < seconds:
            answer = await discord.slash(
                table.guild, table.channel, 7, "away", until=("1 day", "back")[done % 2]
            )
            done, sent = done + ("too fast" not in text_of(answer)), sent + 1
            await asyncio.sleep(0.4)
        await caught_up(bot)
    yield f"| `/away` in 15 games, in {seconds} s | Carried out | Counted calls | 429s |"
    yield "| --- | --- | --- | --- |"
    yield f"| {sent} | {done} | {len(discord.counted)} | {discord.rates.refused.total()} |"


async def refusals(folder, seconds=60):
    """Every post of three servers gets a 403 that names no lasting cause."""
    await stock(folder, [(n % 3, 0) for n in range(1500)])
    async with Discord(3) as discord:
        discord.fault = lambda channel: Rejected(40333)
        async with Bot(discord, folder):
            await asyncio.sleep(seconds)
            first = discord.rates.invalid
            await asyncio.sleep(seconds)
    yield f"| Games refused | Invalid requests in {seconds} s | In the next {seconds} s |"
    yield "| --- | --- | --- |"
    yield f"| 1,500 on 3 servers | {first} | {discord.rates.invalid - first} |"
