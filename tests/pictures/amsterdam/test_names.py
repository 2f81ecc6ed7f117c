"""What a picture writes, and under which arms."""

import msgspec
import pytest

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.games.amsterdam.menus.naming import place_spellings
from bot.pictures import symbols
from bot.pictures.amsterdam.drawing import cards, sprites
from bot.pictures.amsterdam.report import map_report
from rendering.png import render
from rendering.scene import Text
from tests.games.amsterdam.maps import SMALL

TOKYO = SMALL.replace("Waag", "東京").replace("Harbour town", "दिल्ली")
CAPTION = 'scenery = {{ title = [0.8, 0.9], captions = [{{ name = "{}", x = 0.1, y = 0.9 }}] }}'.format


def opened(text):
    return open_edition(pack_file(text.encode()))


def written(board):
    return {shape.text for shape in sprites.empty_map(board).shapes if isinstance(shape, Text)}


def test_what_the_typeface_lacks_is_drawn_in_latin_letters():
    in_latin = SMALL.replace("Waag", "DongJing").replace("Harbour town", "Dilli") + CAPTION("Hai")
    lines, picture = map_report(opened(TOKYO + CAPTION("海")))
    assert render(picture) == render(map_report(opened(in_latin))[1])
    assert "it draws `दिल्ली` as `Dilli`; `東京` as `DongJing`; `海` as `Hai`. To choose" in "".join(lines)


def test_a_label_that_the_typeface_lacks_is_not_blamed_on_the_name():
    lines, _ = map_report(opened(SMALL.replace("x = 0.7", 'label = "東京", x = 0.7')))
    assert "it draws `東京` as `DongJing`." in "".join(lines)


def test_a_label_is_for_the_picture_alone():
    board = opened('label = "Delhi"\n' + TOKYO.replace("x = 0.7", 'label = "Tokyo", x = 0.7'))
    lines, _ = map_report(board)
    assert written(board) == {"DELHI", "Dam", "Tokyo", "Île Verte"}
    assert (lines[0], board.places[1]) == ("Map: दिल्ली", "東京")
    assert "typeface" not in "".join(lines)


@pytest.mark.parametrize(("first", "second"), [("Dam", "DAM"), ("Quay", "Quay"), ("Quay", "Dam")])
def test_a_label_that_fits_two_places_is_warned_of_and_takes_no_name_away(first, second):
    text = SMALL.replace("x = 0.2", f'label = "{first}", x = 0.2')
    board = opened(text.replace("x = 0.7", f'label = "{second}", x = 0.7'))
    assert any(line.endswith("apart in the picture: Dam and Waag.") for line in map_report(board)[0])
    assert place_spellings(board)["Dam"] == "Dam"
    assert [each for each, name in place_spellings(board).items() if name == "Waag"] == ["Waag"]


def test_a_map_that_was_stored_with_no_labels_has_no_empty_boxes():
    stored = msgspec.json.decode(pack_file(SMALL.encode()).replace(b"Harbour town", "서울".encode()))
    assert "SEOUL" in written(open_edition(msgspec.json.encode(stored)))


def test_a_long_name_takes_two_rows():
    assert {"Frankfurt an", "der Oder (Nord)"} < written(
        opened(SMALL.replace("Waag", "Frankfurt an der Oder (Nord)"))
    )


@pytest.mark.parametrize(("name", "crosses"), [("Amsterdam", 6), ("My Amsterdam", 6), ("Rotterdam", 0)])
def test_only_amsterdam_has_three_crosses_on_its_title_and_its_cards(name, crosses, monkeypatch):
    drawn, used = symbols.drawn, []
    monkeypatch.setattr(symbols, "drawn", lambda symbol, *rest: used.append(symbol) or drawn(symbol, *rest))
    monkeypatch.setattr(cards, "_table", cards._table.__wrapped__)
    board = opened(shipped_maps()["Amsterdam"].decode().replace('name = "Amsterdam"', f'name = "{name}"'))
    sprites.empty_map(board)
    cards.table_bar(0, rules.view(rules.setup(board, 2, bytes(32)), None))
    assert used.count(symbols.CROSS) == crosses
