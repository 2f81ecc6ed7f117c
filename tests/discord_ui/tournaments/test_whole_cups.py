"""The organiser types two commands, and there is a champion."""

from itertools import combinations

import pytest

from bot.catalog import GAMES
from bot.cli.verifying import verify
from bot.sessions.model.pace import HOUR
from tests import pseudo
from tests.discord_ui.tournaments.cups import Cup


@pytest.mark.parametrize("game", GAMES)
async def test_sixteen_play_three_rounds_with_a_ghost_a_withdrawal_and_restarts(club, game):
    cup = await Cup.open(club, 16, game=game, rounds=3, time_bank="1h")
    await club.restart()
    await cup.say(cup.organiser, "start")
    first, *others = cup.threads(1)
    ghost, leaver = (await cup.seated(first))[1], (await cup.seated(others[0]))[0]
    for thread in cup.threads(1):
        assert set(club.env.backend.get_channel(thread.id).thread_members) >= {
            person.id for person in await cup.seated(thread)
        }
        assert f"<#{thread.id}>" in cup.board.text
        await cup.play_out(thread, silent=ghost)
    assert not cup.threads(2)
    await club.wait(HOUR + 60)
    await club.restart(down_for=HOUR)
    await cup.play_out(first)

    assert len(await cup.playing(2)) == 15
    await cup.say(leaver, "leave")
    for thread in cup.threads(2):
        await cup.play_out(thread)
    await club.restart()
    assert set(await cup.playing(3)) == set(cup.players) - {ghost, leaver}
    for thread in cup.threads(3):
        await cup.play_out(thread)

    rows = await cup.rows()
    assert await cup.result(ghost) == ("left", "0", "withdrawn")
    assert [rows[leaver.name][f"round_{n}_outcome"] for n in (1, 2, 3)] == ["played", "played", "absent"]
    assert sum(int(row["points"]) for row in rows.values()) == 12 * (16 + 15 + 14)
    (champion,) = (each for each in cup.players if rows[each.name]["rank"] == "1")
    (closing,) = cup.posts("champion")
    assert closing.pings == [champion.id]
    assert closing.picture
    assert cup.board.picture
    assert "final standings" in cup.board.text
    assert [await cup.titles(each) for each in (champion, ghost)] == [1, 0]
    assert len(cup.posts("has begun")) == 3
    assert len({thread.name for thread in club.channel.threads}) == len(club.channel.threads) == 12
    assert verify((await club.slash(ghost, "game export", channel=first)).file).shipped


async def test_in_a_league_all_meet_once_with_a_bye_each_and_seats_go_round(club):
    cup = await Cup.open(club, 5, format="league", seats=2)
    assert "5 rounds" in await cup.say(cup.organiser, "start")
    met, byes = [], []
    for number in range(1, 6):
        byes += cup.posts(f"Round {number} of 5")[0].pings
        met += [await cup.concede(thread) for thread in cup.threads(number)]
    assert {frozenset(pair) for pair in met} == set(map(frozenset, combinations(cup.players, 2)))
    assert sorted(byes) == sorted(person.id for person in cup.players)
    assert sorted(pair[0].id for pair in met) == sorted(byes * 2), "each has the first seat twice"
    assert "share the title" in club.posts()[-1].text


async def test_no_english_shows_in_another_language(club):
    cup = Cup(club, club.people[:5], club.mod)
    with pseudo.installed():
        await club.speak(pseudo.CODE)
        await cup.say(club.mod, "new", name="Ω", game="tramways", seats=2, rounds=1)
        for person in cup.players:
            await cup.say(person, "join")
        shown = club.posts()
        await cup.say(club.mod, "start")
        await club.slash(club.mod, "mod pause", channel=club.channel.threads[0])
        shown += club.posts()
        for thread in club.channel.threads:
            await cup.concede(thread)
        shown += club.posts()
    assert len(shown) == 1 + 3 + 4
    texts = [text for post in shown for text in (post.text, post.alt_text or "", *post.buttons)]
    texts += [thread.name for thread in club.channel.threads]
    assert not pseudo.english_in(" ".join(texts), ["Tramways", *(person.name for person in cup.players)])
