"""Commands reach the right game and the right person."""

import re

import discord
import pytest

from tests.discord_ui.players import claim, draw, first_turn, play_out


async def finished(club, people=2):
    await club.start(people)
    await club.slash(club.mod, "mod end", score=True)
    return club.post()


def hidden_from(club, member):
    return club.guild.create_text_channel(
        "private", overwrites={member: discord.PermissionOverwrite(view_channel=False)}
    )


async def test_the_finished_game_is_still_meant_once_a_rematch_is_open(club):
    await club.tap(club.ada, await finished(club), "Rematch")
    assert (await club.slash(club.bo, "game export")).file
    assert (await club.slash(club.bo, "game replay", turn=0)).picture
    assert "ended the game early" in (await club.slash(club.bo, "log")).text
    await club.slash(club.bo, "game rematch")
    assert sorted((await club.table()).people) == [club.ada.id, club.bo.id]


async def test_an_old_rematch_button_seats_nobody_in_a_strangers_lobby(club):
    final = await finished(club)
    await club.slash(club.cy, "game new", game="amsterdam")
    await club.tap(club.ada, await club.tap(club.ada, final, "Rematch"), "Open a thread")
    assert (await club.table()).people == [club.cy.id]
    (thread,) = club.channel.threads
    assert f"<#{thread.id}>" in (await club.tap(club.bo, final, "Rematch")).text
    assert sorted((await club.table(thread)).people) == [club.ada.id, club.bo.id]


async def test_all_who_press_rematch_at_once_get_a_seat(club):
    final = await finished(club, 3)
    await club.at_once(*(club.tapping(person, final, "Rematch") for person in club.people[:3]))
    assert sorted((await club.table()).people) == [person.id for person in club.people[:3]]


