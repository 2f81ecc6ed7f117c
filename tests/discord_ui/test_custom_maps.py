"""A server's own map is laid out once, and never by the bot's own process."""

import pytest

from bot.pictures.amsterdam.layout.board import LAYOUTS
from bot.sessions.workers import heavy, painter
from tests.games.amsterdam.maps import SMALL


@pytest.fixture
async def laid_out(club, monkeypatch):
    """The layouts that are asked for once a game on an added map has begun."""
    run, asked = heavy.Pool.run, []

    async def counting(pool, server, work, *arguments):
        asked.extend([work] if work is painter.lay_out else [])
        return await run(pool, server, work, *arguments)

    monkeypatch.setattr(heavy.Pool, "run", counting)
    await club.slash(club.mod, "mod map-add", file=("a.toml", SMALL.replace("Harbour", "Kept").encode()))
    await club.start(2, map="kept")
    return asked


async def test_the_layout_from_adding_it_serves_after_a_restart(club, laid_out):
    await club.restart()
    picture, table = (await club.slash(club.ada, "board")).picture, await club.table()
    assert not laid_out
    assert table.codec.edition not in LAYOUTS
    assert picture == painter.rendered(table.game.scene(table.view(None), None))[0].png


@pytest.mark.parametrize(
    "loss", ["DELETE FROM layouts", "UPDATE layouts SET content = substr(content, 1, 500)"]
)
async def test_a_layout_that_is_missing_or_damaged_is_made_again_once(club, laid_out, loss):
    before, post = (await club.slash(club.ada, "play")).picture, club.post()
    club.sql(loss)
    own, _ = await club.at_once(*(club.tapping(who, post, "Play") for who in (club.ada, club.bo)))
    assert (own.picture, len(laid_out)) == (before, 1)


async def test_a_server_has_one_picture_drawn_at_a_time(club, laid_out, monkeypatch):
    run, steps = heavy.Pool.run, []

    async def watched(*arguments):
        steps.append("begun")
        drawn = await run(*arguments)
        steps.append("done")
        return drawn

    monkeypatch.setattr(heavy.Pool, "run", watched)
    await club.at_once(*(club.tapping(who, club.post(), "Play") for who in (club.ada, club.bo)))
    assert steps == ["begun", "done"] * 2


async def test_a_layout_goes_with_its_map(club):
    await club.slash(club.mod, "mod map-add", file=("a.toml", SMALL.encode()))
    assert len(club.sql("SELECT 1 FROM layouts")) == 1
    await club.slash(club.mod, "mod map-remove", name="harbour town")
    assert not club.sql("SELECT 1 FROM layouts")
