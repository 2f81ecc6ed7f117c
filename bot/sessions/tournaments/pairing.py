"""The next round's tables.

What matters, in order: byes go to those who have had fewest; nobody meets again; in Swiss, a table's points
are close, and in both formats the smaller tables go round; those who are due the same seat sit apart.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import mul
from random import Random

from bot.sessions.tournaments.grouping import cheap_tables
from bot.sessions.tournaments.history import History
from bot.sessions.tournaments.matching import cheapest_pairs
from bot.sessions.tournaments.model import Format, Match, Round, Tournament
from bot.sessions.tournaments.round_robin import round_without, scheduled
from bot.sessions.tournaments.scoring import WIN, standings
from bot.sessions.tournaments.seating import seated
from bot.sessions.tournaments.sizes import table_sizes

# Costs. Two players who are due the same seat cost a few units.
GAP = 10**3  # times the square of the points between two players
SMALLER_TABLE = GAP * WIN**2  # for each earlier one
OFF_SCHEDULE = 10**6
BYE_RANK = 10**12  # for each player who stands lower
REPEAT = 10**15  # times the square of the earlier meetings

MOST_PLANS = 16
PLANNED_SEATS = 1400  # over all the plans for one round, which bounds the work


def next_round(tournament: Tournament) -> Round:
    """The same tournament always gives the same round. It can take some tenths of a second."""
    if tournament.is_over or not tournament.is_between_rounds:
        raise ValueError("no round is due")
    sizes = table_sizes(len(tournament.active), tournament.table_size, tournament.seat_counts)
    history, number = History(tournament.rounds), len(tournament.rounds)
    if tournament.format is Format.LEAGUE and sizes[0] > 2:
        return _planned(tournament, sizes)

    chance = _chance(tournament, number)
    rows = {row.entrant: row for row in standings(tournament)}
    players = sorted(
        chance.sample(tournament.active, len(tournament.active)), key=lambda n: rows[n].rank or 0
    )
    points = {n: rows[n].points for n in players} if tournament.format is Format.SWISS else {}
    if sizes[0] > 2:
        return _in_groups(players, sizes, points, history, chance)
    schedule = _schedule(tournament, players, history)
    if schedule and len(players) == len(tournament.entrants):
        return schedule
    return _in_twos(players, points, schedule, history, chance)


def _chance(tournament: Tournament, *purpose: int) -> Random:
    return Random(f"{tournament.seed.hex()} {purpose}")


def _schedule(tournament: Tournament, players: Sequence[int], history: History) -> Round | None:
    """Pairing round by round can force a repeat, but only once half of the field has been met."""
    entrants = sorted(entrant.number for entrant in tournament.entrants)
    if tournament.format is Format.SWISS or 2 * tournament.length <= len(entrants):
        return None
    chance = _chance(tournament)
    chance.shuffle(entrants)
    if len(entrants) % 2 == 0 or tournament.length >= len(entrants):
        return scheduled(entrants, len(tournament.rounds))
    # Not everyone will get a bye, so the rounds are taken in the order that gives it to the lowest.
    bye = min(reversed(players), key=history.byes.__getitem__)
    due = scheduled(entrants, round_without(entrants, bye))
    return _round([match.entrants for match in due.matches], bye, history, chance)


def _planned(tournament: Tournament, sizes: Sequence[int]) -> Round:
    """A good round can spoil later ones, so a small league is planned to its end several times."""
    players, numbers = tournament.active, range(len(tournament.rounds), tournament.length)
    plans = min(MOST_PLANS, PLANNED_SEATS // (len(players) * len(numbers)))

    def plan(attempt: int, numbers: range) -> tuple[int, Round]:
        history, rounds = History(tournament.rounds), []
        for number in numbers:
            # An attempt goes on the same way a round later, so the best plan is never lost.
            chance = _chance(tournament, number, attempt)
            rounds.append(_in_groups(chance.sample(players, len(players)), sizes, {}, history, chance))
            history.add(rounds[-1])
        return sum(history.meetings[a][b] ** 3 for a, b in combinations(players, 2)), rounds[0]

    if plans < 2 or len(sizes) == 1:
        return plan(0, numbers[:1])[1]
    return min((plan(attempt, numbers) for attempt in range(plans)), key=lambda found: found[0])[1]


def _costs(players: Sequence[int], points: Mapping[int, int], history: History) -> list[list[int]]:
    """Of each two at one table, by their positions in `players`."""
    most_seats = max(max(history.seats[n], default=0) for n in players) + 1
    seats = [[history.seats[n][seat] for seat in range(most_seats)] for n in players]
    fewest = min(history.meetings[a].get(b, 0) for a, b in combinations(players, 2))
    costs = [[0] * len(players) for _ in players]
    for (i, a), (j, b) in combinations(enumerate(players), 2):
        costs[i][j] = costs[j][i] = (
            REPEAT * (history.meetings[a].get(b, 0) - fewest) ** 2
            + GAP * (points.get(a, 0) - points.get(b, 0)) ** 2
            + sum(map(mul, seats[i], seats[j]))
        )
    return costs


def _in_groups(
    players: Sequence[int], sizes: Sequence[int], points: Mapping[int, int], history: History, chance: Random
) -> Round:
    smaller = [SMALLER_TABLE * history.smaller_tables[n] for n in players]
    enough = 1 if points else REPEAT
    tables = cheap_tables(sizes, _costs(players, points, history), smaller, enough, chance)
    return _round([[players[i] for i in table] for table in sorted(tables, key=min)], None, history, chance)


def _in_twos(
    players: Sequence[int],
    points: Mapping[int, int],
    schedule: Round | None,
    history: History,
    chance: Random,
) -> Round:
    """`players` come best first. The bye is matched like one more player, so that it forces no repeat."""
    together, nobody = _costs(players, points, history), len(players)
    costs = {(i, j): together[i][j] for i, j in combinations(range(nobody), 2)}
    if schedule:
        due = {frozenset(match.entrants) for match in schedule.matches}
        for i, j in costs:
            costs[i, j] += OFF_SCHEDULE * (frozenset((players[i], players[j])) not in due)
    if len(players) % 2:
        fewest = min(history.byes[n] for n in players)
        for lower, i in enumerate(reversed(range(nobody))):
            if history.byes[players[i]] == fewest:
                costs[i, nobody] = lower * (1 if schedule else BYE_RANK)
    pairs = cheapest_pairs(nobody + nobody % 2, costs)
    bye = next((players[i] for i, j in pairs if j == nobody), None)
    return _round([[players[i], players[j]] for i, j in pairs if j != nobody], bye, history, chance)


def _round(tables: Sequence[Sequence[int]], bye: int | None, history: History, chance: Random) -> Round:
    return Round(tuple(Match(seated(table, history, chance)) for table in tables), bye)
