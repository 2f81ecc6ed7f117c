"""One cache for the sprites of every map. Languages share it, so what it holds must not call `tr`."""

from collections.abc import Callable
from threading import Lock
from typing import ParamSpec
from weakref import WeakValueDictionary

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from rendering.scene import Sprite

Arguments = ParamSpec("Arguments")

_CACHED_POINTS = 400_000  # about 50 MB, however many maps are in play
_CACHE: LRUCache[object, Sprite] = LRUCache(_CACHED_POINTS, lambda s: s.points + 2 * len(s.shapes))
_LOCK = Lock()
_BY_HASH: WeakValueDictionary[int, Sprite] = WeakValueDictionary()


def cached_sprite(build: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    @cached(_CACHE, key=lambda *given, **named: hashkey(build, *given, **named), lock=_LOCK)
    def shared(*given: Arguments.args, **named: Arguments.kwargs) -> Sprite:
        """A map opened twice gets the same sprites, or every picture would compare them shape by shape."""
        sprite = build(*given, **named)
        known = _BY_HASH.setdefault(hash(sprite), sprite)
        return known if known == sprite else sprite

    return shared
