"""`tablehost status` and the heartbeat, beside the real `tablehost run`."""

import asyncio
import json
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from aiohttp import web
from click.testing import CliRunner

from bot.cli.main import tablehost
from bot.sessions.workers import status_file
from tests.loopback.discord import Discord
from tests.loopback.games import Game
from tests.loopback.process import Bot, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")

SECRET = "a-made-up-secret"


class Monitored(Discord):
    """The bot can reach only this port, so the operator's monitor is here too."""

    def __init__(self):
        super().__init__()
        self.beats, self.monitor_answers, self.gateway_is_down = 0, 200, False

    async def _gateway(self, request):
        return web.Response(status=503) if self.gateway_is_down else await super()._gateway(request)

    async def _rest(self, raw):
        if SECRET not in raw.path:
            return await super()._rest(raw)
        self.beats += 1
        if self.monitor_answers == "never":
            await asyncio.sleep(60)
        if self.monitor_answers == "in circles":
            return web.Response(status=302, headers={"Location": raw.path})
        return web.Response(status=self.monitor_answers)

    async def cut_gateway(self):
        self.gateway_is_down = True
        await self.gateway.drop()

    async def next_beat(self):
        beats = self.beats
        await until(lambda: self.beats > beats, 30)


def status(bot, *options):
    return CliRunner().invoke(
        tablehost, ["status", "--config", str(bot.config), *options], catch_exceptions=False
    )


async def reaches(bot, state):
    async with asyncio.timeout(30):
        while True:
            result = await asyncio.to_thread(status, bot, "--json")
            if (found := json.loads(result.stdout))["state"] == state:
                assert result.exit_code == (state != "connected")
                return found


async def test_status_tells_a_connected_bot_from_one_cut_off_frozen_or_killed(tmp_path, monkeypatch):
    async with Monitored() as discord:
        bot = Bot(discord, tmp_path)
        await reaches(bot, "no database")
        assert list(tmp_path.iterdir()) == [bot.config]
        async with bot:
            await Game(discord, 0, "amsterdam").open()
            found = await reaches(bot, "connected")
            assert (found["pid"], found["open_games"]) == (bot.process.pid, 1)
            assert "Open games:   1" in status(bot).stdout

            with monkeypatch.context() as patch:
                patch.setattr(status_file, "_SILENT_AFTER", 1)
                bot.process.send_signal(signal.SIGSTOP)
                assert (await reaches(bot, "silent"))["running"]
                assert "not responding" in status(bot).stdout
            bot.process.send_signal(signal.SIGCONT)
            await reaches(bot, "connected")

            await bot.kill()
            assert ((result := status(bot)).exit_code, "not running" in result.stdout) == (1, True)

            watcher = asyncio.create_task(reaches(bot, "connected"))  # it asks all through the start
            await bot.start()
            assert (await watcher)["pid"] == bot.process.pid

            await discord.cut_gateway()
            await reaches(bot, "disconnected")
            assert "not connected" in status(bot).stdout


async def test_the_heartbeat_is_called_only_while_all_is_well_and_a_bad_address_harms_nothing(tmp_path):
    async with Monitored() as discord:
        bot = Bot(discord, tmp_path)
        address = f"http://127.0.0.1:{discord.port}/api/{SECRET}"
        bot.config.write_text(f'log_level = "debug"\nheartbeat_url = "{address}"\nheartbeat_seconds = 1')
        async with bot:
            await discord.next_beat()
            with closing(sqlite3.connect(bot.database)) as other:
                other.execute("BEGIN IMMEDIATE")
                beats = discord.beats
                await until(lambda: "missed: the database cannot be written" in bot.log)
                assert discord.beats == beats
            await discord.next_beat()

            await discord.cut_gateway()
            await reaches(bot, "disconnected")
            beats = discord.beats
            await asyncio.sleep(1.5)
            assert discord.beats == beats
            await bot.kill()
            discord.gateway_is_down, discord.monitor_answers = False, 500
            await bot.start()

            await until(lambda: "its address answered 500" in bot.log)
            discord.monitor_answers = "in circles"
            await until(lambda: "TooManyRedirects" in bot.log)
            discord.monitor_answers = "never"
            await discord.next_beat()
            game = await Game(discord, 0, "amsterdam").open()
            await until(lambda: len(game.posts) == 2)
            assert await bot.terminate() == 0
        assert SECRET not in bot.log
        assert "Traceback" not in bot.log.partition("its address answered 500")[2]
