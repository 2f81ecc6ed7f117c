"""Results and ratings, which no player can void."""

import json
import re

import pytest
from msgspec.structs import replace

from bot.cli.verifying import verify
from bot.sessions.play.leaving import end_early
from tests.discord_ui.players import play_out, rating


async def finish(club, *scores, cash=()):
    """End this channel's game of Tramways, with these points by the people's order."""
    table = await club.table()
    async with club.rigging() as state:
        tallies = [replace(tally, hp=0, cash=0) for tally in state.position.tallies]
        for number, seat in enumerate(table.seats):
            person = [each.name for each in club.people].index(seat.starter.name)
            tallies[number] = replace(
                tallies[number], hp=scores[person] + 1, cash=cash[person] if cash else 0
            )
        state.position = replace(state.position, tallies=tuple(tallies))
    with club.env._bot_scope():
        async with club.env.bot.gate.change(table.id) as table:
            end_early(table, None, None, scoring=True)
    await club.env.settle()


async def duel(club, winner, loser):
    await club.slash(winner, "game new", game="amsterdam")
    await club.slash(loser, "game join")
    await club.slash(winner, "game start")
    for person in (loser, winner):
        await club.slash(person, "game resign", confirm=True)
    await club.wait(1)


def order_in(text):
    return list(dict.fromkeys(re.findall(r"Ada|Bo|Cy|Di", text)))


async def test_a_game_is_rated_on_its_server(club):
    await club.start(2)
    await play_out(club)
    winner, loser = sorted((await club.table()).seats, key=lambda seat: not seat.won)
    assert await rating(club, club.person(winner.user)) > await rating(club, club.person(loser.user))
    assert f"1. **{winner.name}**" in (await club.slash(club.ed, "leaderboard")).text
    guild = club.env.create_guild()
    there = await club.slash(guild.add_member(club.ada.user), "stats", channel=guild.create_text_channel("c"))
    assert "No finished game" in there.text


async def test_a_game_that_one_person_starts_is_unrated_and_says_so(club):
    await club.start(1, computers=1)
    await play_out(club)
    assert "unrated" in club.post().text
    assert "unrated" in (await club.slash(club.ada, "game history")).text
    assert await rating(club, club.ada) is None


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("away", {"until": "1 min"}),
        ("game resign", {"confirm": True}),
        ("forget-me", {"confirm": True}),
        ("game cancel", {}),
    ],
)
async def test_nothing_that_a_player_does_on_the_last_turn_voids_the_result(club, command, options):
    await club.start(2)
    await play_out(club, until=lambda table: table.state.turns_left == 1)
    (last,) = await club.awaited()
    await club.slash(last, command, **options)
    await play_out(club)
    assert "This game is rated" in club.post().text
    assert await rating(club, club.bo if last is club.ada else club.ada)


async def test_whoever_left_ranks_last_whatever_their_seat_scores_and_the_rest_are_rated(club):
    await club.start(3, game="tramways")
    await club.slash(club.ada, "game resign", confirm=True)
    await finish(club, 50, 10, 20)
    assert "**Cy** wins" in club.post().text
    assert order_in(club.post().text.partition("wins")[2]) == ["Cy", "Bo", "Ada"]
    assert "🏆 Cy 20 · (2) Bo 10 · Ada left" in (await club.slash(club.ed, "game history")).text
    assert await rating(club, club.cy) > await rating(club, club.bo) > 1000 > await rating(club, club.ada)
    assert "0 finished · 0 won · 1 left" in (await club.slash(club.ada, "stats")).text


async def test_whoever_was_replaced_ranks_last_and_the_substitute_is_not_rated(club):
    await club.start(2, game="tramways")
    await club.slash(club.mod, "mod replace", player=club.ada, substitute=club.cy)
    await finish(club, 50, 10)
    assert order_in(club.post().text.partition("wins")[2]) == ["Cy", "Bo", "Ada"]
    assert await rating(club, club.bo) > 1000 > await rating(club, club.ada)
    assert await rating(club, club.cy) is None


async def test_someone_who_gets_their_own_seat_back_is_rated_as_they_finish(club):
    await club.start(2, game="tramways")
    await club.slash(club.mod, "mod replace", player=club.ada, substitute=club.cy)
    await club.slash(club.mod, "mod replace", player=club.cy, substitute=club.ada)
    await finish(club, 50, 10)
    assert await rating(club, club.ada) > await rating(club, club.bo)


