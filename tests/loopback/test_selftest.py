"""`tablehost selftest`, as a real process."""

import asyncio
import signal
import sys

import pytest

from bot.discord_ui.selftest.samples import every_emoji
from bot.pictures.marks import MARKS
from tests.loopback.discord import Discord
from tests.loopback.messages import controls_of
from tests.loopback.process import TOKEN, Bot, until
from tests.loopback.wire import Rejected

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals")

CHANNEL, OPERATOR = 1000, 7
TAPPED = ["Picture in a deferred message", "New picture in a private message"]


@pytest.fixture
async def discord():
    async with Discord(rate_limits=False) as discord:
        await discord.channels.text_channel(discord.guilds[0], CHANNEL)
        yield discord


async def start(bot, *options):
    return await bot.spawn("selftest", "--channel", str(CHANNEL), *map(str, options))


async def invitation(discord):
    def offered():
        return [post for post in discord.posts[CHANNEL] if "Tap within" in post["content"]]

    await until(offered, 30)
    return offered()[0]


async def tap(discord):
    post = await invitation(discord)
    return await discord.tap(discord.guilds[0], CHANNEL, OPERATOR, post, controls_of(post)[0][1])


async def finish(process, discord):
    """Each check's result and detail. However it went, it must have tidied up."""
    said = (await asyncio.wait_for(process.communicate(), 40))[0].decode()
    assert TOKEN not in said
    assert "Traceback" not in said
    assert not any(discord.posts.values())
    assert not discord.interactions.replies
    assert all(t.archived or t.id in discord.channels.deleted for t in discord.channels.threads)
    rows = [[cell.strip() for cell in line.split("|")[1:4]] for line in said.splitlines() if line[:1] == "|"]
    assert rows, said
    return {check: f"{result}: {detail}" for check, result, detail in rows[2:]}


def those(results, outcome):
    return [check for check, result in results.items() if result.startswith(outcome)]


async def test_all_passes_beside_a_running_bot_which_is_left_alone(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        commands = discord.commands
        process = await start(bot, "--user", OPERATOR)
        assert (await invitation(discord)).push.startswith("@P7, ")
        assert await discord.slash(discord.guilds[0], CHANNEL, 8, "games")
        discord.interactions.replies.clear()
        assert (await tap(discord)).private
        results = await finish(process, discord)
        assert (process.returncode, len(those(results, "passed"))) == (0, 12), results
        assert discord.commands is commands
        assert 40060 not in [rejection.code for rejection in discord.rejections]
        assert "WARNING" not in bot.log


async def test_each_check_fails_when_discord_does_not_do_as_it_should(discord, tmp_path):
    discord.channels.granted.create_public_threads = False
    discord.channels.left.add((discord.guilds[0], OPERATOR))
    discord.channels.closed_dms.add(OPERATOR)
    discord.posts.nonce_lasts, discord.upload_seconds = 0, 3
    discord.unknown_emoji.add("🌷")

    def intercept(request):
        if discord.posts[CHANNEL]:
            discord.upload_seconds = 0
        if request.method == "PATCH" and request.path[0] == "channels":
            request.body.pop("attachments", None)
        if request.method == "PATCH" and request.path[0] == "webhooks":
            raise Rejected(50035)

    discord.intercept = intercept
    process = await start(Bot(discord, tmp_path), "--user", OPERATOR)
    tapping = asyncio.create_task(tap(discord))
    results = await finish(process, discord)
    tapping.cancel()
    assert (process.returncode, those(results, "FAILED")) == (1, list(results)[:-1]), results
    assert "Create Public Threads" in results["Permissions"]
    assert results["Every emoji"].endswith("button: 🌷")
    assert "50007" in results["DM"]
    assert [file.name for file in tmp_path.iterdir()] == ["config.toml"]


async def test_changed_commands_a_stale_picture_and_a_thread_that_stays_archived_fail(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        next(command for command in discord.commands if command["name"] == "mod")["contexts"] = [0, 1]
        next(each for each in discord.commands if each["name"] == "game")["default_member_permissions"] = "8"
    discord.channels.granted.manage_threads, edits = True, []

    def intercept(request):
        if request.body.get("archived") is False:
            raise Rejected(160005)
        if request.method == "PATCH" and request.path[0] == "webhooks":
            edits.append(request)
            if len(edits) == 2:
                request.body.clear()
                request.files.clear()

    discord.intercept = intercept
    process = await start(bot)
    await tap(discord)
    results = await finish(process, discord)
    assert those(results, "FAILED") == ["Synced commands", "Archived thread", TAPPED[1]], results
    assert "version: /game /mod." in results["Synced commands"]
    assert discord.channels.deleted


async def test_without_a_user_or_a_tap_those_checks_are_skipped(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        process = await start(bot, "--wait", 1)
        results = await finish(process, discord)
    assert (process.returncode, those(results, "skipped")) == (0, ["Member look-up", "DM", *TAPPED]), results


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
async def test_ctrl_c_or_a_closed_terminal_in_mid_upload_still_tidies_up(discord, tmp_path, name):
    discord.upload_seconds = 0.5
    process = await start(Bot(discord, tmp_path))
    await until(lambda: ("POST", f"channels/{CHANNEL}/messages") in discord.counted)
    process.send_signal(signal.Signals[name])
    results = await finish(process, discord)
    assert (process.returncode, results["Upload time"][:6], results["DM"]) == (1, "passed", "interrupted: ")


async def test_a_wrong_channel_is_explained(discord, tmp_path):
    process = await Bot(discord, tmp_path).spawn("selftest", "--channel", "5")
    assert b"Copy Channel ID" in (await process.communicate())[0]
    assert process.returncode == 1


def test_the_emoji_are_found_in_the_source():
    assert {"♠️", "🧵", "✅", *(mark.emoji for mark in MARKS)} <= set(every_emoji())
    assert not {"−", "–", "·"} & set(every_emoji())
