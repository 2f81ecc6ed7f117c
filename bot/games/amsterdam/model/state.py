"""The whole truth of a game, secrets included."""

from msgspec import Struct, field

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import CARDS


class Player(Struct, forbid_unknown_fields=True):
    carts: int
    hand: list[int]  # a count for each kind of card
    offer: list[int]  # contracts drawn and not yet chosen from
    shown: list[int] = field(default_factory=lambda: [0] * len(CARDS))  # of the hand, what all have seen
    contracts: list[int] = []
    points: int = 0
    merchandise: int = 0
    drawn: list[int] = []  # the cards that their latest turn drew
    claimed: int | None = None  # the lane that their latest turn claimed


class State(Struct, forbid_unknown_fields=True):
    board: Board
    seed: bytes
    players: list[Player]
    owners: list[int | None]  # by lane
    deck: list[int]  # the top card is the last
    row: list[int | None]
    contracts: list[int]  # the top card is the first
    merchandise: int
    discards: list[int] = []
    shuffles: int = 0
    refilled: list[int] = []  # the places in the row that the latest turn refilled
    turn: int = 0  # 0 while the first contracts are chosen
    second_card: bool = False
    turns_left: int | None = None  # counted once the last round has begun
    over: bool = False

    @property
    def current(self) -> int:
        return (self.turn - 1) % len(self.players)
