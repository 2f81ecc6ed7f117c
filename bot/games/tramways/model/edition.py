"""The boards and cards that a game is played with."""

from msgspec import Struct

from bot.games.interface import BaseEdition
from bot.games.tramways.model.cards import Card


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    letter: str
    normal: tuple[str, ...]
    hard: tuple[str, ...] = ()  # a box has one for every board, or for none


class Rulings(Struct, frozen=True, forbid_unknown_fields=True):
    """Those that have changed. An edition that does not name one was made before it."""

    every_type: bool = False  # a town has a building of each type
    loops_vanish: bool = False  # a cut leaves no piece with both ends at the new building


RULINGS = Rulings(every_type=True, loops_vanish=True)  # for new editions


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    boards: tuple[Board, ...]
    generic: tuple[Card, ...]
    parcel: tuple[Card, ...]
    auction: tuple[Card, ...]
    development: tuple[Card, ...]
    building: tuple[Card, ...]
    # How boards lie, in rows with # for each. A number of boards that has no shape lies in a long column.
    shapes: tuple[tuple[str, ...], ...] = ()
    rulings: Rulings = Rulings()
    name: str = ""
    players: int = 5  # the largest table that it serves


class Edition(BaseEdition):
    """A card is known by its place in `cards`."""

    def __init__(self, box: Box) -> None:
        self.name, self.players = box.name, box.players
        self.boards, self.shapes, self.rulings = box.boards, box.shapes, box.rulings
        self.cards: tuple[Card, ...] = ()
        self.generic = self._numbered(box.generic)
        self.parcel = self._numbered(box.parcel)
        self.auction = self._numbered(box.auction)
        self.development = self._numbered(box.development)
        self.building = self._numbered(box.building)

    def _numbered(self, cards: tuple[Card, ...]) -> range:
        self.cards += cards
        return range(len(self.cards) - len(cards), len(self.cards))
