from fractions import Fraction
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.sessions.model.results import last_place
from bot.sessions.tournaments.model import Entrant, Format, Match, Round
from bot.sessions.tournaments.scoring import WIN, Outcome, Score, champions, score, standings
from tests.sessions.tournaments.playing import entered, played, withdrawn


def points(places, void=False):
    match = Match(tuple(range(len(places))), places, void)
    return [score(match, seat).points for seat in range(len(places))]


def after(players, *rounds):
    return replace(entered(Format.SWISS, players, 2, len(rounds)), rounds=rounds)


def wins(*pairs, bye=None):
    return Round(tuple(Match(pair, (1, 2)) for pair in pairs), bye)


def ranks(tournament):
    return [(row.entrant, row.rank) for row in standings(tournament)]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ((2, 1), [0, 24]),
        ((1, 2, 3), [24, 12, 0]),
        ((1, 2, 3, 4), [24, 16, 8, 0]),
        ((1, 2, 3, 4, 5), [24, 18, 12, 6, 0]),
        ((1, 1, 3, 4), [20, 20, 8, 0]),
        ((1, 2, 5, 5), [24, 16, 0, 0]),
        ((3, 3), [0, 0]),
    ],
)
def test_points(places, expected):
    assert points(places) == expected


@pytest.mark.parametrize("size", sorted({size for game in GAMES.values() for size in game.rules.SEATS}))
def test_a_seat_is_worth_exactly_half_a_win_on_average_however_places_are_shared(size):
    for scores in product(range(size), repeat=size):
        assert 2 * sum(points(tuple(1 + sum(s > own for s in scores) for own in scores))) == WIN * size


def test_a_void_table_gives_half_a_win_except_to_those_who_left_and_no_tie_break():
    assert points((1, 2, last_place(3)), void=True) == [12, 12, 0]
    tournament = after(3, Round((Match((0, 1), void=True),), bye=2))
    assert [(row.scores, row.opponents) for row in standings(tournament)] == [
        ((Score(Outcome.BYE, 24),), 0),
        *[((Score(Outcome.VOID, 12),), 0)] * 2,
    ]
    assert champions(tournament) == []


def test_stronger_opponents_break_a_tie():
    tournament = after(6, wins((0, 1), (2, 3), (4, 5)), wins((0, 4), (2, 5), (1, 3)))
    first, second, *_ = standings(tournament)
    assert (first.points, first.opponents, second.points, second.opponents) == (48, Fraction(12), 48, 0)
    assert champions(tournament) == [0]


def test_then_the_games_between_those_who_are_level():
    tournament = after(4, wins((1, 0), (3, 2)), wins((0, 2), (1, 3)), wins((0, 3), (2, 1)))
    assert ranks(tournament) == [(1, 1), (0, 2), (3, 3), (2, 4)]


def test_then_the_rank_and_the_title_are_shared():
    tournament = after(4, wins((0, 1), (2, 3)))
    assert ranks(tournament) == [(0, 1), (2, 1), (1, 3), (3, 3)]
    assert champions(tournament) == [0, 2]


def test_someone_who_withdrew_keeps_their_points_but_has_no_rank_or_title():
    tournament = withdrawn(after(4, wins((0, 1), (2, 3)), wins((2, 1), bye=3)), 0, 2)
    assert [(row.entrant, row.rank, row.points) for row in standings(tournament)] == [
        (3, 1, 24), (1, 2, 0), (2, None, 48), (0, None, 24),
    ]  # fmt: skip
    assert standings(tournament)[1].opponents == 24  # the round that 0 missed is not held against 1
    assert champions(tournament) == [3]
    assert champions(withdrawn(tournament, 3)) == []


def test_there_is_no_champion_until_the_last_result_is_in():
    assert champions(replace(after(2, wins((0, 1))), length=2)) == []
    tournament = after(4, Round((Match((0, 1), (1, 2)), Match((2, 3)))))
    assert champions(tournament) == []
    assert standings(tournament)[-1].scores == (Score(Outcome.PLAYING),)


@pytest.mark.parametrize("seed", range(8))
def test_an_entrants_number_decides_nothing(seed):
    tournament = played(entered(Format.SWISS, 11, 2 + seed % 4, seed=seed))
    new = Random(seed).sample(range(100), 11)
    rounds = tuple(
        Round(
            tuple(replace(match, entrants=tuple(new[n] for n in match.entrants)) for match in each.matches),
            None if each.bye is None else new[each.bye],
        )
        for each in tournament.rounds
    )
    renumbered = replace(tournament, entrants=tuple(map(Entrant, new)), rounds=rounds)
    rows = standings(tournament)
    assert set(standings(renumbered)) == {replace(row, entrant=new[row.entrant]) for row in rows}
    assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)
