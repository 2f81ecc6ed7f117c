"""A digest for someone whose DMs are closed."""

import pytest

from bot.sessions.model.pace import DAY
from tests.discord_ui.players import draw, first_turn


@pytest.fixture
async def awaited_twice(club, slow_beats):
    """Someone who takes digests but no DMs, and three channels whose games await them in all but the last."""
    await club.slash(club.bo, "preferences", pings="digest")
    dms = club.bo.user.dm_channel.id
    club.env.inject_error("POST", f"/channels/{dms}/messages", status=403, code=50007, times=None)
    channels = [club.guild.create_text_channel(f"table-{number}") for number in range(3)]
    for channel in channels:
        club.channel = channel
        first, *_ = await first_turn(club, turn_time="none")
        if (first is club.bo) == (channel is channels[-1]):
            await draw(club, first)
    return channels


def pings_of_bo(club, channels):
    return [sum(club.bo.id in post.pings for post in club.posts(channel)) for channel in channels]


async def test_with_dms_closed_each_waiting_game_pings_in_its_channel(club, awaited_twice):
    assert pings_of_bo(club, awaited_twice) == [0, 0, 0]
    for _ in range(2):
        await club.wait(DAY)
        assert pings_of_bo(club, awaited_twice) == [1, 1, 0]
    assert "it is your turn" in club.post(awaited_twice[0]).text


async def test_a_channel_that_refuses_its_ping_does_not_hold_up_the_others(club, awaited_twice):
    path = f"/channels/{awaited_twice[0].id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)
    await club.wait(DAY)
    assert pings_of_bo(club, awaited_twice) == [0, 1, 0]
