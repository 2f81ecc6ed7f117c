import zlib
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from rendering.png import compose, render
from tests.games.walks import TABLES, walk


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_picture_of_every_menu_is_a_small_png_with_alt_text_that_reads_back_as_drawn(key, seats, chance):
    game = GAMES[key]
    for state, seat, _ in islice(walk(key, seats), 0, None, 7 * seats):
        view, picks = game.rules.view(state, seat), []
        while isinstance(menu := follow(game.menus.compose(view), picks), Menu):
            for scene in game.scene(view, menu.draft).pictures:
                image = Image.open(BytesIO(picture := render(scene)))
                assert len(picture) <= 250_000
                assert scene.alt_text
                # Pillow stops at the last row, where a browser also checks the stream's end and checksum.
                rows = zlib.decompress(picture[picture.rindex(b"IDAT", 0, 900) + 4 : -16])
                assert len(rows) == (scene.width + 1) * scene.height
                assert (image.tobytes(), image.getpalette()) == (
                    compose(scene).tobytes(),
                    compose(scene).getpalette(),
                )
            picks.append(chance.choice(menu.options).key)
