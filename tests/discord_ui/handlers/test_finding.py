"""`/game find`, tables that start themselves, threads and their cards, and the role that is pinged."""

import discord
import pytest

from bot.discord_ui.messages import era
from bot.sessions.model.pace import DAY, HOUR, MINUTE


def finding(club, who, **options):
    record, payload = club.typing(who, "game find", **options)
    for option in payload["data"]["options"][0]["options"]:
        option["type"] = 4 if isinstance(option["value"], int) else 3
    return record, payload


async def tables(club):
    return [await club.table(channel) for channel in (club.channel, *club.channel.threads)]


async def test_many_who_ask_at_once_fill_as_few_tables_as_hold_them(club):
    crowd = [club.member(f"P{n}") for n in range(10)]
    await club.at_once(*(finding(club, who, game="amsterdam", seats=3) for who in crowd))
    found = await tables(club)
    assert [(len(table.seats), table.status) for table in found] == [(3, "playing")] * 3 + [(1, "lobby")]
    assert {user for table in found for user in table.people} == {who.id for who in crowd}
    assert len({thread.name for thread in club.channel.threads}) == 3


async def test_without_seats_everyone_gets_a_game_and_asking_again_while_waiting_changes_nothing(club):
    async def shape():
        return [(len(table.seats), table.status) for table in await tables(club)]

    await club.at_once(*(finding(club, who, game="amsterdam") for who in (*club.people, club.ed, club.flo)))
    assert await shape() == [(4, "playing"), (2, "lobby")]
    assert "starts itself <t:" in club.post(*club.channel.threads).content
    await club.restart()
    await club.wait(2 * MINUTE + 1)
    assert await shape() == [(4, "playing"), (2, "playing")]


async def test_a_found_table_starts_only_with_two_people_and_no_guest_awaited(club):
    await club.slash(club.ada, "game find", game="amsterdam")
    for name in ("game join", "game leave"):
        await club.slash(club.bo, name)
    await club.wait(HOUR)
    await club.slash(club.ada, "game invite", member=club.cy)
    await club.slash(club.bo, "game join")
    await club.wait(HOUR)
    await club.slash(club.cy, "game join")
    assert (await club.table()).status == "lobby"
    await club.wait(2 * MINUTE + 1)
    assert (await club.table()).status == "playing"


async def test_neither_a_private_table_nor_a_newer_one_of_mine_keeps_me_from_a_game(club):
    await club.slash(club.ada, "game new", game="amsterdam", private=True, invite=club.di)
    await club.tap(club.di, club.post(), "Decline")
    await club.slash(club.bo, "game new", game="amsterdam", thread=True)
    await club.slash(club.cy, "game new", game="amsterdam", thread=True)
    for who in (club.ada, club.cy, club.cy, club.di):
        assert "game 2" in (await club.slash(who, "game find", game="amsterdam")).text


async def test_whoever_is_seated_unseen_learns_the_pace_and_how_it_starts(club):
    await club.slash(club.ada, "game new", game="amsterdam", turn_time="90s", time_bank="1h", rated=False)
    reply = await club.slash(club.bo, "game find", game="amsterdam")
    assert all(part in reply.text for part in ("a turn", "Time bank: 1 hour", "Unrated", "The host starts"))


async def test_every_open_table_can_be_reached_in_the_list(club):
    for n in range(8):
        pace = "1d" if n == 6 else "2h"
        await club.slash(club.member(f"P{n}"), "game new", game="amsterdam", thread=True, turn_time=pace)
    first = await club.slash(club.ada, "game find", turn_time="2 hours")
    assert list((await club.tap(club.ada, first, "Next")).buttons) == ["Join game 8", "Previous"]


@pytest.mark.parametrize(
    ("options", "days", "can_grow"), [({}, 4, True), ({"seats": 4}, 6, False), ({"seats": 3}, 4, False)]
)
async def test_the_latest_end_allows_for_all_who_may_yet_sit_down(club, options, days, can_grow):
    await club.slash(club.ada, "game new", game="amsterdam", time_bank="2d", invite=club.bo, **options)
    await club.slash(club.ada, "game add-computer")
    assert f"at the latest **{days} days**" in club.lobby().text
    assert ("Each further person puts the latest end off by 2 days" in club.lobby().text) == can_grow


async def test_the_longest_offer_of_a_thread_fits_a_control(club, monkeypatch):
    monkeypatch.setattr(era, "_era", "abc")
    await club.slash(club.ada, "game new", game="amsterdam")
    options = {"turn_time": "14 days", "time_bank": "365 days", "on_timeout": "safe-move", "map": "zuiderzee"}
    options |= {"seats": 4, "invite": club.cy, "private": True, "rated": False}
    offer = await club.slash(club.bo, "game new", game="amsterdam", **options)
    assert len(offer.button("Open").replace(str(club.cy.id), str(2**64))) <= 100
    await club.tap(club.bo, offer, "Open")
    pace = (await club.table(*club.channel.threads)).pace
    assert (pace.turn_time, pace.time_bank, pace.on_timeout) == (14 * DAY, 365 * DAY, "safe-move")


async def test_the_oldest_table_that_fits_is_chosen(club):
    await club.slash(club.ada, "game new", game="tramways")
    for host, options in ((club.bo, {"turn_time": "2h"}), (club.cy, {"seats": 3}), (club.di, {"seats": 3})):
        await club.slash(host, "game new", game="amsterdam", thread=True, **options)
    assert "game 3" in (await club.slash(club.ed, "game find", game="amsterdam", seats=3)).text
    assert "game 3" in (await club.slash(club.flo, "game find", game="amsterdam", turn_time="1d")).text
    assert "game 2" in (await club.slash(club.mod, "game find", game="amsterdam")).text
    assert "2 to 4 players" in (await club.slash(club.mod, "game find", game="amsterdam", seats=5)).text


