"""How far a seat is from completing its contracts, and what each lane would do for them."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.opponents.amsterdam.playouts.tables import FAR, Array, Tables

_MOST_POINTS = 25  # a contract of more counts as one of so many
_CLAIM_EFFORT = 2  # a turn, which is as much as drawing two cards


class Progress(NamedTuple):
    """Sums over the contracts. The last axis is the game."""

    lanes: Array  # by fact and lane
    totals: Array  # by fact
    settled: Array  # the points of those that are completed, less those of the hopeless ones


def progress(tables: Tables, spaces: Array, held: Array, carts: Array, lacking: Array) -> Progress:
    """`lacking` is the cards that each lane lacks."""
    game, contract = held.T.nonzero()
    nth = np.arange(len(game)) - np.searchsorted(game, game)
    order = np.argsort(nth, kind="stable")
    game, contract = game[order], contract[order]
    effort = np.maximum(spaces * (spaces == FAR), (lacking.view(np.uint8) + _CLAIM_EFFORT) * (spaces > 0))
    costs = np.concatenate([spaces.take(game, -1), effort.take(game, -1)], -1)
    each = _of_each(tables, contract, costs, carts[game])

    sums = Progress(*(np.zeros((*facts.shape[:-1], len(carts)), facts.dtype) for facts in each))
    for start, end in pairwise([0, *np.bincount(nth).cumsum()]):  # every game's first, then its second
        games = slice(None) if end - start == len(carts) else game[start:end]  # a slice is far quicker
        for total, facts in zip(sums, each, strict=True):
            total[..., games] += facts[..., start:end]
    return sums


def _of_each(tables: Tables, contract: Array, costs: Array, carts: Array) -> Progress:
    """The costs are in spaces for each contract, and then in effort for each."""
    count = len(contract)
    ends = np.tile([tables.contract_start[contract], tables.contract_end[contract]], 2)
    whole, rest = (each.view(np.int8) for each in tables.gaps(tables.distances(costs, ends), ends[1]))
    gap, gaps, effort, efforts = whole[:count], rest[:, :count], whole[count:], rest[:, count:]
    points = np.minimum(tables.contract_points[contract], _MOST_POINTS)
    alive = (gap > 0) & (gap <= carts)
    stake, length = points * alive, tables.length[:, None]

    saved, eased = gap - gaps, effort - efforts
    shortest = saved == length
    easiest = (eased == costs[:, count:].view(np.int8)) & (eased > 0)
    spare = carts - gaps.astype(np.int16) - length
    # About 1 if there is no other way so short, and less for each that there is
    only = gap / np.maximum((shortest * length).sum(0, np.int16), 1).clip(gap).astype(np.float32)
    lanes = np.array(
        [
            (gaps == 0) * stake,
            saved * (8 * stake // (gap + np.int16(1))) >> 3,
            eased * (8 * stake // (effort + np.int16(1))) >> 3,
            shortest * (only * stake).astype(np.int16),
            easiest * stake,
            (spare < 0) * stake,
            ((spare < 2) & (gaps > 0)) * stake,
            ((efforts <= _CLAIM_EFFORT) & (gaps > 0)) * stake,
        ],
        np.int16,
    )
    left, work = (gap * alive).astype(np.float32), (effort * alive).astype(np.float32)
    totals = np.array(
        [
            left / 8,
            alive / 2,
            stake / 10,
            work / 14,
            stake * left / 60,
            stake / (2 + work) / 2,
            stake * only / 10,
            stake * (effort <= _CLAIM_EFFORT) / 6,
            stake * (carts - left < 2) / 6,
        ],
        np.float32,
    )
    return Progress(lanes, totals, (points * (2 * (gap == 0) - 1) + stake).astype(np.float32))
