"""A turn's clock waits for its post."""

import pytest

from bot.sessions.model.pace import HOUR, MINUTE
from tests.discord_ui.players import draw, first_turn


@pytest.mark.parametrize("remedy", ["remind", "safe-move", "stand-in"])
async def test_nobody_is_late_for_a_turn_whose_post_keeps_failing(club, remedy):
    first, second, _ = await first_turn(club, turn_time="10m", on_timeout=remedy)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await draw(club, first)
    log = club.stored()[1]
    await club.wait(HOUR)
    table = await club.table()
    assert not table.seats[table.seat_of(second.id)].wait.late
    assert club.stored()[1] == log
    club.env.backend.faults.clear()
    await club.wait(2 * MINUTE + 1)
    assert f"<@{second.id}>, it is your turn" in club.post().text
    await club.wait(7 * MINUTE)
    assert club.stored()[1] == log
    await club.wait(4 * MINUTE)
    assert ("still waiting" if remedy == "remind" else "ran out of time") in club.post().text
