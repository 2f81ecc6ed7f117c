"""An earlier post folds to its lines once a newer one has the board."""

import pytest

from bot.sessions.model.pace import DAY
from tests.discord_ui.players import draw, play_out


def boards(club):
    return [post.id for post in club.posts() if post.picture]


async def test_only_the_latest_post_keeps_its_board_and_buttons(club, pair):
    for who in (*pair, pair[0]):
        await draw(club, who)
    _, first, *earlier, latest = club.posts()
    assert boards(club) == [latest.id]
    assert "SHA-256" in first.text
    assert len(earlier[-1].text.splitlines()) == 1
    assert f"**{pair[1].name}** drew" in earlier[-1].text
    assert not any(post.buttons or "<@" in post.text for post in (first, *earlier))


async def test_news_without_a_board_folds_nothing_and_the_final_score_stays(club, pair):
    board = club.post().id
    await club.slash(club.mod, "mod nudge")
    assert boards(club) == [board]
    await play_out(club)
    final = club.post().id
    await club.start(2)
    assert boards(club) == [final, club.post().id]


async def test_a_server_can_keep_its_posts_whole(club, pair):
    await club.slash(club.mod, "mod settings", fold_posts=False)
    for who in pair:
        await draw(club, who)
    assert len(boards(club)) == 3


@pytest.mark.parametrize(("status", "code", "seconds"), [(503, 0, 60), (403, 40333, 1000)])
async def test_a_fold_that_fails_for_a_while_is_tried_again_even_after_a_restart(
    club, pair, status, code, seconds
):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    for who in pair:
        await draw(club, who)
    assert len(boards(club)) == 3
    await club.restart(down_for=seconds)
    assert boards(club) == [club.post().id]


@pytest.mark.usefixtures("slow_beats")
@pytest.mark.parametrize(("status", "code"), [(404, 10008), (403, 0)])
async def test_a_fold_that_can_never_succeed_is_given_up(club, pair, status, code):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code, times=None)
    await draw(club, pair[0])
    await club.wait(DAY + 3600 if status == 403 else 0)
    assert not club.sql("SELECT 1 FROM posts WHERE outdated UNION SELECT 1 FROM timers WHERE kind = 'fold'")


async def test_a_fold_that_is_forbidden_is_not_tried_again_and_pauses_nothing(club, pair):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    for who in pair:
        await draw(club, who)
    await club.wait(3600)
    assert len(boards(club)) == 2
    assert await club.awaited() == [pair[0]]
