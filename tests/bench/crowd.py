"""One process with many games."""

import asyncio
import time
from collections import deque
from functools import partial
from random import Random
from statistics import median

from bot.catalog import GAMES
from bot.sessions.model.preferences import Pings, Preferences
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from bot.sessions.store.posts import Post
from tests.bench.playing import Players
from tests.loopback.discord import Discord, guild_id
from tests.loopback.interactions import DEADLINE
from tests.loopback.messages import Message, controls_of
from tests.loopback.process import Bot
from tests.stocking import played, reseated, save_named, stocking, with_computers

GUILDS = 200


async def stock(folder, open_games, finished=0):
    """Amsterdam at three seats, from 60 different positions. Returns each open game's place and its mover."""
    edition = GAMES["amsterdam"].content.default_edition()

    def at_turn(turn):
        return lambda table: table.state.turn == turn

    live = [played("amsterdam", edition, 3, at_turn(1 + n % 12), channel=n) for n in range(60)]
    over, places = played("amsterdam", edition, 3), []
    async with stocking(folder / "tablehost.db") as store:
        for n in range(finished):
            await save_named(
                store,
                reseated(
                    over, guild_id(n % GUILDS), n % 5000 + 1, n % 5000 * 3 + 3, unsaved=over.unsaved[:3]
                ),
            )
        for n in range(open_games):
            model = live[n % len(live)]
            await save_named(
                store,
                table := reseated(model, guild_id(n % GUILDS), n + 1, n * 3 + 3),
            )
            # So that each turn has a post to fold.
            await store.posts.add(Post(n + 1, table.id, table.channel, table.entries - 1, table.entries))
            places.append((table.guild, table.channel, table.id, table.seats[table.to_act[0]].user))
    return places


async def turns(folder):
    """Turns are begun at a steady rate, whether or not the bot keeps up: Play, then two taps."""
    places = await stock(folder, 10_000)
    yield (
        "| Bot | Turns begun a second | Finished a second | 99% of taps within "
        "| CPU a turn | Counted calls a turn | Memory |"
    )
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for name, module in (("Bare", ["tests.bench.bare"]), ("Tablehost", [])):
        async for row in _steady_turns(folder, places, module):
            yield f"| {name} {row}"


async def _steady_turns(folder, places, module, seconds=30):
    ready, chance = deque(places), Random(0)
    by_channel, finished = {place[1]: place[:3] for place in ready}, []

    def posted(channel, message):
        finished.append(time.monotonic())
        if len(message.pings) == 1:
            ready.append((*by_channel[channel], *message.pings))

    async def turn(guild, channel, table, user):
        panel = await discord.tap(guild, channel, user, post, f"play:{table}")
        routes = [c for c in controls_of(panel) if c[2]] if panel else []
        for wanted in ("Pay",) if routes and chance.random() < 0.4 else ("Draw from deck",) * 2:
            if panel and wanted == "Pay":
                panel = await discord.tap(guild, channel, user, panel, *chance.choice(routes)[1:])
            if control := panel and next((c[1] for c in controls_of(panel) if c[0].startswith(wanted)), None):
                panel = await discord.tap(guild, channel, user, panel, control)

    async with (
        Discord(GUILDS, keep_posts=False, rate_limits=False) as discord,
        Bot(discord, folder, *module) as bot,
    ):
        discord.posts.on_post, post = posted, Message(1)
        for rate, length in ((10, 10), (25, seconds), (40, seconds)):
            for figures in (finished, discord.answer_seconds, discord.counted):
                figures.clear()
            began, cpu = time.monotonic(), bot.cpu_seconds()
            async with asyncio.TaskGroup() as tasks:
                for number in range(rate * length):
                    await asyncio.sleep(began + number / rate - time.monotonic())
                    tasks.create_task(turn(*ready.popleft()))
            spent, times = time.monotonic() - began, sorted(discord.answer_seconds)
            await asyncio.sleep(DEADLINE)
            if rate > 10:  # the first stretch only warms the caches
                yield (
                    f"| {rate} | {len(finished) / spent:.1f} | {times[len(times) * 99 // 100] * 1000:.0f} ms "
                    f"| {(bot.cpu_seconds() - cpu) * 1000 / len(finished):.1f} ms "
                    f"| {len(discord.counted) / len(finished):.2f} | {bot.megabytes():.0f} MB |"
                )


