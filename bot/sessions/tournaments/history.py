"""Who has sat where, and with whom. A void table counts like any other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations

from bot.sessions.tournaments.model import Round


def earliness(seat: int, size: int) -> int:
    """From 12 for the first seat to -12 for the last, at a table of any size."""
    return 12 - 24 * seat // (size - 1)


class History:
    def __init__(self, rounds: Iterable[Round]) -> None:
        self.meetings = defaultdict[int, Counter[int]](Counter)  # by entrant, then opponent
        self.seats = defaultdict[int, Counter[int]](Counter)  # by entrant, then seat
        self.earliness = Counter[int]()
        self.smaller_tables = Counter[int]()
        self.byes = Counter[int]()
        for played in rounds:
            self.add(played)

    def add(self, played: Round) -> None:
        if played.bye is not None:
            self.byes[played.bye] += 1
        largest = max(len(match.entrants) for match in played.matches)
        for match in played.matches:
            size = len(match.entrants)
            for entrant, opponent in permutations(match.entrants, 2):
                self.meetings[entrant][opponent] += 1
            for seat, entrant in enumerate(match.entrants):
                self.seats[entrant][seat] += 1
                self.earliness[entrant] += earliness(seat, size)
                self.smaller_tables[entrant] += size < largest
