"""Finished games: the history, replays, exports and rematches."""

import json
import re
from io import BytesIO

import discord
import pytest
from click.testing import CliRunner
from PIL import Image

from bot.catalog import GAMES
from bot.cli.main import tablehost
from tests.discord_ui.players import draw, play_out, played, turn_by_buttons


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
    await club.tap(club.bo, final, "Rematch")
    assert all(
        part in club.lobby().text
        for part in ("Zuiderzee", "**Bo** (host)", "Computer 1", "Ada", "2 hours a turn")
    )
    await club.tap(club.ada, final, "Rematch")
    assert sorted((await club.table()).people) == [club.ada.id, club.bo.id]


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_watches_from_their_own_seat_and_nobody_else_can(club, game):
    await club.start(2, game=game)
    await play_out(club, until=lambda table: table.game.rules.turn(table.state) > 5)
    turn = (table := await club.table()).game.rules.turn(table.state) - 1
    hand = await club.slash(club.ada, "hand")
    await club.slash(club.mod, "mod end", score=True)
    public = await club.slash(club.ada, "game replay", turn=turn)
    own = await club.tap(club.ada, public, "From my seat")
    assert hand.text in own.text
    assert hand.text not in public.text
    assert own.picture != public.picture
    earlier = await club.tap(club.ada, own, "Previous")
    assert "As a spectator" in earlier.buttons
    film = await club.slash(club.ada, "game replay", my_seat=True)
    assert film.picture != (await club.tap(club.ada, film, "As a spectator")).picture
    assert "Share" not in {*own.buttons, *earlier.buttons, *film.buttons}

    # The Share button of the spectator's screen, tapped once that message has come to show the hand.
    await club.use(club.ada, own, public.button("Share"))
    assert club.post().picture == public.picture
    assert hand.text not in club.post().text
    assert "From my seat" not in (await club.slash(club.ed, "game replay", turn=turn)).buttons
    assert "had no seat" in (await club.slash(club.ed, "game replay", my_seat=True)).text
    assert "had no seat" in (await club.use(club.ed, club.post(), own.button("Previous"))).text


async def test_a_seat_that_changed_hands_shows_each_holder_their_own_turns(club):
    first, second = await played(club)
    await draw(club, first)
    await club.slash(club.mod, "mod replace", player=second, substitute=club.cy)
    await draw(club, club.cy)
    await club.slash(club.mod, "mod end", score=True)
    for who, shown in ((second, [True, False]), (club.cy, [False, True])):
        steps = [await club.slash(who, "game replay", turn=turn, my_seat=True) for turn in (1, 2)]
        assert ["Your hand" in step.text for step in steps] == shown
