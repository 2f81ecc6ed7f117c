import discord
import pytest
from simcord.preview._markdown import markdown_tokens

from tests.discord_ui.players import turn_by_buttons


async def lobby(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    return club.post()


async def test_buttons_and_commands_keep_one_lobby_message_current(club):
    message = await lobby(club)
    await club.tap(club.bo, message, "Join")
    await club.slash(club.cy, "game join")
    await club.tap(club.ada, message, "Add computer")
    assert all(name in club.lobby().text for name in ("**Ada** (host)", "Bo", "Cy", "Computer 1", "full"))
    await club.tap(club.bo, message, "Leave")
    await club.tap(club.ada, club.lobby(), "Remove computer")
    assert [post.id for post in club.posts() if not post.pings] == [message.id]
    assert not any(name in club.lobby().text for name in ("Bo", "Computer"))


async def test_the_lobby_says_why_not(club):
    message = await lobby(club)
    assert "needs 2 players" in (await club.tap(club.ada, message, "Start")).text
    assert "already have a seat" in (await club.tap(club.ada, message, "Join")).text
    assert "do not have a seat" in (await club.tap(club.bo, message, "Leave")).text
    await club.tap(club.bo, message, "Join")
    for label in ("Start", "Cancel", "Add computer"):
        assert "Only the host" in (await club.tap(club.bo, message, label)).text
    await club.tap(club.ada, message, "Start")
    before = club.stored()
    for who, label in ((club.cy, "Join"), (club.ada, "Start"), (club.ada, "Cancel"), (club.bo, "Leave")):
        assert "started" in (await club.tap(who, message, label)).text
    assert club.stored() == before
    assert not club.posts()[0].buttons


async def test_of_people_who_join_at_once_only_those_who_fit_sit_down(club):
    message = await lobby(club)
    replies = await club.at_once(*(club.tapping(person, message, "Join") for person in club.people[1:]))
    assert [reply.text for reply in replies if reply] == ["The table is full: it seats 4."] * 2
    assert all(seat.name in club.lobby().text for seat in (await club.table()).seats)


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(club):
    await lobby(club)
    await club.slash(club.bo, "game join")
    await club.slash(club.ada, "game leave")
    assert "**Bo** (host)" in club.lobby().text
    await club.slash(club.bo, "game leave")
    assert "closed" in club.lobby().text
    assert "no open game" in (await club.slash(club.cy, "game join")).text


async def test_seat_order_is_random(club):
    firsts = set()
    for _ in range(8):
        await club.start(1, computers=1)
        firsts.add((await club.table()).seats[0].user)
        await club.slash(club.ada, "game cancel")
    assert firsts == {club.ada.id, None}


async def test_a_busy_channel_offers_a_thread_in_which_a_game_runs(club):
    await lobby(club)
    offer = await club.slash(club.bo, "game new", game="amsterdam")
    assert "already has an open game" in offer.text
    await club.tap(club.bo, offer, "Open a thread")
    (thread,) = club.channel.threads
    await club.tap(club.cy, club.post(thread), "Join")
    await club.slash(club.bo, "game start", channel=thread)
    assert sorted(club.post(thread).pings) == [club.bo.id, club.cy.id]
    assert ["has started" in post.text for post in club.posts()] == [False, True]


async def test_two_lobbies_opened_at_once_make_one(club):
    await club.at_once(*(club.typing(who, "game new", game="amsterdam") for who in (club.ada, club.bo)))
    assert len(club.posts()) == len(club.sql("SELECT id FROM games")) == 1


@pytest.mark.parametrize(
    ("denied", "thread", "named"),
    [
        (("attach_files", "send_messages"), False, "**Send Messages** and **Attach Files**"),
        (("create_public_threads",), True, "**Create Public Threads**"),
    ],
)
async def test_missing_permissions_are_named(club, denied, thread, named):
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(**dict.fromkeys(denied, False))}
    channel = club.guild.create_text_channel("locked", overwrites=overwrites)
    assert (
        named
        in (await club.slash(club.ada, "game new", channel=channel, game="amsterdam", thread=thread)).text
    )
    assert not club.sql("SELECT id FROM games")


async def test_a_deleted_lobby_message_comes_back(club):
    club.env.backend.delete_message(club.channel.id, (await lobby(club)).id)
    await club.slash(club.bo, "game join")
    assert "Bo" in club.lobby().text


async def test_a_player_who_resigns_is_replaced_and_the_others_finish(club, chance):
    first, second = await club.start(2)
    panel = await club.slash(first, "play")
    assert not any("Resign" in label for label in panel.buttons)
    assert "cannot be cancelled" in (await club.slash(club.ada, "game cancel")).text
    await club.tap(first, await club.slash(first, "game resign"), "Resign")
    assert f"**{first.name}** resigned" in club.post().text
    assert not club.post().pings
    for reply in (await club.tap(first, panel, "Keep both"), await club.slash(first, "hand")):
        assert "do not have a seat" in reply.text
    while await club.awaited():
        await turn_by_buttons(club, second, chance)
    assert "Final score" in club.post().text


async def test_when_the_last_person_resigns_the_channel_is_freed(club):
    await club.start(1, computers=1)
    await club.slash(club.ada, "game resign", confirm=True)
    assert "ended the game early" in club.post().text
    assert "Join" in (await lobby(club)).buttons


@pytest.mark.parametrize("name", ["@everyone", "**[x](https://a.b)", "<@1> <#2> <t:3>", "# `a\u202e||b||"])
async def test_names_stay_text(club, name):
    def kinds(tokens):
        return [kind for token in tokens for kind in (token["type"], *kinds(token.get("children") or []))]

    await lobby(club)
    await club.slash(club.bo, "game join")
    tame = club.lobby().text
    await club.slash(club.bo, "game leave")
    await club.slash(club.member("rascal", nick=name), "game join")
    text = club.lobby().text
    assert [k for k in kinds(markdown_tokens(text, "text_display")) if k != "text"] == [
        k for k in kinds(markdown_tokens(tame, "text_display")) if k != "text"
    ]
    assert not any(live in text for live in ("@everyone", "<@1", "<#2", "://", "\u202e"))
