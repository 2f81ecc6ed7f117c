"""The real `tablehost run`."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.loopback import trials
from tests.loopback.discord import Attachment, Discord
from tests.loopback.games import Game
from tests.loopback.messages import controls_of, text_of
from tests.loopback.process import ROOT, TOKEN, Bot, until

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals and limits")


@pytest.fixture
async def bot(tmp_path):
    async with Discord(rate_limits=False) as discord, Bot(discord, tmp_path, QUICK_RETRIES="1") as bot:
        yield bot


async def opened(bot, number=0):
    game = await Game(bot.discord, number, "amsterdam").open()
    await until(lambda: len(game.posts) == 2)
    return game


async def keep(bot, game, user):
    return text_of(await bot.discord.slash(*game.where, user, "amsterdam keep", contracts="both"))


async def test_kills_lose_and_double_nothing(tmp_path):
    assert "games finished" in await trials.kills(tmp_path, 4)


async def test_network_faults_on_three_shards_lose_and_double_nothing(tmp_path):
    assert "games finished" in await trials.faults(tmp_path, 2, ["amsterdam"] * 3)


async def test_an_outage_is_caught_up_and_given_back(tmp_path):
    assert "posts resumed" in await trials.outage(tmp_path, 3, QUICK_RETRIES="1")


async def test_a_post_whose_reply_was_lost_is_not_repeated_when_the_game_moves_on(bot):
    game = await opened(bot)
    faults = iter(["lost"])
    bot.discord.fault = lambda channel: next(faults, 503)
    for user in game.people:
        await keep(bot, game, user)
    await until(lambda: bot.discord.calls[503])
    (mover,) = game.posts[-1].pings
    for _ in range(2):
        await bot.discord.slash(*game.where, mover, "amsterdam draw", card="deck")
    bot.discord.fault = lambda channel: None
    await until(lambda: not bot.sql("SELECT 1 FROM games WHERE jobs != '{}'"))
    assert ["kept 2" in text_of(post) for post in game.posts[2:]] == [True, False]
    assert "drew two cards from the deck" in text_of(game.posts[-1])


async def test_a_stuck_channel_holds_up_no_other_and_an_archived_thread_is_reopened(bot):
    bot.discord.fault = lambda channel: "hang" if channel == 1000 else None
    stuck = await Game(bot.discord, 0, "amsterdam").open()
    thread = await bot.discord.channels.thread(stuck.where[0], 1001, owner=7)
    posts = bot.discord.posts[thread.id]
    await bot.discord.slash(thread.guild, thread.id, 7, "game new", game="amsterdam")
    await until(lambda: posts)
    await bot.discord.channels.change(thread, archived=True)
    await bot.discord.slash(thread.guild, thread.id, 8, "game join")
    await until(lambda: "P8" in text_of(posts[0]))
    assert not stuck.posts


async def test_with_the_database_locked_or_the_disk_full_a_move_is_refused_and_nothing_is_half_written(bot):
    game = await opened(bot)
    await until(lambda: not bot.sql("SELECT 1 FROM games WHERE jobs != '{}'"))
    before = bot.sql("SELECT * FROM games"), bot.sql("SELECT * FROM log")
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "was not done" in await keep(bot, game, game.people[0])
        await until(lambda: b'"can_save":false' in bot.database.with_suffix(".db.status").read_bytes())
        assert b"cannot write to it" in (await (await bot.spawn("status")).communicate())[0]
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    assert "was not done" in await keep(bot, game, game.people[0])
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert (bot.sql("SELECT * FROM games"), bot.sql("SELECT * FROM log")) == before
    assert "kept 2" in await keep(bot, game, game.people[0])


async def test_a_map_is_downloaded_from_its_attachment_and_then_suggested(bot):
    shipped = (ROOT / "bot/games/amsterdam/content/data/zuiderzee.toml").read_bytes()
    file, who = (
        Attachment("mine.toml", shipped.replace(b'"Zuiderzee"', b'"Mine"', 1)),
        (bot.discord.guilds[0], 1000, 7),
    )
    assert "is added" in text_of(await bot.discord.slash(*who, "mod map-add", file=file))
    assert [choice["name"] for choice in await bot.discord.suggest(*who, "mod map-remove", "name", "mi")] == [
        "Mine"
    ]


async def test_a_member_who_floods_is_slowed_and_nobody_else_is(bot):
    game = await opened(bot)
    flooder, other = game.people
    play = controls_of(game.posts[-1])[0][1]
    taps = [bot.discord.tap(*game.where, user, game.posts[-1], play) for user in [flooder] * 150 + [other]]
    *flood, reply = await asyncio.gather(*taps)
    assert sum(seen is None or "too fast" in text_of(seen) for seen in flood) >= 80
    assert "Keep one contract" in text_of(reply)


async def test_a_second_bot_refuses_to_start_while_check_and_backup_work_beside_the_first(bot, tmp_path):
    game = await opened(bot)

    async def run(*command):
        process = await bot.spawn(*command)
        return (await process.communicate())[0].decode(), process.returncode

    said, status = await run("run")
    assert (status, "Another Tablehost is running" in said) == (1, True)
    assert await run("check") == (
        f"The config is fine.\nReading the database {bot.database}\n"
        "The database is fine. Open games loaded and drawn: 1.\n",
        0,
    )
    await run("backup", str(copy := tmp_path / "copy.db"))
    await keep(bot, game, game.people[0])

    await bot.kill()
    for file in tmp_path.glob("tablehost.db*"):
        file.unlink()
    copy.rename(bot.database)
    await bot.start()
    assert "kept 2" in await keep(bot, game, game.people[0])


async def test_sigterm_finishes_the_work_in_hand_and_the_log_and_files_keep_their_secrets(bot):
    game = await opened(bot)
    await keep(bot, game, game.people[0])
    faults = iter([429])
    bot.discord.fault = lambda channel: next(faults, None)
    panel = await keep(bot, game, game.people[1])
    await until(lambda: bot.discord.calls[429])
    assert await bot.terminate() == 0
    assert len(game.posts) == 3
    assert "client_id=1" in bot.log
    assert "Traceback" not in bot.log

    ((seed, snapshot),) = bot.sql("SELECT seed, snapshot FROM games")
    contract = next(line for line in panel.splitlines() if " – " in line).split()[1]
    assert not any(secret in bot.log for secret in (TOKEN, seed.hex(), repr(seed), '"hand"', contract))
    assert b'"hand"' in snapshot
    assert {file.stat().st_mode & 0o077 for file in bot.database.parent.glob("tablehost.db*")} == {0}


async def test_workers_end_with_a_bot_that_is_killed(bot):
    await opened(bot)
    assert len(bot.processes()) > 1
    bot.process.kill()
    await until(lambda: not bot.processes(), 20)
