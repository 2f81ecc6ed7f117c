"""A server's own map is laid out once, and never by the bot's own process."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.discord_ui.messages.screen import Screen, drawn
from bot.pictures.amsterdam.layout.board import LAYOUTS
from bot.sessions.workers import heavy, painter
from tests.games.amsterdam.countries import country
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


async def begun(club, content, name):
    await club.slash(club.mod, "mod map-add", file=("a.toml", content))
    await club.start(2, map=name, rated=False)
    for who in (club.ada, club.bo):
        await club.slash(who, "amsterdam keep", contracts="both")


async def with_cards(club, text):
    """Whoever is to move on the map, and can pay for any route."""
    await begun(club, text.encode(), "harbour")
    async with club.rigging() as state:
        for player in state.players:
            player.hand = [2] * len(player.hand)
    (mover,) = await club.awaited()
    return mover


def width(seen):
    return Image.open(BytesIO(seen.picture)).width


async def test_a_close_up_leads_to_the_whole_map(club):
    await begun(club, country(0, 40), "country")
    panel = await club.slash(club.ada, "play")
    whole = await club.tap(club.ada, panel, "Whole map")
    assert width(panel) < 0.8 * width(whole)
    assert whole.picture != (await club.slash(club.ada, "board")).picture  # it has their contracts
    assert (await club.tap(club.ada, whole, "Back to the game")).picture == panel.picture
    (mover,) = await club.awaited()
    assert "Whole map" in (await club.slash(mover, "hint")).buttons


async def test_a_replay_has_the_whole_map_and_an_earlier_close_up_does_not_lead_to_the_last_one(club):
    await begun(club, country(0, 40), "country")
    then, whole = await club.table(), width(await club.slash(club.ada, "board"))
    await club.slash(club.mod, "mod end", score=True)
    replay = await club.slash(club.ada, "game replay", turn=1, my_seat=True)
    assert (width(replay), "Whole map" in replay.buttons) == (whole, False)
    reviewed = painter.Picture(replace(await club.table(), snapshot=then.snapshot), 0)
    with club.env._bot_scope():
        (only,) = (await drawn(club.env.bot.gate, Screen([reviewed]))).parts
    assert Image.open(BytesIO(only.content)).width < whole


@pytest.mark.parametrize(
    ("names", "typed"),
    [
        (("Frankfurt (Oder)", "Biel/Bienne", "Frankfurt (Main)"), "biel/bienne - frankfurt (oder)"),
        (("Dock [2]", "Cel·la", "Dock [3]"), "dock 2 to cella"),
        (("पुरी", "नई दिल्ली", "पारा"), "पुरी – नई दिल्ली"),
        (("ป่าตอง", "น้ำตก", "ปาตอง"), "น้ำตก ป่าตอง"),
    ],
)
async def test_any_name_can_be_typed(club, names, typed):
    text = SMALL.replace('"Waag"', f'"{names[1]}"').replace("Dam", names[0]).replace("Île Verte", names[2])
    done = await club.slash(await with_cards(club, text), "amsterdam claim", route=f"{typed} red")
    assert f"{names[0]} – {names[1]}" in done.text
    assert (await club.table()).view(None).owners[0] is not None


async def test_a_place_can_be_typed_as_the_picture_spells_it(club):
    text = (
        SMALL.replace('"Waag"', '"東京"')
        .replace("Dam", "さいたま")
        .replace("x = 0.7", 'label = "Tōkyō", x = 0.7')
    )
    mover = await with_cards(club, text)
    assert len(await club.suggest(mover, "amsterdam claim", "route", "saita")) == 2
    assert "Did you mean Tōkyō?" in (await club.slash(mover, "amsterdam claim", route="saitama tokio")).text
    assert "さいたま – 東京" in (await club.slash(mover, "amsterdam claim", route="Tokyo to sait red")).text
    assert (await club.table()).view(None).owners[0] is not None
