"""Every command and panel through the real process, in its CPU time."""

from statistics import median

from bot.catalog import GAMES
from bot.games.amsterdam.content.shipped import default_edition, pack_file
from tests.games.amsterdam.large_map import largest_map
from tests.loopback.discord import Discord, guild_id
from tests.loopback.messages import controls_of
from tests.loopback.process import Bot
from tests.stocking import played, save, stocking

GUILD = guild_id(0)


async def cpu_ms(bot, act, times=9):
    spent = []
    for _ in range(times):
        before = bot.cpu_seconds()
        assert await act() is not None
        spent.append((bot.cpu_seconds() - before) * 1000)
    return median(spent)


def positions():
    """By column: early and late at the fewest and the most seats, and late on the largest map."""

    def amsterdam(carts):
        return lambda t: (
            t.state.turn > 0
            and not t.state.second_card
            and min(p.carts for p in t.state.players) <= carts
            and not t.state.players[t.to_act[0]].offer
        )

    def tramways(number):
        return lambda t: t.state.round == number and t.state.phase == "first pass" and not t.state.developing

    ours, trams = default_edition(), GAMES["tramways"].content.default_edition()
    return {
        "A2 early": ("amsterdam", ours, 2, amsterdam(16)),
        "A4 late": ("amsterdam", ours, 4, amsterdam(5)),
        "A4 largest": ("amsterdam", pack_file(largest_map()), 4, amsterdam(8)),
        "T2 early": ("tramways", trams, 2, tramways(1)),
        "T5 early": ("tramways", trams, 5, tramways(1)),
        "T5 late": ("tramways", trams, 5, tramways(6)),
    }


async def slowest_menu(bot, where, user, panel):
    """Down the first control of each menu, from each control of the first that opens one."""
    times = [0]
    for label, control, value in {c[1]: c for c in controls_of(panel)}.values():
        opens = value or label.startswith(("Build", "Deliver", "Upgrade", "Construct", "Draw contracts"))
        while opens:
            times.append(
                await cpu_ms(bot, lambda c=control, v=value: bot.discord.tap(*where, user, panel, c, v), 3)
            )
            onward = controls_of(await bot.discord.tap(*where, user, panel, control, value))
            if not (
                onward := [
                    c for c in onward if not c[0].startswith(("Back", "Go ", "Hint", "Rules", "Details"))
                ]
            ):
                break
            label, control, value = onward[0]
            opens = not label.startswith(("Confirm", "Pay", "Draw contracts"))
    return max(times)


async def commands(folder):
    tables = {
        name: played(*recipe, guild=GUILD, channel=n, first_user=10 * n)
        for n, (name, recipe) in enumerate(positions().items(), 1)
    }
    async with stocking(folder / "tablehost.db") as store:
        for table in tables.values():
            await save(store, table)

    rows = {}
    async with Discord(rate_limits=False) as discord, Bot(discord, folder, NO_THROTTLE="1") as bot:
        for table in tables.values():
            where, user = (GUILD, table.channel), table.seats[table.to_act[0]].user
            idle = next(other for other in table.people if other != user)

            def slash(name, who=user, where=where, **options):
                return lambda: discord.slash(*where, who, name, **options)

            names = (
                "play",
                "hand",
                "board",
                "log",
                "rules",
                "help",
                "games",
                "preferences",
                "stats",
                "leaderboard",
                "mod list",
                "mod audit",
            )
            acts = {f"/{name}": slash(name) for name in names}
            acts |= {
                "/board text": slash("board", text=True),
                "/plan": slash("plan", idle),
                "/mod rewind": slash("mod rewind", turn=table.unsaved[-1].turn),
            }
            for name, act in acts.items():
                rows.setdefault(name, []).append(await cpu_ms(bot, act))
            panel = await slash("play")()
            rows.setdefault("Slowest menu", []).append(await slowest_menu(bot, where, user, panel))
            move = (
                slash("amsterdam draw", card="deck") if table.key == "amsterdam" else slash("tramways income")
            )
            rows.setdefault("A move", []).append(await cpu_ms(bot, move, 1))
            await slash("mod end", score=True)()
            for name, options in (("export", {}), ("history", {}), ("replay", {"turn": 999}), ("replay", {})):
                label = f"/game {name}{' turn' * bool(options)}"
                rows.setdefault(label, []).append(await cpu_ms(bot, slash(f"game {name}", **options), 1))
    yield f"| CPU ms | {' | '.join(tables)} |"
    yield "| --- " * (len(tables) + 1) + "|"
    for name, times in rows.items():
        yield f"| {name} | {' | '.join(f'{ms:.0f}' if ms >= 10 else f'{ms:.1f}' for ms in times)} |"


async def plain_taps(folder, times=1000):
    """Taps that draw no picture, beside the bare bot's."""

    async def mean_ms(bot, user, panel, control, value=None):
        before = bot.cpu_seconds()
        for _ in range(times):
            assert await bot.discord.tap(GUILD, 1, user, panel, control, value)
        return (bot.cpu_seconds() - before) * 1000 / times

    async with Discord() as discord, Bot(discord, folder, "tests.bench.bare") as bare:
        yardstick = await mean_ms(bare, 1, await discord.slash(GUILD, 1, 1, "start"), "again")
    table = played(*positions()["A4 late"], guild=GUILD)
    async with stocking(folder / "tablehost.db") as store:
        await save(store, table)
    user = table.seats[table.to_act[0]].user
    yield "| Tap | CPU ms | Of the bare bot's |"
    yield "| --- | --- | --- |"
    yield f"| The bare bot | {yardstick:.2f} | 1 |"
    async with Discord(rate_limits=False) as discord, Bot(discord, folder, NO_THROTTLE="1") as bot:
        await discord.slash(GUILD, 1, user, "preferences", text=True)
        for name, command, label in [
            ("A topic of the rules", "rules", "Cards"),
            ("A page of the log", "log", "Earlier"),
            ("A menu, with boards in words", "play", "Draw contracts"),
        ]:
            panel = await discord.slash(GUILD, 1, user, command)
            ms = await mean_ms(bot, user, panel, *next(c[1:] for c in controls_of(panel) if c[0] == label))
            yield f"| {name} | {ms:.2f} | {ms / yardstick:.1f} |"
