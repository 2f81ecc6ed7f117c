"""The boards and cards that a game is played with."""

import tomllib
from importlib.resources import files

import msgspec
from msgspec import Struct

from bot.games.refusal import Refused
from bot.games.tramways.cards import Card

_DATA = files("bot.games.tramways")


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    letter: str
    normal: tuple[str, ...]
    hard: tuple[str, ...]


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    boards: tuple[Board, ...]
    generic: tuple[Card, ...]
    parcel: tuple[Card, ...]
    auction: tuple[Card, ...]
    development: tuple[Card, ...]
    building: tuple[Card, ...]


class Edition:
    """A card is known by its place in `cards`."""

    def __init__(self, box: Box) -> None:
        self.boards = box.boards
        self.cards: tuple[Card, ...] = ()
        self.generic = self._numbered(box.generic)
        self.parcel = self._numbered(box.parcel)
        self.auction = self._numbered(box.auction)
        self.development = self._numbered(box.development)
        self.building = self._numbered(box.building)

    def _numbered(self, cards: tuple[Card, ...]) -> range:
        self.cards += cards
        return range(len(self.cards) - len(cards), len(self.cards))


def pack_edition(map_file: bytes | None = None) -> bytes:
    if map_file is not None:
        raise Refused("Tramways lays out its own map, and takes no map file.")
    boards, cards = (
        tomllib.loads((_DATA / "data" / f).read_text("utf-8")) for f in ("boards.toml", "cards.toml")
    )
    return msgspec.json.encode(msgspec.convert(boards | cards, Box))


def open_edition(packed: bytes) -> Edition:
    return Edition(msgspec.json.decode(packed, type=Box))


def rulebook() -> str:
    return (_DATA / "rules.md").read_text(encoding="utf-8")
