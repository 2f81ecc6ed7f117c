"""What one person can repeat at will shares a message."""

import pytest

from bot.discord_ui.throttle import Throttle
from bot.sessions.model.pace import MINUTE
from bot.sessions.timing.deadlines import deadline
from tests.discord_ui.players import draw, first_turn


@pytest.mark.parametrize("commands", [("pause", "resume"), ("nudge",), ("extend",)])
async def test_a_moderators_repeats_go_at_once_twice_and_then_as_one(club, pair, commands):
    before = len(club.posts())
    for name in commands * 6:
        await club.slash(club.mod, f"mod {name}")
    assert len(club.posts()) - before == 2 * len(commands)
    await club.wait(MINUTE)
    assert len(club.posts()) - before == 2 * len(commands) + 1
    table = await club.table()
    assert table.posted == table.entries


async def test_a_turn_goes_at_once_and_brings_the_news_that_waited(club, pair):
    for until in ("1 day", "back") * 4:
        await club.slash(pair[1], "away", until=until)
    before = len(club.posts())
    await draw(club, pair[0])
    (post,) = club.posts()[before:]
    assert post.pings == [pair[1].id]
    assert "is back" in post.text


async def test_one_members_repeats_do_not_hold_anothers_news(club):
    _, second, third = await club.start(3)
    for until in ("1 day", "back") * 4:
        await club.slash(second, "away", until=until)
    await club.slash(third, "away", until="1 day")
    assert f"**{third.name}** is away" in club.post().text


async def test_no_clock_runs_while_the_post_of_its_turn_waits(club):
    await first_turn(club, turn_time="15s", on_timeout="safe-move")
    for name in ("pause", "resume") * 3:
        await club.slash(club.mod, f"mod {name}")
    await club.wait(21)
    table = await club.table()
    assert deadline(table, table.seats[0].wait) - club.now == pytest.approx(14, abs=0.1)
    assert not club.sql("SELECT 1 FROM log WHERE kind = 'timed out'")


async def test_a_lobby_that_keeps_changing_is_edited_a_few_times_and_ends_up_right(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    before = len(club.counted_calls())
    for name in ("join", "leave") * 15:
        await club.slash(club.bo, f"game {name}")
    await club.slash(club.cy, "game join")
    await club.wait(MINUTE)
    assert len(club.counted_calls()) - before <= 12
    assert ("Cy" in club.lobby().text, "Bo" in club.lobby().text) == (True, False)


async def test_going_away_costs_a_tap_for_each_game_and_coming_back_is_paid_for_already(club):
    for number in range(15):
        channel = club.guild.create_text_channel(f"table-{number}")
        await club.slash(club.ada, "game new", channel=channel, game="amsterdam")
    club.env.bot.throttle = Throttle(lambda: 0)
    answers = [(await club.slash(club.ada, "away", until=until)).text for until in ("1 day", "back") * 4]
    assert "You are away" in answers[0]
    assert "Welcome back" in answers[1]
    assert ["too fast" in answer for answer in answers[2:]] == [True, False] * 3
