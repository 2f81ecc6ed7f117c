"""What a seat should aim for: the lanes that serve its contracts, the worth of merchandise, the time left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import COLOURS, GREY, WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.scoring import merchandise_bonuses
from bot.games.amsterdam.rules.views import View

_CARDS_PER_DRAW = 1.5  # useful ones
_SPACES_PER_CLAIM = 2.3


class Plan(NamedTuple):
    lanes: list[Lane]  # still to claim
    contracts: list[int]  # those that the lanes complete

    @property
    def spaces(self) -> int:
        return sum(lane.length for lane in self.lanes)


def plan_for(view: View, contracts: Iterable[int]) -> Plan:
    """A network for as many of the contracts as the carts allow, the most valuable first."""
    board, claimant, merchandise = view.board, view.claimant, merchandise_worth(view)
    costs: list[float | None] = [
        spaces and _cost(lane, view.me.hand, merchandise)
        for lane, spaces in zip(board.lanes, claimant.spaces_to_claim(), strict=True)
    ]
    plan = Plan([], [])
    for contract in sorted(contracts, key=lambda number: -board.contracts[number].points):
        path = cheapest_way(board, board.contracts[contract], costs)
        new = [board.lanes[lane] for lane in path or () if costs[lane]]
        if path is not None and plan.spaces + sum(lane.length for lane in new) <= claimant.carts:
            plan = Plan(plan.lanes + new, [*plan.contracts, contract])
            for lane in new:
                costs[lane.number] = 0
    return plan


def _cost(lane: Lane, hand: Sequence[int], merchandise: float) -> float:
    held = max(hand[:WILD]) if lane.colour == GREY else hand[lane.colour]
    missing = max(0, lane.length - held) * (0.25 if lane.colour == GREY else 0.5)
    return max(0.2, 0.8 + lane.length + missing - 0.2 * worth(lane, merchandise))


def worth(lane: Lane, merchandise: float) -> float:
    return POINTS[lane.length] + lane.merchandise * merchandise


def bonus_gain(view: View) -> int:
    """What one more merchandise card would do for this seat's lead, were the game to end with it."""
    seat, table = view.me.seat, view.board.merchandise_bonus(len(view.players))

    def lead(extra: int) -> int:
        cards = [player.merchandise + extra * (at == seat) for at, player in enumerate(view.players)]
        bonuses = merchandise_bonuses(cards, table)
        return bonuses.pop(seat) - sum(bonuses) // len(bonuses)

    return lead(1) - lead(0) if view.merchandise else 0


def merchandise_worth(view: View) -> float:
    if not view.merchandise:
        return 0
    return 1.5 + bonus_gain(view) / (4 if view.turns_left is None else 1)


def turns_to_go(view: View) -> float:
    """A guess at this seat's turns to come, this one included."""
    if view.turns_left is not None:
        return 1
    return 1 + min(_turns_to_lay(rival.carts - LAST_ROUND_CARTS, rival.cards) for rival in view.rivals)


def _turns_to_lay(spaces: int, cards: int) -> float:
    return spaces / _SPACES_PER_CLAIM + max(0, spaces - cards * 0.8) / _CARDS_PER_DRAW


def turns_needed(lanes: Sequence[Lane], hand: Sequence[int]) -> float:
    return len(lanes) + max(0, sum(shortfall(lanes, hand)) - hand[WILD]) / _CARDS_PER_DRAW


def shortfall(lanes: Iterable[Lane], hand: Sequence[int]) -> list[int]:
    """By colour, the cards that the lanes need and the hand lacks, wilds aside."""
    spare = list(hand[:WILD])
    for lane in sorted(lanes, key=lambda lane: (lane.colour == GREY, -lane.length)):
        colour = max(COLOURS, key=spare.__getitem__) if lane.colour == GREY else lane.colour
        spare[colour] -= lane.length
    return [max(0, -count) for count in spare]
