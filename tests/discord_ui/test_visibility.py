"""A private thread is seen by its members, and by those who manage threads."""

import discord

from tests.discord_ui.players import play_out


async def test_a_game_in_a_private_thread_is_exported_only_by_those_who_see_it(club):
    keeper = club.member(
        "Kim", roles=[club.guild.create_role("Keepers", permissions=discord.Permissions(manage_threads=True))]
    )
    lounge, club.channel = club.channel, await club.thread(private_to=[club.ada, club.bo, club.cy])
    await club.start(2)
    await play_out(club)
    club.channel = lounge
    assert "you cannot see" in (await club.slash(club.di, "game export", game="1")).text
    assert "No game has been finished" in (await club.slash(club.di, "game history")).text
    for who in (club.cy, keeper):
        assert (await club.slash(who, "game export", game="1")).file


async def test_a_game_moves_to_a_private_thread_only_once_its_players_are_in_it(club, pair):
    thread = await club.thread(private_to=[club.mod, club.ada])
    assert (await club.slash(club.mod, "mod move", channel=thread, game="1")).text.startswith(
        "**Bo** cannot see"
    )
    assert await club.table(thread) is None
    club.env.backend.add_thread_member(thread.id, club.bo.id)
    await club.slash(club.mod, "mod move", channel=thread, game="1")
    assert (await club.table(thread)).id == 1


async def test_a_seat_in_a_private_thread_goes_only_to_one_of_its_members(club):
    club.channel = await club.thread(private_to=[club.mod, club.ada, club.bo, club.cy])
    await club.start(2)
    refusal = await club.slash(club.mod, "mod replace", player=club.bo, substitute=club.di)
    assert "**Di** cannot see" in refusal.text
    await club.slash(club.mod, "mod replace", player=club.bo, substitute=club.cy)
    assert set((await club.table()).people) == {club.ada.id, club.cy.id}
