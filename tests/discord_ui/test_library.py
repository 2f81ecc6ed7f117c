"""The one private part of discord.py that the bot changes. This fails if discord.py changes it too."""

import discord

from bot.discord_ui.client import Tablehost
from tests.club import MAPS


async def test_rate_limits_are_swept_once_a_minute_and_not_for_each_new_channel(tmp_path, monkeypatch):
    sweeps = []
    monkeypatch.setattr(
        discord.http.HTTPClient, "_try_clear_expired_ratelimits", lambda http: sweeps.append(http)
    )
    for client, expected in (
        (discord.Client(intents=discord.Intents.none()), 3),
        (Tablehost(tmp_path / "db", MAPS), 1),
    ):
        for channel in range(3):
            client.http.get_ratelimit(f"channel {channel}")
        assert sweeps.count(client.http) == expected
