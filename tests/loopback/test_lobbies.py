"""A lobby's pings, where only Discord's nonces and its rules for mentions can show a fault."""

import sys

import pytest

from tests.loopback.cups import CHANNEL, command, posts, settled
from tests.loopback.discord import Discord
from tests.loopback.process import Bot, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")

ROLE = {"id": "55", "name": "Players", "mentionable": True, "colors": {"primary_color": 0}}


def add_role(discord):
    describe = discord.channels.describe_guild
    discord.channels.describe_guild = lambda guild: (
        (old := describe(guild)) | {"roles": [*old["roles"], ROLE]}
    )


async def choose_role(discord):
    option = {"name": "ping_role", "type": 8, "value": ROLE["id"]}
    data = {"id": "1", "name": "mod", "type": 1, "resolved": {"roles": {ROLE["id"]: ROLE}}}
    data["options"] = [{"name": "settings", "type": 1, "options": [option]}]
    await discord.interactions.begin(
        await discord.channels.text_channel(discord.guilds[0], CHANNEL), 1, 2, data
    )


async def test_a_ping_whose_answer_is_lost_is_not_doubled_and_a_second_like_it_is_not_swallowed(tmp_path):
    discord, calls = Discord(rate_limits=False), []
    add_role(discord)

    def lose_the_first_call_of_the_role(request):
        first = False
        if "<@&55>" in str(request.body) and request.path[0] == "channels":
            calls.append((request.method, request.body["allowed_mentions"]))
            first = len(calls) == 1
        discord.fault = lambda channel: "lost" if first else None

    async with discord, Bot(discord, tmp_path, QUICK_RETRIES="1") as bot:
        await choose_role(discord)
        discord.intercept = lose_the_first_call_of_the_role
        await command(discord, 1, "game new", game="amsterdam", thread=True)
        await until(lambda: len(calls) > 1)
        await settled(bot)
        (card,), (thread,) = discord.posts[CHANNEL], discord.channels.threads
        assert card.as_sent["content"].startswith("<@&55>, ")
        assert calls == [("POST", {"parse": [], "roles": [55], "users": []})] * 2

        for leaver, heir in ((1, 2), (2, 1), (1, 2)):
            await command(discord, heir, "game join", thread.id)
            await command(discord, leaver, "game leave", thread.id)
            await settled(bot)
        told = [post.pings for post in discord.posts[thread.id] if "now the host" in post["content"]]
        assert told == [[2], [1], [2]]
        assert posts(discord, "Room for 3 more") == [card]
