"""No player can restart their own clock, and no fault runs it down."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from bot.discord_ui.client import Tablehost
from bot.sessions.model.pace import DAY, HOUR, MINUTE
from tests.discord_ui.players import claim, draw, first_turn


async def time_left(club):
    (due,) = re.findall(r"due <t:(\d+):R>", (await club.slash(club.ed, "board")).text)
    with club.env.time_context():
        return int(due) - round(discord.utils.utcnow().timestamp())


def timeouts(club):
    return len(club.sql("SELECT 1 FROM log WHERE kind = 'timed out'"))


async def test_an_undo_gives_no_time_back_and_a_turn_is_taken_back_only_once(club):
    first, second, pings = await first_turn(club, turn_time="1h")
    await club.wait(20 * MINUTE)
    await claim(club, first)
    await club.wait(10 * MINUTE)
    await club.slash(first, "undo")
    assert await time_left(club) == 30 * MINUTE
    await claim(club, first)
    assert "already taken this turn back" in (await club.slash(first, "undo")).text
    assert [name for _, name, _ in pings()] == [first.name, second.name, second.name]


async def test_a_move_stands_once_its_time_has_run_out(club):
    first, second, _ = await first_turn(club, turn_time="1h", on_timeout="safe-move")
    await club.wait(50 * MINUTE)
    await claim(club, first)
    await club.wait(11 * MINUTE)
    assert "has run out" in (await club.slash(first, "undo")).text
    assert await club.awaited() == [second]


async def test_undoing_a_choice_that_all_make_at_once_gives_no_time_back(club):
    first, second = await club.start(2, turn_time="1h")
    await club.slash(second, "amsterdam keep", contracts="both")
    await club.wait(20 * MINUTE)
    await club.slash(first, "amsterdam keep", contracts="both")
    await club.slash(first, "undo")
    assert await time_left(club) == 40 * MINUTE


async def test_going_away_and_coming_straight_back_restarts_no_clock(club, monkeypatch):
    first, second, _ = await first_turn(club, turn_time="1h")
    with monkeypatch.context() as patch:
        patch.setattr("bot.sessions.workers.computers.make_move", lambda *move: 1 / 0)  # a slow computer
        for until in ("1 day", "back"):
            await club.slash(first, "away", until=until)
    club.errors.clear()
    await club.wait(MINUTE)
    assert await club.awaited() == [second]


@pytest.mark.parametrize("trouble", ["a pause", "a failed post", "an undo"])
async def test_an_extension_lasts_its_turn(club, trouble):
    first, _, _ = await first_turn(club, turn_time="1h")
    await club.slash(first, "preferences", pings="digest")
    if trouble == "a failed post":
        await club.slash(club.mod, "mod nudge")
        club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.slash(club.mod, "mod extend", time="5h")
    if trouble == "an undo":
        await claim(club, first)
        await club.slash(first, "undo")
    if trouble != "a failed post":
        await club.slash(club.mod, "mod pause")
        await club.slash(club.mod, "mod resume")
    await club.wait(MINUTE)
    assert 6 * HOUR - MINUTE <= await time_left(club) <= 6 * HOUR
    await draw(club, first)
    await draw(club, (await club.awaited())[0])
    assert await time_left(club) == HOUR


async def test_a_turn_that_was_never_posted_does_not_time_out_and_begins_when_it_is(club):
    first, second, _ = await first_turn(club, turn_time="90s", on_timeout="safe-move")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=5)
    await draw(club, first)
    await club.wait(10 + 20 + 40 + 40 + 40 + 1)
    assert (club.post().pings, timeouts(club), await time_left(club)) == ([second.id], 0, 89)


@pytest.mark.usefixtures("slow_beats")
@pytest.mark.parametrize(("begins", "told"), [(9 + 1 / 60, [9 + 1 / 60, 27 + 1 / 60]), (8, [9, 26])])
async def test_a_digest_player_hears_in_good_time_of_a_turn_that_would_be_played_for_them(club, begins, told):
    first, second, pings = await first_turn(club, on_timeout="safe-move")
    await club.slash(second, "preferences", pings="digest")
    await club.wait(begins * HOUR)
    await draw(club, first)
    await club.wait(23 * HOUR)
    assert [when for when, name, _ in pings() if name == second.name] == pytest.approx(told)


async def test_a_nudge_and_the_end_of_the_game_reach_a_digest_player(club):
    first, _, pings = await first_turn(club)
    await club.slash(first, "preferences", pings="digest")
    await club.slash(club.mod, "mod nudge")
    assert "asks you to take your turn" in club.post(first.user.dm_channel).text
    await club.slash(club.mod, "mod end", score=True)
    assert "see the final score" in club.post(first.user.dm_channel).text
    assert [how for _, name, how in pings()[1:] if name == first.name] == ["dm", "dm"]


async def test_clocks_stand_still_until_the_gateway_first_connects(club, monkeypatch):
    await first_turn(club, turn_time="90s", on_timeout="safe-move")
    with monkeypatch.context() as patch:
        patch.delattr(Tablehost, "on_shard_connect")
        await club.restart()
    await club.wait(HOUR / 2)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_connect", 0)
    await club.env.settle()
    assert (timeouts(club), await time_left(club)) == (0, 90)


async def test_clocks_stand_still_while_the_database_is_locked(club, monkeypatch):
    first, _, _ = await first_turn(club, turn_time="90s", on_timeout="safe-move")
    monkeypatch.setattr("bot.sessions.store.database.BUSY_SECONDS", 0.001)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "was not done" in (await club.slash(first, "amsterdam draw", card="deck")).text
        await club.wait(200)
    await club.wait(15)
    assert timeouts(club) == 0
    assert 75 <= await time_left(club) <= 90
    club.errors.clear()


@pytest.fixture
def set_clock(monkeypatch):
    """Puts the system's clock ahead by so many seconds, while timers run on as they were."""
    true_time = discord.utils.utcnow

    def set_ahead(seconds):
        monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(seconds=seconds))

    return set_ahead


