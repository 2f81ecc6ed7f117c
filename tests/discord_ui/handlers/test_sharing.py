import discord
import pytest

from bot.sessions.model.pace import MINUTE


async def finish(club):
    await club.start(2)
    await club.slash(club.mod, "mod end", score=True)


async def test_each_thing_is_posted_once_with_who_shared_it_and_no_ping(club):
    await finish(club)
    for name, options, shown, picture in (
        ("play", {}, "point", b"\x89PN"),
        ("game replay", {}, "game 1", b"GIF"),
        ("game replay", {"turn": 0}, "Turn 0", b"\x89PN"),
        ("stats", {}, "Ada on this server", b""),
        ("leaderboard", {}, "Tramways", b""),
    ):
        panel, before = await club.slash(club.ada, name, **options), len(club.posts())
        await club.at_once(*(club.tapping(club.ada, panel, "Share") for _ in range(2)))
        (post,) = club.posts()[before:]
        assert "Shared by **Ada**" in post.text
        assert shown in post.text
        assert (post.picture or b"")[:3] == picture
        assert not post.pings
        assert not post.buttons
    await club.restart()
    assert "already" in (await club.tap(club.ada, panel, "Share")).text


async def test_sharing_is_limited_for_each_member(club):
    async def share(who):
        return (await club.tap(who, await club.slash(who, "leaderboard"), "Share")).text

    assert ["Try again" in await share(club.ada) for _ in range(6)] == [False] * 5 + [True]
    await share(club.bo)
    await club.wait(10 * MINUTE)
    await share(club.ada)
    assert len(club.posts()) == 7


@pytest.mark.parametrize("where", ["open", "hidden", "private thread"])
async def test_a_game_is_shared_only_where_all_readers_could_see_it(club, where):
    lounge = club.channel
    hidden = {club.ed: discord.PermissionOverwrite(view_channel=False)} if where == "hidden" else {}
    club.channel = (
        await club.thread([club.ada, club.bo, club.mod])
        if where == "private thread"
        else club.guild.create_text_channel("other", overwrites=hidden)
    )
    await finish(club)
    for channel in (lounge, club.channel):
        panel = await club.slash(club.ada, "game replay", game="1", turn=0, channel=channel)
        await club.tap(club.ada, panel, "Share")
    assert len(club.posts(lounge)) == (where == "open")
    assert "Shared by" in club.post().text


async def test_sharing_needs_the_members_own_right_to_send_and_their_own_stats(club):
    muted = {club.ada: discord.PermissionOverwrite(send_messages=False)}
    channel = club.guild.create_text_channel("news", overwrites=muted)
    panel = await club.slash(club.ada, "stats", channel=channel)
    assert "cannot send" in (await club.tap(club.ada, panel, "Share")).text
    assert not club.posts(channel)
    assert not (await club.slash(club.ada, "stats", player=club.bo)).buttons
