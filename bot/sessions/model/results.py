"""The one order of a finished game, for its last post, the history, the ratings and its export."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.interface import Result
from bot.sessions.model.seat import Holder, Seat


class Placing(NamedTuple):
    place: int
    seat: int
    holder: Holder
    score: int | None  # None for someone whose seat went to a substitute
    left: bool
    started: bool


def last_place(seats: int) -> int:
    """Shared by all who left, and below everyone who stayed."""
    return seats + 1


def places(result: Result, left: Sequence[bool]) -> list[int]:
    """By seat, from 1. Equals share a place."""
    stayed = [rank for rank, gone in zip(result.ranks, left, strict=True) if not gone]
    return [
        last_place(len(left)) if gone else 1 + sum(other > rank for other in stayed)
        for rank, gone in zip(result.ranks, left, strict=True)
    ]


def placings(seats: Sequence[Seat]) -> list[Placing]:
    """Each seat, and each person who started in a seat that a substitute finished. The winners come first."""
    last, found = last_place(len(seats)), []
    for number, seat in enumerate(seats):
        place = seat.place or last
        found.append(Placing(place, number, seat.holder, seat.score, place == last, not seat.has_substitute))
        if seat.has_substitute and seat.starter.user is not None:
            found.append(Placing(last, number, seat.starter, None, left=True, started=True))
    return sorted(found, key=lambda placing: placing.place)
