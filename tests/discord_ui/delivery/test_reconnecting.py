"""The back-off has no option in discord.py, so this fails if discord.py changes how a shard waits."""

import asyncio
import time
from unittest.mock import Mock

import discord
import pytest

from bot.discord_ui.client import Tablehost
from bot.discord_ui.delivery.reconnecting import Logins
from bot.sessions.model.pace import DAY
from tests.club import MAPS


@pytest.fixture
def sleeps(monkeypatch):
    slept, now = [], 0

    async def sleep(seconds):
        nonlocal now
        slept.append(seconds)
        now += seconds

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    return slept


async def test_however_long_an_outage_a_shard_tries_again_within_half_a_minute(tmp_path, sleeps):
    client = Tablehost(tmp_path / "db", MAPS)
    client._reconnect, client.dispatch = True, Mock()
    shard = discord.shard.Shard(Mock(), client, Mock())
    for _ in range(20):
        await shard._handle_disconnect(OSError())
    assert (len(sleeps), max(sleeps)) == (20, 30)


async def test_a_gateway_that_drops_every_login_gets_fewer_than_a_days_thousand(sleeps):
    logins = Logins()
    while time.monotonic() < DAY:
        await logins.wait()
        logins.note()
    assert not any(sleeps[:100])
    assert len(sleeps) < 900
