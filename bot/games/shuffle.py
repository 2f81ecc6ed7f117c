"""Chance from a game's secret seed: unguessable, and the same on every Python."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 32


def number(seed: bytes, purpose: str) -> int:
    """A 128-bit number that says nothing about the seed, or about any other purpose's number."""
    return int.from_bytes(_hashed(seed, purpose).digest())


def shuffled(items: Iterable[T], seed: bytes, purpose: str) -> list[T]:
    """Fisher-Yates. With 128 bits to a swap, the bias of the remainder is beyond measuring."""
    pile, stem = list(items), _hashed(seed, f"{purpose}:")
    for last in range(len(pile) - 1, 0, -1):
        swap = stem.copy()  # half the cost of keying a new hash
        swap.update(b"%d" % last)
        other = int.from_bytes(swap.digest()) % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile


def _hashed(seed: bytes, purpose: str) -> blake2b:
    return blake2b(purpose.encode(), key=seed, digest_size=16)
