"""Tournaments played out with random results."""

from collections import Counter
from itertools import combinations
from random import Random

from msgspec.structs import replace

from bot.sessions.tournaments.model import Entrant, Tournament
from bot.sessions.tournaments.pairing import next_round
from bot.sessions.tournaments.sizes import default_rounds

SEAT_COUNTS = (2, 3, 4, 5)


def entered(kind, players, size, length=None, seed=0):
    length = length or default_rounds(kind, players, size, SEAT_COUNTS)
    return Tournament(kind, size, SEAT_COUNTS, length, bytes([seed]), tuple(map(Entrant, range(players))))


def withdrawn(tournament, *numbers):
    entrants = (replace(e, withdrawn=True) if e.number in numbers else e for e in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def with_results(tournament, paired):
    chance = Random(tournament.seed + bytes([len(tournament.rounds)]))
    matches = tuple(
        replace(match, places=tuple(chance.sample(range(1, len(match.entrants) + 1), len(match.entrants))))
        for match in paired.matches
    )
    return replace(tournament, rounds=(*tournament.rounds, replace(paired, matches=matches)))


def played(tournament, rounds=None, pair=next_round):
    for _ in range(rounds or tournament.length - len(tournament.rounds)):
        tournament = with_results(tournament, pair(tournament))
    return tournament


def tables(tournament):
    return [match.entrants for each in tournament.rounds for match in each.matches]


def meetings(tournament):
    """How often each two active entrants met."""
    met = Counter(pair for table in tables(tournament) for pair in combinations(sorted(table), 2))
    return [met[pair] for pair in combinations(tournament.active, 2)]


def repeats(tournament):
    return sum(max(0, times - 1) for times in meetings(tournament))


def seat_spreads(tournament):
    """For each entrant, over the seats that every table has."""
    had = Counter((n, seat) for table in tables(tournament) for seat, n in enumerate(table))
    seats = range(min(map(len, tables(tournament))))
    return [spread([had[n, seat] for seat in seats]) for n in tournament.active]


def spread(counts):
    return max(counts) - min(counts)
