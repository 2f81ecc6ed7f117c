"""Who may do what to a tournament, and what they are told."""

import discord
import pytest

from bot.sessions.model.pace import DAY
from bot.sessions.tournaments import organising
from tests.discord_ui.tournaments.cups import Cup


async def test_the_sign_up_states_its_terms_and_follows_who_is_in(club):
    cup = await Cup.open(club, 5, name="@everyone **Cup**", rounds=3)
    assert "already in" in await cup.say(club.ada, "join")
    assert "have left" in (await club.tap(club.bo, club.post(), "Leave")).text
    assert "not in" in await cup.say(club.bo, "leave")
    club.rename(club.cy, "Cyril")
    await cup.say(club.cy, "standings")
    await cup.say(club.flo, "join")
    (post,) = club.posts()
    for words in ("Swiss", "tables of 4", "3 rounds", "96 days", "First place scores 24", r"\*\*Cup"):
        assert words in post.text
    assert "**5 players**: Ada, Cyril, Di, Ed and Flo" in post.text
    assert not post.pings


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"seats": 5}, "for 2 to 4 players"),
        ({"name": "\u200b "}, "can be read"),
        ({"time_bank": "soon"}, "soon"),
        ({"turn_time": "1s"}, "15 seconds"),
    ],
)
async def test_bad_terms_are_refused(club, options, words):
    answer = await club.slash(club.ada, "tournament new", **{"name": "Cup", "game": "amsterdam"} | options)
    assert words in answer.text
    assert not club.posts()


async def test_it_needs_a_channel_that_can_have_its_threads(club):
    async def refusal(channel):
        return (await club.slash(club.ada, "tournament new", channel=channel, name="C", game="tramways")).text

    assert "ordinary text channel" in await refusal(await club.thread())
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    assert "Create Public Threads" in await refusal(club.guild.create_text_channel("bare", overwrites=denied))


async def test_only_the_organiser_or_a_moderator_starts_or_cancels_and_only_once(club):
    cup = await Cup.open(club, 3, time_bank="none")
    sign_up = club.post()
    assert "no latest end" in sign_up.text
    assert "needs 4 players" in await cup.say(cup.organiser, "start")
    await cup.say(club.di, "join")
    for command in ("start", "cancel"):
        assert "Only the tournament's organiser" in await cup.say(club.ada, command)
    answers = await club.at_once(*(club.tapping(who, sign_up, "Start") for who in (club.mod, cup.organiser)))
    assert sorted("already started" in answer.text for answer in answers) == [False, True]
    assert len(club.channel.threads) == 1
    assert "nobody new" in (await club.tap(club.ed, sign_up, "Join")).text
    assert "Join" not in club.posts()[0].buttons


async def test_there_are_limits_for_a_member_a_server_and_a_field(club, monkeypatch):
    monkeypatch.setattr(organising, "PER_SERVER", 3)
    monkeypatch.setattr(organising, "MOST_PLAYERS", 4)
    cup = await Cup.open(club)
    assert "is full" in await cup.say(club.ed, "join")

    async def new(who, name):
        return await cup.say(who, "new", name=name, game="tramways")

    assert "of that name" in await new(club.ada, "winter cup")
    await new(cup.organiser, "Second")
    assert "can organise 2" in await new(cup.organiser, "Third")
    await new(club.ada, "Third")
    assert "can have 3" in await new(club.mod, "Fourth")
    await cup.say(club.mod, "cancel", tournament="second")
    assert "is open" in await new(club.mod, "Fourth")


async def test_the_limits_on_open_games_hold_at_sign_up_and_start_but_stop_no_later_round(club):
    cup = await Cup.open(club, seats=2)
    await club.slash(club.mod, "mod settings", games_per_server=2, games_per_member=1)
    await club.slash(club.ed, "game new", game="amsterdam")
    assert "each member 1 open game" in await cup.say(club.ed, "join")
    assert "leaves room for 1" in await cup.say(cup.organiser, "start")
    await club.slash(club.ed, "game cancel")
    await cup.say(cup.organiser, "start")
    await club.slash(club.mod, "mod settings", games_per_server=1)
    await cup.say(club.ada, "leave")
    assert "back in" in await cup.say(club.ada, "join")
    await cup.concede_round(1)
    assert len(await cup.playing(2)) == 4


async def test_one_is_found_by_channel_thread_name_or_suggestion_by_those_who_see_it(club):
    cup = await Cup.start(club)
    await cup.say(club.ed, "new", name="Spring Cup", game="tramways")
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[club.mod] = hidden[club.guild.me] = discord.PermissionOverwrite(view_channel=True)
    staff = club.guild.create_text_channel("staff", overwrites=hidden)
    assert "is open" in await cup.say(club.mod, "new", channel=staff, name="Secret", game="tramways")

    assert "Name one" in await cup.say(club.flo, "join")
    thread = cup.threads(1)[0]
    player, _ = await cup.seated(thread)
    assert f"Your table is <#{thread.id}>" in await cup.say(player, "standings", channel=thread)
    offered = await club.suggest(club.flo, "tournament join", "tournament")
    assert list(offered) == ["Spring Cup · #2", "Winter Cup · #1"]
    for typed in ("spring", "2", "#2", "Spring Cup · #2"):
        assert "Spring Cup" in await cup.say(club.flo, "standings", tournament=typed)
    for typed in ("Secret", "#3", "9", "9" * 30):
        assert "no such tournament" in await cup.say(club.flo, "join", tournament=typed)