async def _stock_mixed(folder):
    """Half of each game, at two to five seats. A quarter have a computer, and a fifth of people want DMs."""
    models, tables = [], []
    for n in range(40):
        key, seats = (("amsterdam", 2 + n // 2 % 3), ("tramways", 2 + n // 2 % 4))[n % 2]
        stop = partial(lambda turn, table: table.game.rules.turn(table.state) >= turn, 1 + n * 7 % 23)
        models.append(played(key, GAMES[key].content.default_edition(), seats, stop, channel=n))
    async with stocking(folder / "tablehost.db") as store:
        for n in range(10_000):
            model = models[n % len(models)]
            table = reseated(model, guild_id(n % 199), n + 1, n * 7 + 7, jobs={})
            if n % 3 == 0 and len(table.seats) > 2:
                with_computers(table, [table.to_act[0] - 1], "strong" if n % 9 == 0 else "normal")
            await save_named(store, table)
            for user in filter(_wants_dms, table.people):
                await store.people.set_preferences(user, Preferences(pings=Pings.DM))
            tables.append((table.id, table.guild, table.channel))
    return tables


def _wants_dms(user):
    return user % 5 == 0


async def _highest_megabytes(bot, seconds):
    """The bot's, and with its workers. One reading would depend on how lately the heap was trimmed."""
    readings = []
    for _ in range(seconds // 3):
        await asyncio.sleep(3)
        readings.append((bot.megabytes(), await asyncio.to_thread(bot.megabytes_with_workers)))
    return [max(column) for column in zip(*readings, strict=True)]


async def load(folder, rate=12, minutes=120):
    """Half the turns play 200 games at a time to their ends, and half go round the rest of 10,000.

    The bot restarts after two minutes.
    """
    places = await _stock_mixed(folder)
    tables = [table for table, _, _ in places]
    yield (
        "| Minutes | Turns a second | Taps a turn | 99% of taps within | Bot's CPU a turn "
        "| Counted calls a turn | 429s | Bot's memory | With its workers |"
    )
    yield "| --- | --- | --- | --- | --- | --- | --- | --- | --- |"
    async with Discord(GUILDS, keep_posts=False) as discord, Bot(discord, folder) as bot:
        for _, guild, channel in places:  # a tap in a DM does not tell the stand-in where its game is
            await discord.channels.text_channel(guild, channel)
        players = Players(bot, tables[:200], tables[200:], _wants_dms)
        for minute in range(2, minutes + 1, 2):
            discord.counted.clear()
            cpu = bot.cpu_seconds()
            _, (own, in_all) = await asyncio.gather(players.play(rate, 120), _highest_megabytes(bot, 117))
            turns = players.turns
            assert not players.unanswered
            assert "Traceback" not in bot.log, bot.log[-3000:]
            yield (
                f"| {minute} | {turns / 120:.1f} | {len(players.tap_seconds) / turns:.1f} "
                f"| {players.slow_tap_ms:.0f} ms | {(bot.cpu_seconds() - cpu) * 1000 / turns:.1f} ms "
                f"| {len(discord.counted) / turns:.2f} | {discord.rates.refused.total()} "
                f"| {own:.0f} MB | {in_all:.0f} MB |"
            )
            if minute == 2:
                await bot.kill()
                await bot.start()


async def scale(folder):
    """1,000 stored games beside 100,000. In both, 1,000 are open."""
    columns = []
    for finished in (0, 99_000):
        (home := folder / str(finished)).mkdir()
        (guild, channel, _, user), *_ = await stock(home, 1000, finished)
        starts, row = [], {}
        async with Discord(GUILDS) as discord:
            for _ in range(3):
                async with Bot(discord, home) as bot:
                    starts.append(bot.cpu_seconds() * 1000)
            row["Start-up"] = median(starts)
            async with Bot(discord, home, NO_THROTTLE="1") as bot:
                for name in ("play", "games", "mod list"):
                    for _ in range(2):  # the first round warms up
                        before = bot.cpu_seconds()
                        for _ in range(100):
                            assert await discord.slash(guild, channel, user, name)
                    row[f"/{name}"] = (bot.cpu_seconds() - before) * 10
        row["The timer sweep"] = await _sweep_ms(home / "tablehost.db")
        columns.append(row)
    yield "| CPU ms | 1,000 games | 100,000 games | Ratio |"
    yield "| --- | --- | --- | --- |"
    for name, small in columns[0].items():
        yield f"| {name} | {small:.2f} | {columns[1][name]:.2f} | {columns[1][name] / small:.2f} |"


async def _sweep_ms(path, times=500):
    database = await Database.open(path)
    timers, began = Store(database, database.reader, time.time).timers, time.process_time()
    for _ in range(times):
        for query in (timers.next_due, timers.due):
            await query(time.time())
    await database.close()
    return (time.process_time() - began) * 1000 / times