async def test_only_tables_that_a_member_can_see_and_may_join_are_listed_or_joined(club):
    hidden = club.guild.create_text_channel(
        "staff", overwrites={club.ed: discord.PermissionOverwrite(view_channel=False)}
    )
    await club.slash(club.ada, "game new", game="amsterdam", channel=hidden)
    await club.slash(club.ada, "game new", game="amsterdam", channel=await club.thread([club.ada]))
    for options in ({"private": True}, {"seats": 2, "invite": club.cy}, {}):
        await club.slash(club.bo, "game new", game="amsterdam", thread=True, **options)
    listing = await club.slash(club.ed, "game find")
    assert list(listing.buttons) == ["Join game 5"]
    assert "cannot see" in (await club.use(club.ed, listing, "join:1")).text
    assert "You have a seat" in (await club.tap(club.ed, listing, "Join")).text
    assert "game 5" in (await club.slash(club.ed, "game find", game="amsterdam")).text


async def test_an_unrated_table_starts_itself_and_so_does_its_rematch(club):
    await club.slash(club.ada, "game new", game="amsterdam", seats=2, rated=False)
    assert "It starts itself with 2 players. Unrated." in club.post().text
    await club.slash(club.bo, "game join")
    table = await club.table()
    assert (table.status, table.rated) == ("playing", False)
    await club.slash(club.mod, "mod end", score=True)
    await club.slash(club.ada, "game rematch")
    await club.tap(club.bo, club.post(), "Join")
    table = await club.table()
    assert (table.id, table.status, table.rated) == (2, "playing", False)


async def test_the_offer_of_a_thread_keeps_every_option(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    options = {"seats": 3, "invite": club.cy, "private": True, "rated": False, "map": "zuiderzee"}
    await club.tap(club.bo, await club.slash(club.bo, "game new", game="amsterdam", **options), "Open")
    lobby, ping = club.posts(*club.channel.threads)
    assert all(part in lobby.text for part in ("Zuiderzee", "Cy (invited", "Private", "with 3", "Unrated"))
    assert ping.pings == [club.cy.id]


@pytest.mark.parametrize("ending", ["started", "lapsed", "closed", "deleted"])
async def test_a_threads_card_stays_true(club, ending):
    await club.slash(club.ada, "game new", game="amsterdam", thread=True)
    (thread,) = club.channel.threads
    assert thread.name == "1 · Ticket to Ride: Amsterdam, Ada’s table"
    assert "Room for 3 more" in club.post().text
    for who in club.people[1:4]:
        assert f"<#{thread.id}>" in (await club.tap(who, club.post(), "Join")).text
    assert "full" in club.post().text
    assert not club.post().buttons
    await club.restart()
    await club.slash(club.di, "game leave", channel=thread)
    assert club.post().buttons
    if ending == "lapsed":
        await club.wait(3 * DAY + 60)
    elif ending == "deleted":
        club.env.backend.delete_channel(thread.id)
        await club.env.settle()
    else:
        await club.slash(club.ada, "game start" if ending == "started" else "game cancel", channel=thread)
    (card,) = club.posts()
    assert ending.replace("deleted", "closed") in card.text
    assert not card.buttons


async def test_a_table_goes_on_without_its_card(club):
    await club.slash(club.ada, "game new", game="amsterdam", thread=True, seats=3)
    (thread,) = club.channel.threads
    club.env.backend.delete_message(club.channel.id, club.post().id)
    for who in (club.bo, club.cy):
        await club.slash(who, "game join", channel=thread)
    assert (await club.table(thread)).status == "playing"
    assert not club.posts()


def role_pings(club, role):
    sent = [call.json for call in club.env.http_requests if call.method == "POST" and call.json]
    return [
        each for each in sent if str(role.id) in map(str, each.get("allowed_mentions", {}).get("roles", ()))
    ]


async def test_a_role_is_pinged_for_public_tables_once_an_hour(club):
    role = club.guild.create_role("Players", mentionable=True)
    assert "⚠️" not in (await club.slash(club.mod, "mod settings", ping_role=role)).text
    await club.slash(club.ada, "game new", game="amsterdam", private=True, thread=True)
    assert not role_pings(club, role)
    await club.slash(club.bo, "game new", game="amsterdam")
    assert club.post().content.startswith(f"<@&{role.id}>, **Ticket to Ride: Amsterdam · game 2** is looking")
    await club.restart()
    await club.slash(club.cy, "game new", game="amsterdam", thread=True)
    assert len(role_pings(club, role)) == 1
    await club.wait(HOUR)
    await club.slash(club.di, "game find", game="tramways")
    assert len(role_pings(club, role)) == 2


async def test_a_role_that_discord_will_not_let_the_bot_ping_is_named(club):
    role = club.guild.create_role("Players")
    channel = club.guild.create_text_channel(
        "quiet", overwrites={club.env.bot.user: discord.PermissionOverwrite(mention_everyone=False)}
    )
    for name, options in (
        ("mod settings", {"ping_role": role}),
        ("mod check", {}),
        ("game new", {"game": "amsterdam"}),
    ):
        assert "does not let me ping" in (await club.slash(club.mod, name, channel=channel, **options)).text
    assert len(club.posts(channel)) == 1