@pytest.mark.parametrize("ahead", [4 * MINUTE, 2 * HOUR, 40 * DAY, -2 * HOUR])
async def test_setting_the_system_clock_and_setting_it_back_costs_and_gives_no_time(club, set_clock, ahead):
    await first_turn(club, turn_time="15 min", on_timeout="safe-move")
    for offset, left in ((ahead, 9), (0, 3)):
        set_clock(offset)
        await club.wait(6 * MINUTE)
        assert await time_left(club) == left * MINUTE
    await club.restart(down_for=HOUR / 2)
    await club.wait(3 * MINUTE - 5)
    assert timeouts(club) == 0
    await club.wait(10)
    assert timeouts(club) == 1


async def test_away_holds_in_a_lobby_that_then_starts_and_shows(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.slash(club.bo, "game join")
    assert "computer plays for you" not in (await club.slash(club.bo, "away", until="2 days")).text
    assert "Bo is away until" in club.lobby().text
    await club.slash(club.ada, "game start")
    assert await club.awaited() == [club.ada]
    handles = await club.tap(club.mod, await club.slash(club.mod, "mod list"), "Game 1")
    shown = [await club.slash(club.bo, name) for name in ("games", "play", "board")]
    assert all("Bo is away until" in seen.text for seen in (club.post(), handles, *shown))


async def test_away_says_that_a_computer_plays_only_where_one_does(club):
    first, second, _ = await first_turn(club)
    assert "A computer plays for you in 1 game" in (await club.slash(first, "away", until="2 days")).text
    reply = await club.slash(second, "away", until="2 days")
    for seen in (reply, club.post(), await club.slash(first, "play")):
        assert "computer plays" not in seen.text
        assert "waits" in seen.text


async def test_quiet_hours_stop_a_clock_from_when_they_are_set_and_cannot_be_moved_along(club):
    first, _, _ = await first_turn(club, turn_time="6h", on_timeout="safe-move")
    await club.wait(5 * HOUR)
    await club.slash(first, "preferences", quiet_hours="0-7")
    assert await time_left(club) == 3 * HOUR
    for hours in ("4-18", "off"):
        await club.slash(first, "preferences", quiet_hours=hours)
        assert await time_left(club) == 3 * HOUR


async def test_an_undo_takes_no_extension_from_the_next_player(club):
    first, _, _ = await first_turn(club, turn_time="1h")
    await claim(club, first)
    await club.slash(club.mod, "mod extend", time="5h")
    await club.slash(first, "undo")
    assert await time_left(club) == HOUR
    await claim(club, first)
    assert await time_left(club) == 6 * HOUR


async def test_with_the_rival_away_neither_going_away_nor_timing_out_gains_time(club):
    first, second, _ = await first_turn(club, turn_time="1h", on_timeout="safe-move")
    await club.slash(second, "away", until="3 days")
    await club.wait(40 * MINUTE)
    for until in ("1 day", "back"):
        await club.slash(first, "away", until=until)
    assert await time_left(club) == 20 * MINUTE
    await club.wait(3 * HOUR)
    assert (timeouts(club), (await club.table()).status) == (3, "playing")


async def test_someone_who_is_away_undoes_nothing(club):
    first, _, _ = await first_turn(club)
    await claim(club, first)
    await club.slash(first, "away", until="1 day")
    assert "You are away" in (await club.slash(first, "undo")).text


async def test_a_failed_post_restarts_no_turn_that_was_already_posted(club):
    first, second, _ = await first_turn(club, turn_time="2h")
    await club.slash(second, "preferences", pings="digest")
    await draw(club, first)
    await club.wait(HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.slash(first, "away", until="1 day")
    await club.wait(MINUTE)
    assert await time_left(club) == 59 * MINUTE
