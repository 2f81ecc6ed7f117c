"""Finished games, ratings, and what is forgotten."""

import json
import re
from io import BytesIO

import discord
import pytest
from click.testing import CliRunner
from PIL import Image

from bot.catalog import GAMES
from bot.cli.main import tablehost
from bot.sessions.pace import DAY
from tests.discord_ui.players import play_out, turn_by_buttons


def replay(tmp_path, export):
    (file := tmp_path / "game.json").write_text(json.dumps(export))
    return CliRunner().invoke(tablehost, ["replay", str(file)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_is_listed_replayed_exported_and_verified(club, game, tmp_path):
    await club.start(2, game=game)
    (promised,) = re.findall(r"`([0-9a-f]{64})`", club.post().text)
    assert "only for finished games" in (await club.slash(club.ed, "game export")).text
    await play_out(club)
    history = await club.slash(club.ed, "game history")
    assert "🏆" in history.text

    film = await club.choose(club.ed, history, GAMES[game].title)
    assert Image.open(BytesIO(film.picture)).n_frames > 15
    first = await club.tap(club.ed, film, "Step through")
    assert "Turn 11 of" in (await club.tap(club.ed, first, "+10")).text
    assert "Next" not in (await club.slash(club.ed, "game replay", turn=999)).buttons

    export = json.loads((await club.slash(club.ed, "game export")).file)
    result = replay(tmp_path, export)
    assert result.exit_code == 0
    assert promised in result.stdout

    moves, (player, other) = export["moves"], export["players"]
    for change, message in [
        ({"seed": "00" * 32}, "does not fit the hash"),
        ({"moves": [*moves[:9], moves[9] | {"seat": 1 - moves[9]["seat"]}, *moves[10:]]}, "Move 10, by seat"),
        ({"moves": [*moves[:5], moves[5] | {"events": []}, *moves[6:]]}, "Move 6, by seat"),
        ({"moves": moves[:-1]}, "not over"),
        ({"players": [player | {"score": 999}, other]}, "score of seat 1"),
        ({"game": "chess"}, "not an exported game"),
    ]:
        result = replay(tmp_path, export | change)
        assert result.exit_code == 1
        assert message in result.stderr


async def test_a_game_in_a_private_channel_is_replayed_only_by_those_who_can_see_it(club):
    lounge, hidden = club.channel, {club.ed: discord.PermissionOverwrite(view_channel=False)}
    club.channel = club.guild.create_text_channel("private", overwrites=hidden)
    await club.start(2)
    await play_out(club)
    club.channel = lounge
    for command in ("game export", "game replay"):
        assert "you cannot see" in (await club.slash(club.ed, command, game="1")).text
    for member in (club.ada, club.cy):  # a player, and someone who could have watched
        assert (await club.slash(member, "game export", game="1")).file


async def test_an_export_verifies_after_a_rewind_and_an_early_end(club, tmp_path, chance):
    await club.start(2)
    for _ in range(6):
        await turn_by_buttons(club, (await club.awaited())[0], chance)
    await club.slash(club.mod, "mod rewind", turn=2, confirm=True)
    await turn_by_buttons(club, (await club.awaited())[0], chance)
    await club.slash(club.mod, "mod end", score=True)
    assert replay(tmp_path, json.loads((await club.slash(club.ed, "game export")).file)).exit_code == 0


async def test_rematch_opens_the_same_table_again(club):
    await club.start(2, computers=1, turn_time="2h", map="zuiderzee")
    await club.slash(club.mod, "mod end", score=True)
    final = club.post()
    for person in (club.bo, club.ada):
        await club.tap(person, final, "Rematch")
    assert all(
        part in club.post().text
        for part in ("Zuiderzee", "**Bo** (host)", "Computer 1", "Ada", "2 hours a turn")
    )


async def rating(club, person):
    found = re.search(r"Rating \*\*(-?\d+)", (await club.slash(club.ed, "stats", player=person)).text)
    return found and int(found[1])


async def test_a_game_played_throughout_by_the_same_people_is_rated_on_its_server(club):
    await club.start(2)
    await play_out(club)
    winner, loser = sorted((await club.table()).seats, key=lambda seat: not seat.won)
    assert await rating(club, club.person(winner.user)) > await rating(club, club.person(loser.user))
    assert f"1. **{winner.name}**" in (await club.slash(club.ed, "leaderboard")).text
    guild = club.env.create_guild()
    elsewhere = await club.slash(
        guild.add_member(club.ada.user), "stats", channel=guild.create_text_channel("c")
    )
    assert "No finished game" in elsewhere.text


async def test_leaving_counts_as_last_place_for_the_leaver_and_the_game_for_nobody_else(club):
    await club.start(3)
    await club.slash(club.cy, "game resign", confirm=True)
    await play_out(club)
    assert await rating(club, club.cy) < 1000
    assert await rating(club, club.ada) is None
    assert "1 finished" in (await club.slash(club.ada, "stats")).text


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


@pytest.mark.usefixtures("slow_pulse")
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


@pytest.mark.usefixtures("slow_pulse")
@pytest.mark.parametrize("event", [{"unavailable": True}, {}], ids=["an outage", "it is still there"])
async def test_no_data_goes_unless_discord_says_that_the_bot_is_out(club, event):
    await club.start(2, turn_time="none")
    await removed(club, **event)
    await club.wait(31 * DAY)
    assert club.sql("SELECT 1 FROM games")
