"""One server does its worst within the limits, while others play on."""

import asyncio
import re
import sqlite3
import sys
import time
from contextlib import closing, suppress
from itertools import count, cycle

from bot.catalog import GAMES
from bot.games.amsterdam.content.shipped import pack_file, shipped_maps
from bot.sessions.model.pace import DAY, OnTimeout, Pace
from bot.sessions.store.timers import Timer
from tests.bench.playing import Players
from tests.games.amsterdam.large_map import generated_map, tangle
from tests.loopback.discord import Attachment, Discord, guild_id
from tests.loopback.messages import Message
from tests.loopback.process import Bot, until
from tests.stocking import played, reseated, save_named, stocking, with_computers

BUSY, BYSTANDERS = guild_id(0), (guild_id(1), guild_id(2))
TURNS, SECONDS = 5, 30  # the bystanders' turns a second, and how long each stretch is
AMSTERDAM, TRAMWAYS = (GAMES[key].content.default_edition() for key in ("amsterdam", "tramways"))
_LATER = 10**10  # the busy server's work is not due until the second stretch
_channels = count(1)


def _at_turn(game, edition, seats, turn, **options):
    def reached(table):
        return table.game.rules.turn(table.state) >= turn

    return played(game, edition, seats, reached, channel=turn, **options)


async def _copy(store, model, guild=BUSY, first_user=None, computers=(), level="normal", **changes):
    channel = next(_channels)
    table = reseated(model, guild, channel, first_user or channel * 10, **{"jobs": {}} | changes)
    await save_named(store, with_computers(table, computers, level))
    return table


async def _for_ever(*members):
    """Each does the same thing again as soon as it is answered."""

    async def repeat(act):
        while True:
            await act()
            await asyncio.sleep(0.3)

    await asyncio.gather(*map(repeat, members))


# A case stocks the busy server, and returns what its members then do.


async def nothing(store):
    return lambda bot: asyncio.sleep(0)


async def custom_maps(store):
    """Ten games on maps at the limits, none laid out yet"""
    files = (generated_map(6, 10, lanes=200, contracts=100, carts=60, seed=seed) for seed in range(10))
    tables = [await _copy(store, _at_turn("amsterdam", pack_file(file), 4, 40)) for file in files]

    def look(bot, table):
        return lambda: bot.discord.slash(BUSY, table.channel, table.host, "play")

    return lambda bot: _for_ever(*(look(bot, table) for table in tables))


async def beside_zuiderzee(store):
    """The same, and the others play on Zuiderzee, which the same workers draw"""
    return await custom_maps(store)


async def adding_maps(store):
    """Six moderators add the slowest map, again and again"""
    names = count()

    def add(bot, user):
        def file():  # no two alike, so that nothing is cached
            return Attachment("map.toml", b"carts = %d\n" % (3 + next(names) % 58) + _without_carts)

        return lambda: bot.discord.slash(BUSY, 1, user, "mod map-add", file=file())

    _without_carts = re.sub(rb"carts = \d+", b"", tangle(hubs=4))
    return lambda bot: _for_ever(*(add(bot, user) for user in range(2, 8)))


async def strong_computers(store):
    """Thirty Tramways tables of five `strong` computers"""
    for turn in range(30):
        await _copy(store, _at_turn("tramways", TRAMWAYS, 5, 20 + turn), computers=range(5), level="strong")
    return lambda bot: asyncio.sleep(0)


async def replays(store):
    """Ten members ask for replays of five-player Tramways"""
    table = await _copy(store, played("tramways", TRAMWAYS, 5))

    def ask(bot, user):
        return lambda: bot.discord.slash(BUSY, table.channel, user, "game replay")

    return lambda bot: _for_ever(*(ask(bot, user) for user in range(2, 12)))


