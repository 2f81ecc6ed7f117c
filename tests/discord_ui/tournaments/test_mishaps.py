"""Whatever happens to a player, a game or a channel, the tournament has an outcome."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from click.testing import CliRunner

from bot.cli.main import tablehost
from bot.discord_ui import members
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.store.database import back_up
from tests.discord_ui.tournaments.cups import Cup

pytestmark = pytest.mark.usefixtures("slow_beats")


@pytest.fixture
async def cup(club):
    """Its first round waits only for `cup.last`."""
    cup = await Cup.start(club)
    cup.done, cup.last = cup.threads(1)
    cup.winner, cup.loser = await cup.concede(cup.done)
    cup.first, cup.second = await cup.seated(cup.last)
    return cup


async def command_line(club, *arguments):
    (config := club.path.with_name("config.toml")).touch()
    return await asyncio.to_thread(CliRunner().invoke, tablehost, [*arguments, "--config", str(config)])


async def forget(club, person):
    await club.tap(person, await club.slash(person, "forget-me"), "Forget me")


def traces(club, person):
    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    stored = {name: str(club.sql(f"SELECT * FROM {name}")) for name in tables}
    return [name for name, rows in stored.items() if str(person.id) in rows or f"{person.name}'" in rows]


async def test_who_withdraws_keeps_their_game_and_can_come_back(club, cup):
    offer = await club.slash(cup.second, "tournament leave")
    assert cup.second in await cup.seated(cup.last)
    await club.tap(cup.second, offer, "Resign")
    await cup.say(cup.loser, "leave")
    assert "back in" in await cup.say(cup.loser, "join")
    await cup.concede(cup.last)
    assert set(await cup.playing(2)) == {cup.winner, cup.first}
    assert cup.posts("you have a bye")[0].pings == [cup.loser.id]
    assert await cup.result(cup.second) == ("left", "0", "withdrawn")
    assert await cup.result(cup.loser, 2) == ("bye", "24", "active")


async def test_with_too_few_left_it_ends_early(club, cup):
    for person in (cup.winner, cup.loser, cup.second):
        await cup.say(person, "leave")
    await cup.concede(cup.last)
    assert cup.posts("Too few players")[0].pings == [cup.first.id]
    assert not cup.threads(2)


async def test_who_is_voted_out_is_not_paired_again(club, cup):
    await club.slash(cup.first, "amsterdam keep", channel=cup.last, contracts="both")
    await club.wait(2 * DAY + HOUR)
    await club.slash(cup.first, "game vote-out", channel=cup.last)
    assert await cup.seated(cup.last) == [cup.first]
    await cup.concede(cup.last)
    assert await cup.result(cup.second) == ("left", "0", "withdrawn")
    assert len(cup.threads(2)) == 1


async def test_when_everyone_runs_out_of_time_there_is_no_champion(club):
    cup = await Cup.start(club, time_bank="1h")
    await club.wait(3 * HOUR)
    assert len(cup.posts("has no champion")) == 1


async def test_a_substitute_plays_for_nobody(club, cup):
    await club.slash(club.mod, "mod replace", channel=cup.last, seat=1, substitute=club.flo)
    assert await cup.concede(cup.last) == [club.flo, cup.second]
    assert await cup.result(cup.first) == ("left", "0", "withdrawn")
    assert club.flo not in await cup.playing(2)


async def test_who_has_left_the_server_is_withdrawn_before_the_pairing(club, cup):
    club.guild.remove_member(cup.winner)
    await cup.concede(cup.last)
    assert await cup.result(cup.winner) == ("played", "24", "withdrawn")
    assert cup.winner not in await cup.playing(2)


async def test_a_pairing_waits_for_a_busy_gateway_and_asks_about_nobody_singly(club, cup, monkeypatch):
    monkeypatch.setattr(members, "_BURST", 0)
    monkeypatch.setattr(members, "_PER_SECOND", 10)
    monkeypatch.setattr(members, "_COMMANDS", {})
    before = len(club.counted_calls())
    await cup.concede(cup.last)
    assert cup.winner in await cup.playing(2)
    assert not [
        path for method, path in club.counted_calls()[before:] if method == "GET" and "/members/" in path
    ]


async def test_who_leaves_the_server_mid_game_holds_it_up_no_longer_than_their_bank(club):
    cup = await Cup.start(club, time_bank="1h")
    done, last = cup.threads(1)
    await cup.concede(done)
    stayer, gone = await cup.seated(last)
    club.guild.remove_member(gone)
    await cup.play_out(last, silent=gone)
    await club.wait(HOUR + 60)
    await cup.play_out(last)
    assert await cup.result(gone) == ("left", "0", "withdrawn")
    assert await cup.result(stayer) == ("played", "24", "active")
    assert len(await cup.playing(2)) == 2


async def test_who_is_barred_is_off_the_list_or_withdrawn_at_once_and_wins_no_title(club):
    cup = await Cup.open(club, 5, seats=2, rounds=1)
    await club.slash(club.mod, "mod bar", member=club.ed)
    assert "**4 players**" in club.post().text
    await cup.say(cup.organiser, "start")
    barred, other = [(await cup.seated(thread))[0] for thread in cup.threads(1)]
    await club.slash(club.mod, "mod bar", member=barred)
    assert "has barred" in await cup.say(barred, "join")
    await cup.concede_round(1)
    assert await cup.result(barred) == ("played", "24", "withdrawn")
    assert cup.posts("is the champion")[0].pings == [other.id]


async def test_a_bar_that_a_crash_cut_short_holds_at_the_next_pairing(club, cup, monkeypatch):
    monkeypatch.setattr("bot.sessions.play.barring.expel", AsyncMock())
    await club.slash(club.mod, "mod bar", member=cup.winner)
    await cup.concede(cup.last)
    assert await cup.result(cup.winner) == ("played", "24", "withdrawn")


@pytest.mark.parametrize("score", [True, False])
async def test_a_game_that_a_moderator_ends_counts_as_it_stands_or_is_void(club, cup, score):
    await club.slash(club.mod, "mod end", channel=cup.last, score=score)
    assert (await cup.result(cup.first))[0] == ("played" if score else "void")
    assert len(await cup.playing(2)) == 4


async def test_no_round_waits_for_a_voided_game_and_a_later_void_changes_points_but_no_pairing(club, cup):
    await club.slash(club.mod, "mod void", channel=cup.last)
    paired = await cup.playing(2)
    await cup.concede(cup.last)
    assert await cup.result(cup.second) == ("void", "12", "active")
    await club.slash(club.mod, "mod void", channel=cup.done)
    assert await cup.result(cup.winner) == ("void", "12", "active")
    assert await cup.result(cup.loser) == ("left", "0", "active")
    assert await cup.playing(2) == paired != []


async def test_a_void_after_the_end_can_move_the_title(club):
    cup = await Cup.start(club, rounds=1)
    first, second = [(await cup.concede(thread))[0] for thread in cup.threads(1)]
    assert [await cup.titles(each) for each in (first, second)] == [1, 1]
    await club.slash(club.mod, "mod void", channel=cup.threads(1)[0])
    assert [await cup.titles(each) for each in (first, second)] == [0, 1]
    assert cup.posts("changes the result")[0].pings == [second.id]


async def test_a_rewound_game_is_waited_for_and_counts_until_it_is_voided(club, cup):
    for person in (cup.first, cup.second):
        await club.slash(person, "amsterdam keep", channel=cup.last, contracts="both")
    for _ in range(2):
        await club.slash(cup.first, "amsterdam draw", channel=cup.last, card="deck")
    await club.tap(club.mod, await club.slash(club.mod, "mod rewind", channel=cup.last, turn=1), "Rewind")
    assert (await club.table(cup.last)).to_act == [0]
    assert not cup.threads(2)
    await cup.concede(cup.last)
    assert await cup.result(cup.first) == ("played", "24", "active")
    await club.slash(club.mod, "mod void", channel=cup.last)
    assert await cup.result(cup.first) == ("void", "12", "active")


async def pause(club, cup):
    await club.slash(club.mod, "mod pause", channel=cup.last)


async def lock(club, cup):
    await club.edit_thread(cup.last, locked=True, archived=True)


async def damage(club, cup):
    club.sql("UPDATE games SET seats = '[' WHERE channel = ?", cup.last.id)


async def shelve(club, cup):
    club.sql("UPDATE games SET status = 'shelved' WHERE channel = ?", cup.last.id)


@pytest.mark.parametrize("stop", [pause, lock, damage, shelve])
async def test_a_game_that_stays_stopped_for_two_days_is_void(club, cup, stop):
    await stop(club, cup)
    await club.wait(2 * DAY - HOUR)
    assert f"⏸️ <#{cup.last.id}>" in cup.board.text
    assert not cup.threads(2)
    await club.wait(DAY + 2 * HOUR)  # damage may go unnoticed for a day
    assert await cup.result(cup.first) == ("void", "12", "active")
    assert len(await cup.playing(2)) == 4
    assert bool(club.errors) == (stop is damage)
    club.errors.clear()


async def test_a_game_that_is_resumed_in_time_counts(club, cup):
    await pause(club, cup)
    await club.wait(DAY)
    await club.slash(club.mod, "mod resume", channel=cup.last)
    await club.wait(DAY + HOUR)
    await cup.concede(cup.last)
    assert await cup.result(cup.first) == ("played", "24", "active")


async def test_an_outage_voids_no_stopped_game_and_lapses_no_sign_up(club, cup):
    await cup.say(club.ed, "new", name="Spring Cup", game="tramways")
    await pause(club, cup)
    await club.wait(DAY)
    await club.restart(down_for=20 * DAY)
    assert f"lapses <t:{round(club.now + 13 * DAY)}" in cup.posts("Spring Cup")[0].text
    await club.wait(DAY - HOUR)
    assert not cup.threads(2)
    await club.wait(2 * HOUR)
    assert len(cup.threads(2)) == 2
    assert "You are in" in await cup.say(club.flo, "join", tournament="spring")


async def test_nothing_runs_out_while_the_gateway_is_down(club, cup):
    await pause(club, cup)
    for event, seconds in (("shard_disconnect", 2 * DAY + HOUR), ("shard_resumed", HOUR)):
        with club.env._bot_scope():
            club.env.bot.dispatch(event, 0)
        await club.env.settle()
        await club.wait(seconds)
    assert (await cup.result(cup.first))[0] == "playing"


async def delete(club, channel):
    club.env.backend.delete_channel(channel.id)
    await club.env.settle()


async def test_a_deleted_thread_is_replaced_once(club, cup):
    await delete(club, cup.last)
    _, new = cup.threads(1)
    assert new.name == cup.last.name
    assert await cup.seated(new) == [cup.first, cup.second]
    assert "goes on here" in club.posts(new)[0].text
    assert club.posts(new)[0].picture
    assert f"<#{new.id}>" in cup.board.text
    await delete(club, new)
    assert len(cup.threads(1)) == 1
    await club.wait(2 * DAY + HOUR)
    assert await cup.result(cup.first) == ("void", "12", "active")


async def test_from_a_deleted_channel_it_can_be_moved_with_its_games(club, cup):
    old, club.channel = club.channel, club.guild.create_text_channel("new")
    await delete(club, old)
    await club.wait(3 * DAY)
    assert "channel was deleted" in await cup.say(cup.first, "standings", tournament="winter")
    assert "goes on in this channel" in await cup.say(club.mod, "start", tournament="winter")
    (thread,) = cup.threads(1)
    await cup.concede(thread)
    assert await cup.result(cup.first) == ("played", "24", "active")
    assert "round 2 of 2" in cup.board.text
    assert "**Mo** moved tournament #1" in (await club.slash(club.mod, "mod audit")).text


@pytest.mark.parametrize("repaired", [True, False])
async def test_a_lost_permission_holds_it_up_for_at_most_a_week(club, cup, repaired, monkeypatch):
    monkeypatch.setattr("bot.sessions.tournaments.directing._RETRY", 6 * HOUR)
    club.env.inject_error(
        "POST", "/channels/*/threads", status=403, code=50013, times=2 if repaired else None
    )
    await cup.concede(cup.last)
    assert "cannot post or open threads" in cup.board.text
    await club.wait(DAY if repaired else 7 * DAY + HOUR)
    assert len(cup.threads(2)) == (2 if repaired else 0)
    assert "cannot post" not in cup.board.text
    assert ("cancelled" in cup.board.text) != repaired


async def test_a_first_round_that_is_held_up_says_so_in_the_channel(club):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    cup = await Cup.start(club)
    assert "cannot post or open threads" in cup.board.text
    await cup.say(cup.organiser, "start")
    assert len(cup.threads(1)) == 2
    assert "cannot post" not in cup.board.text


async def test_who_is_forgotten_leaves_no_trace_and_changes_no_result(club):
    cup = await Cup.open(club, 5, name="Olga's Cup", seats=2, rounds=2)
    await forget(club, club.ed)
    await forget(club, cup.organiser)
    assert "**4 players**" in club.post().text
    assert "A moderator starts" in club.post().text
    await cup.say(club.mod, "start")
    first, second = cup.threads(1)
    winner, _ = await cup.concede(first)
    await forget(club, winner)
    await cup.concede(second)
    assert len(await cup.playing(2)) == 2
    assert (await cup.rows())[""]["points"] == "24"
    assert [traces(club, person) for person in (club.ed, cup.organiser, winner)] == [[], [], []]


async def test_a_computer_sits_in_for_someone_forgotten_between_pairing_and_seating(club):
    cup = await Cup.open(club)
    club.env.inject_error("POST", "/channels/*/threads", status=503)
    await cup.say(cup.organiser, "start")
    await forget(club, club.ada)
    await club.wait(60)
    assert len(await cup.concede(cup.threads(1)[0])) == 3
    assert (await cup.rows())[""]["round_1_outcome"] == "left"


def remove_bot(club):
    club.env.inject_error("GET", f"/guilds/{club.guild.id}", status=404, code=10004, times=None)
    club.sql("INSERT INTO timers VALUES ('purge', ?, 0)", club.guild.id)


async def restore(club, backup):
    await club.stop()
    result = await command_line(club, "restore", str(backup))
    assert result.exit_code == 0, result.output
    await club.restart(60)


async def test_a_purge_erases_it_and_so_does_a_restore_afterwards(club):
    cup = await Cup.open(club)
    back_up(club.path, backup := club.path.with_name("backup.db"))
    remove_bot(club)
    await club.wait(7 * HOUR)
    assert traces(club, club.ada) == traces(club, cup.organiser) == []
    await restore(club, backup)
    assert traces(club, club.ada) == traces(club, cup.organiser) == []
    assert not club.sql("SELECT * FROM timers WHERE kind IN ('tournament', 'boards')")


async def test_after_a_restore_it_goes_on_without_the_forgotten_and_a_game_whose_cards_are_known(club, cup):
    back_up(club.path, backup := club.path.with_name("backup.db"))
    old_board = cup.board
    await cup.concede(cup.last)
    await forget(club, cup.organiser)
    await forget(club, cup.loser)
    await restore(club, backup)
    assert traces(club, cup.organiser) == traces(club, cup.loser) == []
    assert await cup.result(cup.first) == ("void", "12", "active")
    assert "restored from a backup" in (await club.tap(cup.first, old_board, "My standing")).text
    new_board = [post for post in club.posts() if "My standing" in post.buttons][-1]
    assert "round 2 of 2" in (await club.tap(cup.first, new_board, "My standing")).text


@pytest.mark.parametrize(
    "change",
    ["state = '{'", "state = json_set(state, '$.key', 'chess')", "state = json_remove(state, '$.byes')"],
)
async def test_a_damaged_one_is_reported_spoils_no_game_and_can_be_cancelled(club, cup, change):
    club.sql(f"UPDATE tournaments SET {change}")
    await club.restart()
    await cup.concede(cup.last)
    assert "Final score" in club.post(cup.last).text
    assert "is damaged" in await cup.say(cup.first, "standings")
    assert "Tournament 1 cannot be loaded" in (await command_line(club, "check")).output
    await forget(club, cup.organiser)
    assert traces(club, cup.organiser) == []
    assert "is cancelled" in await cup.say(club.mod, "cancel", confirm=True)
