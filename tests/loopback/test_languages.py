"""Languages through the real process: what Discord is told of the commands, and each person's DMs."""

import re
import sys

import pytest

from tests import pseudo
from tests.loopback.cups import CHANNEL, command, settled
from tests.loopback.discord import Discord
from tests.loopback.messages import text_of
from tests.loopback.process import Bot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")

PAGE = "Which page"


def add(folder, code, page=None):
    (folder := folder / "locales").mkdir(exist_ok=True)
    made = pseudo.catalogue(locale=code)
    made[PAGE].string = page or made[PAGE].string
    pseudo.write(folder, made)
    return str(folder)


def page_option(discord):
    return next(each for each in discord.commands if each["name"] == "games")["options"][0]


async def test_commands_are_described_in_each_locale_and_a_correction_is_registered(tmp_path):
    async with (
        Discord(rate_limits=False) as discord,
        Bot(discord, tmp_path, LOCALES=add(tmp_path, "es")) as bot,
    ):
        spanish = dict.fromkeys(("es-ES", "es-419"), pseudo.pseudo(PAGE))
        assert page_option(discord)["description_localizations"] == spanish
        parts = list(discord.commands)
        for part in parts:
            parts += part.get("options", [])
            assert not part.get("name_localizations")
            assert part["description_localizations"].keys() == spanish.keys()
            assert all("es-ES" in choice["name_localizations"] for choice in part.get("choices", ()))
        await bot.kill()
        add(tmp_path, "es", page="Qué página")
        await discord.channels.text_channel(discord.guilds[0], CHANNEL)
        selftest = await bot.spawn("selftest", "--channel", str(CHANNEL), "--wait", "1")
        said = (await selftest.communicate())[0].decode()
        differing = re.findall(r"/[a-z]+", re.search(r"Not as in this version: (.*?)\.", said)[1])
        assert "/games" in differing
        assert "/play" not in differing
        await bot.start()
        assert set(page_option(discord)["description_localizations"].values()) == {"Qué página"}


async def test_a_catalogue_that_discord_would_refuse_stops_the_start(tmp_path):
    async with Discord() as discord:
        process = await Bot(discord, tmp_path, LOCALES=add(tmp_path, "es", page="a" * 101)).spawn("run")
        said = (await process.communicate())[0].decode()
    assert (process.returncode, discord.commands) == (1, [])
    assert "messages.po cannot be used" in said
    assert "is over 100 characters" in said
    assert "Traceback" not in said


async def test_one_job_sends_each_dm_in_its_recipients_language(tmp_path):
    discord = Discord(rate_limits=False)
    discord.interactions.locales = {1: "es-419", 2: "es-ES"}
    async with discord, Bot(discord, tmp_path, LOCALES=add(tmp_path, "es")) as bot:
        await command(discord, 1, "preferences", pings="dm")
        await command(discord, 2, "preferences", pings="dm", language="en")
        await command(discord, 1, "game new", game="amsterdam", seats=3)
        await command(discord, 2, "game join")
        await command(discord, 3, "game join")
        await settled(bot)
        first, second = (text_of(discord.posts[discord.channels.dm(user).id][-1]) for user in (1, 2))
    assert not pseudo.english_in(first, ["Ticket to Ride: Amsterdam", "Amsterdam", "Player"])
    assert "it is your turn" in second
