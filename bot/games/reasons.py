"""Choosing which reasons for a move to give first."""

from collections.abc import Iterable

SHOWN = 3


def compared(
    merits: Iterable[str], played: Iterable[str], differences: Iterable[str], lesser: Iterable[str] = ()
) -> list[str]:
    """Why a move with these merits beats one with the merits `played`.

    Its own merits lead, so that "It" is never read as the other move, and leave room for the differences.
    """
    merits, shared, differences = list(merits), set(played), list(differences)
    unshared, lead = [merit for merit in merits if merit not in shared], max(1, SHOWN - len(differences))
    return [*unshared[:lead], *differences, *unshared[lead:], *lesser] or merits
