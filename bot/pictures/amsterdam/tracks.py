"""Laying the spaces of each route along its road, clear of the plates and routes at its ends."""

import math
from itertools import combinations
from statistics import median

from bot.pictures.amsterdam.parts import Link, Plate, Space
from rendering.geometry import Outline, Point, along, beside, between, distance_to, heading, length, overlap

_CLEARANCE = 7
_NUDGE = 3
_SHORTEST_SPACE, _LONGEST_SPACE = 24, 92


class Track:
    """A route's road, and the stretch of it that is left for spaces."""

    def __init__(self, link: Link, plates: list[Plate]) -> None:
        self.link = link
        self.road = link.road(plates)
        self.length = length(self.road)
        self.longest_space: float = _LONGEST_SPACE
        self.setback = {place: plates[place].height / 2 for place in (link.start, link.end)}
        self.starts: list[float] = []  # of the spaces along the road, once it has a gap for a crossing
        self._tips: dict[int, Outline] = {}

    @property
    def room(self) -> float:
        return self.length - sum(self.setback.values())

    @property
    def pitch(self) -> float:
        return min(max(self.room / self.link.spaces, _SHORTEST_SPACE), self.longest_space)

    @property
    def middle(self) -> float:
        return self.setback[self.link.start] + self.room / 2

    def give_way(self, place: int) -> bool:
        if can := self.room > _SHORTEST_SPACE * self.link.spaces:
            # Far from the plate the steps grow, which bounds the work on a tangled map.
            self.setback[place] += max(_NUDGE, (self.setback[place] - 150) / 5)
            self._tips.clear()
        return can

    def space(self, index: int, offset: float = 0) -> Space:
        pitch = self.pitch
        begins = self.starts[index] if self.starts else self.middle + pitch * (index - self.link.spaces / 2)
        ends = [along(self.road, distance) for distance in (begins, begins + pitch)]
        start, end = (beside(point, angle, offset) for point, angle in ends)
        return Space(between(start, end, 0.5), heading(start, end), math.dist(start, end))

    def tip(self, place: int) -> Outline:
        if place not in self._tips:
            index = 0 if place == self.link.start else self.link.spaces - 1
            self._tips[place] = self.space(index).outline(self.link.width + 3)
        return self._tips[place]


def laid_tracks(plates: list[Plate], links: list[Link]) -> list[Track]:
    tracks = [Track(link, plates) for link in links]
    for place, plate in enumerate(plates):
        _make_room(place, plate, [track for track in tracks if place in track.setback])
    # Spaces of about one size: a route with room to spare shows more of its road.
    longest = min(_LONGEST_SPACE, 1.25 * max(60, median(track.pitch for track in tracks)))
    for track in tracks:
        track.longest_space = longest
    return tracks


def pass_under(first: Track, second: Track, at: Point) -> None:
    """Where two routes cross, the one that can best afford it leaves a gap between its spaces."""
    gaps = [_gap(track, other, at) for track, other in ((first, second), (second, first)) if not track.starts]
    if gaps:
        pitch, starts, track = max(gaps, key=lambda gap: gap[0])
        if pitch > _SHORTEST_SPACE:
            track.longest_space, track.starts = pitch, starts


def _gap(track: Track, other: Track, at: Point) -> tuple[float, list[float], Track]:
    """The longest that the spaces can be with the gap, and where each starts."""
    distance = _distance_along(track.road, at)
    angle = along(track.road, distance)[1] - along(other.road, _distance_along(other.road, at))[1]
    across = (other.link.width + track.link.width * abs(math.cos(angle))) / max(0.1, abs(math.sin(angle)))
    opens, closes = distance - across / 2 - _CLEARANCE, distance + across / 2 + _CLEARANCE
    first, last = track.setback[track.link.start], track.length - track.setback[track.link.end]
    opens, closes, count = min(opens, last), max(closes, first), track.link.spaces

    def pitch_with(before: int) -> float:
        sides = ((opens - first, before), (last - closes, count - before))
        return min(track.pitch, *(room / spaces for room, spaces in sides if spaces))

    before = max(range(count + 1), key=pitch_with)
    pitch = pitch_with(before)
    return pitch, [(opens if n < before else closes) + (n - before) * pitch for n in range(count)], track


def _distance_along(road: Outline, at: Point) -> float:
    step = min(range(len(road) - 1), key=lambda n: distance_to(at, road[n : n + 2]))
    return length(road[: step + 1]) + math.dist(road[step], at)


def _make_room(place: int, plate: Plate, tracks: list[Track]) -> None:
    """Set each route back until it is clear of the plate, and of the other routes that meet there."""
    for track in tracks:
        while plate.gap(track.tip(place)) < _CLEARANCE and track.give_way(place):
            pass
    for first, second in combinations(tracks, 2):
        while overlap(first.tip(place), second.tip(place)):
            by_room = sorted((first, second), key=lambda track: track.room / track.link.spaces, reverse=True)
            if not any(track.give_way(place) for track in by_room):
                break
