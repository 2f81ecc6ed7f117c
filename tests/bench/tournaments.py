"""The first round of the largest tournament, against Discord's limits."""

import re
import time

from tests.loopback.cups import ORGANISER, begun_once, command, signed_up
from tests.loopback.discord import Discord
from tests.loopback.process import Bot


async def round_of_128(folder):
    yield "| 128 players | Tables | Requests | 429s | First board | Last board | Longest hold of the loop |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for name, game, seats in (("Amsterdam, in twos", "amsterdam", 2), ("Tramways, in fours", "tramways", 4)):
        (folder / game).mkdir()
        async with Discord() as discord, Bot(discord, folder / game, "tests.bench.watched") as bot:
            people = await signed_up(bot, 128, game=game, seats=seats)
            discord.counted.clear()
            posted, logged, began = {}, len(bot.log), time.monotonic()
            discord.posts.on_post = lambda channel, _, posted=posted: posted.update(
                {channel: time.monotonic()}
            )
            await command(discord, ORGANISER, "tournament start")
            boards = [posted[thread.id] - began for thread in await begun_once(bot, 1, people)]
            held = max(map(int, re.findall(r"held for (\d+)", bot.log[logged:])), default=5)
        yield (
            f"| {name} | {len(boards)} | {len(discord.counted)} | {discord.rates.refused.total()} "
            f"| {min(boards):.1f} s | {max(boards):.0f} s | {held} ms |"
        )