@pytest.mark.parametrize("command", ["game cancel", "game resign"])
async def test_the_last_person_need_not_play_on_to_win(club, command):
    await club.start(2)
    await club.slash(club.ada, "game resign", confirm=True)
    reply = await club.slash(club.bo, command)
    assert "scored as it stands" in reply.text
    if reply.buttons:
        await club.tap(club.bo, reply, "Resign")
    assert "**Bo** wins" in club.post().text
    assert await rating(club, club.bo) > 1000 > await rating(club, club.ada)
    file = (await club.slash(club.ed, "game export")).file
    assert {player.name: player.won for player in verify(file).file.players} == {"Ada": False, "Bo": True}
    assert [player["name"] for player in json.loads(file)["players"] if player["left"]] == ["Ada"]


async def test_ties_are_broken_or_shared_alike_in_the_post_the_history_and_the_ratings(club):
    await club.start(4, game="tramways")
    await finish(club, 30, 10, 10, 10, cash=(0, 1, 5, 1))
    places = {name: place for place, name in re.findall(r"\*\*(\d)\.\*\* \S+ \*\*(\w+)", club.post().text)}
    assert places == {"Ada": "1", "Cy": "2", "Bo": "3", "Di": "3"}
    assert "goes to the most cash" in club.post().text
    history = (await club.slash(club.ed, "game history")).text
    assert all(part in history for part in ("🏆 Ada 30 · (2) Cy 10", "(3) Bo 10", "(3) Di 10"))
    ada, bo, cy, di = [await rating(club, person) for person in club.people[:4]]
    assert ada > cy > bo == di


async def test_the_leaderboard_puts_first_those_with_three_games_against_three_people(club):
    for _ in range(4):
        await duel(club, club.bo, club.flo)
    for winner in (club.cy, club.di, club.ed):
        await duel(club, winner, club.ada)
    await club.slash(club.ed, "forget-me", confirm=True)
    lines = (await club.slash(club.bo, "leaderboard", game="amsterdam")).text.splitlines()
    assert lines[1].startswith("1. **Ada**")
    assert lines[2].startswith("2. **Bo**")
    assert ["provisional" in line for line in lines[1:6]] == [False, True, True, True, True]


async def test_a_running_game_is_voided_and_the_table_is_told(club):
    await club.start(2)
    await club.slash(club.mod, "mod void", reason="a practice game")
    assert "out of the ratings. It is now unrated. Reason: a practice game" in club.post().text
    assert "not rated" in (await club.slash(club.mod, "mod void")).text
    await play_out(club)
    assert await rating(club, club.ada) is None


async def test_voiding_a_finished_game_leaves_the_ratings_as_if_it_had_never_been_played(club):
    async def board():
        return (await club.slash(club.ed, "leaderboard")).text

    games = [(club.ada, club.bo), (club.ada, club.cy), (club.bo, club.ada), (club.di, club.bo)]
    for pair in games:
        await duel(club, *pair)
    before = await board()
    await club.slash(club.mod, "mod void", game="2")
    corrected = await board()
    assert corrected != before
    assert await rating(club, club.cy) is None

    club.sql("DELETE FROM records")
    for pair in games[:1] + games[2:]:
        await duel(club, *pair)
    assert await board() == corrected


async def test_void_means_the_finished_game_even_once_a_rematch_is_open(club):
    await duel(club, club.ada, club.bo)
    await club.slash(club.ada, "game rematch")
    assert "took game 1 out" in (await club.slash(club.mod, "mod void")).text
    assert await rating(club, club.ada) is None


async def test_void_does_not_pass_over_a_later_game_that_has_stopped(club):
    await duel(club, club.cy, club.di)
    await club.start(2)
    await club.slash(club.mod, "mod end", score=False)
    assert "Game 2 is not rated" in (await club.slash(club.mod, "mod void")).text


async def test_a_game_against_someone_since_forgotten_is_voided_exactly(club):
    for pair in ((club.ada, club.cy), (club.bo, club.di), (club.bo, club.cy)):
        await duel(club, *pair)
    before = await rating(club, club.ada)
    await duel(club, club.ada, club.bo)
    await club.slash(club.bo, "forget-me", confirm=True)
    await club.slash(club.mod, "mod void")
    assert await rating(club, club.ada) == before


async def test_one_rival_who_keeps_being_forgotten_is_not_three_people(club):
    for _ in range(3):
        await duel(club, club.ada, club.bo)
        await club.slash(club.bo, "forget-me", confirm=True)
    assert "3 games · provisional" in (await club.slash(club.ada, "stats")).text


async def test_an_offer_to_end_the_game_does_not_become_a_resignation(club):
    await club.start(2)
    await club.slash(club.mod, "mod replace", player=club.ada)
    question = await club.slash(club.bo, "game resign")
    await club.slash(club.ada, "game join")
    assert "Others are playing" in (await club.tap(club.bo, question, "Resign")).text
    assert len((await club.table()).people) == 2
