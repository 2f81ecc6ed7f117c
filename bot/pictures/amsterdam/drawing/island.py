"""Scenery for a map that has none: an island round its routes."""

import math
from itertools import product

from bot.games.amsterdam.model.edition import Scenery
from bot.pictures.amsterdam.drawing.decorations import title_width
from bot.pictures.amsterdam.drawing.mask import Mask
from bot.pictures.amsterdam.layout.board import Layout
from bot.pictures.amsterdam.layout.elements import CRATE, HEIGHT, LANE_WIDTH, WIDTH
from rendering.geometry import Outline, Point, along, box, heading, length, placed

_SEA = ((-1, -1), (2, -1), (2, 2), (-1, 2))
_BEARINGS = 48
_STEP = 30  # along a road or an outline: less than lies between two bearings
_BEACH = 34


def island(name: str, layout: Layout, taken: Mask) -> Scenery:
    """The title, a compass and a ship go where the pieces leave room."""
    coast = _coast(layout)
    used = Mask()
    used.add(taken)
    title = _take_spot(used, title_width(name) / 2 + 12, 84)
    used.add(Mask([coast]))
    compass, ship = _take_spot(used, 68, 84), _take_spot(used, 72, 106)
    return Scenery(
        water=(_SEA,),
        islands=(tuple(_as_share(point) for point in coast),),
        title=title,
        compass=compass,
        ships=(ship,) if ship else (),
    )


def _coast(layout: Layout) -> Outline:
    """On each bearing from the middle, a little beyond the furthest place, crate or road."""
    x, y = WIDTH / 2, HEIGHT / 2
    ways = [(math.cos(a := math.tau * n / _BEARINGS), math.sin(a)) for n in range(_BEARINGS)]
    boxes = [box(label.centre, label.width, label.height) for label in layout.labels]
    boxes += [box(at, CRATE, CRATE) for at, _ in layout.crates]
    paths = [*layout.roads, *((*corners, corners[0]) for corners in boxes)]
    step = round(_STEP * layout.zoom)
    land = [along(path, far)[0] for path in paths for far in range(0, math.ceil(length(path)), step)]
    reaches = [300.0] * _BEARINGS
    for at in placed(land, (0, 0), 1 / layout.zoom):
        nearest = round(heading((x, y), at) / math.tau * _BEARINGS) % _BEARINGS
        reaches[nearest] = max(reaches[nearest], math.dist((x, y), at) + LANE_WIDTH / layout.zoom)
    coast = []
    for number, (dx, dy) in enumerate(ways):
        around = (reaches[(number + step) % _BEARINGS] - 30 * step**2 for step in range(-3, 4))
        reach = max(around) + _BEACH + 10 * math.sin(number * 2.2)
        coast.append((x + dx * reach, y + dy * reach))
    return tuple(coast)


def _take_spot(used: Mask, across: float, down: float) -> Point | None:
    """The free spot nearest to a corner, for something that reaches so far from its centre."""
    for inward, lower in sorted(product(range(20, 400, 20), range(0, 200, 20)), key=sum):
        for x, y in product(
            (across + inward, WIDTH - across - inward - 1), (down + lower + 1, HEIGHT - down - lower)
        ):
            if 2 * across < WIDTH / 2 and used.is_free(x - across, y - down, x + across, y + down):
                used.cover(((x - across + down, y), (x + across - down, y)), down + 20)
                return _as_share((x, y))
    return None


def _as_share(point: Point) -> Point:
    return point[0] / WIDTH, point[1] / HEIGHT
