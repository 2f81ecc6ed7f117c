from itertools import islice

import pytest
from PIL import Image, ImageChops

from bot.games.amsterdam import rules
from bot.pictures.amsterdam.drawing import sprites
from bot.pictures.amsterdam.drawing.cards import CARD_STYLES
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.scene import scene
from bot.pictures.marks import MARKS
from rendering.png import compose, render
from rendering.scene import Stamp, Text
from tests.games.amsterdam.positions import BOARD, begun, claim_with_wilds, draw_two, lane
from tests.games.walks import walk


def test_no_two_cards_or_seats_share_a_colour_or_a_symbol():
    looks = [(colour, symbol) for colour, symbol, _ in CARD_STYLES[:6]] + [
        (m.colour, m.symbol) for m in MARKS
    ]
    assert len({colour for colour, _ in looks}) == len({symbol for _, symbol in looks}) == len(looks)


def picture(state, seat=None):
    return compose(scene(rules.view(state, seat))).convert("RGB")


def changed(before, after, wanted):
    layout = layout_of(BOARD)
    x, y = (part * layout.scale for part in layout.spaces[wanted.number][0].centre)
    return ImageChops.difference(before, after).crop((x - 8, y - 8, x + 8, y + 8)).getbbox() is not None


@pytest.mark.parametrize(("seats", "closes"), [(2, True), (3, False)])
def test_a_claimed_lane_and_a_closed_one_look_different(seats, closes):
    state, wanted = begun(seats), lane("Dam", "Munt")
    before = picture(state)
    claim_with_wilds(state, wanted)
    assert changed(before, picture(state), wanted)
    assert changed(before, picture(state), BOARD.lanes[wanted.twin]) == closes


def test_the_last_claim_is_marked_until_its_owner_is_to_move_again():
    state, wanted = begun(), lane("Dam", "Spui")
    claim_with_wilds(state, wanted)
    ring = Stamp(sprites.ring(BOARD, wanted.number))
    assert ring in scene(rules.view(state, None)).stamps
    draw_two(state)
    assert ring not in scene(rules.view(state, None)).stamps


def test_pictures_are_small_pngs_with_alt_text(tmp_path):
    for state, seat, _ in islice(walk("amsterdam", 4), 0, None, 12):
        for viewer in (None, seat):
            drawn = scene(rules.view(state, viewer))
            (file := tmp_path / "board.png").write_bytes(render(drawn))
            assert file.stat().st_size <= 140_000
            assert "Face up" in drawn.alt_text
    with Image.open(file) as image:
        assert image.width == 1200


def test_the_discards_are_not_counted_as_the_deck():
    state = begun()
    state.deck, state.discards = [], state.deck
    shapes = [shape for stamp in scene(rules.view(state, None)).stamps for shape in stamp.sprite.shapes]
    words = {shape.text for shape in shapes if isinstance(shape, Text)}
    assert {"discards", str(len(state.discards))} <= words
    assert "deck" not in words
