"""Time banks, and the latest end that they promise."""

import re
from datetime import UTC, datetime

import pytest

from bot.cli.verifying import verify
from bot.sessions.model.pace import DAY, HOUR, MINUTE
from bot.sessions.model.table import Status
from tests.discord_ui.players import claim, draw, first_turn


async def bank(club, who):
    return re.search(r"time bank: \*\*(.*?)\*\*", (await club.slash(who, "play")).text)[1]


async def test_a_server_default_shows_in_the_lobby_with_the_latest_end(club):
    await club.slash(club.mod, "mod settings", time_bank="3 days")
    await club.slash(club.ada, "game new", game="tramways")
    for person in (club.bo, club.cy):
        await club.slash(person, "game join")
    assert "at the latest **9 days**" in club.lobby().text
    offer = await club.slash(club.di, "game new", game="amsterdam", time_bank="none")
    await club.tap(club.di, offer, "Open a thread")
    assert club.sql("SELECT json_extract(pace, '$.time_bank') FROM games") == [(3 * DAY,), (None,)]


@pytest.mark.parametrize(("typed", "why"), [("30s", "too small"), ("900 days", "up to"), ("7", "unit")])
async def test_a_bad_bank_is_refused(club, typed, why):
    assert why in (await club.slash(club.ada, "game new", game="amsterdam", time_bank=typed)).text
    assert await club.table() is None


async def test_whoever_runs_out_is_warned_and_then_out(club):
    slow, rival, pings = await first_turn(club, time_bank="10h")
    await club.wait(6 * HOUR)
    await draw(club, slow)
    await draw(club, rival)
    assert (await bank(club, slow), await bank(club, rival)) == ("4 hours", "10 hours")
    assert f"due <t:{round(club.now + 4 * HOUR)}:R>" in club.post().text
    await club.wait(3 * HOUR + 5)
    assert "nearly empty" in club.post().text
    await club.wait(HOUR)
    assert [round(hour, 2) for hour, name, _ in pings() if name == slow.name] == [0, 6, 9, 10]
    table = await club.table()
    assert (table.people, table.rated, table.seats[0].abandoned) == ([rival.id], True, True)
    assert "Voted out of 1" in (await club.slash(slow, "stats")).text


@pytest.mark.parametrize("on_timeout", ["remind", "safe-move", "stand-in"])
async def test_a_game_that_everyone_deserts_ends_in_time_with_a_result(club, on_timeout):
    people = await club.start(2, turn_time="1h", on_timeout=on_timeout, time_bank="3h")
    await club.wait(6 * HOUR + 5)
    assert (await club.table()).status is Status.FINISHED
    assert "Everyone left" in club.post().text
    exported = verify((await club.slash(people[0], "game export")).file).file
    assert [player.left for player in exported.players] == [True, True]


async def test_it_is_never_shelved(club):
    await first_turn(club, turn_time="none", time_bank="40 days")
    club.sql("UPDATE games SET active = active - ?1, warned = active - ?2, due = 0", 35 * DAY, 5 * DAY)
    await club.wait(10 * MINUTE)
    assert (await club.table()).status is Status.PLAYING


async def test_it_does_not_wait_when_everyone_is_away(club):
    for person in await club.start(2, time_bank="1 day"):
        await club.slash(person, "away", until="60 days")
    await club.wait(MINUTE)
    assert (await club.table()).status is Status.FINISHED


async def test_outages_and_pauses_cost_nothing_an_undo_gains_nothing_and_an_extension_adds(club):
    first, _, _ = await first_turn(club, turn_time="none", time_bank="10h")
    await club.wait(HOUR)
    await club.restart(down_for=2 * DAY)
    await club.slash(club.mod, "mod pause")
    await club.wait(DAY)
    await club.slash(club.mod, "mod resume")
    await club.wait(HOUR)
    await claim(club, first)
    await club.slash(first, "undo")
    assert await bank(club, first) == "8 hours"
    assert "Say how much" in (await club.slash(club.mod, "mod extend")).text
    await club.slash(club.mod, "mod extend", time="5h")
    assert await bank(club, first) == "13 hours"


async def test_a_turn_that_cannot_be_posted_costs_nothing(club):
    first, second, _ = await first_turn(club, time_bank="10 min")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=25)
    await draw(club, first)
    await club.wait(MINUTE)
    assert await bank(club, second) == "10 minutes"


async def test_a_substitute_gets_time_to_play_with(club):
    await first_turn(club, time_bank="4h")
    await club.wait(4 * HOUR + 5)
    await club.slash(club.mod, "mod replace", seat=1, substitute=club.ed)
    assert await bank(club, club.ed) == "1 hour"


@pytest.mark.parametrize(("asleep_in", "warned_at"), [(5, 4), (-1, 0)])
async def test_nobody_sleeps_through_their_warning(club, asleep_in, warned_at):
    first, _, pings = await first_turn(club, time_bank="10h")
    hours = (datetime.fromtimestamp(club.now + n * HOUR, UTC) for n in (asleep_in, asleep_in + 13))
    await club.slash(first, "preferences", quiet_hours="-".join(f"{hour:%I:%M%p}" for hour in hours))
    await club.wait(9 * HOUR)
    assert "nearly empty" in club.post().text
    assert pings()[-1][0] == pytest.approx(warned_at, abs=0.02)


async def test_a_warning_says_when_the_bank_empties_though_the_turn_is_due_sooner(club):
    await first_turn(club, time_bank="30h")
    empty = round(club.now + 30 * HOUR)
    await club.wait(23 * HOUR)
    assert "nearly empty" in club.post().text
    assert f"the time bank runs out <t:{empty}:R>" in club.post().text


async def test_with_only_a_bank_there_is_no_vote_and_whoever_runs_out_gets_a_dm(club):
    slow, rival, _ = await first_turn(club, turn_time="none", time_bank="1h")
    await club.slash(slow, "preferences", pings="dm")
    assert "needs no vote" in (await club.slash(rival, "game vote-out")).text
    await club.wait(2 * HOUR + 5)
    assert (await club.table()).status is Status.FINISHED
    assert [dm.text for dm in club.dms(slow) if "time bank ran out" in dm.text] == [club.dms(slow)[-1].text]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003), (503, 0)])
async def test_it_keeps_a_timer_while_its_posts_fail(club, status, code):
    first, _, _ = await first_turn(club, turn_time="none", time_bank="10h")
    club.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=2)
    await draw(club, first)
    for _ in range(3):
        assert club.sql("SELECT due IS NOT NULL FROM games") == [(1,)]
        await club.slash(first, "game resume")
