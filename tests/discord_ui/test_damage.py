"""Whatever is damaged, one game stops, all else goes on, and a moderator is told what can be done."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from bot.cli.main import tablehost
from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import draw, first_turn, played, rating

RESUME, REWIND, NONE = "`/mod resume` starts it", "`/mod rewind` can repair", "`/mod rewind` cannot repair"
LAST = "number = (SELECT entries FROM games WHERE id = 1)"


def column(name, value, repair):
    """Those that must be written to pause the game are rebuilt, and so not kept."""
    kept = None if repair == RESUME else f"SELECT CAST({name} AS BLOB) FROM games WHERE id = 1"
    return f"UPDATE games SET {name} = {value} WHERE id = 1", kept, repair


def in_log(change, repair=REWIND):
    where = "game = 1 AND number <= 7"
    return f"{change} game = 1 AND {LAST}", f"SELECT hex(events), hex(action) FROM log WHERE {where}", repair


def in_edition(change):
    own = "digest = (SELECT edition FROM games WHERE id = 1)"
    return f"{change} WHERE {own}", f"SELECT content FROM editions WHERE {own}", NONE


def cut(name):
    return f"substr({name}, 1, length({name}) - 9)"


def not_utf8(name):
    return f"CAST(replace(CAST({name} AS TEXT), 'e', CAST(x'ff' AS TEXT)) AS TEXT)"


DAMAGE = {
    "seats cut short": column("seats", cut("seats"), NONE),
    "seats cut within a name": column("seats", "substr(seats, 1, instr(seats, 'Zebulon') + 4)", NONE),
    "seats not UTF-8": column("seats", "seats || CAST(x'ff' AS TEXT)", NONE),
    "seats of the wrong shape": column("seats", "json_array('a', seats)", NONE),
    "a seat too few": column("seats", "json_remove(seats, '$[0]')", NONE),
    "a seat too many": column("seats", """json_insert(seats, '$[#]', json('{"name":"1"}'))""", NONE),
    "a plan": column("seats", "json_set(seats, '$[0].plan', 'ew==')", NONE),
    "a report": column(
        "seats", """json_set(seats, '$[0].plan_reports', json('[["claimed",[999]]]'))""", NONE
    ),
    "a wait": column("seats", "json_set(seats, '$[0].wait.since', 1e300)", NONE),
    "pace": column("pace", not_utf8("pace"), NONE),
    "variants": column("variants", """'["nonsense"]'""", NONE),
    "seed": column("seed", cut("seed"), NONE),
    "an unknown game": column("game", "'chess'", NONE),
    "the other game": column("game", "'tramways'", NONE),
    "snapshot cut short": column("snapshot", cut("snapshot"), REWIND),
    "snapshot a number": column("snapshot", "7", REWIND),
    "no snapshot": column("snapshot", "NULL", REWIND),
    "format": column("format", "'one'", REWIND),
    "active": column("active", "'today'", REWIND),
    "jobs": column("jobs", "'[1]'", RESUME),
    "status": column("status", "'sleeping'", RESUME),
    "pause": column("pause", "'tea'", RESUME),
    "due": column("due", "'soon'", RESUME),
    "entries": column("entries", "2", RESUME),
    "edition cut short": in_edition(f"UPDATE editions SET content = {cut('content')}"),
    "no edition": in_edition("DELETE FROM editions"),
    "the end of the log": in_log("DELETE FROM log WHERE"),
    "the whole log": in_log("DELETE FROM log WHERE game = 1 OR", NONE),
    "events cut short": in_log(f"UPDATE log SET events = {cut('events')} WHERE"),
    "events as text": in_log(f"UPDATE log SET events = {not_utf8('events')} WHERE"),
    "an action cut short": in_log(f"UPDATE log SET action = {cut('action')} WHERE"),
    "an unknown kind": in_log("UPDATE log SET kind = 'dance' WHERE"),
    "news cut short": (f"UPDATE log SET news = {cut('news')} WHERE game = 1", None, REWIND),
}


@pytest.fixture
async def games(club, slow_beats):
    """Game 1, on a map of its own, is to be damaged. Game 2 has the same two people, and awaits both."""
    club.ada = club.people[0] = club.member("Zebulon", roles=[club.guild.roles["Staff"]])
    first, second, _ = await first_turn(club, map="zuiderzee")
    await draw(club, first)
    await club.slash(club.ada, "mod nudge", reason="Zebulon is next")
    await draw(club, second)
    damaged, club.channel = club.channel, club.guild.create_text_channel("other")
    await club.start(2)
    other, club.channel = club.channel, damaged
    yield first, other
    assert all("Game 1 cannot be loaded" in error for error in club.errors), club.errors
    club.errors.clear()


async def check(club):
    (config := club.path.with_name("config.toml")).touch()
    return await asyncio.to_thread(
        CliRunner().invoke, tablehost, ["check", "--config", str(config)], catch_exceptions=False
    )


def traces(club):
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("tablehost.db*"))
    return [trace for trace in (b"Zebul", str(club.ada.id).encode()) if trace in stored]


@pytest.mark.parametrize(("damage", "kept", "repair"), DAMAGE.values(), ids=DAMAGE)
async def test_damage_stops_one_game_and_nothing_else(club, games, damage, kept, repair):
    first, other = games
    club.sql(damage)
    before = kept and club.sql(kept)
    found = (await check(club)).stderr
    assert (found.count("\n- Game 1 cannot be loaded"), found.count("\n- ")) == (1, 1)

    assert "Play game 2" in (await club.slash(first, "games")).buttons
    assert "Game 2" in (await club.slash(club.mod, "mod list")).buttons
    shown = [await club.slash(first, command) for command in ("play", "log", "undo")]
    assert any("cannot be loaded" in seen.text for seen in shown)
    assert "went wrong" not in repr(shown)
    assert club.sql("SELECT pause FROM games") == [("damaged",), (None,)]
    assert "cannot be loaded" in club.post().text or "sleeping" in damage  # whose channel may be taken
    await club.slash(first, "amsterdam keep", channel=other, contracts="both")
    assert (await club.table(other)).entries == 1

    controls = await club.tap(club.mod, await club.slash(club.mod, "mod list"), "Game 1")
    assert repair in controls.text
    assert (kept and club.sql(kept)) == before
    if repair == NONE:
        assert NONE in (await club.slash(club.mod, "mod rewind", turn=1, confirm=True)).text
        assert NONE in (await club.slash(club.mod, "mod resume")).text
        await club.tap(club.mod, await club.tap(club.mod, controls, "End"), "End without")
        assert "ended the game early" in club.post().text
        assert (kept and club.sql(kept)) == before
        assert "lobby is open" in (await club.slash(club.cy, "game new", game="amsterdam")).text
    else:
        if repair == REWIND:
            await club.slash(club.mod, "mod rewind", turn=1, confirm=True)
        else:
            await club.tap(club.mod, controls, "Resume")
        assert "Your turn" in (await club.slash(first, "play")).text
        assert (await club.slash(first, "log")).text.startswith("### Log")
        assert (await check(club)).exit_code == 0
    assert club.sql("SELECT id FROM games WHERE failing") == []

    assert "are erased" in (await club.slash(club.ada, "forget-me", confirm=True)).text
    assert not traces(club)


@pytest.mark.parametrize(
    "kind", ["seats cut short", "the end of the log", "events cut short", "no edition", "due"]
)
async def test_clocks_and_dms_go_on_when_nobody_has_met_the_damage(club, games, kind):
    first, _ = games
    for person in (club.ada, club.bo):
        await club.slash(person, "preferences", pings="dm" if person is first else "digest")
    club.sql(DAMAGE[kind][0])
    await club.wait(DAY + 10 * HOUR)
    for person in (club.ada, club.bo):
        assert "game 2" in club.dms(person)[-1].text
    assert club.sql("SELECT id FROM games WHERE failing OR due < ?", club.now) == []
    assert "ended the game early" in (await club.slash(club.mod, "mod end", score=False)).text


@pytest.mark.parametrize("kind", ["seats cut short", "a seat too many", "news cut short"])
async def test_a_person_is_erased_from_a_damaged_game_that_has_not_ended(club, games, kind):
    club.sql(DAMAGE[kind][0])
    await club.slash(club.ada, "forget-me", confirm=True)
    assert not traces(club)
    assert str(club.bo.id) in club.sql("SELECT seats FROM games WHERE id = 1")[0][0]
    assert "ended the game early" in (await club.slash(club.mod, "mod end", score=False)).text


async def test_a_snapshot_of_the_right_shape_with_a_card_that_does_not_exist_is_paused_too(club, games):
    altered = "json_set(CAST(snapshot AS TEXT), '$.players[0].contracts', json('[999]'))"
    club.sql(f"UPDATE games SET snapshot = CAST({altered} AS BLOB) WHERE id = 1")
    assert "Game 1 cannot be loaded" in (await check(club)).stderr
    assert "cannot be loaded" in (await club.slash(games[0], "play")).text
    assert REWIND in (await club.slash(club.mod, "mod resume")).text
    await club.slash(club.mod, "mod rewind", turn=2, confirm=True)
    assert (await club.slash(games[0], "play")).picture
    club.errors.clear()


async def test_a_game_that_the_operator_has_put_right_goes_on(club, games):
    ((seats,),) = club.sql("SELECT seats FROM games WHERE id = 1")
    club.sql(DAMAGE["seats cut short"][0])
    for command in ("game resign", "game resume"):
        refusal = await club.slash(club.bo, command, **({"confirm": True} if "resign" in command else {}))
        assert "cannot be loaded" in refusal.text
    assert "not scored" in (await club.slash(club.mod, "mod end", score=True)).text
    club.sql("UPDATE games SET seats = ? WHERE id = 1", seats)
    await club.slash(club.mod, "mod resume")
    assert "Your turn" in (await club.slash(games[0], "play")).text


@pytest.mark.parametrize("kind", ["seats cut short", "the end of the log", "no edition"])
async def test_history_and_ratings_go_on_past_a_damaged_finished_game(club, games, kind):
    for channel in (club.channel, games[1]):
        await club.slash(club.bo, "game resign", channel=channel, confirm=True)
        await club.slash(club.ada, "game cancel", channel=channel)
    club.sql(DAMAGE[kind][0])
    before = await rating(club, club.ada)
    assert "game 2**\n🏆 Zebulon" in (await club.slash(club.ed, "game history")).text
    assert "cannot be loaded" in (await club.slash(club.ed, "game export")).text
    await club.slash(club.mod, "mod void", game="2")
    assert await rating(club, club.ada) != before
    assert "Game 1 cannot be loaded" in (await check(club)).stderr


@pytest.mark.parametrize("kind", ["seats cut short", "pace", "the other game"])
async def test_a_damaged_lobby_takes_nobody_and_can_be_ended(club, kind):
    await club.slash(club.ada, "game new", game="amsterdam")
    club.sql(DAMAGE[kind][0])
    assert "cannot be loaded" in (await club.slash(club.bo, "game join")).text
    await club.tap(club.mod, await club.slash(club.mod, "mod end"), "End without")
    assert club.sql("SELECT status, due FROM games") == [("cancelled", None)]
    club.errors.clear()


@pytest.mark.parametrize(
    "value", ["'{\"pi'", "CAST(x'ff' AS TEXT)", "7", "'[]'", """'{"time_zone":"Mars","channels":[-1]}'"""]
)
async def test_damaged_preferences_and_settings_count_as_the_defaults(club, value):
    pair = await played(club)
    await club.slash(pair[0], "preferences", text=True)
    club.sql(f"UPDATE people SET preferences = {value}")
    club.sql(f"UPDATE servers SET settings = {value}")
    await club.slash(club.mod, "mod nudge")
    club.sql(f"UPDATE audit SET news = {value}")
    assert (await club.slash(pair[0], "play")).picture
    assert "record is damaged" in (await club.slash(club.mod, "mod audit")).text
    found = (await check(club)).stderr
    assert f"preferences of user {pair[0].id}" in found
    assert f"settings of server {club.guild.id}" in found
    await club.slash(pair[0], "preferences", text=True)
    await club.slash(club.mod, "mod settings", games_per_member=3)
    assert (await check(club)).exit_code == 0


async def test_a_new_game_does_not_inherit_a_damaged_edition_and_restores_it(club, games):
    club.sql(DAMAGE["edition cut short"][0])
    await club.slash(games[0], "play")
    await club.slash(club.cy, "game new", game="amsterdam", map="zuiderzee", thread=True)
    await club.slash(club.mod, "mod resume")
    assert "Your turn" in (await club.slash(games[0], "play")).text


@pytest.mark.parametrize(
    "damage",
    [
        "INSERT INTO timers VALUES ('bacjup', 0, 1)",
        "DELETE FROM heartbeat",
        "UPDATE heartbeat SET alive = 'x'",
        "INSERT INTO outages VALUES (NULL, 'x', 5)",
        "UPDATE games SET due = NULL",
    ],
)
async def test_damage_to_the_timers_is_found_and_stops_no_clock(club, slow_beats, damage):
    await club.start(2, turn_time="3h")
    await club.stop()
    club.sql(damage)
    assert (await check(club)).exit_code == 1
    await club.restart()
    pings = len(club.pings())
    await club.wait(3.1 * 3600)
    assert len(club.pings()) > pings
    assert "kept 2" in (await club.slash(club.ada, "amsterdam keep", contracts="both")).text


@pytest.mark.parametrize("damage", ["rivals = substr(rivals, 1, 5)", "mu = 'x'", "played = x'ff'"])
async def test_a_damaged_record_is_found_and_stops_no_game_or_list(club, damage):
    await club.start(2)
    await club.slash(club.ada, "game resign", confirm=True)
    await club.slash(club.bo, "game resign", confirm=True)
    club.sql(f"UPDATE records SET {damage}")
    assert "`records`" in (await check(club)).output
    assert "Rating" in (await club.slash(club.bo, "stats")).text
    assert "Bo" in (await club.slash(club.bo, "leaderboard")).text
    await club.start(2)
    await club.slash(club.mod, "mod end", score=True)
    assert "Final score" in club.post().text


async def test_a_snapshot_that_is_not_what_its_log_comes_to_is_found_paused_and_repaired(club, slow_beats):
    await first_turn(club, turn_time="1h", on_timeout="safe-move")
    snapshot = json.loads((await club.table()).snapshot)
    club.sql("UPDATE games SET snapshot = ?", json.dumps(snapshot | {"deck": [77] * 30}).encode())
    assert "not what its log comes to" in (await check(club)).output
    await club.wait(2 * 3600)
    assert ((await club.table()).pause, len(club.errors) < 4) == ("damaged", True)
    club.errors.clear()
    await club.slash(club.mod, "mod rewind", turn=0, confirm=True)
    assert (await check(club)).exit_code == 0
