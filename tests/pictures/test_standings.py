import pytest

from bot.pictures.standings import Row, standings_scene
from rendering.png import compose
from rendering.scene import Text
from rendering.typeface import CAP_HEIGHT, text_width


def texts(scene):
    """Each text, with its left, top, right and bottom."""
    for stamp in scene.stamps:
        for text in (shape for shape in stamp.sprite.shapes if isinstance(shape, Text)):
            x, y = stamp.x + text.at[0], stamp.y + text.at[1]
            across, up = text_width(text.text, text.size, text.weight) / 2, text.size * CAP_HEIGHT / 2
            yield text, (x - across, y - up, x + across, y + up)


@pytest.mark.parametrize("players", [0, 4, 128])
@pytest.mark.parametrize(("begun", "length"), [(0, 3), (1, 1), (3, 5), (15, 15)])
def test_it_reads_on_a_phone_and_on_a_desktop(players, begun, length):
    scene = standings_scene([Row(n + 1, [24] * begun) for n in range(players)], length, 24)
    assert compose(scene).size == (scene.width, scene.height)
    assert 3 * scene.height <= 4 * scene.width
    scale = min(300 / scene.width, 350 / scene.height)
    found = list(texts(scene))
    for i, (text, (left, top, right, bottom)) in enumerate(found):
        assert text.size * scale >= 12
        assert 0 < left < right < scene.width
        assert 0 < top < bottom < scene.height
        assert not any(a < right and left < c and b < bottom and top < d for _, (a, b, c, d) in found[:i])


def test_it_shows_each_round_and_the_total():
    scene = standings_scene([Row(1, [24, 16]), Row(2, [8, None])], 3, 24)
    assert [text.text for text, _ in texts(scene)][5:] == ["1", "24", "16", "40", "2", "8", "8"]
    assert scene.alt_text == "The standings in round 2 of 3. Rank 1 has 40 points. Rank 2 has 8 points."


def test_a_large_and_long_tournament_shows_its_leaders_and_latest_rounds():
    scene = standings_scene([Row(n + 1, [1] * 12) for n in range(128)], 15, 24)
    shown = [text.text for text, _ in texts(scene)]
    assert shown[2:9] == [f"R{n}" for n in range(6, 13)]
    assert shown[-2:] == ["12", "and 118 more players"]
