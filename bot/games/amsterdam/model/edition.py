"""The map format. Positions run from 0 to 1, from the top left."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field

MAX_LANES = 200
MAX_SCENERY_POINTS = 1000
MAX_SCENERY_LENGTH = 60  # all its lines and outlines together, in widths of the map
CONTRACTS_NEEDED = {2: 4, 3: 6, 4: 8}  # by the number of players, for the first deal

Fraction = Annotated[float, Meta(ge=0, le=1)]
Overhang = Annotated[float, Meta(ge=-1, le=2)]  # scenery may run off the edge
Point = tuple[Overhang, Overhang]
Points = Annotated[tuple[Point, ...], Meta(max_length=30)]
Path = Annotated[tuple[Point, ...], Meta(min_length=2, max_length=200)]
Paths = Annotated[tuple[Path, ...], Meta(max_length=60)]
Name = Annotated[str, Meta(min_length=1, max_length=32)]
# A spelling for pictures. Left out, it is not stored either, so a map without one keeps its hash.
Label = Name | UnsetType
Bonus = Annotated[int, Meta(ge=0, le=99)]


class Location(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    x: Fraction
    y: Fraction
    label: Label = UNSET


class Route(Struct, frozen=True, forbid_unknown_fields=True):
    start: Name = field(name="from")
    end: Name = field(name="to")
    length: Annotated[int, Meta(ge=1, le=6)]
    colours: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=2)]
    merchandise: bool = False
    bend: Annotated[float, Meta(ge=-0.5, le=0.5)] | None = None  # None leaves it to the layout


class Contract(Struct, frozen=True, forbid_unknown_fields=True):
    start: Name = field(name="from")
    end: Name = field(name="to")
    points: Annotated[int, Meta(ge=1, le=99)]


class MerchandiseBonus(Struct, frozen=True, forbid_unknown_fields=True):
    """Points by rank, for each number of players."""

    two: tuple[Bonus, Bonus] = (8, 4)
    three: tuple[Bonus, Bonus, Bonus] = (8, 5, 2)
    four: tuple[Bonus, Bonus, Bonus, Bonus] = (8, 6, 4, 2)


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    town: Paths = ()
    parks: Paths = ()
    water: Paths = ()
    islands: Paths = ()
    canals: Paths = ()
    walls: Paths = ()
    ships: Points = ()
    mills: Points = ()
    captions: Annotated[tuple[Location, ...], Meta(max_length=20)] = ()
    title: Point | None = None
    compass: Point | None = None


class MapFile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    locations: Annotated[tuple[Location, ...], Meta(min_length=2, max_length=60)]
    routes: Annotated[tuple[Route, ...], Meta(min_length=1, max_length=MAX_LANES)]
    contracts: Annotated[tuple[Contract, ...], Meta(max_length=100)]
    carts: Annotated[int, Meta(ge=3, le=60)] = 16
    merchandise_bonus: MerchandiseBonus = MerchandiseBonus()
    scenery: Scenery = Scenery()
    label: Label = UNSET
