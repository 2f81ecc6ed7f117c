"""The geometry of the shipped maps, and of maps that were laid out with no help."""

import re
from functools import cache
from itertools import combinations

import pytest
from shapely import LineString, Point, Polygon, STRtree, box

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.pictures.amsterdam.drawing import sprites
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import BADGE, CRATE, HEIGHT, LANE_WIDTH, WIDTH
from bot.pictures.amsterdam.scene import scene
from bot.pictures.drafts import WHOLE
from rendering.png import compose
from rendering.raster import rasterise
from rendering.scene import Scene, Stamp
from rendering.typeface import font, text_width
from tests.games.amsterdam.large_map import largest_map
from tests.games.amsterdam.maps import SMALL

SHIPPED = shipped_maps()


def roughly(content):
    """Only the required keys, and positions to one decimal."""
    required = content.decode().split("[scenery]")[0]
    return re.sub(
        r"0\.\d+", lambda n: f"{float(n[0]):.1f}", re.sub(r", bend = [-.\d]+", "", required)
    ).encode()


IN_A_ROW = re.sub(r"y = [.\d]+", "y = 0.5", SMALL).replace(
    "routes = [", 'routes = [{ from = "Dam", to = "Île Verte", length = 2, colours = "pink" },'
)
CROSSING = SMALL.replace("y = 0.8 },", 'y = 0.8 }, { name = "Spui", x = 0.9, y = 0.9 },').replace(
    "routes = [", 'routes = [{ from = "Dam", to = "Spui", length = 4, colours = ["red", "pink"] },'
)
MAPS = SHIPPED | {
    "rough Amsterdam": roughly(SHIPPED["Amsterdam"]),
    "rough Zuiderzee": roughly(SHIPPED["Zuiderzee"]),
    "largest": largest_map(),
    "in a row": IN_A_ROW.encode(),
    "crossing": CROSSING.encode(),
    "on one spot": re.sub(r"([xy]) = [.\d]+", r"\1 = 0.5", SMALL).encode(),
}


@cache
def board_of(name):
    return open_edition(pack_file(MAPS[name]))


def labels_of(board):
    for name, label in zip(board.places, layout_of(board).labels, strict=True):
        (x, y), across, down = label.centre, text_width(name, label.name_size) / 2, label.name_size * 0.396
        yield box(x - across, y - down, x + across, y + down)


@pytest.mark.parametrize("name", MAPS)
def test_nothing_overlaps_and_all_is_in_the_frame(name):
    layout = layout_of(board_of(name))
    shapes = [Polygon(space.outline(LANE_WIDTH - 4, 9)) for spaces in layout.spaces for space in spaces]
    shapes += [LineString(label.axis).buffer(label.height / 2) for label in layout.labels]
    shapes += [Point(at).buffer(CRATE / 2, cap_style="square") for at, _ in layout.crates]
    assert all(box(0, 0, WIDTH * layout.zoom, HEIGHT * layout.zoom).contains(shape) for shape in shapes)
    for first, second in STRtree(shapes).query(shapes).T:
        assert first == second or shapes[first].intersection(shapes[second]).area < 20
    assert not layout.conflicts.fixable


@pytest.mark.parametrize("name", MAPS)
def test_routes_cross_only_where_they_must(name):
    roads = [
        LineString(road).difference(Point(road[0]).buffer(30) | Point(road[-1]).buffer(30))
        for road in layout_of(board_of(name)).roads
    ]
    crossings = sum(first.intersects(second) for first, second in combinations(roads, 2))
    assert crossings == len(layout_of(board_of(name)).conflicts.crossings) == (name == "crossing")


