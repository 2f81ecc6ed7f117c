"""A server as the first release left it, and what that release showed of it. Neither file ever changes.

Both were made by playing through the real bot at commit 20ee315. A channel's name says what happened in it.
"""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from bot.cli.verifying import verify
from bot.sessions.model.pace import DAY
from tests.club import open_club
from tests.discord_ui.players import play_out, rating

FOLDER = Path(__file__).parent
SHOWN = json.loads(lzma.decompress((FOLDER / "release-1.json.xz").read_bytes()))
DATABASE = lzma.decompress((FOLDER / "release-1.sqlite.xz").read_bytes())


@pytest.fixture
async def club(tmp_path):
    """The simulator gives out the same ids again, so these are the same people in the same channels."""
    async with open_club(path := tmp_path / "tablehost.db") as club:
        club.channels = {name: club.guild.create_text_channel(name) for name in SHOWN["channels"]}
        assert {name: channel.id for name, channel in club.channels.items()} == SHOWN["channels"]
        await club.stop()
        path.write_bytes(DATABASE)
        await club.restart(down_for=SHOWN["now"] - club.now + 60)
        yield club


async def log_of(club):
    pages = []
    while (text := (await club.slash(club.ed, "log", page=len(pages) + 1)).text).startswith("###"):
        pages.append(text.splitlines()[1:])
    return [line for page in reversed(pages) for line in page]


async def test_records_and_ratings_are_as_they_were(club):
    for person in club.people[:4]:
        text = (await club.slash(person, "stats")).text
        text = re.sub(r"\nLeft \d of \d games?", "", text)  # a sum of the counts below it
        assert text.replace(" · provisional", "") == SHOWN["stats"][person.name]
    leaders = (await club.slash(club.ed, "leaderboard", game="amsterdam")).text
    assert "1. **Ada** 1347 · 3 games\n" in leaders


async def test_results_stand_as_they_were_announced(club):
    history = (await club.slash(club.ed, "game history")).text.split("**T")[:0:-1]
    for entry, export in zip(history, SHOWN["exports"].values(), strict=True):
        assert re.findall(r"🏆 ([\w ]+?)(?: 🤖)? −?\d+(?: ·|\n)", entry) == [
            p["name"] for p in export["players"] if p["won"]
        ]
    assert [" rated" in entry for entry in history] == [True, True, False, False, True, False, True]


@pytest.mark.parametrize("name", SHOWN["exports"])
async def test_an_exported_file_verifies_and_so_does_a_new_export_of_its_game(club, name):
    old = verify(json.dumps(SHOWN["exports"][name]).encode()).file
    new = verify((await club.slash(club.ed, "game export", channel=club.channels[name])).file).file
    assert (new.players, new.seed, len(new.moves)) == (old.players, old.seed, len(old.moves))


async def test_a_game_that_it_finished_is_reviewed(club, monkeypatch):
    monkeypatch.setattr("bot.sessions.review.steps._MOST_MOVES", 1)
    review = await club.slash(club.ada, "game review", channel=club.channels["won"])
    assert all(
        f"ends with {each['score']} point" in review.alt_text for each in SHOWN["exports"]["won"]["players"]
    )
    assert "1 decision of yours" in review.text


async def test_a_game_that_it_began_keeps_the_hash_that_it_published(club):
    club.channel, published = club.channels["won"], SHOWN["exports"]["won"]["seed_hash"]
    export = await club.slash(club.ed, "game export")
    assert published in export.text
    assert (verified := verify(export.file)).file.seed_hash == published
    assert verified.seed_only

    club.channel = club.channels["undo"]
    club.sql("UPDATE games SET posted = NULL WHERE channel = ?", club.channel.id)  # its first post is owed
    await club.slash(club.mod, "mod nudge")
    first, published = club.post(), sha256((await club.table()).seed).hexdigest()
    await club.slash(club.mod, "mod end", score=True)
    (folded,) = (post for post in club.posts() if post.id == first.id)
    assert (published in first.text, published in folded.text, folded.picture) == (True, True, None)


async def test_a_game_that_it_rated_can_be_voided(club):
    await club.slash(club.mod, "mod void", channel=club.channels["trams"])
    assert "Tramways**\n1 finished" in (stats := (await club.slash(club.cy, "stats")).text)
    assert stats.endswith("No rated game")
    await club.slash(club.mod, "mod void", channel=club.channels["won"])
    assert await rating(club, club.di) is None


async def test_moves_are_credited_to_those_who_held_the_seat_and_forgetting_finds_them_all(club):
    club.channel = club.channels["substituted"]
    movers = [
        found[1]
        for line in await log_of(club)
        if (found := re.search(r"\*\*(Ada|Cy|Ada 🤖)\*\* (drew|claimed)", line))
    ]
    assert list(dict.fromkeys(movers)) == ["Ada", "Cy", "Ada 🤖"]
    await club.slash(club.ada, "forget-me", confirm=True)
    assert b"Ada" not in club.path.read_bytes()
    assert str(club.ada.id).encode() not in club.path.read_bytes()


