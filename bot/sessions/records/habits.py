"""What someone is like to play with, across a server's games."""

from collections.abc import Collection
from statistics import median
from typing import NamedTuple

from bot.sessions.records.ratings import Record

_FEWEST_TURNS = 5


class Habits(NamedTuple):
    games: int  # finished or left
    left: int
    voted_out: int
    turn_time: float | None  # None while there is too little to go on


def habits_of(records: Collection[Record]) -> Habits:
    turns = [seconds for record in records for seconds in record.turn_times]
    return Habits(
        games=sum(record.played + record.quit for record in records),
        left=sum(record.quit - record.voted_out for record in records),
        voted_out=sum(record.voted_out for record in records),
        turn_time=median(turns) if len(turns) >= _FEWEST_TURNS else None,
    )
