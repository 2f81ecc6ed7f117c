"""Points, tie-breaks and the champion."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from itertools import permutations

from msgspec import Struct

from bot.sessions.tournaments.model import Match, Round, Tournament

WIN = 24  # the least that keeps every place's points whole, shared or not, at tables of two to five
BYE = WIN
VOID = WIN // 2  # what a seat is worth on average, at any table


class Outcome(StrEnum):
    PLAYED = "played"
    PLAYING = "playing"
    LEFT = "left"
    BYE = "bye"
    VOID = "void"
    ABSENT = "absent"  # had withdrawn


class Score(Struct, frozen=True):
    """One entrant's round."""

    outcome: Outcome
    points: int | None = None


class Standing(Struct, frozen=True):
    entrant: int
    rank: int | None  # equals share one; None for someone who withdrew
    points: int
    opponents: Fraction  # the first tie-break: the mean of their opponents' points a round
    head_to_head: int  # the second: finishes ahead of those still level with them, less finishes behind
    scores: tuple[Score, ...]  # by round


def score(match: Match, seat: int) -> Score:
    """`WIN` times the share of the others that the seat beat, with an equal counting as half."""
    if not match.is_over:
        return Score(Outcome.PLAYING)
    if match.left(seat):
        return Score(Outcome.LEFT, 0)
    if match.void:
        return Score(Outcome.VOID, VOID)
    own, others = match.places[seat], len(match.places) - 1
    halves = 2 * sum(place > own for place in match.places) + match.places.count(own) - 1
    return Score(Outcome.PLAYED, WIN * halves // (2 * others))


def standings(tournament: Tournament) -> list[Standing]:
    """Best first, from the results that are in. Those who withdrew keep their points, and come last."""
    rounds = [_scores(played) for played in tournament.rounds]
    scores = {
        entrant.number: tuple(found.get(entrant.number, Score(Outcome.ABSENT)) for found in rounds)
        for entrant in tournament.entrants
    }
    earned = {n: [s.points for s in own if s.points is not None] for n, own in scores.items()}
    # A mean, so that an opponent who withdraws, or is still playing, costs nobody a tie-break.
    means = {n: Fraction(sum(own), len(own) or 1) for n, own in earned.items()}
    met = defaultdict[int, list[tuple[int, int]]](list)
    for entrant, opponent, lead in _encounters(tournament):
        met[entrant].append((opponent, lead))

    active = set(tournament.active)
    opponents = {n: Fraction(sum(means[other] for other, _ in met[n]), len(met[n]) or 1) for n in scores}
    level = {n: (n in active, sum(earned[n]), opponents[n]) for n in scores}
    head_to_head = {n: sum(lead for other, lead in met[n] if level[other] == level[n]) for n in scores}
    merit = {n: (level[n], head_to_head[n]) for n in scores}

    rows, ranks = [], dict[object, int]()
    for position, n in enumerate(sorted(sorted(scores), key=merit.__getitem__, reverse=True), 1):
        rank = ranks.setdefault(merit[n], position) if n in active else None
        rows.append(Standing(n, rank, sum(earned[n]), opponents[n], head_to_head[n], scores[n]))
    return rows


def champions(tournament: Tournament) -> list[int]:
    """Several if no tie-break parts them. Nobody before the end, or if no game was scored."""
    any_scored = any(match.is_scored for played in tournament.rounds for match in played.matches)
    if not (tournament.is_over and any_scored):
        return []
    return [row.entrant for row in standings(tournament) if row.rank == 1 and row.points]


def _scores(played: Round) -> dict[int, Score]:
    found = {n: score(match, seat) for match in played.matches for seat, n in enumerate(match.entrants)}
    return found if played.bye is None else found | {played.bye: Score(Outcome.BYE, BYE)}


def _encounters(tournament: Tournament) -> Iterator[tuple[int, int, int]]:
    """An entrant, an opponent in a scored game, and 1, 0 or -1 for finishing ahead, level or behind."""
    for played in tournament.rounds:
        for match in played.matches:
            if match.is_scored:
                seats = zip(match.entrants, match.places, strict=True)
                for (entrant, own), (opponent, other) in permutations(seats, 2):
                    yield entrant, opponent, (own < other) - (own > other)
