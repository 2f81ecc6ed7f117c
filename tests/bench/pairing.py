"""How long pairing takes and how fair it is, over a tournament of the default length with random results.

Brackets hold the figure for random tables and seats, and then the lower bound where there is one. A spread
is the most less the fewest: of meetings, over every two players; of seats, for each player, as a mean.
"""

import time
from random import Random
from statistics import mean

from bot.sessions.tournaments.model import Format, Match, Round
from bot.sessions.tournaments.pairing import next_round
from bot.sessions.tournaments.sizes import table_sizes
from tests.sessions.tournaments.playing import (
    SEAT_COUNTS,
    entered,
    meetings,
    played,
    repeats,
    seat_spreads,
    spread,
)


def at_random(tournament):
    players = tournament.active
    Random(len(tournament.rounds)).shuffle(players)
    sizes = table_sizes(len(players), tournament.table_size, SEAT_COUNTS)
    return Round(tuple(Match(tuple(players.pop() for _ in range(size))) for size in sizes))


def measured(kind, players, size):
    times = []

    def timed(tournament):
        start = time.process_time()
        paired = next_round(tournament)
        times.append(time.process_time() - start)
        return paired

    start = entered(kind, players, size)
    ours, random = played(start, pair=timed), played(start, pair=at_random)
    met = meetings(ours)
    return (
        kind,
        players,
        size,
        start.length,
        f"{max(times) * 1000:.0f}",
        f"{repeats(ours)} ({repeats(random)}; {max(0, sum(met) - len(met))})",
        f"{spread(met)} ({spread(meetings(random))}; {int(sum(met) % len(met) > 0)})",
        f"{mean(seat_spreads(ours)):.2f} ({mean(seat_spreads(random)):.2f})",
        f"{max(seat_spreads(ours))} ({max(seat_spreads(random))})",
    )


def pairing():
    yield (
        "| Format | Players | Table | Rounds | Slowest round, ms | Repeats | Spread of meetings "
        "| Spread of seats | Worst spread of seats |"
    )
    yield "| --- " * 9 + "|"
    for players in (128, 16):
        for kind in Format:
            for size in SEAT_COUNTS:
                yield f"| {' | '.join(map(str, measured(kind, players, size)))} |"
