"""Playing a batch of games to their end, from a different first action in each part of it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.playouts.batch import BLIND, NOTHING, Batch
from bot.opponents.amsterdam.playouts.policy import Policy
from bot.opponents.amsterdam.playouts.preferences import WEIGHTS
from bot.opponents.amsterdam.playouts.tables import Array

_WORTH_NARROWING = 0.2  # the share of the games that are over


class Outcomes(NamedTuple):
    """By seat and game."""

    scores: Array
    completed: Array


class Run:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.outcomes = Outcomes(*np.zeros((2, batch.seats, len(batch.number)), np.int16))

    def policy(self, seat: int) -> Policy:
        return Policy(self.batch, seat, WEIGHTS)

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
            lane, colour, wilds, card, contracts = np.repeat(
                np.array([_coded(a) for a in actions]).T, each, 1
            )
            policy = self.policy(batch.current)
            self._act(policy, lane, colour, wilds, card, contracts > 0, second=view.second_card)
        batch.end_turn()

    def choose_first_contracts(self) -> None:
        batch = self.batch
        waiting = [seat for seat in range(batch.seats) if not batch.held[seat].any()]
        for seat, offer in [(seat, batch.offer(batch.number)) for seat in waiting]:
            batch.keep(seat, batch.number, offer, self.policy(seat).kept(batch.number, offer))

    def play_turn(self) -> None:
        batch = self.batch
        policy, going = self.policy(batch.current), batch.turns_left > 0
        lane, colour, card, contracts = policy.action()
        wilds = np.maximum(batch.tables.length[lane] - policy.hand[colour, np.arange(len(lane))], 0)
        lane[~going] = card[~going] = NOTHING
        self._act(policy, lane, colour, wilds, card, contracts & going, second=False)
        batch.end_turn()

    def settle(self, *, everything: bool = False) -> bool:
        """Score the games that are over, once that saves work. Whether none is left."""
        batch = self.batch
        over = (batch.turns_left == 0) | everything
        if over.mean() >= _WORTH_NARROWING:
            at = over.nonzero()[0]
            for outcome, values in zip(self.outcomes, batch.scores(at), strict=True):
                outcome[:, batch.number[at]] = values
            batch.narrow((~over).nonzero()[0])
        return not len(batch.number)

    def finish(self, turns: int) -> Outcomes:
        """A game that takes more turns, as on a map that runs out of lanes, is scored as it stands."""
        last = self.batch.turn + turns
        while not self.settle(everything=self.batch.turn >= last):
            self.play_turn()
        return self.outcomes

    def _act(
        self, policy: Policy, lane: Array, colour: Array, wilds: Array, card: Array, new: Array, second: bool
    ) -> None:
        batch = self.batch
        if len(at := (lane != NOTHING).nonzero()[0]):
            batch.claim(at, lane[at], colour[at], wilds[at].astype(np.int8))
        if len(at := (card != NOTHING).nonzero()[0]):
            batch.draw(at, card[at])
            if not second:
                card = np.where((card == NOTHING) | (card == WILD), NOTHING, policy.second_card())
                at = (card != NOTHING).nonzero()[0]
                batch.draw(at, card[at])
        if len(at := new.nonzero()[0]):
            offer = batch.offer(at)
            batch.keep(batch.current, at, offer, policy.kept(at, offer))


def _coded(action: Action) -> tuple[int, int, int, int, bool]:
    if isinstance(action, Claim):
        return action.lane, action.payment.colour, action.payment.wilds, NOTHING, False
    if isinstance(action, DrawCard):
        return NOTHING, 0, 0, BLIND if action.face_up is None else action.face_up, False
    return NOTHING, 0, 0, NOTHING, isinstance(action, DrawContracts)
