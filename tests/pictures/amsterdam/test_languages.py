from dataclasses import replace
from itertools import islice

import pytest

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.i18n import speaking
from bot.i18n.languages import ENGLISH
from bot.pictures.amsterdam.drawing import cards
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.report import map_report
from bot.pictures.amsterdam.scene import scene
from rendering.png import render
from rendering.scene import Text
from rendering.typeface import text_width
from tests.games.amsterdam.large_map import largest_map, on_one_spot, tangle
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import begun
from tests.games.walks import walk
from tests.pseudo import english_in, pseudo_language


def words_in(drawn):
    texts = [s.text for stamp in drawn.stamps for s in stamp.sprite.shapes if isinstance(s, Text)]
    return "\n".join([*texts, drawn.alt_text])


def names_on(board):
    captions = [caption.name for caption in board.source.scenery.captions]
    return [board.source.name, board.source.name.upper(), *board.places, *captions]


@pytest.mark.parametrize("seats", [2, 4])
def test_no_word_of_a_picture_is_left_in_english(seats):
    for state, seat, _ in islice(walk("amsterdam", seats), 0, None, 3):
        scene(view := rules.view(state, seat))  # so that English is in the caches
        with pseudo_language():
            assert not english_in(words_in(scene(view)), names_on(view.board))


LONE_SPUI = SMALL.replace("y = 0.8 },", 'y = 0.8 }, { name = "Spui", x = 0.9, y = 0.9 },')
MAPS = {
    "few carts": (
        "carts = 4\n" + LONE_SPUI.replace("Waag", "東京").replace("length = 3", "length = 6")
    ).encode(),
    "one spot": on_one_spot(),
    "tangle": tangle(hubs=4),
}


@pytest.mark.parametrize("name", MAPS)
def test_no_word_of_a_report_is_left_in_english(name):
    board = open_edition(pack_file(MAPS[name]))
    with pseudo_language():
        lines, empty = map_report(board)
    assert len(lines) > 6
    assert not english_in("\n".join([*lines, words_in(empty)]), names_on(board))


@pytest.mark.parametrize("content", [SMALL.encode(), largest_map()], ids=["small", "enlarged"])
def test_languages_share_the_map_but_not_their_words(content):
    view = rules.view(rules.setup(open_edition(pack_file(content)), 2, bytes(32)), 0)
    picture, layout = render(english := scene(view)), layout_of(view.board)
    with pseudo_language():
        assert render(other := scene(view)) != picture
    assert other.stamps[0].sprite is english.stamps[0].sprite
    assert layout_of(view.board) is layout
    assert render(scene(view)) == picture


def test_long_translations_stay_within_their_cards(monkeypatch):
    view = rules.view(begun(), 0)
    monkeypatch.setattr(cards, "tr", lambda message, context=None: "Transportkartenstapel")
    monkeypatch.setattr(cards, "colour_name", lambda colour: "Transportkartenstapel")
    with speaking(
        replace(ENGLISH)
    ):  # a language that has nothing in the caches, and leaves nothing to others
        stamps = [*cards.table_bar(0, view), *cards.hand_bar(0, view.me.hand)]
    texts = [s for stamp in stamps for s in stamp.sprite.shapes if isinstance(s, Text) and len(s.text) > 9]
    assert len(texts) > 8
    assert all(text_width(text.text, text.size, text.weight) < 198 for text in texts)
