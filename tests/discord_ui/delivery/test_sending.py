"""Posts in a thread that has been archived."""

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
