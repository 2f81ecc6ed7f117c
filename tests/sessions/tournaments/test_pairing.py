from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.sessions.tournaments.model import Format, Tournament
from bot.sessions.tournaments.pairing import next_round
from bot.sessions.tournaments.scoring import champions, standings
from bot.sessions.tournaments.sizes import table_sizes
from tests.sessions.tournaments.playing import (
    SEAT_COUNTS,
    entered,
    meetings,
    played,
    repeats,
    seat_spreads,
    spread,
    tables,
    with_results,
    withdrawn,
)

SWISS, LEAGUE = Format


@pytest.mark.parametrize("seed", range(24))
def test_each_round_seats_everyone_active_once_whoever_withdraws(seed):
    chance = Random(seed)
    size = SEAT_COUNTS[seed % 4]
    tournament = entered(list(Format)[seed // 4 % 2], chance.randint(4, 14), size, 4, seed)
    byes = Counter()
    while not tournament.is_over:
        paired, active = next_round(tournament), tournament.active
        sitting = [n for match in paired.matches for n in match.entrants]
        assert sorted(sitting + [paired.bye] * (paired.bye is not None)) == active
        sizes = sorted((len(match.entrants) for match in paired.matches), reverse=True)
        assert sizes == table_sizes(len(active), size, SEAT_COUNTS)
        if paired.bye is not None:
            assert byes[paired.bye] == min(byes[n] for n in active)
            byes[paired.bye] += 1
        tournament = with_results(tournament, paired)
        tournament = withdrawn(tournament, *chance.sample(active, chance.choice((0, 0, 1, 2))))
    assert set(champions(tournament)) <= set(tournament.active)


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("size", [2, 4])
def test_a_round_follows_from_what_is_stored_and_from_the_seed(kind, size):
    tournament = played(entered(kind, 21, size, 3), 2)
    stored = msgspec.json.decode(msgspec.json.encode(tournament), type=Tournament)
    paired = next_round(tournament)
    assert next_round(replace(stored, entrants=stored.entrants[::-1])) == paired
    assert next_round(entered(kind, 21, size, 1, seed=1)) != next_round(entered(kind, 21, size, 1, seed=2))


def test_no_round_is_paired_during_another_or_after_the_end():
    start = entered(SWISS, 4, 2)
    for tournament in (replace(start, rounds=(next_round(start),)), played(start), withdrawn(start, 0, 1, 2)):
        with pytest.raises(ValueError, match="no round is due"):
            next_round(tournament)


@pytest.mark.parametrize(("players", "size"), [(4, 2), (5, 2), (9, 3), (16, 2), (16, 4), (127, 2), (128, 5)])
def test_swiss_has_no_repeats(players, size):
    assert repeats(played(entered(SWISS, players, size))) == 0


@pytest.mark.parametrize(("players", "size", "rounds"), [(32, 2, 3), (27, 3, 1), (64, 4, 1)])
def test_swiss_seats_equal_points_together_where_it_can(players, size, rounds):
    tournament = played(entered(SWISS, players, size), rounds)
    points = {row.entrant: row.points for row in standings(tournament)}
    at_tables = [{points[n] for n in match.entrants} for match in next_round(tournament).matches]
    assert all(len(found) == 1 for found in at_tables)
    assert at_tables[0] == {max(points.values())}


@pytest.mark.parametrize(("kind", "length"), [(SWISS, 4), (LEAGUE, 4), (LEAGUE, 13)])
def test_the_bye_goes_to_the_lowest_who_has_had_none(kind, length):
    tournament = played(entered(kind, 15, 2, length))
    for number, paired in enumerate(tournament.rounds):
        before = replace(tournament, rounds=tournament.rounds[:number])
        had = {each.bye for each in before.rounds}
        ranks = {row.entrant: row.rank for row in standings(before) if row.entrant not in had}
        assert ranks[paired.bye] == max(ranks.values())
    assert repeats(tournament) == 0


@pytest.mark.parametrize("players", range(3, 17))
def test_a_league_of_twos_is_a_round_robin_with_even_seats(players):
    cycle = players - 1 + players % 2
    once = played(entered(LEAGUE, players, 2, 2 * cycle), cycle)
    assert set(meetings(once)) == {1}
    assert set(seat_spreads(once)) == {1 - players % 2}
    twice = played(once)
    assert set(meetings(twice)) == {2}
    assert set(seat_spreads(twice)) == {0}


@pytest.mark.parametrize(("players", "size"), [(9, 3), (16, 4)])
def test_everyone_meets_exactly_once_at_larger_tables_where_that_can_be(players, size):
    assert set(meetings(played(entered(LEAGUE, players, size)))) == {1}


@pytest.mark.parametrize(
    ("players", "size", "gone"),
    [(8, 2, 1), (9, 2, 1), (12, 2, 2), (16, 2, 5), (10, 3, 1), (11, 4, 2), (12, 5, 1)],
)
def test_a_league_stays_even_after_withdrawals(players, size, gone):
    tournament = played(withdrawn(played(entered(LEAGUE, players, size), 2), *range(gone)))
    assert spread(meetings(tournament)) <= (1 if size == 2 else 2)


@pytest.mark.parametrize("kind", Format)
def test_the_smaller_tables_go_round(kind):
    tournament = played(entered(kind, 45, 4, 5))
    smaller = Counter(n for table in tables(tournament) if len(table) == 3 for n in table)
    assert spread([smaller[n] for n in tournament.active]) <= (2 if kind is SWISS else 1)


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("size", SEAT_COUNTS)
def test_at_a_single_table_everyone_has_each_seat_once(kind, size):
    for seed in range(5):
        assert set(seat_spreads(played(entered(kind, size, size, size, seed)))) == {0}


@pytest.mark.parametrize("size", SEAT_COUNTS)
def test_seats_are_even_in_swiss(size):
    spreads = seat_spreads(played(entered(SWISS, 60, size, size)))
    assert max(spreads) <= 2
    assert spreads.count(0) >= 36
