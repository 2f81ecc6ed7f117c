from itertools import combinations, islice

import pytest
from PIL import Image, ImageChops
from shapely import LineString, Point, Polygon, box

from bot.games import amsterdam
from bot.pictures.amsterdam import pieces
from bot.pictures.amsterdam.cards import FACES
from bot.pictures.amsterdam.layout import layout
from bot.pictures.amsterdam.parts import (
    BADGE,
    CRATE,
    HEIGHT,
    LANE_WIDTH,
    NAME_SIZE,
    PLATE_HEIGHT,
    WIDTH,
)
from bot.pictures.amsterdam.scene import scene
from bot.pictures.marks import MARKS
from rendering.png import compose, render
from rendering.scene import Scene, Stamp
from rendering.typeface import font, text_width
from tests.games.amsterdam.positions import BOARD, begun, claim_with_wilds, draw_two, lane
from tests.games.walks import walk


def lanes_of(board):
    return [Polygon(space.outline(LANE_WIDTH - 4, 9)) for spaces in layout(board).spaces for space in spaces]


def labels_of(board):
    for name, ((x, y), _, _) in zip(board.places, layout(board).plates, strict=True):
        half = text_width(name, NAME_SIZE) / 2
        yield box(x - half, y - 21, x + half, y + 21)


def test_nothing_overlaps_and_all_is_in_the_frame():
    plan = layout(BOARD)
    plates = [LineString(plate.spine).buffer(PLATE_HEIGHT / 2) for plate in plan.plates]
    crates = [Point(at).buffer(CRATE / 2, cap_style="square") for at, _ in plan.crates]
    assert all(box(0, 0, WIDTH, HEIGHT).contains(shape) for shape in [*lanes_of(BOARD), *plates, *crates])
    for first, second in combinations([*lanes_of(BOARD), *plates, *crates], 2):
        assert first.intersection(second).area < 20


def test_no_routes_cross():
    roads = [
        LineString(road).difference(Point(road[0]).buffer(30) | Point(road[-1]).buffer(30))
        for road in layout(BOARD).roads
    ]
    assert not any(first.intersects(second) for first, second in combinations(roads, 2))


def test_no_piece_or_badge_covers_a_label():
    ground = Stamp(pieces.backdrop(BOARD))
    sprites = [make(BOARD, each.number) for each in BOARD.lanes for make in (pieces.halo, pieces.glow)]
    sprites += [pieces.carts(BOARD, each.number, 0) for each in BOARD.lanes]
    bare, full = (compose(Scene(WIDTH, HEIGHT, (ground, *map(Stamp, s)), "")) for s in ([], sprites))
    badges = [Point(peg).buffer(BADGE / 2) for pegs in layout(BOARD).pegs for peg in pegs]
    for label in labels_of(BOARD):
        assert bare.crop(label.bounds).tobytes() == full.crop(label.bounds).tobytes()
        assert all(label.intersection(badge).area < 20 for badge in badges)


def test_every_location_has_room_for_a_badge_for_each_of_its_contracts():
    for place, pegs in enumerate(layout(BOARD).pegs):
        assert len(pegs) >= sum(place in (contract.start, contract.end) for contract in BOARD.contracts)


def test_names_are_36_pixels_high_and_spaces_are_of_about_one_size():
    for name in BOARD.places:
        _, top, _, bottom = font(NAME_SIZE, "Bold").getbbox(name)
        assert bottom - top >= 36
    lengths = [space.length for spaces in layout(BOARD).spaces for space in spaces]
    assert max(lengths) / min(lengths) < 1.35


def test_no_two_cards_or_seats_share_a_colour_or_a_symbol():
    looks = [(colour, symbol) for colour, symbol, _ in FACES[:6]] + [(m.colour, m.symbol) for m in MARKS]
    assert len({colour for colour, _ in looks}) == len({symbol for _, symbol in looks}) == len(looks)


def picture(state, seat=None):
    return compose(scene(amsterdam.view(state, seat))).convert("RGB")


def changed(before, after, wanted):
    x, y = layout(BOARD).spaces[wanted.number][0].centre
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
    halo = Stamp(pieces.halo(BOARD, wanted.number))
    assert halo in scene(amsterdam.view(state, None)).stamps
    draw_two(state)
    assert halo not in scene(amsterdam.view(state, None)).stamps


def test_pictures_are_small_pngs_with_alt_text(tmp_path):
    for state, seat, _ in islice(walk("amsterdam", 4), 0, None, 12):
        for viewer in (None, seat):
            drawn = scene(amsterdam.view(state, viewer))
            (file := tmp_path / "board.png").write_bytes(render(drawn))
            assert file.stat().st_size <= 250_000
            assert "Face up" in drawn.alt_text
    with Image.open(file) as image:
        assert image.width == 1600
