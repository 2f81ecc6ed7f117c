"""The data that ships with the game, and the form in which a game keeps its map."""

import json
from importlib.resources import files

import msgspec

from bot.games.amsterdam.content.validation import check_map, read_map
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.edition import MapFile

_DATA = files(__package__) / "data"
_MAPS = ("Amsterdam", "Zuiderzee")


def shipped_maps() -> dict[str, bytes]:
    return {name: (_DATA / f"{name.lower()}.toml").read_bytes() for name in _MAPS}


def map_name(board: Board) -> str:
    return board.source.name


def pack_file(map_file: bytes) -> bytes:
    return msgspec.json.encode(read_map(map_file))


def repack(packed: bytes) -> bytes:
    msgspec.json.decode(packed, type=MapFile)  # a file may be loosely written, and a stored map may not
    document = json.loads(packed, object_hook=lambda table: {k: v for k, v in table.items() if v is not None})
    return msgspec.json.encode(check_map(document))


def default_edition() -> bytes:
    return pack_file(shipped_maps()[_MAPS[0]])


def open_edition(packed: bytes) -> Board:
    return Board(msgspec.json.decode(packed, type=MapFile))
