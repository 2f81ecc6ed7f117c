"""Invitations, private tables, removal, and a lobby's pings."""

from datetime import UTC, datetime

import discord
import pytest

from bot.sessions.model.pace import DAY, HOUR

GAME = "Ticket to Ride: Amsterdam · game 1"


async def lobby(club, **options):
    return await club.slash(club.ada, "game new", game="amsterdam", **options)


def told(club):
    return [name for _, name, _ in club.pings()]


async def test_an_invitation_holds_a_seat_until_it_is_accepted(club):
    await lobby(club, seats=2, invite=club.bo)
    ping = club.post()
    assert ping.content.startswith(f"<@{club.bo.id}>, you are invited to {GAME}")
    assert "seats held" in (await club.tap(club.cy, ping, "Join")).text
    assert "seats held" in (await club.slash(club.ada, "game add-computer")).text
    assert "No seat" in (await club.tap(club.cy, ping, "Decline")).text
    await club.restart()
    await club.tap(club.bo, ping, "Join")
    assert (await club.table()).status == "playing"


async def test_a_seat_that_is_declined_or_left_for_a_day_is_freed_and_the_host_is_told(club):
    await lobby(club, seats=2, invite=club.bo)
    await club.tap(club.bo, club.post(), "Decline")
    await club.slash(club.ada, "game invite", member=club.cy)
    await club.wait(DAY + 1)
    assert told(club) == ["Bo", "Ada", "Cy", "Ada"]
    await club.slash(club.di, "game join")
    assert sorted((await club.table()).people) == [club.ada.id, club.di.id]


async def test_an_outage_takes_no_time_from_an_invitation(club):
    await lobby(club, invite=club.bo)
    await club.restart(down_for=2 * DAY)
    await club.wait(DAY - HOUR)
    assert "Bo (invited" in club.lobby().text


async def test_a_private_table_admits_only_those_invited(club):
    await lobby(club, private=True)
    assert "private" in (await club.slash(club.bo, "game join")).text
    assert "Only the host" in (await club.slash(club.bo, "game invite", member=club.bo)).text
    await club.slash(club.ada, "game invite", member=club.bo)
    await club.wait(DAY + 1)
    await club.slash(club.bo, "game join")
    assert (await club.table()).people == [club.ada.id, club.bo.id]


async def test_who_cannot_be_invited(club):
    channel = club.guild.create_text_channel(
        "staff", overwrites={club.ed: discord.PermissionOverwrite(view_channel=False)}
    )
    assert "cannot see" in (await lobby(club, channel=channel, invite=club.ed)).text
    assert "someone else" in (await lobby(club, invite=club.ada)).text
    await lobby(club, seats=2, invite=club.bo)
    for member, why in ((club.ada, "has a seat"), (club.bo, "already invited"), (club.cy, "full")):
        assert why in (await club.slash(club.ada, "game invite", member=member)).text


async def test_someone_removed_comes_back_only_if_invited(club):
    await lobby(club)
    await club.slash(club.bo, "game join")
    assert "Only the host" in (await club.slash(club.bo, "game remove", player=club.ada)).text
    await club.slash(club.ada, "game remove", player=club.bo)
    await club.tap(club.bo, await club.slash(club.bo, "forget-me"), "Forget me")
    assert "were removed" in (await club.slash(club.bo, "game join")).text
    await club.slash(club.ada, "game invite", member=club.bo)
    await club.slash(club.bo, "game join")
    assert club.bo.id in (await club.table()).people


@pytest.mark.parametrize("forgotten", [False, True])
async def test_someone_removed_is_told_after_quiet_hours_though_the_game_has_begun(club, forgotten):
    hour = datetime.fromtimestamp(club.now, UTC).hour
    quiet = f"{(hour - 1) % 24}:00-{(hour + 3) % 24}:00"
    await club.slash(club.bo, "preferences", quiet_hours=quiet, time_zone="UTC")
    await lobby(club)
    for who in (club.bo, club.cy):
        await club.slash(who, "game join")
    await club.slash(club.ada, "game remove", player=club.bo)
    await club.slash(club.ada, "game start")
    assert "Bo" not in told(club)
    if forgotten:
        await club.tap(club.bo, await club.slash(club.bo, "forget-me"), "Forget me")
    await club.wait(4 * HOUR)
    pings = [
        post for post in club.posts() if f"<@{club.bo.id}>, you were removed from {GAME}" in post.content
    ]
    assert [(ping.pings, ping.buttons) for ping in pings] == ([] if forgotten else [([club.bo.id], {})])
    assert str(club.bo.id) not in repr([club.stored(), club.sql("SELECT * FROM players")])


async def test_a_host_left_alone_is_not_told_that_they_can_start(club):
    await lobby(club)
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "game leave")
    assert club.post().content == f"<@{club.bo.id}>, you are now the host of {GAME}."


async def test_a_rematch_of_a_table_that_began_short_starts_with_the_same_people(club):
    await lobby(club, seats=4)
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "game start")
    await club.slash(club.mod, "mod end", score=True)
    await club.slash(club.ada, "game rematch")
    await club.tap(club.bo, club.post(), "Join")
    assert (await club.table()).status == "playing"


