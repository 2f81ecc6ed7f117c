"""A tap in each language, beside the same tap in English, in the real process's CPU time."""

from functools import partial
from statistics import median

from bot.i18n.languages import installed
from tests.bench.taps import GUILD, cpu_ms, positions
from tests.loopback.discord import Discord
from tests.loopback.process import Bot
from tests.stocking import played, save, stocking


async def languages(folder, rounds=60):
    """The languages take turns, so that a busy spell slows them all alike."""
    tables = {
        name: played(*positions()[name], guild=GUILD, channel=n, first_user=10 * n)
        for n, name in enumerate(("A4 late", "T5 late"), 1)
    }
    async with stocking(folder / "tablehost.db") as store:
        for table in tables.values():
            await save(store, table)
    others = [code for code in installed() if code != "en"]
    yield f"| Tap | English, CPU ms | {' | '.join(others)} |"
    yield "| --- " * (len(others) + 2) + "|"
    async with Discord(rate_limits=False) as discord, Bot(discord, folder, NO_THROTTLE="1") as bot:
        for name, table in tables.items():
            where, user = (GUILD, table.channel), table.seats[table.to_act[0]].user
            post = await discord.slash(*where, user, "help")
            for label, verb in (("Play", f"play:{table.id}"), ("Log", f"log:{table.id}:1")):
                times = {code: [] for code in installed()}
                for _ in range(rounds):
                    for code, own in times.items():
                        discord.interactions.locales[user] = code.replace("_", "-")
                        own.append(await cpu_ms(bot, partial(discord.tap, *where, user, post, verb), 1))
                english = median(times["en"])
                ratios = " | ".join(f"{median(times[code]) / english:.2f}" for code in others)
                yield f"| {label}, {name} | {english:.1f} | {ratios} |"
