"""A morning's turns from one notification, without opening a channel."""

import pytest

from bot.discord_ui import members
from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import draw, first_turn
from tests.loopback.gateway import COMMANDS_A_MINUTE


async def games_awaiting_bo(club, count, **options):
    channels = [club.guild.create_text_channel(f"table-{number}") for number in range(count)]
    for channel in channels:
        club.channel = channel
        first, *_ = await first_turn(club, **options)
        if first is not club.bo:
            await draw(club, first)
    return channels


async def draw_by_buttons(club, who, panel):
    return await club.tap(who, await club.tap(who, panel, "Draw from deck"), "Draw from deck")


@pytest.fixture
async def dm(club):
    await club.slash(club.bo, "preferences", pings="dm")
    await games_awaiting_bo(club, 1)
    await draw(club, club.bo)
    await draw(club, club.ada)
    return club.dms(club.bo)[-1]


async def test_a_ping_opens_with_who_what_is_wanted_and_which_game(club):
    first, second, _ = await first_turn(club)
    await draw(club, first)
    assert club.post().content.startswith(
        f"<@{second.id}>, it is your turn in Ticket to Ride: Amsterdam · game 1"
    )


async def test_a_dm_has_the_board_and_what_changed_and_the_whole_turn_is_taken_there(club, dm):
    assert dm.content.startswith(f"<@{club.bo.id}>, it is your turn in Ticket to Ride: Amsterdam · game 1")
    assert "**Ada** drew" in dm.text
    assert dm.picture == club.post().picture
    panel = await club.tap(club.bo, dm, "Play")
    assert "Your hand" in panel.text
    assert "I need" not in panel.text
    panel = await draw_by_buttons(club, club.bo, panel)
    assert panel.message.channel_id == dm.message.channel_id
    assert await club.awaited() == [club.ada]


async def test_six_games_are_played_from_the_one_dm_that_ends_the_night(club, slow_beats):
    await club.slash(club.bo, "preferences", pings="dm", quiet_hours="23:00-07:00")
    await games_awaiting_bo(club, 6)
    assert not club.dms(club.bo)
    await club.wait(8 * HOUR)
    (dm,) = club.dms(club.bo)
    assert list(dm.buttons) == [f"Play game {number}" for number in range(1, 7)]
    assert dm.content.startswith(
        f"<@{club.bo.id}>, it is your turn in Ticket to Ride: Amsterdam (games 1, 2, "
    )
    assert "more than fits" not in dm.text
    panel = await draw_by_buttons(club, club.bo, await club.tap(club.bo, dm, "Play game 3"))
    for waiting in range(5, 0, -1):
        panel = await club.tap(club.bo, panel, f"Next game ({waiting} waiting)")
        panel = await draw_by_buttons(club, club.bo, panel)
    assert not any(label.startswith("Next game") for label in panel.buttons)
    assert "Your turn" not in (await club.slash(club.bo, "games")).text


async def test_reminders_that_fall_due_together_are_one_dm_however_many_games(club, slow_beats):
    await club.slash(club.bo, "preferences", pings="dm", quiet_hours="23:00-07:00")
    await games_awaiting_bo(club, 8)
    await club.wait(DAY + 10 * HOUR)
    turn, reminder = club.dms(club.bo)
    assert "And 2 more games." in turn.text
    assert "your time is nearly up" in reminder.text
    assert "game 8" in (await club.tap(club.bo, reminder, "All my games")).text


async def test_games_has_a_play_button_for_each_game_on_any_server(club):
    await games_awaiting_bo(club, 2)
    elsewhere = club.env.create_guild()
    lounge, bo = elsewhere.create_text_channel("lounge"), elsewhere.add_member(club.bo.user)
    await club.env.settle()
    listing = await club.slash(bo, "games", channel=lounge)
    assert list(listing.buttons) == ["Play game 1", "Play game 2"]
    panel = await draw_by_buttons(club, bo, await club.tap(bo, listing, "Play game 2"))
    assert await club.awaited() == [club.ada]
    assert "Next game (1 waiting)" in panel.buttons


async def leave_the_server(club):
    club.guild.remove_member(club.bo)
    return "no longer on that game's server"


async def lose_sight_of_the_channel(club):
    with club.env._bot_scope():
        channel = club.env.bot.get_channel(club.channel.id)
        await channel.set_permissions(await channel.guild.fetch_member(club.bo.id), view_channel=False)
    return "cannot see that game's channel"


@pytest.mark.parametrize("shut_out", [leave_the_server, lose_sight_of_the_channel])
async def test_whoever_could_not_play_in_the_channel_cannot_play_from_a_dm(club, dm, shut_out):
    open_panel, why = await club.tap(club.bo, dm, "Play"), await shut_out(club)
    await club.wait(61)
    before = club.stored()
    for seen, label in ((open_panel, "Draw from deck"), (dm, "Play")):
        answer = await club.tap(club.bo, seen, label)
        assert why in answer.text
        assert not answer.picture
    assert club.stored() == before


async def test_play_asks_discord_again_however_lately_it_did(club, dm):
    await club.tap(club.bo, dm, "Play")
    assert await leave_the_server(club) in (await club.tap(club.bo, dm, "Play")).text


async def test_a_dm_reaches_no_game_of_anyone_else_and_nothing_that_needs_the_channel(club, dm):
    assert (await club.use(club.cy, dm, "play:1")).text == "You have no seat in that game."
    for control in ("resume:1", "rematch:1", "resign:1", "mod-pause:1"):
        before = club.stored()
        assert not (await club.use(club.bo, dm, control)).buttons
        assert club.stored() == before


