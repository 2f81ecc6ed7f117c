"""Usual turn times and departures, in `/stats` and the lobby."""

from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import draw, first_turn


async def stats(club, who):
    return (await club.slash(club.ed, "stats", player=who)).text


async def test_habits_show_across_games_and_are_forgotten(club):
    slow, quick, _ = await first_turn(club)
    for hours in (2, 2, 20, 2, 2):
        await club.wait(hours * HOUR)
        await club.restart(down_for=DAY)
        await draw(club, slow)
        await club.slash(quick, "amsterdam draw", card="deck")
        await club.slash(quick, "amsterdam draw", card="deck")
    for person in (slow, quick):
        await club.slash(person, "game resign", confirm=True)
    await club.slash(club.mod, "mod void")
    assert "Usual turn: 2 hours · Left 1 of 1 game" in await stats(club, slow)
    assert "Left" not in await stats(club, quick)
    await club.slash(slow, "game new", game="tramways")
    await club.slash(club.cy, "game join")
    assert club.lobby().text.count("Usual turn: 2 hours") == 1
    await club.tap(slow, await club.slash(slow, "forget-me"), "Forget me")
    assert "Usual turn" not in await stats(club, slow) + club.lobby().text
    assert not club.sql("SELECT 1 FROM games WHERE instr(seats, 'turn_times')")


async def test_quiet_hours_are_left_out_even_without_deadlines(club):
    slow, quick, _ = await first_turn(club, turn_time="none")
    await club.slash(slow, "preferences", quiet_hours="00:00-08:00")
    for _ in range(4):
        await club.wait(DAY)
        await draw(club, slow)
        await draw(club, quick)
    await club.slash(slow, "game resign", confirm=True)
    assert "Usual turn: 16 hours" in await stats(club, slow)


async def test_a_few_turns_say_nothing_and_damaged_ones_spoil_nothing(club):
    first, _, _ = await first_turn(club)
    await draw(club, first)
    await club.slash(first, "game resign", confirm=True)
    assert "Usual turn" not in await stats(club, first)
    club.sql("UPDATE records SET turn_times = '[1, \"'")
    assert "Left 1 of 1 game" in await stats(club, first)


async def test_damaged_turn_times_do_not_keep_a_lobby_from_showing(club):
    for person in await club.start(2):
        await club.slash(person, "game resign", confirm=True)
    club.sql("UPDATE records SET turn_times = ?", str([10**400] * 6))
    await club.slash(club.ada, "game new", game="amsterdam")
    assert "Join" in club.lobby().buttons
    assert "Usual turn" not in (await club.slash(club.ada, "stats")).text
