"""The town, or close-ups of parts of it, beside rulers that give each square its coordinates."""

from collections.abc import Callable, Collection, Iterator, Sequence

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.town import LAKE, MOUNTAIN, OUTSIDE, Town, tiles_of
from bot.pictures.tramways import squares, tags
from bot.pictures.tramways.cards import backing
from bot.pictures.tramways.framing import RULER, Panel, Sheet
from bot.pictures.tramways.squares import SQUARE
from rendering.palette import SLATE, Colour
from rendering.scene import Sprite, Stamp

Corners = dict[int, tuple[int, int]]


def town_stamps(town: Town, sheet: Sheet, turns: Sequence[Collection[int]], overlay: Overlay) -> list[Stamp]:
    """`turns` are the squares that each of the latest turns touched."""
    stamps, layers = [Stamp(backing(sheet.width, sheet.height, SLATE))], list(_layers(town, turns, overlay))
    lit = {at for turn in turns for at in turn}
    for panel in sheet.panels:
        corners = panel.corners(town)
        land = {at: corner for at, corner in corners.items() if town.terrain[at] != OUTSIDE}
        stamps += _rulers(town, panel)
        stamps += [
            Stamp(ground(town, at, squares.LIT if at in lit else _shade(town, at)), *corner)
            for at, corner in land.items()
        ]
        stamps += [Stamp(sprite, *corners[at]) for at, sprite in layers if at in corners]
        stamps += _letters(town, corners, overlay)
    return stamps + list(_districts(town, sheet, overlay))


def _layers(town: Town, turns: Sequence[Collection[int]], overlay: Overlay) -> Iterator[tuple[int, Sprite]]:
    """All that lies on the ground, from the bottom up."""
    for link in town.links:
        for at, *sides in tiles_of(link.path):
            yield at, squares.rail(min(sides), max(sides), link.owner, link.upgraded)
    for link in town.links:
        if not town.is_complete(link):
            yield from ((at, squares.open_end(side)) for at, _, side in tiles_of(link.path[-3:]))
    planned = {(at, min(sides), max(sides)) for path in overlay.rails for at, *sides in tiles_of(path)}
    yield from ((at, squares.planned_rail(first, second)) for at, first, second in sorted(planned))
    yield from ((at, squares.halo()) for turn in turns for at in _lone_buildings(town, turn))
    for at in dict.fromkeys(overlay.squares):
        if outer := _outer_sides(town, at, overlay.squares):
            yield at, squares.border(outer)
    yield from ((at, squares.parcel_tag(town.icon(at))) for at in town.parcels if at in town.railed)
    for at, building in town.buildings.items():
        if building.owner is not None:
            yield at, squares.owner_badge(building.owner)
        if building.upgraded:
            yield at, squares.upgrade_badge()
        if building.passenger:
            yield at, squares.passenger()


def _lone_buildings(town: Town, turn: Collection[int]) -> list[int]:
    """Those of a turn that its track does not lead to. They cover their ground, so lighting it is no mark."""
    track = [at for at in turn if at not in town.buildings]
    reached = {town.location.get(other) for at in track for _, other in town.neighbours[at]}
    return [at for at in turn if at in town.buildings and town.location[at] not in reached]


def _outer_sides(town: Town, at: int, area: Collection[int]) -> int:
    return 15 - sum(1 << side for side, other in town.neighbours[at] if other in area)


def _shade(town: Town, at: int) -> Colour:
    row, column = divmod(at, town.width)
    return squares.SHADES[(row // town.board + column // town.board) % 2]


def ground(town: Town, at: int, shade: Colour) -> Sprite:
    def sides_where(alike: Callable[[int], bool]) -> int:
        return sum(1 << side for side, other in town.neighbours[at] if alike(other))

    if at in town.buildings:
        merged = sides_where(lambda other: town.location.get(other) == town.location[at])
        return squares.building(shade, town.icon(at), merged)
    if parcel := town.parcels.get(at):
        return squares.parcel(shade, "" if at in town.railed else parcel.label, parcel.owner)
    if town.terrain[at] == LAKE:
        return squares.lake(shade, sides_where(lambda other: town.terrain[other] == LAKE))
    if town.terrain[at] == MOUNTAIN:
        return squares.mountain(shade)
    return squares.plain(shade, (at * 5 + (at // town.width) ** 2) % 8)


def _letters(town: Town, corners: Corners, overlay: Overlay) -> list[Stamp]:
    pointers, labels = [], []
    for spot, square, letters in tags.letter_tags(town, corners, overlay) if overlay.letters else ():
        (x, y), (to_x, to_y) = corners[spot], corners[square]
        if spot != square:
            pointers.append(Stamp(squares.pointer(to_x - x, to_y - y), x, y))
        labels.append(Stamp(squares.tag(letters), x + SQUARE // 2, y + SQUARE // 2))
    return pointers + labels


def _districts(town: Town, sheet: Sheet, overlay: Overlay) -> Iterator[Stamp]:
    corners = {at: corner for panel in sheet.panels for at, corner in panel.corners(town).items()}
    for _, (columns, rows) in overlay.districts:
        area = {row * town.width + column for row in rows for column in columns}
        for at in sorted(area):
            beyond = [side for side, other in town.neighbours[at] if other not in area]
            if beyond and town.terrain[at] != OUTSIDE:
                yield from (Stamp(squares.boundary(side), *corners[at]) for side in beyond)
    for name, window in overlay.districts:
        x, y = corners[tags.name_spot(town, window)]
        yield Stamp(squares.name_plate(name()), x + 2 * SQUARE, y + SQUARE // 2)


def _rulers(town: Town, panel: Panel) -> Iterator[Stamp]:
    (columns, rows), left, top = panel
    for index, column in enumerate(columns):
        x = left + index * SQUARE + SQUARE // 2
        yield Stamp(squares.ruler_mark(town.columns[column]), x, top - RULER // 2 - 6)
    for index, row in enumerate(rows):
        yield Stamp(squares.ruler_mark(str(row + 1)), left - RULER // 2, top + index * SQUARE + SQUARE // 2)
