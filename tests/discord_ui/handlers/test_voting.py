"""Voting out someone who has vanished."""

from datetime import UTC, datetime

import pytest

from bot.sessions.model.pace import DAY, HOUR, MINUTE
from bot.sessions.model.table import Status
from tests.discord_ui.players import claim, draw, first_turn, play_out, rating


async def seated(club, people, **options):
    """In seat order, at the first turn."""
    everyone = await club.start(people, **options)
    for person in everyone:
        await club.slash(person, "amsterdam keep", contracts="A")
    return everyone


async def vote(club, who):
    return (await club.slash(who, "game vote-out")).text


async def sleep(club, who, hours):
    """Quiet hours that have begun, and end in so many."""
    ends = (datetime.fromtimestamp(club.now + n * HOUR, UTC) for n in (-1, hours))
    await club.slash(who, "preferences", quiet_hours="-".join(f"{end:%I:%M%p}" for end in ends))


async def is_seated(club, who):
    return who.id in (await club.table()).people


async def test_a_ghost_is_out_after_two_days_ranks_last_and_the_game_is_rated(club):
    ghost, rival, pings = await first_turn(club)
    await club.wait(2 * DAY - MINUTE)
    assert "Nobody can be voted out yet" in await vote(club, rival)
    await club.wait(MINUTE + 5)
    await club.restart()
    assert "overdue yourself" in (await club.tap(ghost, club.post(), "Vote out")).text
    assert "do not have a seat" in await vote(club, club.ed)
    assert "is voted out" in (await club.tap(rival, club.post(), f"Vote out {ghost.name}")).text
    assert [round(hour, 2) for hour, name, _ in pings() if name == ghost.name] == [0, 18, 24, 48, 48]
    assert any(ghost.id in post.pings and "rank last" in post.text for post in club.posts())
    assert await club.awaited() == [rival]
    await play_out(club)
    assert "This game is rated" in club.post().text
    assert await rating(club, rival) > await rating(club, ghost)
    stats = (await club.slash(ghost, "stats")).text
    assert "Voted out of 1 of 1 game" in stats
    assert "1 left or voted out" in stats


async def test_it_takes_more_than_half_and_the_others_are_told_once(club):
    ghost, *others = await seated(club, 4, turn_time="1h")
    earlier = len(club.pings())
    await club.wait(12 * HOUR + 5)
    told = [name for _, name, _ in club.pings()[earlier:] if name != ghost.name]
    assert sorted(told) == sorted(other.name for other in others)
    for _ in range(2):
        assert "1 of 2 votes" in await vote(club, others[0])
    await club.tap(others[1], await club.slash(others[1], "play"), "Vote out")
    assert not await is_seated(club, ghost)


