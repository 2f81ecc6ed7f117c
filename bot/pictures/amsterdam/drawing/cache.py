"""One cache for the sprites of every map. Languages share it, so what it holds must not call `tr`."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from rendering.scene import Sprite

Arguments = ParamSpec("Arguments")

_CACHE_BYTES = 10 * 1024 * 1024  # however many maps are in play
_CACHE: LRUCache[object, Sprite] = LRUCache(_CACHE_BYTES, lambda sprite: sprite.bytes_held)
_LOCK = Lock()


def cached_sprite(build: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    return cached(_CACHE, key=partial(hashkey, build), lock=_LOCK)(build)
