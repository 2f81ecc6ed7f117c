"""Plane geometry on whole arrays of straight segments."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


def on_curve(start: Points, end: Points, bend: Numbers, shares: Numbers) -> Points:
    """The curves of `geometry.bowed`. The last axis of `shares` runs along each."""
    bow = 4j * bend[..., None] * shares * (1 - shares)
    return start[..., None] + (end - start)[..., None] * (shares + bow)


def nearest_share(point: Points, start: Points, end: Points) -> Numbers:
    """How far along a segment it is nearest to a point, from 0 to 1."""
    way = end - start
    return np.clip(((point - start) * way.conj()).real / (way.real**2 + way.imag**2 + 1e-18), 0, 1)


def distance(point: Points, start: Points, end: Points) -> Numbers:
    return np.abs(start + nearest_share(point, start, end) * (end - start) - point)


def cross(start: Points, end: Points, other_start: Points, other_end: Points) -> Flags:
    """Segments that only touch, or that lie in one line, do not cross."""

    def parts(one: Points, two: Points, left: Points, right: Points) -> Flags:
        way = (two - one).conj()
        return ((left - one) * way).imag * ((right - one) * way).imag < -1e-12

    return parts(start, end, other_start, other_end) & parts(other_start, other_end, start, end)


def nearest_shares(
    start: Points, end: Points, other_start: Points, other_end: Points
) -> tuple[Numbers, Numbers]:
    """How far along each of two segments that do not cross they are nearest."""
    ours = nearest_share(np.stack([other_start, other_end]), start, end)
    theirs = nearest_share(np.stack([start, end]), other_start, other_end)
    ends = np.broadcast_to([[0.0], [1.0]], ours.shape)
    ours, theirs = np.concatenate([ours, ends]), np.concatenate([ends, theirs])
    gaps = np.abs(start - other_start + ours * (end - start) - theirs * (other_end - other_start))
    best = gaps.argmin(axis=0), np.arange(len(start))
    return ours[best], theirs[best]
