import json
from random import Random

import pytest

from bot.games.tramways.text.terms import card_title
from bot.sessions.model.snapshots import default_edition
from tests.games.walks import edition, kit


async def heading(club, name):
    return (await club.slash(club.ada, "card", name=name)).text.split("\n")[0]


async def test_every_card_is_suggested_and_found_by_the_suggestions_value_or_label(club):
    for title in map(card_title, edition("tramways").cards):
        offered = await club.suggest(club.ada, "card", "name", title.lower())
        label = next(label for label, value in offered.items() if value == title)
        assert await heading(club, title) == await heading(club, label) == f"### {title}"
        club.env.bot.throttle.refill(club.ada.id)


async def test_names_are_read_as_people_type_them(club):
    for typed, title in {
        "TRACK-GANG": "Track gang",
        " trackgang ": "Track gang",
        "éngineer": "Engineer",
        "archi": "Architect",
        "b2": "Parcel B2",
        "a1": "Parcel A1",
        "parcel i1": "Parcel I1",
        "enginer": "Engineer",
        "tunneler": "Tunneller",
        "cottage": "Cottages",
        "parcle a1": "Parcel A1",
        "B · Banker": "Banker",
        "A · Residence: Terrace": "Terrace",
    }.items():
        assert await heading(club, typed) == f"### {title}", typed


async def test_an_unclear_or_unknown_name_is_refused_with_the_reason(club):
    assert await heading(club, "fare") == "That could mean Lost fare or Fare box. Which?"
    assert (await heading(club, "parcel")).endswith("Parcel C3 or others. Which?")
    for typed in ("zzz", "?", "@everyone", "parcel z1", "parcel a9"):
        assert (await heading(club, typed)).startswith("No card is called `")


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
async def test_a_card_reads_the_same_whatever_is_played_here_and_whoever_holds_it(club, game):
    outside = (await club.slash(club.ada, "card", name="Banker")).text
    offered = await club.suggest(club.ada, "card", "name")
    await club.start(2, game=game)
    for _ in range(2):
        assert (await club.slash(club.ada, "card", name="Banker")).text == outside
        assert await club.suggest(club.ada, "card", "name") == offered
        async with club.rigging() as state:
            kit(game).reshuffle_hidden(state, None, Random(0))


async def test_a_games_channel_has_that_games_edition(club, monkeypatch):
    box = json.loads(default_edition("tramways"))
    box["generic"][0] = {"name": "Navvy", "icons": ["rail3"]}
    with monkeypatch.context() as patch:
        patch.setattr("bot.sessions.maps.default_edition", lambda game: json.dumps(box).encode())
        await club.start(2, game="tramways")
    assert await heading(club, "navvy") == "### Navvy"
    assert list((await club.suggest(club.ada, "card", "name", "nav")).values()) == ["Navvy"]
    elsewhere = club.guild.create_text_channel("chat")
    assert "No card" in (await club.slash(club.ada, "card", channel=elsewhere, name="navvy")).text


async def test_a_card_is_explained_in_a_dm(club):
    assert club.env.bot.tree.get_command("card").allowed_contexts.dm_channel
    await club.ada.send_dm("hello")
    data = {"id": "1", "name": "card", "type": 1, "options": [{"name": "name", "type": 3, "value": "fog"}]}
    dm = club.env.backend.dm_channels[club.ada.id]
    (answer,) = await club.at_once(club._interaction(club.ada, 2, dm, data))
    assert answer.text.startswith("### Fog\nAn Auction card")
