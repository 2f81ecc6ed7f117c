"""The land behind the routes, in quiet colours."""

import math
from collections.abc import Callable, Iterator
from itertools import count

from bot.games.amsterdam.model.edition import MapFile, Scenery
from bot.pictures.amsterdam.drawing import decorations
from bot.pictures.amsterdam.drawing.island import island
from bot.pictures.amsterdam.drawing.mask import Mask
from bot.pictures.amsterdam.layout.board import Layout
from bot.pictures.amsterdam.layout.elements import CRATE, HEIGHT, LANE_WIDTH, WIDTH
from bot.pictures.amsterdam.layout.labels import drawn_name
from rendering.geometry import Outline, Point, along, between, box, length, placed, smoothed
from rendering.palette import BRICK, DEEP, INK, MEADOW, PAPER, PASTURE, STONE, WATER, mix
from rendering.scene import Area, Line, Shape, Text, Weight
from rendering.typeface import legible, text_width

_CANAL = 15
_BASTION = ((-27, 0), (-27, 17), (0, 41), (27, 17), (27, 0))  # points to the right of the wall
_BASTION_SPACING = 140
_RAMPART = mix(BRICK, PAPER, 1 / 4)
_FRONTS = (STONE, mix(BRICK, PAPER, 2 / 4), mix(STONE, PAPER, 1 / 4), mix(BRICK, PAPER, 2 / 4), STONE)
_WHOLE_MAP = box((WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT)


def scenery(map_file: MapFile, layout: Layout) -> list[Shape]:
    """In a frame of WIDTH by HEIGHT, whatever the layout's zoom."""
    taken, pixel = _under_pieces(layout), WIDTH / layout.size[0]
    moved: Callable[[Point], Point]
    if map_file.scenery == Scenery():
        source, moved = island(drawn_name(map_file), layout, taken), _on_map
    else:
        source, moved = map_file.scenery, _in_step(map_file, layout)
    town, parks, water, islands, canals, walls = (
        [tuple(map(moved, path)) for path in paths]
        for paths in (source.town, source.parks, source.water, source.islands, source.canals, source.walls)
    )
    water, islands, parks = ([_rounded(shore) for shore in shores] for shores in (water, islands, parks))
    canals = [smoothed(canal) for canal in canals]
    ramparts = [_with_bastions(smoothed(wall)) for wall in walls]

    shapes = _fields() if town else []
    shapes += [Line(smoothed(wall), WATER, 104) for wall in walls]
    shapes += [Area(outline, PAPER) for outline in town]
    for rampart in ramparts:
        shapes += [Area(rampart, PAPER), Line(rampart, _RAMPART, 8)]
    shapes += [Area(park, MEADOW) for park in parks]
    shapes += [Line(shore, STONE, 10) for shore in water]
    shapes += [Area(shore, WATER) for shore in water]
    shapes += [Area(shore, PAPER, STONE, 5) for shore in islands]
    shapes += [Line(canal, WATER, _CANAL if town else 10) for canal in canals]

    on_top = _placed_decorations(source, map_file, moved, taken)
    sea = Mask(water)
    sea.remove(Mask(islands))
    shapes += _ripples(sea, taken)
    taken.add(sea)
    for path in (*canals, *walls, *water, *islands):
        taken.cover(path, _CANAL / 2)
    shapes += _buildings(Mask(town), Mask(parks), taken, pixel)
    return [*shapes, *([] if town else _countryside(taken, pixel)), *on_top]


def _on_map(point: Point) -> Point:
    return point[0] * WIDTH, point[1] * HEIGHT


def _in_step(map_file: MapFile, layout: Layout) -> Callable[[Point], Point]:
    """Scenery moves as the locations near it were moved, so that a port keeps its coast. The edges stay."""
    given = [complex(*_on_map((place.x, place.y))) for place in map_file.locations]
    shifts = [
        complex(*label.centre) / layout.zoom - at for label, at in zip(layout.labels, given, strict=True)
    ]

    def moved(point: Point) -> Point:
        x, y = _on_map(point)
        weights = [(abs(complex(x, y) - at) + 20) ** -4 for at in given]
        shift = sum(weight * each for weight, each in zip(weights, shifts, strict=True)) / sum(weights)
        shift *= min(1, max(0, min(x, y, WIDTH - x, HEIGHT - y) / 60))
        return x + round(shift.real), y + round(shift.imag)

    return moved


def _placed_decorations(
    source: Scenery, map_file: MapFile, moved: Callable[[Point], Point], taken: Mask
) -> list[Shape]:
    """All that the map maker placed singly. Its area is added to `taken`."""
    shapes: list[Shape] = []
    for number, (x, y) in enumerate(map(moved, source.ships)):
        shapes += decorations.ship((x, y), -1 if number % 2 else 1)
        taken.cover(((x, y - 40), (x, y - 10)), 50)
    for x, y in map(moved, source.mills):
        shapes += decorations.mill((x, y))
        taken.cover(((x, y - 34), (x, y - 20)), 40)
    for caption in source.captions:
        (x, y), text = moved((caption.x, caption.y)), drawn_name(caption)
        weight: Weight = (
            "SemiboldIt" if legible(text, "SemiboldIt") == text else "Semibold"
        )  # it has fewer scripts
        half = text_width(text, 50, weight) / 2
        shapes.append(Text((x, y), text, 50, mix(DEEP, INK, 1 / 4), weight))
        taken.cover(((x - half, y), (x + half, y)), 26)
    if source.compass:
        shapes += decorations.compass(at := _on_map(source.compass))
        taken.cover((at, at), 62)
    if source.title:
        (x, y), half = _on_map(source.title), decorations.title_width(drawn_name(map_file)) / 2
        shapes += decorations.title((x, y), drawn_name(map_file), decorations.emblem(map_file))
        taken.cover(((x - half, y + 14), (x + half, y + 14)), 60)
    return shapes


def _rounded(outline: Outline) -> Outline:
    seam = between(outline[-1], outline[0], 0.5)
    return smoothed((seam, *outline, seam))


def _fields() -> list[Shape]:
    """Polder, in long strips."""
    shapes: list[Shape] = [Area(_WHOLE_MAP, MEADOW)]
    for x in range(0, WIDTH + HEIGHT, 140):  # an exact diagonal repeats, so it compresses well
        shapes.append(Area(((x, 0), (x + 66, 0), (x + 66 - HEIGHT, HEIGHT), (x - HEIGHT, HEIGHT)), PASTURE))
    return shapes


def _with_bastions(wall: Outline) -> Outline:
    bastions = max(1, round(length(wall) / _BASTION_SPACING))
    spots = (along(wall, length(wall) * (number + 0.5) / bastions) for number in range(bastions))
    return (wall[0], *(point for at, angle in spots for point in placed(_BASTION, at, angle=angle)), wall[-1])


def _grid(across: int, down: int) -> Iterator[Point]:
    for row, y in enumerate(range(down, HEIGHT, down)):
        yield from ((x, y) for x in range(across // 2 * (1 + row % 2), WIDTH, across))


def _ripples(sea: Mask, taken: Mask) -> list[Shape]:
    ripple = tuple((x * 3.0, 3 * math.sin(x * 1.05)) for x in range(-6, 7))
    return [
        Line(placed(ripple, (x, y)), mix(DEEP, PAPER, 1 / 4), 2.5)
        for x, y in _grid(150, 52)
        if sea.is_full(x - 30, y - 20, x + 30, y + 20) and taken.is_free(x - 20, y - 6, x + 20, y + 6)
    ]


def _under_pieces(layout: Layout) -> Mask:
    taken = Mask()
    strips = [(space.axis, LANE_WIDTH / 2 + 4) for spaces in layout.spaces for space in spaces]
    strips += [(label.axis, label.height / 2 + 10) for label in layout.labels]
    strips += [((at, at), CRATE / 2 + 8) for at, _ in layout.crates]
    for path, radius in (*strips, *((road, 8.0) for road in layout.roads)):
        taken.cover(placed(path, (0, 0), 1 / layout.zoom), radius / layout.zoom)
    return taken


def _buildings(town: Mask, parks: Mask, taken: Mask, pixel: float) -> list[Shape]:
    """Terraces of houses in a town and trees in its parks, wherever nothing else lies."""
    shapes: list[Shape] = []
    for houses in (5, 4, 3):
        for x, y in _grid(8, 30):  # terraces in the same rows repeat, so they compress well
            width = houses * 24
            if not taken.is_free(x, y - 44, x + width, y):
                continue
            in_park = parks.is_full(x + 12, y - 20, x + width - 12, y)
            if not in_park and not town.is_full(x, y - 44, x + width, y):
                continue
            for step in range(houses):
                at = (x + 12 + step * 24, y)
                shapes += (
                    decorations.tree(at) if in_park else decorations.house(at, step, _FRONTS[step], pixel)
                )
            taken.cover(((x, y - 22), (x + width, y - 22)), 36)
    return shapes


def _countryside(taken: Mask, pixel: float) -> list[Shape]:
    """Groves, and now and then a hamlet, well apart."""
    shapes: list[Shape] = []
    styles = count()
    for x, y in _grid(16, 8):
        if taken.is_free(x - 12, y - 52, x + 84, y + 8):
            style = next(styles)
            hamlet = style % 3 == 1
            for step, lift in ((1, 10), (0, 0), (2, 0)):
                if hamlet and step:
                    shapes += decorations.house((x + 12 + step * 24, y), style + step, _FRONTS[step], pixel)
                else:
                    shapes += decorations.tree((x + 16 + step * 20 - (4 if hamlet else 0), y - lift))
            taken.cover(((x + 36, y - 22), (x + 36, y - 22)), 110 + 30 * (style % 3))
    return shapes
