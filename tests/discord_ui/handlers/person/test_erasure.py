"""Members and servers that are forgotten."""

import sqlite3
from contextlib import closing

import pytest

from bot.sessions.model.pace import DAY
from tests.discord_ui.players import play_out, rating


def files_of(club):
    return b"".join(file.read_bytes() for file in club.path.parent.iterdir() if file.is_file())


def dump_of(club):
    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return repr([club.sql(f"SELECT * FROM {table}") for table in tables])


async def test_forget_me_leaves_no_trace_and_spoils_no_game(club):
    club.ada = club.people[0] = gone = club.member("Zébulon", roles=[club.guild.roles["Staff"]])
    await club.slash(gone, "preferences", pings="digest", time_zone="Paris")
    await club.start(2)
    await club.slash(gone, "mod nudge", reason="hello")
    await club.slash(club.mod, "mod nudge", reason=f"zébulon is slow, <@{gone.id}>")
    await play_out(club)
    await club.start(2)
    await club.slash(club.mod, "mod replace", player=gone, offer=False)
    await club.slash(
        club.mod, "mod replace", seat=1 + (not (await club.table()).seats[0].level), substitute=gone
    )
    await club.slash(gone, "game new", game="tramways", thread=True)
    await club.slash(club.cy, "game new", game="amsterdam", thread=True)
    await club.slash(club.mod, "mod end", game="4", score=False, reason="slow is no reason")
    await club.slash(club.member("slow"), "forget-me", confirm=True)
    assert "slow is no reason" in dump_of(club)
    assert str(gone.id) in dump_of(club)

    await club.tap(gone, await club.slash(gone, "forget-me"), "Forget me")
    assert str(gone.id) not in dump_of(club)
    assert "bulon" not in dump_of(club)
    assert not any(
        trace in files_of(club) for trace in (b"bulon", str(gone.id).encode(), gone.id.to_bytes(8))
    )
    await play_out(club)
    assert "Former player" in club.post().text
    assert "2 finished" in (await club.slash(club.bo, "stats")).text
    assert (await club.slash(club.bo, "game replay", game="1", turn=3)).picture


async def removed(club, **event):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), **event})
    await club.env.settle()


@pytest.mark.usefixtures("slow_beats")
async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(club):
    await club.start(2, turn_time="none")
    await club.slash(club.mod, "mod nudge")
    await removed(club)
    club.env.inject_error("GET", f"/guilds/{club.guild.id}", status=404, code=10004, times=None)
    await club.wait(30 * DAY - 60)
    assert club.sql("SELECT 1 FROM games")
    await club.wait(120)
    assert str(club.guild.id) not in dump_of(club)
    assert not club.sql("SELECT 1 FROM log UNION SELECT 1 FROM players UNION SELECT 1 FROM editions")


@pytest.mark.usefixtures("slow_beats")
@pytest.mark.parametrize("event", [{"unavailable": True}, {}], ids=["an outage", "it is still there"])
async def test_no_data_goes_unless_discord_says_that_the_bot_is_out(club, event):
    await club.start(2, turn_time="none")
    await removed(club, **event)
    await club.wait(31 * DAY)
    assert club.sql("SELECT 1 FROM games")


def traces(club, member):
    return [
        t
        for t in (member.name.encode(), str(member.id).encode(), member.id.to_bytes(8))
        if t in files_of(club)
    ]


@pytest.fixture
def gone(club):
    club.ada = club.people[0] = club.member("Zebulon")
    return club.ada


@pytest.mark.parametrize("steps", ["", "c", "cg", "cgc", "sg", "sgc", "sgs", "sc", "csgc"])
async def test_however_a_seat_changed_hands_the_name_goes_and_is_not_posted_again(club, gone, steps):
    """The seat goes to a computer, to a substitute, or back to the one who is then gone."""
    seat = (await club.start(2)).index(gone) + 1
    for step in steps:
        heir = {"c": {"offer": False}, "s": {"substitute": club.cy}, "g": {"substitute": gone}}[step]
        await club.slash(club.mod, "mod replace", seat=seat, **heir)
    posts = len(club.posts())
    await club.slash(gone, "forget-me", confirm=True)
    await play_out(club)
    assert not traces(club, gone)
    shown = [await club.slash(club.bo, name) for name in ("game history", "log", "leaderboard")]
    assert not any(gone.name in seen.text for seen in (*shown, *club.posts()[posts:]))
    assert gone.name.encode() not in (await club.slash(club.bo, "game export")).file
    assert await rating(club, club.bo) > 1000


async def test_news_that_was_still_to_be_posted_loses_the_name_too(club, gone):
    await club.start(2)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.slash(gone, "away", until="2 days")
    posts = len(club.posts())
    await club.slash(gone, "forget-me", confirm=True)
    await club.wait(60)
    assert "**Former player** is away" in club.posts()[posts].text
    assert not any(gone.name in post.text for post in club.posts()[posts:])


async def test_a_name_that_has_since_changed_goes_from_a_moderators_reason(club, gone):
    await club.start(2)
    await club.slash(club.mod, "mod nudge", reason="ZEBULON is slow")
    club.rename(gone, "Zed")
    await club.slash(gone, "play")
    await club.slash(gone, "forget-me", confirm=True)
    assert "Reason: someone is slow" in (await club.slash(club.mod, "mod audit")).text
    assert not any(name in dump_of(club).lower() for name in ("zebulon", "zed"))


async def test_while_something_reads_the_database_it_says_so_and_the_log_is_emptied_afterwards(club, gone):
    await club.start(2)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM games").fetchall()
        assert "last traces" in (await club.slash(gone, "forget-me", confirm=True)).text
        await club.wait(100)
        assert traces(club, gone)
        reader.execute("COMMIT")
        await club.wait(31)
    assert not traces(club, gone)


@pytest.mark.parametrize("way_in", ["by a moderator", "by asking"])
async def test_being_forgotten_opens_no_second_hand(club, gone, way_in):
    await club.start(3)
    await club.slash(gone, "forget-me", confirm=True)
    if way_in == "by asking":
        await club.slash(club.mod, "mod replace", player=club.bo)
        refusal = await club.slash(gone, "game join")
    else:
        refusal = await club.slash(club.mod, "mod replace", player=club.bo, substitute=gone)
    assert "seen another hand" in refusal.text
    assert str(gone.id) not in dump_of(club)


async def test_the_last_person_in_a_game_that_will_not_load_is_forgotten_too(club, gone):
    await club.start(2)
    await club.slash(club.bo, "game resign", confirm=True)
    club.sql("UPDATE games SET snapshot = x'7b'")
    await club.slash(gone, "forget-me", confirm=True)
    assert not traces(club, gone)
    club.errors.clear()
