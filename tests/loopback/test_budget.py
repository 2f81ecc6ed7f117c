"""The real process keeps within Discord's limits, and no server's work holds back another's."""

import asyncio
import sys

import pytest

from bot.sessions.model.pace import DAY
from tests.loopback.backlogs import caught_up, note_posts, stock, take_turn
from tests.loopback.discord import Discord
from tests.loopback.messages import text_of
from tests.loopback.process import Bot, until
from tests.loopback.wire import Rejected

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")


async def test_a_backlog_holds_back_neither_a_live_turn_nor_another_servers_deadline_and_is_folded(tmp_path):
    live, late, *_ = await stock(tmp_path, [(0, DAY), (1, -1), *[(0, -60)] * 45])
    async with Discord(2, keep_posts=False) as discord:
        posts = note_posts(discord)
        async with Bot(discord, tmp_path) as bot:
            await take_turn(discord, live)
            moved_after = len(posts)
            await until(lambda: len(posts) >= 10)
            ((begun,),) = bot.sql("SELECT count(*) FROM log WHERE kind = 'timed out'")
            assert begun <= len(posts) + 10, "work is done ahead of its turn to send"
            await caught_up(bot)
    order = [channel for channel, _ in posts]
    assert sorted(order) == list(range(1, 48))
    assert order.index(late.channel) < 5
    assert order.index(live.channel) < moved_after + 5
    assert sum(method == "PATCH" for method, _ in discord.counted) == 47
    assert not discord.rates.refused


async def test_more_live_turns_than_discord_allows_draw_no_429(tmp_path):
    """With a third of the posts failing once, which discord.py tries again by itself."""
    tables = await stock(tmp_path, [(n % 6, DAY) for n in range(66)])
    async with Discord(6, keep_posts=False) as discord, Bot(discord, tmp_path) as bot:
        posts, failing = note_posts(discord), {table.channel: 500 for table in tables[::3]}
        discord.fault = lambda channel: failing.pop(channel, None)
        await asyncio.gather(*(discord.slash(t.guild, t.channel, 1000 + t.id, "mod nudge") for t in tables))
        await until(lambda: len(posts) == len(tables))
        await caught_up(bot)
    assert not discord.rates.refused


async def test_a_server_that_refuses_everything_is_soon_asked_no_more_and_others_go_on(tmp_path):
    other, *_ = await stock(tmp_path, [(1, DAY), *[(0, -60)] * 70])
    async with Discord(2) as discord:
        discord.fault = lambda channel: None if channel == other.channel else Rejected(40333)
        async with Bot(discord, tmp_path, QUICK_RETRIES="1"):
            await until(lambda: discord.rates.invalid >= 50)
            await take_turn(discord, other)
            await until(lambda: discord.posts[other.channel])
            await asyncio.sleep(1)
    assert discord.rates.invalid < 60


async def test_news_leaves_room_in_its_channel_for_a_turn_and_is_told_with_it(tmp_path):
    (table,) = await stock(tmp_path, [(0, DAY)])
    async with Discord() as discord, Bot(discord, tmp_path) as bot:
        posts = discord.posts[table.channel]
        for name in ("nudge", "extend", "pause", "resume", "extend", "nudge"):
            await discord.slash(table.guild, table.channel, 7, f"mod {name}")
            await until(
                lambda: not bot.sql("SELECT 1 FROM games WHERE due <= (julianday() - 2440587.5) * 86400")
            )
        await take_turn(discord, table)
        await caught_up(bot)
    assert len(posts) < 7
    assert "drew" in text_of(posts[-1])
    assert sum(text_of(post).count("P7") for post in posts) == 6
    assert not discord.rates.exhausted
    assert not discord.rates.refused


async def test_a_request_that_hangs_is_given_up_and_sent_again(tmp_path):
    (table,) = await stock(tmp_path, [(0, DAY)])
    async with Discord() as discord, Bot(discord, tmp_path, QUICK_RETRIES="1", IMPATIENT="1") as bot:
        faults = iter(["hang"])
        discord.fault = lambda channel: next(faults, None)
        await take_turn(discord, table)
        await caught_up(bot, 20)
    assert (discord.calls["hang"], len(discord.posts[table.channel])) == (1, 1)
