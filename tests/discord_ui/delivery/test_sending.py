"""Posts in threads, and what Discord's errors do to a game."""

import pytest

from bot.sessions.model.table import Pause, Status
from tests.discord_ui.players import draw, played

ARCHIVED = {"status": 400, "code": 50083}  # simcord itself takes posts in an archived thread


@pytest.fixture
async def people(club):
    club.channel = await club.thread()
    people = await played(club)
    await club.edit_thread(club.channel, archived=True)
    return people


async def test_an_archived_thread_is_reopened_for_the_next_post(club, people):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", **ARCHIVED)
    posts = len(club.posts())
    await draw(club, people[0])
    assert not club.env.backend.get_channel(club.channel.id).thread_metadata.archived
    assert [post.pings for post in club.posts()[posts:]] == [[people[1].id]]
    assert (await club.table()).status is Status.PLAYING


async def test_a_thread_that_stays_archived_pauses_its_game(club, people):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", **ARCHIVED, times=None)
    await draw(club, people[0])
    assert (await club.table()).pause is Pause.LOCKED


@pytest.mark.parametrize(("status", "code"), [(403, 40333), (403, 40004), (403, 400001), (403, 0), (404, 0)])
async def test_an_error_that_says_nothing_of_the_channel_is_tried_again(club, pair, status, code):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=status, code=code)
    await draw(club, pair[0])
    assert (await club.table()).status is Status.PLAYING
    assert "is not taking its posts" in (await club.slash(club.mod, "mod list")).text
    await club.wait(11)
    assert club.post().pings == [pair[1].id]


@pytest.mark.parametrize(("status", "tries"), [(403, 10), (503, 92)])
async def test_a_refusal_is_tried_again_ever_more_rarely_and_an_outage_within_a_minute(
    club, pair, status, tries
):
    club.env.inject_error("POST", "/channels/*/messages", status=status, code=0, times=None)
    before = len(club.counted_calls())
    await draw(club, pair[0])
    await club.wait(3600)
    assert len(club.counted_calls()) - before == tries


async def test_a_post_that_discord_rejects_is_tried_once_and_shown_to_moderators(club, pair):
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=400, code=50035, times=None)
    before = len(club.counted_calls())
    await draw(club, pair[0])
    await club.wait(3600)
    assert club.counted_calls()[before:] == [("POST", path)]
    for command in ("mod list", "mod audit", "mod check"):
        assert "Discord rejected its post" in (await club.slash(club.mod, command)).text
    club.env.backend.faults.pop()
    await club.slash(club.mod, "mod resume")
    assert club.post().pings == [pair[1].id]


async def test_a_new_thread_stays_open_for_a_week_and_holds_whoever_takes_a_seat(club):
    await club.slash(club.ada, "game new", game="amsterdam", thread=True)
    (thread,) = club.channel.threads
    await club.tap(club.bo, club.post(thread), "Join")
    await club.tap(club.ada, club.post(thread), "Start")
    await club.slash(club.mod, "mod replace", game="1", player=club.bo, substitute=club.cy)
    stored = club.env.backend.get_channel(thread.id)
    assert stored.thread_metadata.auto_archive_duration == 7 * 24 * 60
    assert {club.ada.id, club.bo.id, club.cy.id} <= set(stored.thread_members)


async def test_a_private_thread_without_the_bot_is_named_before_a_lobby_is_promised(club):
    club.channel = await club.thread(private_to=[club.ada, club.mod])
    club.env.backend.remove_thread_member(club.channel.id, club.env.backend.bot_user.id)
    for who, command, options in ((club.ada, "game new", {"game": "amsterdam"}), (club.mod, "mod check", {})):
        assert (
            "This thread is private, and I am not in it" in (await club.slash(who, command, **options)).text
        )
    assert await club.table() is None


async def test_a_forum_is_checked_for_the_permission_that_its_posts_need(club):
    forum = club.guild.create_forum_channel("tables")
    await club.slash(club.mod, "mod settings", allow_channel=forum)

    async def check(**permissions):
        with club.env._bot_scope():
            channel = club.env.bot.get_channel(forum.id)
            await channel.set_permissions(channel.guild.me, **permissions)
        await club.env.settle()
        return (await club.slash(club.mod, "mod check")).text

    assert "I have every permission" in await check(send_messages=False)
    assert "**Send Messages in Threads**" in await check(send_messages_in_threads=False)