@pytest.mark.parametrize("relief", ["a move", "an extension", "a pause"])
async def test_votes_lapse_and_an_old_button_never_counts_again(club, relief):
    ghost, second, third = await seated(club, 3, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    old = club.post()
    await club.tap(second, old, "Vote out")
    if relief == "a move":
        await draw(club, ghost)
    for command in {"an extension": ["extend"], "a pause": ["pause", "resume"]}.get(relief, ()):
        await club.slash(club.mod, f"mod {command}")
    assert "vote is over" in (await club.tap(third, old, "Vote out")).text
    await club.wait(2 * HOUR + 5)
    assert "vote is over" in (await club.tap(third, old, "Vote out")).text
    assert "1 of 2 votes" in await vote(club, third)


@pytest.mark.parametrize("dodge", ["half a turn", "an undo", "quiet hours"])
async def test_a_turn_that_is_still_owed_keeps_its_votes(club, dodge):
    ghost, second, third = await seated(club, 3, turn_time="6h")
    await club.wait(12 * HOUR + 5)
    old = club.post()
    await vote(club, second)
    if dodge == "half a turn":
        await club.slash(ghost, "amsterdam draw", card="deck")
    elif dodge == "an undo":
        await claim(club, ghost)
        await club.slash(ghost, "undo")
    else:
        await club.slash(ghost, "preferences", quiet_hours="06:00-20:00")
    assert "is voted out" in (await club.tap(third, old, "Vote out")).text


async def test_going_away_has_the_turn_played_and_those_who_are_away_do_not_count(club):
    first, ghost, third = await seated(club, 3, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    await club.slash(first, "away", until="5 days")
    assert "Nobody can" in await vote(club, third)
    await club.wait(2 * HOUR + 5)
    assert "You are away" in await vote(club, first)
    await vote(club, third)
    assert not await is_seated(club, ghost)


async def test_a_vote_is_carried_when_the_other_voter_resigns(club):
    ghost, second, third = await seated(club, 3, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    await vote(club, second)
    await club.slash(third, "game resign", confirm=True)
    assert not await is_seated(club, ghost)


async def test_a_substitute_inherits_no_vote(club):
    _, second, third = await seated(club, 3, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    await vote(club, second)
    await club.slash(club.mod, "mod replace", player=second, substitute=club.ed)
    assert "1 of 2 votes" in await vote(club, third)


async def test_two_who_are_awaited_at_once_cannot_shield_each_other(club):
    here, *ghosts = await club.start(3, turn_time="1h")
    await club.slash(here, "amsterdam keep", contracts="A")
    await club.wait(2 * HOUR + 5)
    await club.tap(here, club.post(), f"Vote out {ghosts[1].name}")
    assert await club.awaited() == [ghosts[0]]
    await vote(club, here)
    assert (await club.table()).people == [here.id]


@pytest.mark.parametrize("answers", [False, True])
async def test_a_voter_who_has_vanished_too_stops_counting(club, answers):
    ghost, silent, here = await seated(club, 3, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    await vote(club, here)
    if answers:
        await club.tap(silent, club.post(), "Wait for")
    await club.wait(DAY - MINUTE)
    assert "1 of 2" in await vote(club, here)
    await club.wait(MINUTE + 5)
    await vote(club, here)
    assert await is_seated(club, ghost) == answers


async def test_quiet_hours_and_outages_put_the_vote_off(club):
    ghost, rival, _ = await first_turn(club)
    await club.slash(ghost, "preferences", quiet_hours="00:00-08:00")
    await club.restart(down_for=3 * DAY)
    await club.wait(3 * DAY - 9 * HOUR)
    assert "Nobody can" in await vote(club, rival)
    await club.wait(9 * HOUR + 5)
    assert "is voted out" in await vote(club, rival)


async def test_two_turns_made_for_someone_open_a_vote_until_they_move(club):
    ghost, rival, _ = await first_turn(club, turn_time="1h", on_timeout="safe-move")
    await club.wait(HOUR + 5)
    assert "twice in a row" in await vote(club, rival)
    await draw(club, rival)
    await club.wait(HOUR + 5)
    old = club.post()
    assert "keeps missing their turns" in old.text
    await draw(club, rival)
    assert f"Vote out {ghost.name}" in club.post().buttons
    await draw(club, ghost)
    assert "vote is over" in (await club.tap(rival, old, "Vote out")).text


async def test_without_deadlines_there_is_no_vote(club):
    _, rival, _ = await first_turn(club, turn_time="none")
    await club.wait(3 * DAY)
    assert "no deadlines" in await vote(club, rival)
    assert (await club.table()).status is Status.PLAYING


async def test_a_digest_does_not_hide_lateness_and_a_vote_works_from_a_dm(club):
    ghost, rival, _ = await first_turn(club, turn_time="10 min")
    await club.slash(ghost, "preferences", pings="digest")
    await club.slash(rival, "preferences", pings="dm")
    await club.wait(10 * MINUTE + 5)
    assert "still waiting" in club.dms(ghost)[-1].text
    await club.wait(10 * MINUTE + 5)
    assert "is voted out" in (await club.tap(rival, club.dms(rival)[-1], "Vote out")).text
    assert "can be voted out" in club.dms(ghost)[-2].text
    assert "you were voted out" in club.dms(ghost)[-1].text
    assert not any(ghost.id in post.pings for post in club.posts()[-2:])


async def test_someone_voted_out_is_told_in_the_channel_if_their_dms_are_closed(club):
    ghost, rival, _ = await first_turn(club, turn_time="1h")
    await club.slash(ghost, "preferences", pings="dm")
    await club.wait(2 * HOUR + 5)
    channel = club.env.backend.dm_channels[ghost.id]
    club.env.inject_error("POST", f"/channels/{channel}/messages", status=403, code=50007)
    await vote(club, rival)
    assert club.post().pings == [ghost.id]
    assert "you were voted out" in club.post().text


@pytest.mark.parametrize("on_timeout", ["remind", "safe-move"])
async def test_nobody_is_voted_out_for_a_turn_that_came_while_they_slept(club, on_timeout):
    rival, sleeper, _ = await first_turn(club, turn_time="1h", on_timeout=on_timeout)
    await sleep(club, sleeper, 3)
    await draw(club, rival)
    await sleep(club, sleeper, 9)  # moving them along gains nothing
    for _ in range(3):
        await club.wait(HOUR + 5)
        await draw(club, rival)
    assert "after their quiet hours" in await vote(club, rival)
    await club.wait(HOUR)
    assert "is voted out" in await vote(club, rival)


async def test_a_ping_that_quiet_hours_held_back_is_not_sent_once_it_is_untrue(club):
    ghost, voter, _ = await seated(club, 3, turn_time="1h")
    await sleep(club, voter, 3)
    await club.wait(2 * HOUR + 5)
    await vote(club, voter)
    earlier = len(club.pings())
    await club.wait(HOUR)
    assert voter.name not in [name for _, name, _ in club.pings()[earlier:]]
    await sleep(club, ghost, 2)
    await club.wait(HOUR + 5)
    await club.slash(club.mod, "mod extend", time="1 day")
    await club.wait(HOUR)
    assert "it is your turn" in club.post().text


async def test_a_vote_in_a_damaged_game_says_that_it_is_damaged(club):
    ghost, rival, _ = await first_turn(club, turn_time="1h")
    await club.wait(2 * HOUR + 5)
    club.sql("UPDATE games SET snapshot = x'00'")
    assert "cannot be loaded" in await vote(club, rival)
    assert await is_seated(club, ghost)
    club.errors.clear()


async def test_the_fullest_panel_holds_every_vote(club):
    await club.start(5, game="tramways", turn_time="1h", on_timeout="safe-move")
    (here,) = await club.awaited()
    with club.env._bot_scope():
        async with club.env.bot.gate.change(1) as table:
            for seat in table.seats:
                seat.timeouts = 0 if seat.user == here.id else 2
    await club.wait(5)
    panel = await club.slash(here, "play")
    assert sum(label.startswith("Vote out") for label in panel.buttons) == 4
    assert len(panel.components) + 5 <= 30  # with Wait for beside each, ten are left for a larger menu
