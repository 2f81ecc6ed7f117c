"""Which lanes the contracts of a map call for, going by the empty map and by what everyone can see."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.opponents.amsterdam.playouts.tables import Array, Tables

_DETOUR = 1.2  # spaces, for which a lane serves a contract about a third as well
_SURE = 5  # the logarithm of the odds of a contract whose way is all claimed


class Interest(NamedTuple):
    """By game, from one seat's lanes alone."""

    need: Array  # by lane too: the points of a contract of its own that may turn on it
    laid: Array  # the points of such a contract, by the share of its way that is claimed
    ready: Array  # likewise for a contract drawn at random, if nearly all of its way is claimed


class Demand:
    def __init__(self, tables: Tables) -> None:
        ends = np.array([tables.contract_start, tables.contract_end])
        spaces = np.repeat(tables.length[:, None].view(np.uint8), ends.shape[1], 1)
        whole, rest = tables.gaps(tables.distances(spaces, ends), tables.contract_end)
        detours = np.maximum(rest.astype(np.float32) + spaces - whole, 0)
        serves = np.exp(-detours / np.float32(_DETOUR))
        self._points = np.minimum(tables.contract_points, 25).astype(np.float32)
        self._shares = (serves * spaces / whole).T.copy()
        self._needs = serves * self._points
        self.usual = self._needs.mean(1, keepdims=True)

    def interest(self, owned: Array) -> Interest:
        share = np.minimum(self._shares @ owned.astype(np.float32), 1)
        odds = np.exp(_SURE * share)
        odds /= odds.sum(0)
        return Interest(
            self._needs @ (odds * (1 - share * share)),
            self._points @ (odds * share),
            self._points @ (share * share * share) / len(share),
        )


@lru_cache(maxsize=16)
def demand_of(tables: Tables) -> Demand:
    return Demand(tables)
