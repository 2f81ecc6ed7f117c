"""What `strong` makes of a position: the time left, and the worth of each card, lane and merchandise card."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import sqrt

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import COLOURS
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.guessing import unseen_cards, unseen_contracts
from bot.games.amsterdam.rules.network import joins, networks
from bot.games.amsterdam.rules.scoring import merchandise_bonuses
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.paths import detour
from bot.opponents.amsterdam.rivals import Rival
from bot.opponents.amsterdam.weights import Weights

_LAST_CLAIM = 3  # spaces
_WORTH_BLOCKING = 0.15  # a rival's least need


def odds_above_zero(margin: float) -> float:
    """An S-curve with heavy tails, so that long shots still differ."""
    return 0.5 + 0.5 * margin / sqrt(2.5 + margin * margin)


class Analysis:
    """Worth is in points of lead, and time in this seat's turns after the present one."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.weights, self.board, self.claimant = view, weights, view.board, view.claimant
        seat = view.me.seat
        self.spaces = tuple(self.claimant.spaces_to_claim())
        self.open_lanes = [lane for lane in self.board.lanes if self.spaces[lane.number]]
        self.joined = networks(self.board, view.owners, seat)
        self.unseen = unseen_contracts(view)
        others = [other for other in range(len(view.players)) if other != seat]
        self.rivals = [Rival(view, other, self.unseen, weights) for other in others]
        self.multiplayer = len(others) > 1

        self.turns_left = max(1, min(rival.turns for rival in self.rivals))
        self.spread = weights.spread + weights.spread_per_turn * self.turns_left
        open_points = sum(rival.open_points for rival in self.rivals) / len(others)
        self.turn_cost = weights.turn_cost_multiplayer if self.multiplayer else weights.turn_cost
        self.turn_cost += weights.turn_cost_per_open_point * open_points / (self.turns_left + 1)

        hidden = unseen_cards(view)
        blind = hidden if view.deck else view.discarded
        self.blind_odds = {card: blind.count(card) / len(blind) for card in sorted(set(blind))}
        about = [*hidden, *view.discarded, *view.row]
        self.waits = [self._waits(about.count(colour)) for colour in COLOURS]

        # By how many more merchandise lanes are claimed, even once the cards have run out.
        self.merchandise = [self._merchandise(more) for more in range(view.merchandise + 1)]
        self.merchandise += self.merchandise[-1:] * (len(self.open_lanes) + 1)
        self.worth = {lane.number: self._worth(lane) for lane in self.open_lanes}
        self.risk = cache(self._risk)  # few lanes are asked about

    def odds_of_having(self, turns: float) -> float:
        return 1 if turns <= 1 else odds_above_zero((self.turns_left - turns) / self.spread)

    def wait_for(self, lane: Lane, colour: int, held: int) -> float:
        """The turns of drawing that a lane adds, with this many of its colour to spare (or short)."""
        waits = self.waits[colour]
        if held >= lane.length:
            return 0
        return waits[lane.length - held] - (waits[-held] if held < 0 else 0)

    def contract_score(self, contracts: Iterable[int], joined: Sequence[int]) -> float:
        held = [self.board.contracts[number] for number in contracts]
        return sum([contract.points if joins(joined, contract) else -contract.points for contract in held])

    def lead(self) -> float:
        """Over the best rival, were this seat to complete its contracts and the game to end there."""
        players, me = self.view.players, self.view.me
        table = self.board.merchandise_bonus(len(players))
        bonuses = merchandise_bonuses([player.merchandise for player in players], table)
        mine = players[me.seat].points + bonuses[me.seat]
        mine += sum(self.board.contracts[number].points for number in me.contracts)
        return mine - max(r.player.points + bonuses[r.seat] + r.contract_score for r in self.rivals)

    def _waits(self, supply: int) -> list[float]:
        """By count, the turns that it takes to draw cards of a colour with this many about."""
        weights, counts = self.weights, range(self.claimant.carts + max(POINTS))
        each = [weights.card_wait + weights.scarce_wait / (1 + max(0, supply - had)) for had in counts]
        return list(accumulate(each, initial=0.0))

    def _carts_to_play(self, rival: Rival) -> int:
        view = self.view
        if view.turns_left is None:
            return rival.player.carts
        moves_again = (rival.seat - view.me.seat) % len(view.players) < view.turns_left
        return min(rival.player.carts, _LAST_CLAIM) if moves_again else 0

    def _merchandise(self, more: int) -> float:
        weights, table = self.weights, self.board.merchandise_bonus(len(self.view.players))
        held = self.view.players[self.view.me.seat].merchandise + more
        ahead = 0.0
        for rival in self.rivals:
            carts = self._carts_to_play(rival)
            margin = held - rival.player.merchandise - weights.merchandise_per_cart * carts
            ahead += odds_above_zero(margin / (weights.bonus_spread + weights.bonus_spread_per_cart * carts))
        per_place = (table[0] - table[-1]) / len(self.rivals)
        bonus = weights.bonus_multiplayer if self.multiplayer else weights.bonus
        return bonus * per_place * ahead + (weights.first_merchandise * table[-1] if held else 0)

    def _worth(self, lane: Lane) -> float:
        """Its points and, between two players, the harm that it does to the other."""
        weights, rival = self.weights, self.rivals[0]
        worth = POINTS[lane.length] + weights.per_extra_space * (lane.length - 1)
        need = rival.need[lane.route]
        if self.multiplayer or need <= _WORTH_BLOCKING or not self._can_take(rival, lane):
            return worth
        longer_by = detour(self.board, rival.spaces, lane.number, closes_twin=True)
        harm = need * (weights.blocked + weights.blocked_per_space * longer_by)
        return worth + weights.blocking * min(rival.at_risk[lane.route], harm)

    def _risk(self, number: int) -> float:
        """The odds, each turn, of losing it to a rival."""
        lane, weights, risk = self.board.lanes[number], self.weights, 0.0
        if self.multiplayer and lane.twin is not None and self.view.owners[lane.twin] is None:
            return risk
        for rival in self.rivals:
            if self._can_take(rival, lane):
                touching = (lane.start in rival.places) + (lane.end in rival.places)
                risk += weights.risk + weights.risk_touching * touching
                risk += weights.risk_needed * min(1, rival.need[lane.route])
        return risk * weights.risk_multiplayer if self.multiplayer else risk

    def _can_take(self, rival: Rival, lane: Lane) -> bool:
        in_play = lane.length <= rival.player.carts and self._carts_to_play(rival)
        return bool(rival.spaces[lane.number] and in_play)
