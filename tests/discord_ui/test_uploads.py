from statistics import mean

import pytest
from discord import ui
from PIL import Image

from bot.discord_ui.messages.screen import Screen, build, uploads
from bot.sessions.workers.painter import rendered
from rendering.scene import Scene
from tests.bench.uploads import bytes_by_turn


@pytest.mark.parametrize("seats", [2, 4])
async def test_a_turn_of_amsterdam_uploads_under_370_kb(club, seats):
    turns = await bytes_by_turn(club, seats)
    for kind in ("drawing", "claiming"):
        assert 100_000 < mean(turns[kind]) < 370_000


def test_cards_have_a_gallery_of_their_own_under_the_board():
    view, files = build(
        Screen(uploads(rendered(Scene(40, 30, (), "A map.", Scene(40, 10, (), "Two cards.")))))
    )
    assert all(isinstance(child, ui.MediaGallery) for child in view.children)
    assert [[(item.media.url, item.description) for item in child.items] for child in view.children] == [
        [("attachment://board.png", "A map.")],
        [("attachment://cards.png", "Two cards.")],
    ]
    assert [Image.open(file.fp).size for file in files] == [(40, 30), (40, 10)]