async def test_a_sign_up_that_nobody_starts_lapses(club, slow_beats):
    cup = await Cup.open(club)
    await club.wait(14 * DAY + 60)
    (post,) = club.posts()
    assert "lapsed" in post.text
    assert "has ended" in await cup.say(cup.organiser, "start")


async def test_cancelling_mid_round_asks_first_and_leaves_the_games_to_be_finished(club):
    cup = await Cup.start(club)
    question = await club.slash(cup.organiser, "tournament cancel")
    assert not cup.posts("cancelled")
    await club.tap(cup.organiser, question, "Cancel the tournament")
    winners = [(await cup.concede(thread))[0] for thread in cup.threads(1)]
    assert "This game is rated" in club.post(cup.threads(1)[0]).text
    assert len(cup.posts("has no champion")) == 1
    assert not cup.threads(2)
    assert await cup.titles(winners[0]) == 0
    assert "has ended" in await cup.say(cup.organiser, "cancel")
    assert not club.sql("SELECT * FROM timers WHERE kind IN ('tournament', 'boards')")


async def test_the_standings_are_edited_in_place_and_posted_again_if_deleted(club):
    cup = await Cup.start(club)
    before, (first, second) = cup.board, cup.threads(1)
    winner, _ = await cup.concede(first)
    assert cup.board.id == before.id
    assert cup.board.picture != before.picture
    assert f"**{winner.name}** · 24 points" in cup.board.text
    club.env.backend.delete_message(club.channel.id, before.id)
    await cup.concede(second)
    assert "round 2 of 2" in cup.board.text
    await club.slash(winner, "preferences", text=True)
    assert not (await club.tap(winner, cup.board, "My standing")).picture


async def test_deleted_standings_come_back_within_a_day_or_when_the_organiser_asks(club, slow_beats):
    cup = await Cup.start(club)
    club.env.backend.delete_message(club.channel.id, cup.board.id)
    await cup.say(club.ada, "standings")
    assert not cup.posts("standings in round")
    await cup.say(cup.organiser, "standings")
    club.env.backend.delete_message(club.channel.id, cup.board.id)
    await club.wait(DAY + 60)
    assert "round 1 of 2" in cup.board.text


async def test_what_a_moderator_does_in_the_organisers_place_is_audited(club):
    log = club.guild.create_text_channel("log")
    await club.slash(club.mod, "mod settings", log_channel=log)
    cup = await Cup.open(club)
    await cup.say(club.mod, "start")
    await cup.say(club.mod, "cancel", confirm=True)
    await cup.say(club.mod, "cancel", confirm=True)
    await cup.say(club.mod, "new", name="Own", game="tramways")
    await cup.say(club.mod, "cancel")
    for text in ((await club.slash(club.mod, "mod audit")).text, str(club.posts(log))):
        assert text.count("**Mo** started tournament #1") == text.count("cancelled tournament") == 1


async def test_the_organiser_is_told_how_to_shorten_a_long_one(club):
    async def advised(name, **options):
        answer = await club.slash(club.mod, "tournament new", name=name, game="amsterdam", **options)
        return "earlier end" in answer.text

    assert await advised("Slow")
    assert not await advised("Quick", turn_time="1h")
    assert not await advised("Chosen", time_bank="8 days")


@pytest.mark.parametrize("wish", ["quiet_hours", "pings"])
async def test_a_bye_or_a_title_disturbs_nobody_who_asked_not_to_be(club, wish):
    cup = await Cup.open(club, 5, seats=2, rounds=1)
    hour = club.env.now().hour
    wishes = {"quiet_hours": f"{hour:02}:00-{(hour + 2) % 24:02}:00", "pings": "dm"}
    for person in cup.players:
        await club.slash(person, "preferences", time_zone="UTC", **{wish: wishes[wish]})
    await cup.say(cup.organiser, "start")
    await cup.concede_round(1)
    assert [post.pings for post in (*cup.posts("you have a bye"), *cup.posts("congratulations"))] == [[], []]


async def test_a_private_channels_title_is_counted_everywhere_but_named_only_there(club):
    lounge = club.channel
    club.channel = club.guild.create_text_channel(
        "secret", overwrites={club.flo: discord.PermissionOverwrite(view_channel=False)}
    )
    cup = await Cup.start(club, seats=4, rounds=1)
    champion, *_ = await cup.concede(cup.threads(1)[0])
    assert "Winter Cup" in (await club.slash(champion, "stats")).text
    await club.tap(champion, await club.slash(champion, "stats", channel=lounge), "Share")
    for seen in (club.post(lounge), await club.slash(club.flo, "stats", channel=lounge, player=champion)):
        assert "1 title" in seen.text
        assert "Winter" not in seen.text


async def test_a_finished_table_leads_to_the_standings_and_its_rematch_counts_for_nothing(club):
    cup = await Cup.start(club)
    thread = cup.threads(1)[0]
    winner, loser = await cup.concede(thread)
    final, before = club.post(thread), await cup.rows()
    assert "ranked **1**" in (await club.tap(winner, final, "Standings")).text
    for person in (loser, winner):
        await club.tap(person, final, "Rematch")
    await club.slash(loser, "game start", channel=thread)
    await club.slash(winner, "game resign", channel=thread, confirm=True)
    await club.slash(loser, "game resign", channel=thread, confirm=True)
    assert "Standings" not in club.post(thread).buttons
    assert await cup.rows() == before
