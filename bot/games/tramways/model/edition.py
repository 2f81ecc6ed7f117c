"""The boards and cards that a game is played with."""

from msgspec import Struct

from bot.games.interface import BaseEdition
from bot.games.tramways.model.cards import Card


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
    # How boards lie, in rows with # for each. A number of boards that has no shape lies in a long column.
    shapes: tuple[tuple[str, ...], ...] = ()


class Edition(BaseEdition):
    """A card is known by its place in `cards`."""

    def __init__(self, box: Box) -> None:
        self.boards, self.shapes = box.boards, box.shapes
        self.cards: tuple[Card, ...] = ()
        self.generic = self._numbered(box.generic)
        self.parcel = self._numbered(box.parcel)
        self.auction = self._numbered(box.auction)
        self.development = self._numbered(box.development)
        self.building = self._numbered(box.building)

    def _numbered(self, cards: tuple[Card, ...]) -> range:
        self.cards += cards
        return range(len(self.cards) - len(cards), len(self.cards))
