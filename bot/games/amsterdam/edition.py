"""The data that ships with the game, and the form in which a game keeps its map."""

from importlib.resources import files

import msgspec

from bot.games.amsterdam.board import Board
from bot.games.amsterdam.map_reader import read_map
from bot.games.amsterdam.mapfile import MapFile

_DATA = files("bot.games.amsterdam")
_MAPS = ("Amsterdam", "Zuiderzee")


def shipped_maps() -> dict[str, bytes]:
    return {name: (_DATA / "maps" / f"{name.lower()}.toml").read_bytes() for name in _MAPS}


def map_name(board: Board) -> str:
    return board.source.name


def pack_edition(map_file: bytes | None = None) -> bytes:
    if map_file is None:
        map_file = shipped_maps()[_MAPS[0]]
    return msgspec.json.encode(read_map(map_file))


def open_edition(packed: bytes) -> Board:
    return Board(msgspec.json.decode(packed, type=MapFile))


def rulebook() -> str:
    return (_DATA / "rules.md").read_text(encoding="utf-8")