async def test_invitations_cannot_pester(club):
    await lobby(club)
    for _ in range(3):
        await club.slash(club.ada, "game invite", member=club.bo)
        await club.slash(club.ada, "game remove", player=club.bo)
    assert told(club) == ["Bo"]
    for _ in range(2):
        await club.slash(club.ada, "game cancel")
        await club.restart()
        reply = await lobby(club, invite=club.bo)
    assert "no ping" in reply.text
    await club.slash(club.ada, "game cancel")
    await lobby(club)
    assert "no ping" in (await club.slash(club.ada, "game invite", member=club.bo)).text
    await club.wait(60)
    assert told(club) == ["Bo", "Bo"]
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "game cancel")
    assert "is invited" in (await lobby(club, invite=club.bo)).text


async def test_a_ping_waits_out_quiet_hours_and_a_restart_and_is_answered_in_a_dm(club):
    hour = datetime.fromtimestamp(club.now, UTC).hour
    quiet = f"{(hour - 1) % 24}:00-{(hour + 3) % 24}:00"
    await club.slash(club.bo, "preferences", quiet_hours=quiet, time_zone="UTC", pings="dm")
    await club.slash(club.ada, "preferences", pings="dm")
    before = len(club.pings())
    await lobby(club, invite=club.bo)
    await club.restart()
    assert len(club.pings()) == before
    await club.wait(4 * HOUR)
    assert "You have a seat" in (await club.tap(club.bo, club.dms(club.bo)[-1], "Join")).text
    assert "has started" in (await club.tap(club.ada, club.dms(club.ada)[-1], "Start")).text
    assert [ping[1:] for ping in club.pings()[before:]][:2] == [("Bo", "dm"), ("Ada", "dm")]


async def test_the_host_is_pinged_once_when_it_can_start_and_once_when_it_is_full(club):
    await lobby(club)
    for name in ("game join", "game leave", "game join"):
        await club.slash(club.bo, name)
    assert club.post().content.startswith(f"<@{club.ada.id}>, {GAME} can start")
    await club.slash(club.cy, "game join")
    for name in ("game join", "game leave", "game join"):
        await club.slash(club.di, name)
    assert told(club) == ["Ada", "Ada"]
    await club.tap(club.ada, club.post(), "Start")
    assert (await club.table()).status == "playing"


async def test_a_silent_host_is_replaced_and_everyone_is_warned_even_after_an_outage(club):
    await lobby(club)
    await club.slash(club.bo, "game join")
    await club.wait(DAY + 1)
    assert "**Bo** (host)" in club.posts()[0].text
    assert told(club) == ["Ada", "Bo"]
    await club.restart(down_for=5 * DAY)
    assert told(club) == ["Ada", "Bo"]
    await club.wait(DAY + 60)
    assert f"{GAME} lapses" in club.post().content
    assert club.post().pings == [club.ada.id, club.bo.id]
    await club.wait(DAY)
    assert "lapsed" in club.posts()[0].text


async def test_a_host_who_goes_away_is_replaced_at_once(club):
    await lobby(club, seats=3)
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "away", until="3 days")
    assert (await club.table()).host == club.bo.id


async def test_a_moderator_invites_removes_and_starts_and_it_is_audited(club):
    await lobby(club)
    await club.slash(club.cy, "game join")
    await club.slash(club.mod, "game invite", member=club.bo)
    await club.slash(club.bo, "game join")
    await club.slash(club.mod, "game remove", player=club.ada)
    await club.slash(club.mod, "game start")
    assert sorted((await club.table()).people) == [club.bo.id, club.cy.id]
    audit = (await club.slash(club.mod, "mod audit")).text
    assert all(act in audit for act in ("invited **Bo**", "removed **Ada**", "started the game"))


async def test_a_rematch_invites_the_same_people_unless_a_bystander_asks(club):
    await club.start(3)
    await club.slash(club.mod, "mod end", score=True)
    await club.slash(club.ed, "game rematch")
    assert not club.post().pings
    await club.slash(club.ed, "game cancel")
    await club.slash(club.bo, "game rematch")
    assert sorted(club.post().pings) == [club.ada.id, club.cy.id]


async def test_forgetting_reaches_a_damaged_lobby_and_leaves_it_private(club):
    await lobby(club, invite=club.flo)
    club.sql("UPDATE games SET lobby = lobby || '{'")
    assert "cannot be loaded" in (await club.slash(club.bo, "game join")).text
    assert not (await club.slash(club.bo, "game find")).buttons
    await club.tap(club.flo, await club.slash(club.flo, "forget-me"), "Forget me")
    assert str(club.flo.id) not in repr(club.stored())
    assert "private" in (await club.slash(club.bo, "game join")).text
    club.errors[:] = [error for error in club.errors if "cannot be loaded" not in error]


async def test_forgetting_reaches_an_invitation(club):
    await lobby(club, invite=club.flo)
    await club.tap(club.flo, await club.slash(club.flo, "forget-me"), "Forget me")
    stored = repr([club.sql(f"SELECT * FROM {name}") for name in ("games", "players", "quotas")])
    assert str(club.flo.id) not in stored
    assert "Flo" not in repr(club.sql("SELECT lobby FROM games")) + club.posts()[0].text
