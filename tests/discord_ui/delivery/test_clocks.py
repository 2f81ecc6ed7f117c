"""Deadlines, reminders, quiet hours, downtime and idle tables. The simulated year starts at midnight UTC."""

import pytest

from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import draw, first_turn

pytestmark = pytest.mark.usefixtures("slow_beats")


async def test_the_lobby_shows_the_pace_and_the_post_its_deadline(club):
    await club.slash(club.mod, "mod settings", turn_time="12h", on_timeout="stand-in")
    await club.slash(club.ada, "game new", game="amsterdam")
    assert (
        "12 hours a turn; a computer plays a late turn. About 30 turns by people, likely 4 days"
        in club.post().text
    )
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "game start")
    assert f"<t:{round(club.now + 12 * HOUR)}:R>" in club.post().text


async def test_out_of_the_box_a_late_player_is_only_reminded_ever_less_often(club):
    first, second, pings = await first_turn(club)
    entries = (await club.table()).entries
    await club.wait(20 * DAY)
    reminders = [(hours, first.name, "ping") for hours in (0, 18, 24, 48, 96, 192, 384)]
    assert sorted(pings()) == sorted([*reminders, (48, second.name, "ping")])  # who can now vote
    assert club.sql("SELECT kind FROM log WHERE number > ?", entries) == [("overdue",)]


async def test_without_deadlines_nobody_is_reminded(club):
    _, _, pings = await first_turn(club, turn_time="none")
    await club.wait(9 * DAY)
    assert len(pings()) == 1
    assert "<t:" not in club.post().text


@pytest.mark.parametrize("remedy", ["safe-move", "stand-in"])
async def test_a_timeout_plays_one_whole_turn(club, remedy):
    first, second, pings = await first_turn(club, turn_time="90s", on_timeout=remedy)
    stale = await club.tap(first, await club.slash(first, "play"), "Draw from deck")
    await club.wait(91)
    assert f"**{first.name}** ran out of time" in club.post().text
    assert pings() == [(0, first.name, "ping"), (90 / HOUR, second.name, "ping")]
    assert "earlier step" in (await club.tap(first, stale, "Draw from deck")).text
    assert (await club.table()).rated


async def test_when_everyone_times_out_twice_running_the_game_pauses_until_a_player_resumes(club):
    first, second, _ = await first_turn(club, turn_time="1h", on_timeout="safe-move")
    await club.wait(2.5 * HOUR)
    await draw(club, first)
    await club.wait(DAY)
    assert "paused, because everyone ran out of time" in club.post().text
    assert len(club.sql("SELECT 1 FROM log WHERE kind = 'timed out'")) == 5
    await club.tap(second, club.post(), "Resume")
    assert club.post().pings == [first.id]


@pytest.mark.parametrize(("turn_time", "deadline"), [("6h", 13), ("5h", 5)])
async def test_a_ping_waits_for_quiet_hours_to_end_and_a_long_turns_clock_stops(club, turn_time, deadline):
    for person in (club.ada, club.bo):
        await club.slash(person, "preferences", quiet_hours="23-7")
    first, _, pings = await first_turn(club, turn_time=turn_time)
    assert f"<t:{round(club.now + deadline * HOUR)}:R>" in club.post().text
    await club.wait(8 * HOUR)
    assert [ping for ping in pings() if ping[1] == first.name] == [(7, first.name, "ping")]


async def test_a_held_ping_is_dropped_if_the_player_moves_first(club):
    for person in (club.ada, club.bo):
        await club.slash(person, "preferences", quiet_hours="23-7")
    first, second, pings = await first_turn(club)
    await draw(club, first)
    await club.wait(8 * HOUR)
    assert pings() == [(7, second.name, "ping")]


