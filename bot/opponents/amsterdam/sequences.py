"""Sequences of claims that spend the carts that are left, first on contracts and then on the best extras."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from bot.games.amsterdam.model.board import Contract, Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, GREY, WILD
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import cheapest_way, joins
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.paths import detour, spaces_along

_WITHOUT_NOISE = 2  # the rest vary by chance
_GIVES_UP_EVERY = 5
_MOST_EXTRAS = 4


class Step(Struct):
    lane: Lane
    contract_gain: float = 0  # for the contracts that it completes, if the steps before it are taken
    at_risk: float = 0  # what it costs those contracts if a rival claims it


class ClaimSequence(Struct, frozen=True):
    steps: list[Step]
    contract_score: float  # as things stand
    contract_spaces: int
    reserved: list[int]  # by colour, the cards that its coloured lanes take


def build_sequences(
    analysis: Analysis, contracts: Sequence[int], count: int, chance: Random
) -> list[ClaimSequence]:
    """They differ in order, in paths, in the face-up cards they count on and the contracts they keep."""
    board = analysis.board
    held = sorted((board.contracts[number] for number in contracts), key=lambda contract: -contract.points)
    unfinished = [contract for contract in held if not joins(analysis.joined, contract)]
    score = analysis.contract_score(contracts, analysis.joined)
    sequences = []
    for number in range(count):
        plain, odd = number < _WITHOUT_NOISE, number % 2 == 1
        order = unfinished[:: -1 if odd else 1] if plain else chance.sample(unfinished, len(unfinished))
        if (number + 1) % _GIVES_UP_EVERY == 0:
            order = order[:-1]
        builder = _Builder(analysis, chance, noisy=not plain, with_row=odd)
        builder.add_contracts(order)
        spaces = analysis.claimant.carts - builder.carts
        builder.add_extras()
        reserved = [0] * (GREY + 1)
        for step in builder.steps:
            reserved[step.lane.colour] += step.lane.length
        sequences.append(ClaimSequence(builder.steps, score, spaces, reserved[:WILD]))
    return sequences


class _Builder:
    def __init__(self, analysis: Analysis, chance: Random, *, noisy: bool, with_row: bool) -> None:
        self.analysis, self.chance, self.noisy = analysis, chance, noisy
        self.steps: list[Step] = []
        self.carts = analysis.claimant.carts
        self.routes: set[int] = set()
        self.merchandise = 0
        *self.spare, self.wilds = analysis.view.me.hand
        for card in analysis.view.row if with_row else ():
            if card is not None and card in COLOURS and chance.random() < 0.5:
                self.spare[card] += 1

    def add_contracts(self, contracts: Sequence[Contract]) -> None:
        if not contracts:
            return
        analysis, weights = self.analysis, self.analysis.weights
        spaces, costs = list(analysis.spaces), self._costs()
        for contract in contracts:
            path = cheapest_way(analysis.board, contract, costs)
            if path is not None and spaces_along(path, spaces) > self.carts:
                path = cheapest_way(analysis.board, contract, spaces)
            if path is None or spaces_along(path, spaces) > self.carts:
                continue
            for number in path:
                if spaces[number]:
                    self._add(analysis.board.lanes[number])
                    spaces[number] = costs[number] = 0
            swing = weights.contract_swing * contract.points
            self.steps[-1].contract_gain += swing
            for step in self.steps:
                step.at_risk += swing if step.lane.number in path else 0

        for step in self.steps:
            longer_by = detour(analysis.board, analysis.spaces, step.lane.number, not analysis.multiplayer)
            blocked = min(step.at_risk, weights.blocked + weights.blocked_per_space * longer_by)
            cut_off = weights.cut_off * (step.at_risk - blocked) if longer_by > self.carts else 0
            step.at_risk = blocked + cut_off

    def add_extras(self) -> None:
        analysis, spare = self.analysis, self.spare
        for step in sorted(self.steps, key=lambda step: step.lane.colour == GREY):
            self._set_cards_aside(step.lane)
        lacking = sum([-count for count in spare if count < 0])
        turns = len(self.steps) - min(lacking, analysis.view.me.hand[WILD]) * analysis.weights.card_wait
        turns += sum([analysis.waits[colour][-count] for colour, count in enumerate(spare) if count < 0])
        for _ in range(_MOST_EXTRAS):
            if not (best := self._best_extra(turns)):
                return
            (lane, turns), last_turn = best, self.carts <= LAST_ROUND_CARTS
            self._add(lane)
            self._set_cards_aside(lane)
            if last_turn:
                return

    def _costs(self) -> list[float | None]:
        analysis, weights, paid_in = self.analysis, self.analysis.weights, self._paid_in()
        costs: list[float | None] = list(analysis.spaces)
        merchandise = analysis.merchandise[1] - analysis.merchandise[0]
        for lane in analysis.open_lanes:
            cost = weights.path_per_lane + weights.path_per_space * lane.length
            cost += analysis.wait_for(lane, paid_in[lane.colour], self.spare[paid_in[lane.colour]])
            cost -= weights.path_per_worth * (analysis.worth[lane.number] + lane.merchandise * merchandise)
            noise = weights.path_noise * (2 * self.chance.random() - 1) if self.noisy else 0
            costs[lane.number] = max(0.1, cost) * (1 + noise)
        return costs

    def _best_extra(self, turns: float) -> tuple[Lane, float] | None:
        """A lane to add, and the turns that the sequence then takes."""
        analysis, weights, spare, paid_in = self.analysis, self.analysis.weights, self.spare, self._paid_in()
        merchandise = analysis.merchandise[self.merchandise + 1] - analysis.merchandise[self.merchandise]
        saved = self.wilds * weights.extra_per_wild
        best, most = None, 0.0
        for lane in analysis.open_lanes:
            if lane.length > self.carts or lane.route in self.routes:
                continue
            colour = paid_in[lane.colour]
            wait = analysis.wait_for(lane, colour, spare[colour]) - saved
            taken = 1 + wait if wait > 0 else 1
            gain = analysis.worth[lane.number] + lane.merchandise * merchandise
            priority = gain * analysis.odds_of_having(turns + taken)
            priority += weights.extra_per_space * lane.length - weights.extra_per_turn * taken
            if self.noisy:
                priority += weights.extra_noise * self.chance.random()
            if best is None or priority > most:
                best, most = (lane, turns + taken), priority
        return best

    def _paid_in(self) -> tuple[int, ...]:
        """By lane colour, the colour to pay with: for grey, the one with most to spare."""
        return (*CARDS, self.spare.index(max(self.spare)))

    def _add(self, lane: Lane) -> None:
        self.steps.append(Step(lane))
        self.carts -= lane.length
        self.merchandise += lane.merchandise
        self.routes.add(lane.route)

    def _set_cards_aside(self, lane: Lane) -> None:
        colour = self._paid_in()[lane.colour]
        lacking = max(0, lane.length - max(0, self.spare[colour]))
        self.wilds = max(0, self.wilds - lacking)
        self.spare[colour] -= lane.length
