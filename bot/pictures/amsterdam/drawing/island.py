"""Scenery for a map that has none: an island round its routes."""

import math
from itertools import product

from bot.games.amsterdam.model.edition import Scenery
from bot.pictures.amsterdam.drawing.decorations import title_width
from bot.pictures.amsterdam.drawing.mask import Mask
from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH
from rendering.geometry import Outline, Point

_SEA = ((-1, -1), (2, -1), (2, 2), (-1, 2))
_BEARINGS = 48
_BEACH = 34


def island(name: str, taken: Mask) -> Scenery:
    """The title, a compass and a ship go where the pieces leave room."""
    coast = _coast(taken)
    used = Mask()
    used.add(taken)
    title = _take_spot(used, title_width(name) / 2 + 12, 84)
    used.add(Mask([coast]))
    compass, ship = _take_spot(used, 68, 68), _take_spot(used, 72, 90)
    return Scenery(
        water=(_SEA,),
        islands=(tuple(_as_share(point) for point in coast),),
        title=title,
        compass=compass,
        ships=(ship,) if ship else (),
    )


def _coast(taken: Mask) -> Outline:
    """On each bearing from the middle, a little beyond the furthest piece."""
    x, y = WIDTH / 2, HEIGHT / 2
    ways = [(math.cos(a := math.tau * n / _BEARINGS), math.sin(a)) for n in range(_BEARINGS)]
    reaches = []
    for dx, dy in ways:
        spots = ((reach, x + dx * reach, y + dy * reach) for reach in range(1040, 300, -10))
        hits = (
            reach
            for reach, across, down in spots
            if 20 < across < WIDTH - 20 and 20 < down < HEIGHT - 20
            if not taken.is_free(across - 16, down - 16, across + 16, down + 16)
        )
        reaches.append(next(hits, 300))
    coast = []
    for number, (dx, dy) in enumerate(ways):
        around = (reaches[(number + step) % _BEARINGS] - 30 * step**2 for step in range(-3, 4))
        reach = max(around) + _BEACH + 10 * math.sin(number * 2.2)
        coast.append((x + dx * reach, y + dy * reach))
    return tuple(coast)


def _take_spot(used: Mask, across: float, down: float) -> Point | None:
    """The free spot nearest to a corner, for something that reaches so far from its centre."""
    for inward, lower in sorted(product(range(0, 400, 20), range(0, 200, 20)), key=sum):
        for x, y in product(
            (across + inward, WIDTH - across - inward - 1), (down + lower + 1, HEIGHT - down - lower)
        ):
            if 2 * across < WIDTH / 2 and used.is_free(x - across, y - down, x + across, y + down):
                used.cover(((x - across + down, y), (x + across - down, y)), down + 20)
                return _as_share((x, y))
    return None


def _as_share(point: Point) -> Point:
    return point[0] / WIDTH, point[1] / HEIGHT