@pytest.mark.parametrize("name", [*SHIPPED, "largest"])
def test_no_piece_or_badge_covers_a_label(name):
    board = board_of(name)
    layout, background = layout_of(board), Stamp(sprites.empty_map(board))
    layers = [make(board, each.number) for each in board.lanes for make in (sprites.ring, sprites.highlight)]
    layers += [sprites.carts(board, each.number, 0) for each in board.lanes]
    bare, full = (compose(Scene(*layout.size, (background, *map(Stamp, s)), "")) for s in ([], layers))
    badges = [Point(spot).buffer(BADGE / 2) for badge_spots in layout.badge_spots for spot in badge_spots]
    for text_box in labels_of(board):
        pixels = [edge * layout.scale for edge in text_box.bounds]
        assert bare.crop(pixels).tobytes() == full.crop(pixels).tobytes()
        assert all(text_box.intersection(badge).area < 20 for badge in badges if text_box.intersects(badge))


@pytest.mark.parametrize("name", SHIPPED)
def test_every_location_has_room_for_a_badge_for_each_of_its_contracts(name):
    board = board_of(name)
    for place, badge_spots in enumerate(layout_of(board).badge_spots):
        assert len(badge_spots) >= sum(
            place in (contract.start, contract.end) for contract in board.contracts
        )


@pytest.mark.parametrize(("name", "spread"), [("Amsterdam", 1.35), ("Zuiderzee", 1.55)])
def test_names_are_36_pixels_high_at_1600_wide_and_spaces_are_of_about_one_size(name, spread):
    board = board_of(name)
    layout = layout_of(board)
    for place, label in zip(board.places, layout.labels, strict=True):
        _, top, _, bottom = font(
            round(label.name_size * layout.scale * 1600 / layout.size[0], 1), "Bold"
        ).getbbox(place)
        assert bottom - top >= 36
    lengths = [space.length for spaces in layout.spaces for space in spaces]
    assert max(lengths) / min(lengths) < spread


def test_a_map_that_needs_no_help_stays_as_it_was_placed():
    board = board_of("Amsterdam")
    for place, label in zip(board.source.locations, layout_of(board).labels, strict=True):
        assert label.centre == pytest.approx((place.x * WIDTH, place.y * HEIGHT), abs=8)


def test_a_map_opened_twice_shares_its_drawn_sprites():
    first, second = (open_edition(pack_file(SMALL.encode())) for _ in range(2))
    assert rasterise(sprites.carts(first, 0, 0)) is rasterise(sprites.carts(second, 0, 0))


def test_the_bars_span_a_wide_picture():
    state = rules.setup(board_of("largest"), 4, bytes(32))
    image = compose(scene(rules.view(state, 0), WHOLE)).convert("RGB")
    assert image.size == (2000, 2140)
    assert image.getpixel((0, 1900)) == image.getpixel((1999, 1900)) != image.getpixel((1999, 2139))


@pytest.mark.parametrize("name", MAPS)
def test_no_picture_is_taller_than_three_to_four_and_the_fullest_hand_is_inside_it(name):
    state = rules.setup(board_of(name), 2, bytes(32))
    state.players[0].hand = [6, 6, 6, 6, 6, 6, 8]
    for viewer in (None, 0):
        for picture in scene(rules.view(state, viewer)).pictures:
            assert 3 * picture.height <= 4 * picture.width
            for stamp in picture.stamps[-7:] if viewer == 0 else ():
                pixels, _, _, left, top, *_ = rasterise(stamp.sprite)
                assert stamp.x + left + pixels.width <= picture.width
                assert stamp.y + top + pixels.height <= picture.height


def test_carts_on_a_route_leave_the_route_that_crosses_it_in_sight():
    board = board_of("crossing")
    layout, background = layout_of(board), Stamp(sprites.empty_map(board))
    bare = compose(Scene(*layout.size, (background,), ""))
    for claimed in board.lanes:
        full = compose(Scene(*layout.size, (background, Stamp(sprites.carts(board, claimed.number, 1))), ""))
        for other in (lane for lane in board.lanes if lane.route != claimed.route):
            spots = [point for space in layout.spaces[other.number] for point in (space.centre, *space.axis)]
            pixels = [(round(x * layout.scale), round(y * layout.scale)) for x, y in spots]
            assert all(bare.getpixel(at) == full.getpixel(at) for at in pixels)
