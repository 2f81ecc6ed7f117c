"""What one seat, or a spectator, may know. Built field by field, so that nothing is public by default."""

from msgspec import Struct

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.obstacles import Obstacle
from bot.games.amsterdam.model.state import State
from bot.games.amsterdam.rules.claims import Claimant
from bot.games.amsterdam.rules.engine import to_act
from bot.games.amsterdam.rules.legality import card_obstacle, drawable
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.scoring import Score, scores


class Standing(Struct, frozen=True):
    carts: int
    points: int
    merchandise: int
    cards: int
    contracts: int
    claimed: int | None
    shown: tuple[int, ...]  # a count for each kind of card taken face up and, for all anyone saw, still held


class Secrets(Struct, frozen=True):
    seat: int
    hand: tuple[int, ...]
    contracts: tuple[int, ...]
    offer: tuple[int, ...]
    drawn: tuple[int, ...]


class View(Struct, frozen=True):
    board: Board
    players: tuple[Standing, ...]
    owners: tuple[int | None, ...]
    row: tuple[int | None, ...]
    refilled: tuple[int, ...]
    deck: int
    discards: int
    discarded: tuple[int, ...]  # the discards themselves: each was face up
    contracts: int
    merchandise: int
    turn: int
    to_act: tuple[int, ...]
    second_card: bool
    turns_left: int | None
    scores: tuple[Score, ...] | None
    secrets: Secrets | None

    @property
    def me(self) -> Secrets:
        assert self.secrets is not None, "a spectator holds nothing"
        return self.secrets

    @property
    def rivals(self) -> list[Standing]:
        return [player for seat, player in enumerate(self.players) if seat != self.me.seat]

    @property
    def claimant(self) -> Claimant:
        me = self.me
        return Claimant(
            self.board, self.owners, len(self.players), me.seat, self.players[me.seat].carts, me.hand
        )

    def card_obstacle(self, face_up: int | None) -> Obstacle | None:
        return card_obstacle(face_up, self.row, self.deck + self.discards > 0, self.second_card)

    def drawable(self) -> list[int | None]:
        return drawable(self.row, self.deck + self.discards > 0, self.second_card)

    def spaces_short(self) -> dict[int, int | None]:
        """For each contract held or on offer, the spaces still to claim; None if it is cut off."""
        spaces = self.claimant.spaces_to_claim()
        short = {}
        for contract in (*self.me.contracts, *self.me.offer):
            way = cheapest_way(self.board, self.board.contracts[contract], spaces)
            short[contract] = None if way is None else sum(spaces[lane] or 0 for lane in way)
        return short


def view(state: State, seat: int | None) -> View:
    secrets = None
    if seat is not None:
        me = state.players[seat]
        secrets = Secrets(seat, tuple(me.hand), tuple(me.contracts), tuple(me.offer), tuple(me.drawn))
    standings = [
        Standing(p.carts, p.points, p.merchandise, sum(p.hand), len(p.contracts), p.claimed, tuple(p.shown))
        for p in state.players
    ]
    return View(
        board=state.board,
        players=tuple(standings),
        owners=tuple(state.owners),
        row=tuple(state.row),
        refilled=tuple(state.refilled),
        deck=len(state.deck),
        discards=len(state.discards),
        discarded=tuple(state.discards),
        contracts=len(state.contracts),
        merchandise=state.merchandise,
        turn=state.turn,
        to_act=to_act(state),
        second_card=state.second_card,
        turns_left=state.turns_left,
        scores=scores(state) if state.over else None,
        secrets=secrets,
    )
