from dataclasses import replace

import pytest

from bot.catalog import GAMES, Maps
from bot.games.files.syntax import parse
from bot.sessions.maps import MapLibrary
from tests.games.amsterdam.maps import SMALL

BOX = b'game = "Tramways"\nname = "My box"'


@pytest.fixture(autouse=True)
def boxes(monkeypatch):
    """Tramways as it would be if it took files: here, any name for the boards that it ships."""
    game, names = GAMES["tramways"], {}

    def pack(file):
        packed = game.content.default_edition()
        names[len(game.content.open_edition(packed).cards)] = parse(file)["name"]
        return packed

    def report(edition):
        return ["A box."], game.scene(game.rules.view(game.rules.setup(edition, 2, b""), None), None)

    maps = Maps(
        dict,
        pack,
        bytes,
        lambda edition: names[len(edition.cards)],
        report,
        lambda edition: b"",
        lambda *_: None,
    )
    monkeypatch.setitem(GAMES, "tramways", replace(game, maps=maps))

    async def here(pool, server, work, *arguments):  # a worker would not know this game
        return work(*arguments)

    monkeypatch.setattr("bot.sessions.workers.heavy.Pool.run", here)


async def test_each_file_goes_to_its_own_game(club):
    for file in (BOX, SMALL.encode()):
        assert "is added" in (await club.slash(club.mod, "mod map-add", file=("a.toml", file))).text
    assert list(await club.suggest(club.ada, "game new", "map", game="tramways")) == ["My box"]
    assert "Name one map" in (await club.slash(club.ada, "game new", game="amsterdam", map="my box")).text
    await club.slash(club.ada, "game new", game="tramways", map="my box")
    assert "on the My box map" in club.post().text
    await club.slash(club.mod, "mod map-remove", name="my box")
    assert list(await club.suggest(club.mod, "mod map-remove", "name")) == ["Harbour town"]


async def test_a_file_for_no_known_game_is_refused(club):
    reply = await club.slash(club.mod, "mod map-add", file=("a.toml", b'game = "chess"'))
    assert "must be `amsterdam` or `tramways`" in reply.text


async def test_the_operators_folder_serves_both(club, tmp_path):
    (tmp_path / "box.toml").write_bytes(BOX)
    (tmp_path / "map.toml").write_text(SMALL)
    library, store = MapLibrary(tmp_path), club.env.bot.gate.store
    assert await library.names(store, 1, "tramways") == ["My box"]
    assert (await library.names(store, 1, "amsterdam"))[-1] == "Harbour town"
