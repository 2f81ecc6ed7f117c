"""Nothing confirmed is lost, whatever happens to the bot, the database or Discord."""

import sqlite3

from bot.discord_ui import responses
from bot.sessions.store.tables import Tables

POSTS = "/channels/*/messages"


def attempts(club):
    return [
        call for call in club.env.http_requests if call.method == "POST" and call.path.endswith("/messages")
    ]


async def test_days_later_old_buttons_work_and_a_half_finished_draw_resumes(club, pair):
    first, second = pair
    post = club.post()
    halfway = await club.tap(first, await club.tap(first, post, "Play"), "Pink")
    await club.restart()
    await club.wait(2 * 86400)
    assert (await club.tap(first, post, "Play")).buttons == halfway.buttons
    await club.tap(first, halfway, "Blue")
    assert "drew 🌷 pink and 🌊 blue" in club.post().text
    assert club.post().pings == [second.id]


async def test_a_restart_deals_no_new_contracts(club, pair):
    offer = await club.slash(pair[0], "amsterdam contracts")
    await club.restart()
    assert (await club.slash(pair[0], "play")).picture == offer.picture


async def test_an_unsent_post_is_sent_after_a_restart_with_its_first_nonce(club, pair):
    posts = len(club.posts())
    club.env.inject_error("POST", POSTS, status=503)
    assert "claimed" in (await club.slash(pair[0], "amsterdam claim", route="dam spui")).text
    assert len(club.posts()) == posts
    await club.restart()
    (post,) = club.posts()[posts:]
    assert post.pings == [pair[1].id]
    failed, sent = attempts(club)[-2:]
    assert failed.json["nonce"] == sent.json["nonce"]


async def test_posts_that_failed_catch_up_as_one(club, pair):
    posts = len(club.posts())
    club.env.inject_error("POST", POSTS, status=503, times=3)
    await club.slash(pair[0], "amsterdam claim", route="dam spui")
    await club.slash(pair[1], "amsterdam draw", card="wild")
    await club.wait(120)
    (post,) = club.posts()[posts:]
    assert "claimed" in post.text
    assert "drew 🌈 wild" in post.text
    assert post.pings == [pair[0].id]


async def test_a_forbidden_post_pauses_the_game_and_is_not_tried_again_until_someone_resumes(club, pair):
    club.env.inject_error("POST", POSTS, status=403, code=50013)
    await club.slash(pair[0], "amsterdam claim", route="dam spui")
    tried = len(attempts(club))
    await club.wait(3600)
    assert len(attempts(club)) == tried
    assert "may not post" in (await club.slash(pair[1], "amsterdam draw", card="wild")).text
    await club.slash(pair[1], "game resume")
    assert "claimed" in club.post().text
    assert club.post().pings == [pair[1].id]


async def test_a_computer_that_was_cut_short_moves_after_a_restart(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.sessions.workers.computers.make_move", lambda *move: 1 / 0)
        await club.start(1, computers=1)
    assert (await club.table()).entries == 0
    assert "ZeroDivisionError" in club.errors.pop()
    await club.restart()
    assert (await club.table()).entries == 1


async def test_a_move_is_on_disk_before_it_is_confirmed(club, pair, monkeypatch):
    panel, on_disk, build = await club.slash(pair[0], "play"), [], responses.build
    (before,) = club.sql("SELECT count(*) FROM log")[0]
    monkeypatch.setattr(
        responses, "build", lambda s: on_disk.extend(club.sql("SELECT count(*) FROM log")) or build(s)
    )
    await club.tap(pair[0], panel, "Pink")
    assert on_disk == [(before + 1,)]


async def test_a_write_that_fails_half_way_leaves_nothing_and_says_so(club, pair, monkeypatch):
    update, before = Tables.update, club.stored()

    async def full_disk(store, table):
        await update(store, table)
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Tables, "update", full_disk)
        assert "was not done" in (await club.slash(pair[0], "amsterdam draw", card="deck")).text
    assert club.stored() == before
    assert "disk is full" in club.errors.pop()
    assert "second card" in (await club.slash(pair[0], "amsterdam draw", card="deck")).text


async def test_a_damaged_game_is_kept_and_only_a_moderator_can_end_it(club, pair):
    club.sql("UPDATE games SET snapshot = x'7b'")
    assert "cannot be loaded" in (await club.slash(pair[0], "play")).text
    assert "cannot be cancelled" in (await club.slash(club.ada, "game cancel")).text
    await club.slash(club.mod, "mod end", score=False)
    assert club.sql("SELECT status, snapshot FROM games") == [("cancelled", b"{")]
    assert "cannot be loaded" in club.errors[0]
    club.errors.clear()


async def test_a_game_keeps_the_map_that_it_began_with(club, pair, monkeypatch):
    picture = (await club.slash(club.ed, "board")).picture
    monkeypatch.setattr("bot.games.amsterdam.content.default_edition", lambda *files: 1 / 0)
    await club.restart()
    assert (await club.slash(club.ed, "board")).picture == picture
    assert b"Westerkerk" in club.sql("SELECT content FROM editions")[0][0]
