"""The boards and cards that ship with the game."""

import tomllib
from importlib.resources import files

import msgspec

from bot.games.tramways.model.edition import Box, Edition

_DATA = files(__package__) / "data"


def default_edition() -> bytes:
    boards, cards = (tomllib.loads((_DATA / f).read_text("utf-8")) for f in ("boards.toml", "cards.toml"))
    return msgspec.json.encode(msgspec.convert(boards | cards, Box))


def open_edition(packed: bytes) -> Edition:
    return Edition(msgspec.json.decode(packed, type=Box))