async def test_a_turn_costs_two_counted_calls_or_three_with_a_dm(club, dm):
    for who, calls in ((club.bo, ["POST", "PATCH"]), (club.ada, ["POST", "POST", "PATCH"])):
        before = len(club.counted_calls())
        await draw(club, who)
        assert sorted(method for method, _ in club.counted_calls()[before:]) == sorted(calls)


async def test_a_member_is_looked_up_by_request_only_if_the_gateway_cannot_say(club, dm, monkeypatch):
    async def calls_of_a_tap():
        before = len(club.counted_calls())
        assert (await club.tap(club.bo, dm, "Play")).picture
        return [method for method, _ in club.counted_calls()[before:]]

    assert members._BURST + 60 * members._PER_SECOND < COMMANDS_A_MINUTE - 10  # room for heartbeats
    monkeypatch.setattr(members, "_BURST", 2)
    monkeypatch.setattr(members, "_PER_SECOND", 0.001)
    monkeypatch.setattr(members, "_COMMANDS", {})
    assert [await calls_of_a_tap() for _ in range(3)] == [[], [], ["GET"]]

    monkeypatch.setattr(members, "_BURST", 0)
    monkeypatch.setattr(members, "_PER_SECOND", 10)
    monkeypatch.setattr(members, "_COMMANDS", {})
    assert await calls_of_a_tap() == ["GET"], "a tap does not wait for the gateway"


async def test_closed_dms_are_left_alone_for_a_week_and_the_player_is_told(club, dm, slow_beats):
    path = f"/channels/{dm.message.channel_id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    before = len(club.counted_calls())

    async def tries_after_a_round():
        await draw(club, club.bo)
        await draw(club, club.ada)
        assert club.post().pings == [club.bo.id]
        return club.counted_calls()[before:].count(("POST", path))

    assert [await tries_after_a_round() for _ in range(3)] == [1, 1, 1]
    for command in ("play", "preferences"):
        assert "I could not send you a DM" in (await club.slash(club.bo, command)).text
    await club.wait(7 * DAY)
    assert await tries_after_a_round() == 2

    club.env.backend.faults.pop()
    assert "could not" not in (await club.slash(club.bo, "preferences", pings="dm")).text
    await draw(club, club.bo)
    await draw(club, club.ada)
    assert club.dms(club.bo)[-1].id != dm.id


async def test_a_dm_that_keeps_failing_gives_way_to_a_ping_without_counting_as_closed(club, dm):
    path = f"/channels/{dm.message.channel_id}/messages"
    club.env.inject_error("POST", path, status=403, code=40333, times=None)
    await draw(club, club.bo)
    await draw(club, club.ada)
    await club.wait(120)
    assert club.post().pings == [club.bo.id]
    assert "could not" not in (await club.slash(club.bo, "preferences")).text


async def test_a_dm_in_text_mode_has_no_picture(club, dm):
    await club.slash(club.bo, "preferences", text=True)
    await draw(club, club.bo)
    await draw(club, club.ada)
    assert "**Ada** drew" in club.dms(club.bo)[-1].text
    assert not club.dms(club.bo)[-1].picture


async def test_one_rejected_dm_gives_a_ping_and_leaves_dms_in_use(club, dm):
    club.env.inject_error("POST", f"/channels/{dm.message.channel_id}/messages", status=400, code=50035)
    for pinged in ([club.bo.id], []):
        await draw(club, club.bo)
        await draw(club, club.ada)
        assert club.post().pings == pinged
    assert club.dms(club.bo)[-1].id != dm.id


async def test_a_digest_that_keeps_failing_gives_way_to_one_ping(club, slow_beats):
    await club.slash(club.bo, "preferences", pings="digest")
    await games_awaiting_bo(club, 1, turn_time="none")
    path = f"/channels/{club.bo.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=40333, times=None)
    await club.wait(DAY)
    assert [how for _, name, how in club.pings() if name == "Bo"] == ["ping"]


@pytest.mark.parametrize("code", [40333, 50007])
async def test_without_its_digest_each_game_pings_once_whatever_befalls_the_others(club, slow_beats, code):
    await club.slash(club.bo, "preferences", pings="digest")
    channels = await games_awaiting_bo(club, 3, turn_time="none")
    for channel, error, times in ((club.bo.user.dm_channel, code, None), (channels[1], 40333, 20)):
        club.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=error, times=times)
    before = [len(club.posts(channel)) for channel in channels]
    await club.wait(DAY)
    assert [len(club.posts(channel)) for channel in channels] == [count + 1 for count in before]


async def test_games_that_end_overnight_share_a_dm(club, slow_beats):
    await club.slash(club.bo, "preferences", pings="dm", quiet_hours="23:00-07:00")
    for channel in await games_awaiting_bo(club, 2):
        await club.slash(club.mod, "mod end", channel=channel, score=True)
    await club.wait(8 * HOUR)
    (dm,) = club.dms(club.bo)
    assert sorted(dm.buttons) == ["Score of game 1", "Score of game 2"]


async def test_a_damaged_game_does_not_spoil_the_dm_or_pause_another(club, slow_beats):
    await club.slash(club.bo, "preferences", pings="dm", quiet_hours="23:00-07:00")
    await games_awaiting_bo(club, 2)
    club.sql("UPDATE games SET snapshot = x'00' WHERE id = 1")
    await club.wait(8 * HOUR)
    (dm,) = club.dms(club.bo)
    assert "Your hand" in (await club.tap(club.bo, dm, "Play game 2")).text
    assert await club.awaited() == [club.bo]
    assert all("cannot be loaded" in error for error in club.errors)
    club.errors.clear()
