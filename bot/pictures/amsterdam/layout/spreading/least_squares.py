"""One Gauss-Newton step towards making many small errors smaller."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.amsterdam.layout.spreading.segments import Indices, Numbers

_ROUNDS = 30
_DAMPING = 0.002


class Errors(NamedTuple):
    """Errors of one kind. Each has a row of the variables that it depends on, and of its slope in each."""

    sizes: Numbers
    variables: Indices
    slopes: Numbers
    floor: float = -np.inf  # 0 for a limit: below it there is room to spare, which is no error


def total(errors: Sequence[Errors]) -> float:
    return sum(float(np.square(np.maximum(each.sizes, each.floor)).sum()) for each in errors)


def step(errors: Sequence[Errors], count: int) -> Numbers:
    """By conjugate gradients, which heed each limit once it is reached. A dense solver would be slower."""
    sizes = np.concatenate([each.sizes for each in errors])
    floors = np.concatenate([np.full(len(each.sizes), each.floor) for each in errors])
    slopes = np.concatenate([each.slopes.ravel() for each in errors])
    variables = np.concatenate([each.variables.ravel() for each in errors])
    widths = np.concatenate([np.full(len(each.sizes), each.slopes.shape[1]) for each in errors])
    matter = np.abs(slopes) > 1e-7
    rows, variables, slopes = (
        np.repeat(np.arange(len(sizes)), widths)[matter],
        variables[matter],
        slopes[matter],
    )

    # An error near its limit is likely to reach it, so it counts towards the scale of its variables.
    scale = np.bincount(variables, slopes**2 * np.where(sizes > floors, 1, 0.2)[rows], count) + 1e-9
    found, way, last, before = np.zeros(count), np.zeros(count), np.zeros(count), np.inf
    for _ in range(_ROUNDS):
        downhill = (
            -np.bincount(variables, slopes * np.maximum(sizes, floors)[rows], count)
            - _DAMPING * scale * found
        )
        scaled = downhill / scale
        if (size := float(downhill @ scaled)) < 1e-5:
            break
        way = scaled + max(0, (size - float(last @ scaled)) / before) * way
        last, before = downhill, size
        change = np.bincount(rows, slopes * way[variables], len(sizes))
        damped = _DAMPING * scale * way
        length = 0.0
        for _ in range(2):  # Newton's method along the way, since the first guess passes limits
            reached = sizes + length * change
            counted = change * (reached > floors)
            length -= ((counted * reached).sum() + damped @ (found + length * way)) / (
                (counted * change).sum() + damped @ way
            )
        found += length * way
        sizes += length * change
    return found