async def reviews(store):
    """Ten members ask for reviews, one game after another"""
    models = played("amsterdam", AMSTERDAM, 2), played("tramways", TRAMWAYS, 5)
    games = {
        user: [await _copy(store, models[(user // 10 + n) % 2], first_user=user) for n in range(3)]
        for user in range(10**6, 10**6 + 100, 10)
    }

    def ask(bot, user):
        """Until a review is made, they are shown its progress, or refused another."""
        channels = cycle(table.channel for table in games[user])
        return lambda: bot.discord.slash(BUSY, next(channels), user, "game review")

    return lambda bot: _for_ever(*(ask(bot, user) for user in games))


async def going_away(store):
    """A member toggles `/away` in 15 games"""
    for turn in range(15):
        await _copy(store, _at_turn("amsterdam", AMSTERDAM, 3, 1 + turn), first_user=2)

    async def toggle(bot):
        for until_when in ("1 day", "back"):
            await bot.discord.slash(BUSY, 1, 2, "away", until=until_when)

    return lambda bot: _for_ever(lambda: toggle(bot))


async def deadlines(store):
    """2,000 deadlines fall at once"""
    models = [_at_turn("amsterdam", AMSTERDAM, 3, 1 + n, now=time.time() - DAY - 60) for n in range(20)]
    for number in range(2000):
        await _copy(store, models[number % 20], pace=Pace(DAY, OnTimeout.SAFE_MOVE))
    return lambda bot: asyncio.sleep(0)


async def _many_finished(store, **options):
    over = played("amsterdam", AMSTERDAM, 3)
    for _ in range(20_000):
        await _copy(store, over, unsaved=over.unsaved[:20], **options)


async def purging(store):
    """A server of 20,000 games is purged"""
    await _many_finished(store, guild=guild_id(9))
    await store.timers.set(Timer.PURGE, guild_id(9), _LATER)
    return lambda bot: asyncio.sleep(0)


async def forgetting(store):
    """A member of 20,000 games uses `/forget-me` during a backup"""
    await _many_finished(store, first_user=2)

    async def forget(bot):
        backup = await bot.spawn("backup", str(bot.database.with_name("copy.db")))
        with closing(sqlite3.connect(bot.database, isolation_level=None)) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM games")  # as a backup that takes all along does
            await asyncio.gather(backup.wait(), bot.discord.tap(BUSY, 1, 2, Message(1), "forget:"))
            await asyncio.sleep(SECONDS)

    return forget


CASES = (
    *(nothing, custom_maps, beside_zuiderzee, adding_maps, strong_computers, replays, reviews),
    *(going_away, deadlines, purging, forgetting),
)


async def _computer_seconds(bot, tables, seconds):
    """From a person's last card to the post that has the computer's turn, for one table a second."""
    waits, began = [], time.monotonic()

    async def take_turn(table):
        posts = bot.discord.posts[table.channel]
        for _ in range(2):
            moved = time.monotonic()
            await bot.discord.slash(
                table.guild, table.channel, table.people[0], "amsterdam draw", card="deck"
            )
        await until(lambda: posts)
        waits.append(time.monotonic() - moved)

    async with asyncio.TaskGroup() as tasks:
        for second in range(seconds):
            await asyncio.sleep(began + second + 0.1 - time.monotonic())
            tasks.create_task(take_turn(tables.pop()))
    return max(waits)


async def _run(folder, case):
    async with stocking(folder / "tablehost.db") as store:
        edition = pack_file(shipped_maps()["Zuiderzee"]) if case is beside_zuiderzee else AMSTERDAM
        models = [_at_turn("amsterdam", edition, 2, 1 + n) for n in range(20)]
        tables = [(await _copy(store, models[n % 20], BYSTANDERS[n % 2])).id for n in range(200)]
        duels = [
            await _copy(store, model, BYSTANDERS[0], computers=[1 - model.to_act[0]])
            for model in (models * 6)[: 3 * SECONDS]
        ]
        act = await case(store)
        await store.tables._run("UPDATE games SET due = due + ? WHERE guild = ?", _LATER, BUSY)

    async def stretch(seconds):
        logged = len(bot.log)
        _, computer = await asyncio.gather(
            players.play(TURNS, seconds), _computer_seconds(bot, duels, seconds)
        )
        assert not players.unanswered
        held = max(map(int, re.findall(r"held for (\d+)", bot.log[logged:])), default=5)
        return players.slow_tap_ms, computer, held

    async with Discord(3) as discord, Bot(discord, folder, "tests.bench.watched") as bot:
        players = Players(bot, tables)
        await stretch(SECONDS // 2)  # warms the caches
        quiet, _, _ = await stretch(SECONDS)
        with closing(sqlite3.connect(bot.database)) as connection, connection:
            connection.execute("UPDATE games SET due = due - ? WHERE guild = ?", (_LATER, BUSY))
            connection.execute("UPDATE timers SET due = 0 WHERE due = ?", (_LATER,))
        await discord.slash(BUSY, 1, 1234, "preferences", text=False)  # so that the bot looks at its timers
        trouble = asyncio.ensure_future(act(bot))
        busy, computer, held = await stretch(SECONDS)
        memory = bot.megabytes_with_workers()
        trouble.cancel()
        with suppress(asyncio.CancelledError):
            await trouble
        assert "Traceback" not in bot.log, bot.log
        return (
            f"| {case.__doc__ or 'Nothing'} | {quiet:.0f} ms | {busy:.0f} ms | {busy / quiet:.1f} "
            f"| {computer:.2f} s | {held} ms | {discord.rates.refused.total()} | {memory:.0f} MB |"
        )


async def bystander(folder):
    yield (
        "| The busy server | 99% of taps, quiet | Meanwhile | Ratio | Slowest `normal` turn "
        "| Loop held at most | 429s | Memory |"
    )
    yield "| --- | --- | --- | --- | --- | --- | --- | --- |"
    named = [case for case in CASES if f"bystander:{case.__name__}" in sys.argv]
    for case in named or CASES:
        (home := folder / case.__name__).mkdir()
        yield await _run(home, case)
