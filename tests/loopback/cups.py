"""A tournament through the real process, for the tests in short and the benchmark at length."""

import asyncio
import time

from tests.loopback.messages import text_of
from tests.loopback.process import until

CHANNEL, ORGANISER = 1000, 7
_OWED = """SELECT 1 FROM games WHERE jobs != '{}'
    UNION ALL SELECT 1 FROM timers WHERE kind IN ('tournament', 'boards') AND due <= ?"""


async def command(discord, user, name, /, channel=CHANNEL, **options):
    """Its answer, if one came."""
    answer = await discord.slash(discord.guilds[0], channel, user, name, **options)
    return answer and text_of(answer)


async def signed_up(bot, players, **options):
    """Returns the players."""
    people = range(2000, 2000 + players)
    await command(bot.discord, ORGANISER, "tournament new", name="Open", **{"game": "amsterdam"} | options)
    for user in people:
        assert "You are in" in await command(bot.discord, user, "tournament join")
    await settled(bot)
    return people


async def settled(bot, seconds=60):
    async with asyncio.timeout(seconds):
        while bot.sql(_OWED, time.time() + 60):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert "Traceback" not in bot.log, bot.log


def posts(discord, words):
    return [post for post in discord.posts[CHANNEL] if words in text_of(post)]


async def begun_once(bot, number, people):
    """Waits for a round, and checks that nothing of it is missing or doubled. Returns its threads."""
    discord = bot.discord
    await until(lambda: posts(discord, f"Round {number} of"), 120)
    await settled(bot)
    threads = [thread for thread in discord.channels.threads if f"round {number}," in thread.name]
    assert len({thread.name for thread in threads}) == len(threads)
    (announcement,) = posts(discord, f"Round {number} of")
    (standings,) = posts(discord, "standings in round")
    seated = []
    for thread in threads:
        players = bot.sql(
            "SELECT user FROM players JOIN games ON id = players.game WHERE channel = ?", thread.id
        )
        assert {user for (user,) in players} == thread.members & set(people)
        assert len(discord.posts[thread.id]) == 1
        assert f"<#{thread.id}>" in text_of(standings)
        seated += [user for (user,) in players]
    assert sorted([*seated, *announcement.pings]) == list(people)
    return threads
