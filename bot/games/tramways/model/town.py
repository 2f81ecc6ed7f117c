"""The map and all on it. Squares are numbered row by row. A town never changes: it is replaced."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

PLAIN, MOUNTAIN, LAKE, SITE = ".", "^", "~", "#"  # a site holds a parcel or a building
OUTSIDE = " "  # where the boards leave a corner of the grid empty
NORTH, EAST, SOUTH, WEST = range(4)
COLUMNS = "qrstuvwxyz"  # late letters, so that a square is never mistaken for a parcel
_WIDE_COLUMNS = "kmnopqrstuvwxyz"  # without l, since l1 looks like the parcel I1
STOCK = 12  # tiles of each shape
BOARD = 5


class Building(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    type: str
    owner: int | None = None
    upgraded: bool = False
    passenger: bool = True


class Parcel(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    label: str
    owner: int | None = None


class Place(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    icon: str  # a building's type or a parcel's label; empty for a bare square
    coordinate: str  # empty for a parcel, and for all the buildings of a type


class Link(Struct, frozen=True, dict=True, array_like=True, forbid_unknown_fields=True):
    owner: int
    path: tuple[int, ...]  # its location, its tiles, and the square that its last tile points at
    upgraded: bool = False
    worked: bool = True  # in this round

    @property
    def ends(self) -> tuple[int, int]:
        return self.path[0], self.path[-1]

    @cached_property
    def tiles(self) -> tuple[int, ...]:
        return self.path[1:-1]

    @cached_property
    def rails(self) -> tuple[tuple[int, int], ...]:
        """Each tile's square, with a bit for each of the two sides that it joins."""
        return tuple((square, 1 << entry | 1 << way_out) for square, entry, way_out in tiles_of(self.path))

    @cached_property
    def fare(self) -> int:
        return -(-len(self.tiles) * 3 // 2) if self.upgraded else len(self.tiles)


def side_towards(square: int, neighbour: int) -> int:
    step = neighbour - square
    return EAST if step == 1 else WEST if step == -1 else SOUTH if step > 0 else NORTH


def tiles_of(path: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each tile's square, and the sides by which the path enters and leaves it."""
    for before, square, after in zip(path, path[1:], path[2:], strict=False):
        yield square, side_towards(square, before), side_towards(square, after)


def is_straight(entry: int, way_out: int) -> bool:
    return entry ^ way_out == 2


@lru_cache(maxsize=16)
def _neighbours(width: int, height: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    return tuple(
        tuple(
            (side, (y + down) * width + x + across)
            for side, (across, down) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0)))
            if 0 <= x + across < width and 0 <= y + down < height
        )
        for y in range(height)
        for x in range(width)
    )


@lru_cache(maxsize=256)  # most moves leave the buildings as they were
def _merged(width: int, height: int, types: tuple[tuple[int, str], ...]) -> dict[int, int]:
    """For each building square, the first square of the like buildings that it is joined to."""
    kinds, neighbours, first = dict(types), _neighbours(width, height), {}
    for start in sorted(kinds):
        spreading = [start]
        while spreading:
            if (square := spreading.pop()) not in first:
                first[square] = start
                spreading += (other for _, other in neighbours[square] if kinds.get(other) == kinds[start])
    return first


class Town(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    width: int
    terrain: str
    buildings: dict[int, Building]
    parcels: dict[int, Parcel]
    links: tuple[Link, ...] = ()
    board: int = BOARD  # squares along a board's side

    @property
    def height(self) -> int:
        return len(self.terrain) // self.width

    @cached_property
    def columns(self) -> str:
        """Their letters, west to east."""
        return (COLUMNS if self.width <= len(COLUMNS) else _WIDE_COLUMNS)[: self.width]

    @cached_property
    def neighbours(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """For each square, its sides that are not the grid's edge, and the square beyond each."""
        return _neighbours(self.width, self.height)

    @cached_property
    def railed(self) -> dict[int, int]:
        """For each square with a tile, a bit for each side that carries a rail."""
        sides: dict[int, int] = {}
        for link in self.links:
            for square, joined in link.rails:
                sides[square] = sides.get(square, 0) | joined
        return sides

    @cached_property
    def location(self) -> dict[int, int]:
        """For each square of a location, that location, known by its first square."""
        types = tuple([(square, building.type) for square, building in self.buildings.items()])
        railed = {square for link in self.links for square in link.tiles}
        free = {square: square for square in self.parcels if square not in railed}
        return free | _merged(self.width, self.height, types)

    @cached_property
    def ways(self) -> dict[int, list[tuple[int, int]]]:
        """For each location, the links that can be travelled from it, and where each leads."""
        ways: dict[int, list[tuple[int, int]]] = {}
        for number, link in enumerate(self.links):
            if self.is_complete(link):
                start, end = self.location[link.path[0]], self.location[link.path[-1]]
                if start != end:
                    ways.setdefault(start, []).append((number, end))
                    ways.setdefault(end, []).append((number, start))
        return ways

    def is_complete(self, link: Link) -> bool:
        return self.terrain[link.path[-1]] == SITE

    def links_of(self, seat: int, *, complete: bool) -> list[int]:
        links = enumerate(self.links)
        return [n for n, link in links if link.owner == seat and self.is_complete(link) == complete]

    def stock(self, seat: int) -> tuple[int, int]:
        """The curved and the straight tiles that a player has left."""
        paths = [link.path for link in self.links if link.owner == seat]
        laid = [is_straight(entry, way_out) for path in paths for _, entry, way_out in tiles_of(path)]
        return STOCK - laid.count(False), STOCK - laid.count(True)

    def empty_buildings(self) -> list[int]:
        return sorted(square for square, building in self.buildings.items() if not building.passenger)

    def icon(self, square: int) -> str:
        """The destination icon of a location's square."""
        return self.buildings[square].type if square in self.buildings else self.parcels[square].label

    def coordinate(self, square: int) -> str:
        row, column = divmod(square, self.width)
        return f"{self.columns[column]}{row + 1}"

    def place(self, square: int) -> Place:
        if square in self.parcels:
            return Place(self.icon(square), "")
        return Place(self.icon(square) if square in self.buildings else "", self.coordinate(square))
