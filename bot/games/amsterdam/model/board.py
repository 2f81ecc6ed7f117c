"""A map as the rules use it: locations, lanes and contracts by number."""

from msgspec import Struct

from bot.games.amsterdam.model.cards import NAMES
from bot.games.amsterdam.model.edition import MapFile
from bot.games.interface import BaseEdition


class Lane(Struct, frozen=True):
    number: int
    route: int
    start: int
    end: int
    length: int
    colour: int
    merchandise: bool
    twin: int | None  # the other lane of a double route


class Contract(Struct, frozen=True):
    start: int
    end: int
    points: int


class Board(BaseEdition):
    """Never changed once built, and hashed by identity, so it is a cheap key for caches."""

    def __init__(self, source: MapFile) -> None:
        self.source = source
        self.places = tuple(location.name for location in source.locations)
        place = self.places.index
        self.contracts = tuple(Contract(place(c.start), place(c.end), c.points) for c in source.contracts)

        lanes: list[Lane] = []
        for index, route in enumerate(source.routes):
            first = len(lanes)
            for side, colour in enumerate(route.colours):
                lanes.append(
                    Lane(
                        number=first + side,
                        route=index,
                        start=place(route.start),
                        end=place(route.end),
                        length=route.length,
                        colour=NAMES.index(colour),
                        merchandise=route.merchandise,
                        twin=first + 1 - side if len(route.colours) == 2 else None,
                    )
                )
        self.lanes = tuple(lanes)

        # For each location, its lanes and where each one leads.
        self.exits = tuple(
            tuple((lane.number, lane.start + lane.end - at) for lane in lanes if at in (lane.start, lane.end))
            for at in range(len(self.places))
        )

    def between(self, ends: Lane | Contract) -> str:
        return f"{self.places[ends.start]} – {self.places[ends.end]}"

    def merchandise_bonus(self, seats: int) -> tuple[int, ...]:
        table = self.source.merchandise_bonus
        by_seats: dict[int, tuple[int, ...]] = {2: table.two, 3: table.three, 4: table.four}
        return by_seats[seats]
