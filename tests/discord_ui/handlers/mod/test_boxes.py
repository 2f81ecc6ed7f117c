"""A server's own Tramways boxes, and its default map or box."""

from bot.cli.verifying import verify
from bot.sessions.maps import MapLibrary, map_name, template
from tests.club import GALLERY
from tests.discord_ui.tournaments.cups import Cup
from tests.games.amsterdam.maps import SMALL as MAP
from tests.games.tramways.boxes import SMALL as BOX
from tests.games.tramways.boxes import random_box


async def add(club, file=BOX, **options):
    content = file.encode() if isinstance(file, str) else file
    return await club.slash(club.mod, "mod map-add", file=("a.toml", content), **options)


async def settings(club, **options):
    return (await club.slash(club.mod, "mod settings", **options)).text


async def played_with(club, channel=None):
    table = await club.table(channel)
    return map_name(table.key, table.edition)


async def test_each_file_goes_to_its_own_game(club):
    for file in (BOX.replace('game = "tramways"', ""), MAP):
        assert "is added" in (await add(club, file)).text
    assert list(await club.suggest(club.ada, "game new", "map", game="tramways")) == ["Tablehost", "Shelf"]
    assert "Name one map" in (await club.slash(club.ada, "game new", game="amsterdam", map="shelf")).text
    await club.slash(club.ada, "game new", game="tramways", map="shelf")
    assert "For 2 players, with the Shelf box" in club.post().text
    await club.slash(club.mod, "mod map-remove", name="shelf")
    assert list(await club.suggest(club.mod, "mod map-remove", "name")) == ["Harbour town"]


async def test_a_box_that_lacks_its_game_and_its_boards_is_still_checked_as_a_box(club):
    reply = await add(club, BOX.replace('game = "tramways"', "").partition("[[boards]]")[0])
    assert reply.text.endswith("The box has no `boards`.")


async def test_a_file_for_no_known_game_is_refused(club):
    assert "must be `amsterdam` or `tramways`" in (await add(club, 'game = "chess"')).text


async def test_a_file_that_names_the_other_game_is_told_just_that(club):
    reply = await add(club, BOX.replace('"tramways"', '"amsterdam"'))
    assert reply.text.startswith("The file's `game` is `amsterdam`, but its keys are for `tramways`.")
    assert "its keys are for `amsterdam`" in (await add(club, 'game = "tramways"\n' + MAP)).text


async def test_a_card_is_looked_up_as_its_picture_spells_it(club):
    await add(
        club, BOX.replace('"Stoker"', '"東京"').replace('"Mayor"', '"市長", label = "Shicho"'), default=True
    )
    for typed, title in (("dongjing", "東京"), ("shicho", "市長")):
        assert (await club.slash(club.ada, "card", name=typed)).text.startswith(f"### {title}")
        assert list((await club.suggest(club.ada, "card", "name", typed)).values()) == [title]


async def test_the_operators_folder_serves_both(club, tmp_path):
    (tmp_path / "box.toml").write_text(BOX)
    (tmp_path / "map.toml").write_text(MAP)
    library, store = MapLibrary(tmp_path), club.env.bot.gate.store
    assert await library.names(store, 1, "tramways") == ["Tablehost", "Shelf"]
    assert (await library.names(store, 1, "amsterdam"))[-1] == "Harbour town"


async def test_the_template_can_be_added_and_the_largest_proof_fits_a_message(club):
    for file, pictures in ((template("tramways"), 6), (random_box(0, largest=True), 10)):
        reply = await add(club, file)
        assert "is added" in reply.text
        assert sum(component["type"] == GALLERY for component in reply.components) == pictures


async def test_a_lobby_refuses_what_its_box_does_not_serve(club):
    await add(club)
    refusal = await club.slash(club.ada, "game new", game="tramways", map="shelf", seats=3)
    assert "too few boards and cards for 3" in refusal.text
    await club.slash(club.ada, "game new", game="tramways", map="shelf")
    assert "no hard faces" in (await club.choose(club.ada, club.lobby(), "Hard map faces")).text
    assert "No town" in (await club.choose(club.ada, club.lobby(), "Expert map")).text
    await club.slash(club.bo, "game join")
    assert "too few boards and cards for 3" in (await club.slash(club.cy, "game join")).text
    await club.slash(club.ada, "game start")
    assert (await club.table()).status == "playing"


