"""One cache for the sprites of every map. Languages share it, so what it holds must not call `tr`."""

from collections.abc import Callable
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from rendering.scene import Sprite

Arguments = ParamSpec("Arguments")

_CACHED_POINTS = 400_000  # about 50 MB, however many maps are in play
_CACHE: LRUCache[object, Sprite] = LRUCache(_CACHED_POINTS, lambda s: s.points + 2 * len(s.shapes))
_LOCK = Lock()


def cached_sprite(build: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    return cached(_CACHE, key=lambda *given, **named: hashkey(build, *given, **named), lock=_LOCK)(build)