async def test_whoever_had_a_seat_still_gets_no_other(club):
    reply = await club.slash(
        club.mod, "mod replace", channel=club.channels["offered"], player=club.ada, substitute=club.bo
    )
    assert "seen another hand" in reply.text


@pytest.mark.usefixtures("slow_beats")
async def test_the_copy_that_the_upgrade_made_goes_after_a_week(club):
    copy = club.path.with_name("tablehost.db.v1.bak")
    await club.wait(4 * DAY)
    await club.restart()
    await club.wait(3 * DAY - 120)
    assert copy.exists()
    await club.wait(240)
    assert not copy.exists()


async def test_every_running_game_plays_to_the_end(club):
    for name in ("asleep", "paused", "forbidden"):
        await club.slash(club.mod, "mod resume", channel=club.channels[name])
    for name in ("undo", "trams-late", "trams-plan", "planned", "paused", "asleep", "forbidden", "offered"):
        club.channel = club.channels[name]
        await play_out(club)
        assert ("This game is rated" in club.post().text) == (name != "offered")
        assert verify((await club.slash(club.ed, "game export")).file)


@pytest.mark.parametrize("name", ["trams", "trams-late", "won", "own-map"])
async def test_the_log_tells_the_same_moves_at_the_same_places(club, name):
    def facts(lines):
        told = (line for line in lines if not line.startswith("-#"))
        return sorted(
            re.findall(r"\*\*[^*]+\*\*|(?:Residence|Commerce|Industry|Leisure) \w+", " ".join(told))
        )

    club.channel = club.channels[name]
    assert set(facts(await log_of(club))) == set(facts(SHOWN["texts"][name]))
    assert len(facts(SHOWN["texts"][name])) > 20


async def test_the_audit_and_the_reasons_for_pauses_read_as_they_did(club):
    def as_list(found):
        settings = re.split(r"; (?=[a-z ]+: )", found[1])
        return "\n- ".join(["changed the settings.", *(each[0].upper() + each[1:] for each in settings)])

    pages = [(await club.slash(club.mod, "mod audit", page=page)).text for page in range(1, 5)]
    lines = [line for page in pages for line in page.splitlines()[1:]]
    reworded = ("early, and it is scored as it stands.", "early. It is scored as it stands, and is unrated.")
    shown = re.sub(r"(?<=\*\* )set (.*)\.", as_list, "\n".join(SHOWN["audit"]).replace(*reworded))
    assert lines == shown.splitlines()
    for name, why in (("asleep", "everyone ran out of time"), ("paused", "a moderator paused it")):
        assert why in (await club.slash(club.ed, "board", channel=club.channels[name])).text


@pytest.mark.parametrize("name", SHOWN["reports"])
async def test_a_plans_reports_are_still_told_to_its_owner(club, name):
    club.channel = club.channels[name]
    owner = club.person((await club.table()).seats[1].user)
    assert re.findall("🗒️ (.*)", (await club.slash(owner, "play")).text) == SHOWN["reports"][name][1]


async def test_no_row_keeps_a_sentence_or_a_name_of_ours(club):
    rows = repr(
        [
            club.sql(f"SELECT {columns}")
            for columns in ("pause, seats FROM games", "events, news FROM log", "news FROM audit")
        ]
    )
    assert not re.findall(
        "Residence|Commerce|parcel|Your plan|paused it|Computer|Former|the map|a turn", rows
    )


async def test_a_pause_in_words_that_no_release_knows_breaks_nothing(tmp_path):
    (path := tmp_path / "tablehost.db").write_bytes(DATABASE)
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.execute("UPDATE games SET pause = 'nobody came' WHERE status = 'paused'")
    async with open_club(path) as club:
        assert "The game is paused. " in (await club.slash(club.mod, "mod list")).text


async def test_a_move_is_undone_and_a_game_rewound_and_replayed(club):
    club.channel = club.channels["undo"]
    assert "taken back" in (await club.slash(club.person((await club.table()).seats[0].user), "undo")).text
    club.channel = club.channels["trams-late"]
    assert (
        "rewound the game to turn 20"
        in (await club.slash(club.mod, "mod rewind", turn=20, confirm=True)).text
    )
    for name in SHOWN["exports"]:
        assert (await club.slash(club.ed, "game replay", channel=club.channels[name], turn=999)).picture


@pytest.mark.parametrize(
    ("message", "name", "label", "outcome"),
    [
        ("post", "undo", "Play", "Your turn"),
        ("panel", "undo", "Pink", "second card"),
        ("bid", "trams-late", "Back", "Bid for turn order"),
        ("final", "won", "Rematch", "lobby is open"),
        ("offer", "offered", "Take the seat", "You have a seat"),
        ("lobby", "lobby", "Join", "You have a seat"),
    ],
)
async def test_its_buttons_still_work(club, message, name, label, outcome):
    club.channel = club.channels[name]
    who = (await club.awaited())[0] if message in ("post", "panel", "bid") else club.ed
    reply = await club.use(who, await club.slash(who, "help"), SHOWN["controls"][message][label])
    assert re.search(outcome, reply.text)
