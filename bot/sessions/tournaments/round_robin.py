"""The circle method: at tables of two, everyone meets once before anyone meets twice."""

from collections.abc import Sequence

from bot.sessions.tournaments.model import Match, Round


def scheduled(entrants: Sequence[int], number: int) -> Round:
    """Rounds are numbered from 0. Seats alternate, and are the other way round when two meet again."""
    circle = len(entrants) - 1 + len(entrants) % 2
    cycle, turn = divmod(number, circle)
    facing = [(turn - position) % circle for position in range(circle)]
    pairs = [(entrants[a], entrants[b]) for a, b in enumerate(facing) if (b - a) % circle % 2]
    alone = next(entrants[a] for a, b in enumerate(facing) if a == b)
    has_bye = circle == len(entrants)
    if not has_bye:
        pairs.append((alone, entrants[-1]) if turn % 2 else (entrants[-1], alone))
    return Round(
        tuple(Match(pair[::-1] if cycle % 2 else pair) for pair in pairs), alone if has_bye else None
    )


def round_without(entrants: Sequence[int], bye: int) -> int:
    """The number of the round in which one of an odd number has the bye."""
    return 2 * entrants.index(bye) % len(entrants)
