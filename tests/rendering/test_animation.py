from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageSequence

from bot.catalog import GAMES
from rendering.animation import animate
from rendering.palette import GOLD, RED
from rendering.scene import Scene, Sprite, Stamp
from tests.games.walks import walk


def test_an_animation_drops_frames_to_fit_its_limit_and_keeps_the_last():
    game = GAMES["amsterdam"]
    scenes = [
        game.scene(game.rules.view(state, None), None)
        for state, _, _ in islice(walk("amsterdam", 2), 2, 40, 4)
    ]
    whole = animate(scenes, 10**9)
    short = animate(scenes, len(whole) - 1)
    frames = [
        [f.convert("RGB") for f in ImageSequence.Iterator(Image.open(BytesIO(film)))]
        for film in (whole, short)
    ]
    assert len(short) < len(whole)
    assert len(frames[1]) < len(frames[0])
    assert frames[1][-1].tobytes() == frames[0][-1].tobytes()


def plain(size, colour, cards=None):
    return Scene(*size, (Stamp(Sprite((), colour, size)),), "", cards)


@pytest.mark.parametrize(
    ("size", "shown"), [((600, 400), (600, 400)), ((1200, 900), (800, 600)), ((2000, 1600), (1000, 800))]
)
def test_an_animation_shows_the_board_alone_and_large_enough_to_read(size, shown):
    film = Image.open(BytesIO(animate([plain(size, GOLD, plain((size[0], 100), RED))], 10**9)))
    assert film.size == shown
    assert [colour for _, colour in film.convert("RGB").getcolors()] == [GOLD]