async def test_two_taps_on_open_a_thread_open_one(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    offer = await club.slash(club.bo, "game new", game="tramways")
    await club.at_once(*(club.tapping(club.bo, offer, "Open a thread") for _ in range(2)))
    await club.restart()
    await club.tap(club.bo, offer, "Open a thread")
    assert len(club.channel.threads) == 1


@pytest.mark.parametrize("thread", [False, True])
async def test_a_private_channels_games_are_listed_only_for_those_who_can_see_it(club, thread):
    lounge, club.channel = club.channel, hidden_from(club, club.ed)
    if thread:
        await club.slash(club.ada, "game new", game="amsterdam", thread=True)
        (club.channel,) = club.channel.threads
    await finished(club)
    club.channel = lounge
    assert "Ada" not in (await club.slash(club.ed, "game history")).text
    assert not await club.suggest(club.ed, "game replay", "game")
    assert "cannot see" in (await club.slash(club.ed, "game rematch", game="1")).text
    assert "Ada" in (await club.slash(club.cy, "game history")).text


@pytest.mark.parametrize("text", ["1", " #1", "Game 1", "Ticket to Ride: Amsterdam · game 1 · Ada, game 2"])
async def test_a_games_number_as_people_type_it(club, text):
    await club.start(2)
    assert "paused the game" in (await club.slash(club.mod, "mod pause", game=text)).text


@pytest.mark.parametrize("text", ["1 or 2", "1.5", "-1", "not game 1", "1,2"])
async def test_a_number_among_other_words_names_no_game(club, text):
    await club.start(2)
    assert "no game of that number" in (await club.slash(club.mod, "mod pause", game=text)).text


async def test_nobody_is_seated_and_no_game_is_moved_where_a_player_cannot_see_it(club):
    lounge, club.channel = club.channel, hidden_from(club, club.cy)
    await club.start(2)
    refusal = await club.slash(
        club.mod, "mod replace", player=club.ada, substitute=club.cy, channel=lounge, game="1"
    )
    assert "**Cy** cannot see" in refusal.text
    assert (
        "**Bo** cannot see"
        in (await club.slash(club.mod, "mod move", channel=hidden_from(club, club.bo), game="1")).text
    )
    assert sorted((await club.table()).people) == [club.ada.id, club.bo.id]


async def test_a_player_and_a_seat_that_disagree_replace_nobody(club):
    first, second = await club.start(2)
    assert "seat 1, not seat 2" in (await club.slash(club.mod, "mod replace", player=first, seat=2)).text
    await club.slash(club.mod, "mod replace", player=second, seat=2)
    assert (await club.table()).people == [first.id]


async def test_the_log_a_rewind_and_the_replay_give_a_turn_one_number(club):
    first, second, _ = await first_turn(club)
    await draw(club, first)
    await draw(club, second)
    await claim(club, first)
    (turn,) = re.findall(r"Turn (\d+)\n[^\n]* claimed", (await club.slash(club.ed, "log")).text)
    assert "takes back 1 move," in (await club.slash(club.mod, "mod rewind", turn=int(turn))).text
    await play_out(club)
    step = await club.slash(club.ed, "game replay", turn=int(turn))
    assert re.match(rf"### Turn {turn} of \d+\n[^\n]*{first.name}\*\* claimed", step.text)


async def test_the_log_marks_what_was_taken_back_on_whichever_page_it_is(club):
    first, second, _ = await first_turn(club)
    await claim(club, first)
    await club.slash(first, "undo")
    assert re.search(r"~~.* claimed .*~~ \(taken back\)", (await club.slash(second, "play")).text)
    for _ in range(5):
        await draw(club, first)
        await draw(club, second)
    await club.slash(club.mod, "mod rewind", turn=2, confirm=True)
    lines = (await club.slash(club.ed, "log", page=2)).text.splitlines()
    assert ["taken back" in line for line in lines if " drew " in line][:2] == [False, True]


async def test_moves_are_credited_to_whoever_made_them(club):
    first, second, _ = await first_turn(club)
    await claim(club, first)
    await club.slash(club.mod, "mod replace", player=first)
    await draw(club, second)
    await club.slash(club.cy, "game join")
    await draw(club, second)
    await draw(club, club.cy)
    movers = re.findall(r"⭐ \*\*(.*?)\*\* (?:kept|claimed|drew)", (await club.slash(club.ed, "log")).text)
    assert movers == [first.name, first.name, f"{first.name} 🤖", "Cy"]


async def test_a_substitute_neither_owns_nor_undoes_the_moves_before_them(club):
    first, _, _ = await first_turn(club)
    await claim(club, first)
    await club.slash(club.mod, "mod replace", player=first, substitute=club.cy)
    assert "no move to undo" in (await club.slash(club.cy, "undo")).text
    assert "**You**" not in (await club.slash(club.cy, "play")).text


async def test_a_changed_nickname_shows_everywhere_after_any_visit(club):
    await club.start(2)
    await play_out(club)
    await club.start(2)
    await club.slash(club.ada, "away", until="1h")
    club.rename(club.ada, "Augusta")
    await club.slash(club.ada, "help")
    for command in ("board", "log", "leaderboard", "game history"):
        text = (await club.slash(club.ed, command)).text
        assert ("Augusta" in text, "Ada" in text) == (True, False)
    assert club.sql("SELECT count(*) FROM names WHERE user = ?", club.ed.id) == [(0,)]


async def test_a_right_to_left_name_is_isolated_from_the_scores_beside_it(club):
    club.bo = club.people[1] = club.member("bo", nick="שרה 7")
    await finished(club)
    for text in (
        club.post().text,
        (await club.slash(club.ed, "game history")).text,
        *await club.suggest(club.ed, "game export", "game"),
    ):
        assert text.count("שרה") == text.count("\u2068שרה 7\u2069") > 0


async def test_a_name_that_changes_in_a_lobby_or_between_games_shows(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.slash(club.bo, "game join")
    club.rename(club.bo, "Bob")
    await club.slash(club.bo, "game join")
    assert "**Bob**" in club.lobby().text
    await club.slash(club.bo, "game leave")
    club.rename(club.bo, "Robert")
    await club.slash(club.bo, "game join")
    assert "**Robert**" in club.lobby().text
