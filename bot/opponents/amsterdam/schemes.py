"""Drafting schemes: ways to spend the carts that are left, first on contracts and then on the best extras."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from bot.games.amsterdam.model.board import Contract, Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, GREY, WILD
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import cheapest_way, joins
from bot.opponents.amsterdam.outlook import Outlook
from bot.opponents.amsterdam.ways import detour, spaces_along

_PLAIN_DRAFTS = 2  # the rest are shaken up by chance
_GIVES_UP_EVERY = 5
_MOST_EXTRAS = 4


class Step(Struct):
    lane: Lane
    prize: float = 0  # for the contracts that it completes, if the steps before it are taken
    stake: float = 0  # what it costs those contracts if a rival claims it


class Scheme(Struct, frozen=True):
    steps: list[Step]
    contract_score: float  # as things stand
    contract_spaces: int
    owed: list[int]  # by colour, the cards that its coloured lanes take


def draft_schemes(outlook: Outlook, contracts: Sequence[int], count: int, chance: Random) -> list[Scheme]:
    """Schemes that differ in their order, their ways, the cards they hope for and the contracts they keep."""
    board = outlook.board
    held = sorted((board.contracts[number] for number in contracts), key=lambda contract: -contract.points)
    unfinished = [contract for contract in held if not joins(outlook.joined, contract)]
    score = outlook.contract_score(contracts, outlook.joined)
    schemes = []
    for number in range(count):
        plain, odd = number < _PLAIN_DRAFTS, number % 2 == 1
        order = unfinished[:: -1 if odd else 1] if plain else chance.sample(unfinished, len(unfinished))
        if (number + 1) % _GIVES_UP_EVERY == 0:
            order = order[:-1]
        draft = _Draft(outlook, chance, shaken=not plain, hopeful=odd)
        draft.serve(order)
        spaces = outlook.claimant.carts - draft.carts
        draft.add_extras()
        owed = [0] * (GREY + 1)
        for step in draft.steps:
            owed[step.lane.colour] += step.lane.length
        schemes.append(Scheme(draft.steps, score, spaces, owed[:WILD]))
    return schemes


class _Draft:
    def __init__(self, outlook: Outlook, chance: Random, *, shaken: bool, hopeful: bool) -> None:
        self.outlook, self.chance, self.shaken = outlook, chance, shaken
        self.steps: list[Step] = []
        self.carts = outlook.claimant.carts
        self.routes: set[int] = set()
        self.merchandise = 0
        *self.spare, self.wilds = outlook.view.me.hand
        for card in outlook.view.row if hopeful else ():
            if card is not None and card in COLOURS and chance.random() < 0.5:
                self.spare[card] += 1

    def serve(self, contracts: Sequence[Contract]) -> None:
        if not contracts:
            return
        outlook, weights = self.outlook, self.outlook.weights
        spaces, efforts = list(outlook.spaces), self._efforts()
        for contract in contracts:
            way = cheapest_way(outlook.board, contract, efforts)
            if way is not None and spaces_along(way, spaces) > self.carts:
                way = cheapest_way(outlook.board, contract, spaces)
            if way is None or spaces_along(way, spaces) > self.carts:
                continue
            for number in way:
                if spaces[number]:
                    self._add(outlook.board.lanes[number])
                    spaces[number] = efforts[number] = 0
            swing = weights.contract_swing * contract.points
            self.steps[-1].prize += swing
            for step in self.steps:
                step.stake += swing if step.lane.number in way else 0

        for step in self.steps:
            way_round = detour(
                outlook.board, outlook.spaces, step.lane.number, closes_twin=not outlook.crowded
            )
            upset = min(step.stake, weights.upset + weights.upset_per_space * way_round)
            step.stake = upset + (weights.cut_off * (step.stake - upset) if way_round > self.carts else 0)

    def add_extras(self) -> None:
        outlook, spare = self.outlook, self.spare
        for step in sorted(self.steps, key=lambda step: step.lane.colour == GREY):
            self._set_cards_aside(step.lane)
        lacking = sum([-count for count in spare if count < 0])
        turns = len(self.steps) - min(lacking, outlook.view.me.hand[WILD]) * outlook.weights.card_wait
        turns += sum([outlook.waits[colour][-count] for colour, count in enumerate(spare) if count < 0])
        for _ in range(_MOST_EXTRAS):
            if not (best := self._best_extra(turns)):
                return
            (lane, turns), last_turn = best, self.carts <= LAST_ROUND_CARTS
            self._add(lane)
            self._set_cards_aside(lane)
            if last_turn:
                return

    def _efforts(self) -> list[float | None]:
        outlook, weights, paid_in = self.outlook, self.outlook.weights, self._paid_in()
        efforts: list[float | None] = list(outlook.spaces)
        merchandise = outlook.merchandise[1] - outlook.merchandise[0]
        for lane in outlook.open_lanes:
            effort = weights.way_per_lane + weights.way_per_space * lane.length
            effort += outlook.wait_for(lane, paid_in[lane.colour], self.spare[paid_in[lane.colour]])
            effort -= weights.way_per_worth * (outlook.worth[lane.number] + lane.merchandise * merchandise)
            shake = weights.way_shake * (2 * self.chance.random() - 1) if self.shaken else 0
            efforts[lane.number] = max(0.1, effort) * (1 + shake)
        return efforts

    def _best_extra(self, turns: float) -> tuple[Lane, float] | None:
        """A lane to add, and the turns that the scheme then takes."""
        outlook, weights, spare, paid_in = self.outlook, self.outlook.weights, self.spare, self._paid_in()
        merchandise = outlook.merchandise[self.merchandise + 1] - outlook.merchandise[self.merchandise]
        saved = self.wilds * weights.extra_per_wild
        best, most = None, 0.0
        for lane in outlook.open_lanes:
            if lane.length > self.carts or lane.route in self.routes:
                continue
            colour = paid_in[lane.colour]
            wait = outlook.wait_for(lane, colour, spare[colour]) - saved
            taken = 1 + wait if wait > 0 else 1
            gain = outlook.worth[lane.number] + lane.merchandise * merchandise
            appeal = gain * outlook.odds_of_having(turns + taken)
            appeal += weights.extra_per_space * lane.length - weights.extra_per_turn * taken
            if self.shaken:
                appeal += weights.extra_shake * self.chance.random()
            if best is None or appeal > most:
                best, most = (lane, turns + taken), appeal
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
