"""The whole truth of a game, secrets included. The top of every pile is its first card."""

from msgspec import Struct

from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.phases import SIMULTANEOUS, Phase
from bot.games.tramways.model.position import Position


class Player(Struct, forbid_unknown_fields=True):
    hand: list[int]
    draw: list[int] = []
    discards: list[int] = []
    offer: list[int] = []  # Development cards that only they are looking at
    bid: int = 0
    discarded: bool = False  # in this Administration
    marked: list[int] = []  # the squares that their latest turn touched


class State(Struct, forbid_unknown_fields=True):
    edition: Edition
    seed: bytes
    position: Position
    players: list[Player]
    order: list[int]
    types: list[str]  # the building type that gets passengers after each of rounds 1 to 5
    phase: Phase
    queue: list[int]  # who is still to act in this phase, in order
    showing: list[int]  # Auction cards; in the parcel draft, Parcel cards
    books: list[list[int]]
    alternate: bool  # Alternate Development: a deck and a row, and no Books
    development_deck: list[int] = []
    development_row: list[int] = []
    auction_deck: list[int] = []
    places: list[int | None] = []  # the new order, while it is being bid for
    round: int = 0
    turn: int = 0
    shuffles: int = 0
    developing: bool = False  # the first in the queue has a Development card to take
    took_income: bool = False  # in this turn of the second pass

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple(sorted(self.queue) if self.phase in SIMULTANEOUS else self.queue[:1])

    def spend(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.players[seat].hand.remove(card)
        self.players[seat].discards += cards
