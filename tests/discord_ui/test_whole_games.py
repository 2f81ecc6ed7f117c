from random import Random

from bot.i18n.formats import figure
from bot.sessions.text import display_name
from tests.discord_ui.players import amsterdam_move_by_command, turn_by_buttons


async def assert_finished(club, people):
    table, post = await club.table(), club.post()
    result = table.game.rules.result(table.state)
    assert table.status == "finished"
    assert not table.jobs
    assert "\n## Final score" in post.text
    assert list(post.buttons) == ["Rematch", "Replay", "Review"]
    assert sorted(post.pings) == sorted(person.id for person in people)
    for seat, score in zip(table.seats, result.scores, strict=True):
        assert f"**{display_name(seat.member)}** · **{figure(score)} point" in post.text
    assert sum("**Last round!**" in post.text for post in club.posts()) == 1
    assert "lobby is open" in (await club.slash(club.ed, "game new", game="amsterdam")).text


async def test_four_people_by_buttons_only_with_one_post_and_one_ping_a_turn(club):
    chance = Random(1)
    await club.slash(club.ada, "game new", game="amsterdam")
    for person in (club.bo, club.cy, club.di):
        await club.tap(person, club.post(), "Join")
    await club.tap(club.ada, club.post(), "Start")
    people = await club.awaited()
    assert club.post().pings == [person.id for person in people]
    for person in people:
        await turn_by_buttons(club, person, chance)

    turns = 0
    while "Play" in (post := club.post()).buttons:
        assert post.pings == [people[turns % 4].id]
        assert post.picture
        await turn_by_buttons(club, people[turns % 4], chance)
        turns += 1
    assert len(club.posts()) == 5 + turns  # the lobby, its two pings, the deal, and the first turn's call
    await assert_finished(club, people)


async def test_three_people_by_commands_only(club):
    chance, people = Random(2), await club.start(3)
    while awaited := await club.awaited():
        entries = (await club.table()).entries
        await amsterdam_move_by_command(club, awaited[0], chance)
        assert (await club.table()).entries == entries + 1
    await assert_finished(club, people)


async def test_two_people_with_a_restart_after_every_turn(club):
    chance, people = Random(3), await club.start(2)
    while awaited := await club.awaited():
        await turn_by_buttons(club, awaited[0], chance)
        posts = len(club.posts())
        await club.restart()
        assert len(club.posts()) == posts
    await assert_finished(club, people)


async def test_a_run_of_computer_turns_shares_a_post(club):
    chance, (ada,) = Random(4), await club.start(1, computers=3)
    await turn_by_buttons(club, ada, chance)
    posts = len(club.posts())
    await turn_by_buttons(club, ada, chance)
    assert len(club.posts()) == posts + 1
    happened = [line for line in club.post().text.splitlines() if " drew " in line or " claimed " in line]
    assert len(happened) == 4
    assert club.post().pings == [ada.id]
    while await club.awaited():
        await turn_by_buttons(club, ada, chance)
    await assert_finished(club, [ada])