async def test_a_game_outlasts_its_box_and_its_export_and_rematch_keep_it(club):
    await add(club, default=True)
    assert "A Development card" in (await club.slash(club.ada, "card", name="mayor")).text
    await club.start(2, game="tramways")
    assert "It was the default" in (await club.slash(club.mod, "mod map-remove", name="shelf")).text
    assert "the shipped ones" in await settings(club)
    await club.restart()
    assert "Mayor" in str((await club.slash((await club.awaited())[0], "play")).options)
    await club.slash(club.mod, "mod end", score=True)
    assert not verify((await club.slash(club.ada, "game export")).file).shipped
    await club.slash(club.ada, "game rematch")
    assert await played_with(club) == "Shelf"


async def test_each_game_has_a_default_until_it_is_reset(club):
    await add(club)
    assert "Only" in (await club.slash(club.ada, "mod settings", default_map="shelf")).text
    assert "Name one map" in await settings(club, default_map="nowhere")
    await settings(club, default_map="SHELF")
    assert "boxes: Shelf" in (await club.slash(club.mod, "mod audit")).text
    assert "Shelf and Zuiderzee" in await settings(club, default_map="zuider")
    assert "this server's default" in (await add(club, BOX.replace("Mayor", "Clerk"))).text

    async def opened(game, **options):
        await club.slash(club.ada, "game new", game=game, **options)
        name = await played_with(club)
        await club.slash(club.mod, "mod end", score=False)
        return name

    assert [await opened("tramways"), await opened("amsterdam")] == ["Shelf", "Zuiderzee"]
    assert await opened("tramways", map="tablehost") == "Tablehost"
    assert "boxes: Zuiderzee" in await settings(club, default_map="Tablehost")
    await settings(club, reset="default_map")
    assert await opened("amsterdam") == "Amsterdam"


async def test_strangers_fill_the_default_and_a_larger_table_gets_the_shipped_box(club):
    await add(club, default=True)
    for person in (club.ada, club.bo):
        await club.slash(person, "game find", game="tramways")
    table = await club.table()
    assert (table.status, table.rated, await played_with(club)) == ("playing", True, "Shelf")
    reply = await club.slash(club.cy, "game find", game="tramways", seats=4)
    assert "Shelf, is for smaller tables, so this uses Tablehost" in reply.text
    assert await played_with(club, club.channel.threads[0]) == "Tablehost"


async def test_a_default_that_the_operator_took_away_gives_way_to_the_shipped_one(club):
    await settings(club, default_map="zuiderzee")
    club.sql("UPDATE servers SET settings = replace(settings, 'Zuiderzee', 'Delft')")
    assert "Delft, is no longer on offer" in (await club.slash(club.ada, "game new", game="amsterdam")).text
    assert await played_with(club) == "Amsterdam"


async def test_a_game_whose_box_is_damaged_has_no_rematch(club):
    await club.start(2, game="tramways")
    await club.slash(club.mod, "mod end", score=True)
    club.sql("UPDATE editions SET content = x'00'")
    await club.restart()
    assert "is damaged" in (await club.slash(club.ada, "game rematch")).text
    assert all("cannot be loaded" in error for error in club.errors)
    club.errors.clear()


async def test_a_damaged_default_stops_no_new_game(club):
    await add(club, default=True)
    club.sql("UPDATE editions SET content = x'00'")
    assert "Shelf, is damaged" in (await club.slash(club.ada, "game find", game="tramways")).text
    assert await played_with(club) == "Tablehost"


async def test_a_servers_own_box_still_serves_when_the_operator_adds_one_of_its_name(club, tmp_path):
    await add(club)
    (tmp_path / "box.toml").write_text(BOX.replace("Shelf", "SHELF"))
    edition = await MapLibrary(tmp_path).edition(club.env.bot.gate.store, club.guild.id, "tramways", "shelf")
    assert map_name("tramways", edition) == "Shelf"


async def test_a_tournament_is_opened_on_any_map_that_serves_its_tables(club):
    await add(club)
    assert list(await club.suggest(club.ada, "tournament new", "map", "sh", game="tramways")) == ["Shelf"]
    refusal = await club.slash(club.ada, "tournament new", name="Cup", game="tramways", map="shelf", seats=4)
    assert "too few boards and cards for 4" in refusal.text
    cup = await Cup.open(club, 4, game="tramways", map="shelf")
    await cup.say(cup.organiser, "start")
    assert [await played_with(club, thread) for thread in cup.threads(1)] == ["Shelf", "Shelf"]


async def test_a_tournament_keeps_the_default_that_it_opened_with(club):
    await add(club, default=True)
    cup = await Cup.open(club, 4, game="tramways", rounds=2)
    assert cup.posts("at tables of 2")
    assert cup.posts("Every game uses Shelf")
    await cup.say(cup.organiser, "start")
    await club.slash(club.mod, "mod map-remove", name="shelf")
    await cup.concede_round(1)
    assert [await played_with(club, thread) for thread in cup.threads(2)] == ["Shelf", "Shelf"]
