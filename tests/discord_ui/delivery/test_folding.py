"""An earlier post folds to its lines once a newer one has the board."""

from bot.discord_ui.delivery.sending import Sender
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


async def test_folding_gives_way_to_other_messages_and_outlasts_a_restart(club, pair, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Sender, "busy", True)
        for who in pair:
            await draw(club, who)
    assert len(boards(club)) == 3
    await club.restart(down_for=60)
    assert boards(club) == [club.post().id]


async def test_a_fold_that_fails_is_not_tried_again_and_pauses_nothing(club, pair):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    for who in pair:
        await draw(club, who)
    await club.wait(3600)
    assert len(boards(club)) == 2
    assert await club.awaited() == [pair[0]]
