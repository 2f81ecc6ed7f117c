"""Playing a batch of games some turns ahead, from a different first action in each part of it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.playouts.batch import BLIND, NOTHING, Batch
from bot.opponents.amsterdam.playouts.network import prospect_of
from bot.opponents.amsterdam.playouts.policy import Moves, Policy
from bot.opponents.amsterdam.playouts.tables import Array

_WORTH_NARROWING = 0.2  # the share of the games that are over


class Outcomes(NamedTuple):
    """By seat and game."""

    scores: Array
    completed: Array

    def margins(self, seat: int) -> Array:
        """By game, the lead over the best rival. A tie-break is a quarter of a point."""
        scores, completed = self
        rivals = np.arange(len(scores)) != seat
        lead = scores[seat] - scores[rivals].max(0)
        level = scores[rivals] == scores[seat]
        ahead = np.sign(completed[seat] - (completed[rivals] * level).max(0))
        margins: Array = lead + (lead == 0) * ahead / 4
        return margins


class Run:
    def __init__(self, batch: Batch) -> None:
        self.batch, self.policy = batch, Policy(batch)
        self.outcomes = Outcomes(*np.zeros((2, batch.seats, len(batch.number)), np.int16))

    def begin(self, view: View, actions: Sequence[Action]) -> None:
        """The seat's turn, with each action in an equal part of the games."""
        batch, each = self.batch, len(self.batch.number) // len(actions)
        if offer := view.me.offer:
            kept = [[c in action.contracts for action in actions if isinstance(action, Keep)] for c in offer]
            offers = np.repeat(np.array(offer)[:, None], len(batch.number), 1)
            batch.keep(view.me.seat, batch.number, offers, np.repeat(kept, each, 1))
            if not view.turn:
                self.choose_first_contracts()
        else:
            moves = Moves(*np.repeat(np.array([_coded(action) for action in actions]).T, each, 1))
            self._act(batch.number, moves, second=view.second_card)
        batch.end_turn()

    def choose_first_contracts(self) -> None:
        batch = self.batch
        waiting = [seat for seat in range(batch.seats) if not batch.held[seat].any()]
        for seat, offer in [(seat, batch.offer(batch.number)) for seat in waiting]:
            batch.keep(seat, batch.number, offer, self.policy.kept(seat, batch.number, offer))

    def play_turn(self) -> None:
        batch = self.batch
        at = (batch.turns_left > 0).nonzero()[0]
        self._act(at, self.policy.moves(at), second=False)
        batch.end_turn()

    def play(self, turns: int) -> None:
        """The games that end are scored, and leave the batch."""
        batch, last = self.batch, self.batch.turn + turns
        while len(batch.number):
            over = batch.turns_left == 0
            if batch.turn == last or over.mean() >= _WORTH_NARROWING:
                self.score(over)
            if batch.turn == last or not len(batch.number):
                return
            self.play_turn()

    def score(self, over: Array) -> None:
        """Those games, as they stand."""
        batch = self.batch
        if len(at := over.nonzero()[0]):
            for outcome, values in zip(self.outcomes, batch.scores(at), strict=True):
                outcome[:, batch.number[at]] = values
            batch.narrow((~over).nonzero()[0])

    def prospects(self, seat: int, turns: int) -> Array:
        """At the seat's first turn after so many. The network judges the games that are not over."""
        batch = self.batch
        self.play(turns + (seat - batch.current - turns) % batch.seats)
        found = prospect_of(self.outcomes.margins(seat), batch.tables)
        if len(batch.number):
            found[:, batch.number] = self.policy.rate(self.policy.facts(np.arange(len(batch.number))))[1]
        return found

    def _act(self, games: Array, moves: Moves, *, second: bool) -> None:
        batch, (lane, colour, wilds, card, contracts) = self.batch, moves
        if (claims := lane != NOTHING).any():
            batch.claim(games[claims], lane[claims], colour[claims], wilds[claims].astype(np.int8))
        if (draws := card != NOTHING).any():
            batch.draw(games[draws], card[draws])
            if not second and len(at := games[draws & (card != WILD)]):
                self._act(at, self.policy.moves(at, second=True), second=True)
        if len(at := games[contracts > 0]):
            offer = batch.offer(at)
            batch.keep(batch.current, at, offer, self.policy.kept(batch.current, at, offer))


def _coded(action: Action) -> tuple[int, int, int, int, bool]:
    if isinstance(action, Claim):
        return action.lane, action.payment.colour, action.payment.wilds, NOTHING, False
    if isinstance(action, DrawCard):
        return NOTHING, 0, 0, BLIND if action.face_up is None else action.face_up, False
    return NOTHING, 0, 0, NOTHING, isinstance(action, DrawContracts)
