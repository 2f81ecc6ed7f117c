"""Where a passenger can travel."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from bot.games.refusal import Illegal
from bot.games.tramways.model.town import Town

_MOST_STEPS = 80  # routes tried from each location, the shortest first


class Trip(NamedTuple):
    square: int  # where the passenger waits
    links: tuple[int, ...]
    stops: tuple[int, ...]  # the locations visited, the start included


def set_out(town: Town, square: int) -> Trip:
    return Trip(square, (), (town.location[square],))


def onward(town: Town, trip: Trip) -> Iterator[Trip]:
    for link, stop in town.ways.get(trip.stops[-1], ()):
        if stop not in trip.stops:
            yield Trip(trip.square, (*trip.links, link), (*trip.stops, stop))


def may_end(town: Town, trip: Trip) -> bool:
    """A passenger gets off at the first match, so no stop on the way may be like the last."""
    icon = town.icon(trip.stops[-1])
    return bool(trip.links) and all(town.icon(stop) != icon for stop in trip.stops[1:-1])


def follow(town: Town, square: int, links: Sequence[int]) -> Trip:
    """The trip along these links, which must be legal."""
    if square not in town.buildings or not town.buildings[square].passenger:
        raise Illegal("no-passenger")
    trip = set_out(town, square)
    for link in links:
        if (step := next((t for t in onward(town, trip) if t.links[-1] == link), None)) is None:
            raise Illegal("bad-route")
        trip = step
    if not may_end(town, trip):
        raise Illegal("bad-destination")
    return trip


def destination(town: Town, square: int, links: Sequence[int]) -> int:
    """Where a legal trip ends."""
    stop = town.location[square]
    for link in links:
        start, end = town.links[link].ends
        stop = town.location[end if town.location[start] == stop else start]
    return stop


def can_arrive(town: Town, trip: Trip, icons: Collection[str]) -> bool:
    """Whether the trip can end, here or further on, at a location with one of these icons."""
    if may_end(town, trip) and town.icon(trip.stops[-1]) in icons:
        return True
    wanted = set(icons) - {town.icon(stop) for stop in trip.stops[1:]}
    seen, spreading = set(trip.stops), [trip.stops[-1]]
    while spreading and wanted:
        for _, stop in town.ways.get(spreading.pop(), ()):
            if stop not in seen:
                if town.icon(stop) in wanted:
                    return True
                seen.add(stop)
                spreading.append(stop)
    return False


def waiting(town: Town) -> list[int]:
    """The squares of passengers at locations that have a link."""
    return sorted(at for at, b in town.buildings.items() if b.passenger and town.location[at] in town.ways)


def best_trips(town: Town, seat: int, icons: Collection[str]) -> list[Trip]:
    """For each start and end, the route that is best for the mover; the best of those first."""
    worth = [3 + link.fare / 2 if link.owner == seat else -1 - link.fare / 2 for link in town.links]
    best: dict[tuple[int, int], tuple[float, Trip]] = {}
    for square in _one_at_each_location(town):
        tried = [(0.0, set_out(town, square))]
        for value, trip in tried:
            ends = (trip.stops[0], trip.stops[-1])
            is_better = ends not in best or value > best[ends][0]
            if is_better and town.icon(ends[1]) in icons and may_end(town, trip):
                best[ends] = value, trip
            if len(tried) < _MOST_STEPS:
                tried += ((value + worth[step.links[-1]], step) for step in onward(town, trip))
    return [trip for _, trip in sorted(best.values(), key=lambda entry: (-entry[0], entry[1]))]


def shortest_trips(town: Town, icons: Collection[str]) -> Iterator[Trip]:
    """One for every start and end that can be joined, however far apart."""
    for square, icon in product(_one_at_each_location(town), sorted(icons)):
        tried = [set_out(town, square)]
        seen = set(tried[0].stops)
        for step in (step for trip in tried for step in onward(town, trip)):
            if step.stops[-1] not in seen:
                seen.add(step.stops[-1])
                if town.icon(step.stops[-1]) == icon:
                    yield step
                else:
                    tried.append(step)


def _one_at_each_location(town: Town) -> Iterable[int]:
    return {town.location[at]: at for at in reversed(waiting(town))}.values()
