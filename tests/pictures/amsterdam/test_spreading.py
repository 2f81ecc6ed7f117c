"""Crowded maps keep their shape. `tests.bench.map_shapes` measures the same on many more."""

import re
import subprocess
import sys
from functools import cache
from itertools import product

import pytest
from shapely import Point, Polygon

from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.pictures.amsterdam.drawing.scenery import scenery
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import CRATE
from bot.pictures.amsterdam.report import map_report
from rendering.geometry import box, placed
from rendering.palette import PAPER, WATER
from rendering.scene import Area
from tests.games.amsterdam.countries import country
from tests.pictures.amsterdam import shape


@cache
def opened(content):
    return open_edition(pack_file(content))


def map_of(places, routes):
    """A route is its two places' numbers, and may go on with more keys."""
    locations = "".join(f'{{ name = "Millbrook {n}", x = {x}, y = {y} }},' for n, (x, y) in enumerate(places))
    ends = 'from = "Millbrook {}", to = "Millbrook {}"'.format
    entries = "".join(
        f'{{ {ends(a, b)}, length = 3, colours = "grey" {"".join(rest)} }},' for a, b, *rest in routes
    )
    contracts = f"{{ {ends(*routes[0][:2])}, points = 3 }}," * 4
    return (
        f'name = "A"\nlocations = [{locations}]\nroutes = [{entries}]\ncontracts = [{contracts}]\n'.encode()
    )


def corner(step):
    """A grid of 25 in one corner, and two far places."""
    places = [(0.05 + column * step, 0.55 + row * step) for column, row in product(range(5), repeat=2)]
    routes = [(n, n + 1) for n in range(25) if n % 5 < 4] + [(n, n + 5) for n in range(20)]
    return map_of([*places, (0.41, 0.05), (0.95, 0.55)], [*routes, (20, 25), (20, 26)])


PLANAR = {f"{places} places": country(0, places) for places in (8, 16, 24, 32, 44, 60)} | {
    "a crowded corner": corner(0.09),
    "a tiny corner": corner(0.002),
    "a sharp bend": country(211, 24),
}


@pytest.mark.parametrize("name", PLANAR)
def test_a_map_with_no_crossing_is_drawn_with_none_and_keeps_its_shape(name):
    layout = layout_of(board := opened(PLANAR[name]))
    assert (shape.crossings(layout), shape.overlaps(layout), layout.conflicts.total) == (0, 0, 0)
    assert shape.order_kept(board, layout) > 0.9
    assert shape.turned(board, layout) < 22
    assert layout.zoom < 3.6
    assert layout.is_readable


def test_a_route_that_its_bend_keeps_clear_stays_clear():
    places = [(0.1, 0.5), (0.9, 0.5), (0.5, 0.48), (0.5, 0.56), (0.52, 0.52)]
    layout = layout_of(opened(map_of(places, [(0, 1, ", bend = 0.2"), (2, 3), (2, 4), (3, 4), (0, 2)])))
    assert (shape.crossings(layout), shape.overlaps(layout)) == (0, 0)


def test_routes_that_cross_as_given_are_the_only_ones_that_do():
    crossed = b'{ from = "Millbrook 0", to = "Millbrook 6", length = 2, colours = "red" },'
    crossed += b'{ from = "Millbrook 1", to = "Millbrook 5", length = 2, colours = "red" },'
    layout = layout_of(opened(corner(0.09).replace(b"routes = [", b"routes = [" + crossed)))
    assert layout.conflicts.crossings == [(0, 1)]
    assert (shape.crossings(layout), shape.overlaps(layout)) == (1, 0)


def test_places_on_the_same_spots_are_parted_at_a_size_that_can_be_read():
    rough = re.sub(rb"(?<=[xy] = )[\d.]+", lambda number: b"%.1f" % float(number[0]), country(0, 30))
    layout = layout_of(opened(rough))
    assert not layout.conflicts.names
    assert layout.zoom < 5


def test_scenery_moves_with_the_places():
    lake = b"scenery.water = [[[0.38, 0.88], [0.44, 0.88], [0.44, 0.94], [0.38, 0.94]]]"  # round place 24
    layout = layout_of(board := opened(corner(0.09) + lake))
    drawn = Point([part / layout.zoom for part in layout.labels[24].centre])
    (water,) = (s for s in scenery(board.source, layout) if isinstance(s, Area) and s.fill == WATER)
    assert drawn.distance(Point(0.41 * 1600, 0.91 * 1360)) > 100
    assert Polygon(water.outline).contains(drawn)


def test_every_place_and_crate_is_on_the_island():
    far_corner = [(0, 1), (0.2, 0.72), (0.05, 0.5), (0.5, 0.5), (0.9, 0.55), (1, 0), (0.8, 0.1), (0.7, 0.4)]
    ring = [(0.3, 0.1), (0.8, 0.3), (0.6, 0.8), (0.2, 0.7)]
    crates = map_of(ring, [(n, (n + 1) % 4, ", merchandise = true") for n in range(4)])
    for content in (map_of(far_corner, [(n, n + 1) for n in range(7)]), crates, *PLANAR.values()):
        layout = layout_of(board := opened(content))
        land = next(s for s in scenery(board.source, layout) if isinstance(s, Area) and s.fill == PAPER)
        island = Polygon(placed(land.outline, (0, 0), layout.zoom))
        assert all(island.contains(plate) for plate in shape.plates(layout))
        assert all(island.contains(Polygon(box(at, CRATE, CRATE))) for at, _ in layout.crates)


def test_a_map_with_no_room_to_spread_is_warned_of():
    line = map_of([(n**0.9 / 40, 0.5) for n in range(60)], [(n, n + 1) for n in range(59)])
    warning = "Warning: names and pieces are too small to read. Make room near: Millbrook 58 – Millbrook 59;"
    assert any(each.startswith(warning) for each in map_report(opened(line))[0])


def test_the_default_map_is_drawn_without_numpy():
    code = (
        "import sys, bot.sessions.workers.painter as p; p.opening_boards(); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