async def test_pings_go_by_dm_and_fall_back_to_the_channel(club):
    first, second, pings = await first_turn(club)
    await club.slash(second, "preferences", pings="dm")
    await draw(club, first)
    await draw(club, second)
    club.env.inject_error(
        "POST", f"/channels/{second.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    await draw(club, first)
    assert [ping[1:] for ping in pings()[1:]] == [
        (second.name, "dm"),
        (first.name, "ping"),
        (second.name, "ping"),
    ]
    assert str(club.channel.id) in club.post(second.user.dm_channel).text


async def test_a_digest_comes_once_a_day_in_place_of_pings_and_only_if_a_game_waits(club):
    first, second, pings = await first_turn(club, turn_time="none")
    await club.slash(second, "preferences", pings="digest", time_zone="Tokyo")
    await club.wait(DAY + HOUR)
    await draw(club, first)
    await club.wait(2 * DAY)
    assert pings()[1:] == [(48, second.name, "dm"), (72, second.name, "dm")]


async def test_after_a_two_day_outage_nobody_has_timed_out_and_each_waiting_player_gets_one_message(club):
    people = await club.start(3, on_timeout="safe-move")
    await club.slash(people[0], "amsterdam keep", contracts="A")
    await club.wait(10 * HOUR)
    earlier = len(club.pings())
    await club.restart(down_for=2 * DAY)
    assert f"(due <t:{round(club.now + 14 * HOUR)}:R>). The bot was down" in club.post().text
    await club.restart()
    await club.wait(7 * HOUR)
    assert sorted(name for _, name, _ in club.pings()[earlier:]) == sorted(
        person.name for person in people[1:]
    )
    assert (await club.table()).entries == 1


async def test_a_short_restart_is_given_back_in_silence(club):
    _, _, pings = await first_turn(club, turn_time="90s", on_timeout="safe-move")
    await club.restart(down_for=600)
    await club.wait(80)
    assert len(pings()) == 1
    await club.wait(11)
    assert len(pings()) == 2


async def test_clocks_stand_still_while_the_gateway_is_down(club):
    _, _, pings = await first_turn(club, turn_time="90s", on_timeout="safe-move")
    for event, seconds in (("shard_disconnect", 600), ("shard_resumed", 80)):
        with club.env._bot_scope():
            club.env.bot.dispatch(event, 0)
        await club.wait(seconds)
    assert len(pings()) == 1
    await club.wait(11)
    assert len(pings()) == 2


async def test_a_lobby_lapses_three_days_after_anyone_joined(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.wait(2 * DAY)
    await club.slash(club.bo, "game join")
    await club.wait(2 * DAY)
    assert club.lobby().buttons
    await club.wait(DAY + 1)
    assert "lapsed" in club.lobby().text


async def test_an_idle_game_is_warned_then_shelved_which_frees_the_channel_and_can_be_resumed(club):
    first, second, _ = await first_turn(club, turn_time="none")
    picture = (await club.slash(first, "play")).picture
    await club.wait(30 * DAY + 1)
    assert sorted(club.post().pings) == sorted([first.id, second.id])
    await club.wait(3 * DAY)
    assert "shelved, and the channel is free" in club.post().text
    await club.slash(club.cy, "game new", game="tramways")
    assert "already has an open game" in (await club.slash(second, "game resume")).text
    await club.slash(club.cy, "game cancel")
    await club.slash(second, "game resume")
    assert club.post().pings == [first.id]
    assert (await club.slash(first, "play")).picture == picture


async def test_an_archived_thread_is_reopened(club):
    await club.slash(club.ada, "game new", game="amsterdam", thread=True)
    (thread,) = club.channel.threads
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await club.slash(club.bo, "game join", channel=thread)
    assert "Bo" in club.lobby(thread).text
    assert any(
        call.path == f"/channels/{thread.id}" and call.json == {"archived": False}
        for call in club.env.http_requests
    )


async def test_games_lists_every_server_with_those_waiting_on_me_first(club):
    first, second, _ = await first_turn(club)
    guild = club.env.create_guild()
    there, channel = guild.add_member(second.user), guild.create_text_channel("trams")
    for command, options in (("new", {"game": "tramways"}), ("add-computer", {}), ("start", {})):
        await club.slash(there, f"game {command}", channel=channel, **options)
    _, urgent, other = (await club.slash(second, "games")).text.split("**T")
    assert f"/{guild.id}/{channel.id}\n👉 **Your turn** (due <t:" in urgent
    assert f"Waiting for ⭐ **{first.name}**" in other


async def test_a_computer_plays_for_someone_away_who_gets_the_seat_back_with_a_recap(club):
    first, second, pings = await first_turn(club, turn_time="none")
    await club.slash(first, "away", until="2 days")
    assert f"**{first.name}** is away" in club.post().text
    await draw(club, second)
    await club.wait(2 * DAY + 1)
    assert [ping for ping in pings()[1:] if ping[1] == first.name] == [(48, first.name, "ping")]
    assert (await club.slash(first, "play")).text.count("⭐ **You** ") == 2


async def test_with_everyone_away_the_game_waits(club):
    await club.start(1, computers=1)
    await club.slash(club.ada, "away", until="friday")
    entries = (await club.table()).entries
    await club.wait(HOUR)
    assert (await club.table()).entries == entries
    assert "Keep A" in (await club.tap(club.ada, await club.slash(club.ada, "play"), "I am back")).buttons


async def test_bad_times_get_a_message_with_an_example(club):
    for command, options in [
        ("game new", {"game": "amsterdam", "turn_time": "a while"}),
        ("preferences", {"time_zone": "Narnia"}),
        ("preferences", {"quiet_hours": "night"}),
        ("away", {"until": "whenever"}),
    ]:
        assert "such as `" in (await club.slash(club.ada, command, **options)).text
    assert not club.sql("SELECT 1 FROM games UNION SELECT 1 FROM people")
