"""The slow part of a map's pictures: its layout, and the empty map. It is done once, and can be stored."""

from threading import Lock

import msgspec
from cachetools import LRUCache, cached

from bot.games.amsterdam.model.board import Board
from bot.pictures.amsterdam.drawing import sprites
from bot.pictures.amsterdam.layout.board import LAYOUTS, Layout, layout_of
from rendering.raster import flattened
from rendering.scene import Sprite

_BACKGROUNDS: LRUCache[Board, Sprite] = LRUCache(LAYOUTS.maxsize)


@cached(_BACKGROUNDS, key=lambda board: board, lock=Lock())
def background(board: Board) -> Sprite:
    return Sprite((), size=layout_of(board).size, pixels=flattened(sprites.empty_map(board)))


def save_layout(board: Board) -> bytes:
    return msgspec.msgpack.encode((layout_of(board), background(board).pixels))


def load_layout(board: Board, saved: bytes) -> None:
    if board not in LAYOUTS or board not in _BACKGROUNDS:
        layout, pixels = msgspec.msgpack.decode(saved, type=tuple[Layout, bytes])
        LAYOUTS[board], _BACKGROUNDS[board] = layout, Sprite((), size=layout.size, pixels=pixels)
