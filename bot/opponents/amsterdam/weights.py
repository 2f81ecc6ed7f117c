"""The numbers in `strong`'s evaluation, tuned together by self-play: a change to one needs measuring."""

from msgspec import Struct

from bot.games.amsterdam.model.board import Board

_MOST_CARTS_IN_A_SHORT_GAME = 20


class Weights(Struct, frozen=True):
    """Multiplayer means three or four players."""

    # The turns that a rival leaves, from its carts and cards, and how unsure that is
    turns: float = 0.88
    turns_per_space: float = 0.29
    turns_per_card: float = 0.95
    useful_hand: float = 0.89  # the share of its cards that it will spend
    spread: float = 0.52
    spread_per_turn: float = 0.17

    # What rivals gain in each turn that the game goes on
    turn_cost: float = 1.5
    turn_cost_multiplayer: float = 1.7
    turn_cost_per_open_point: float = 0.4
    turns_per_idle_cart: float = 0.55

    # The turns that missing cards take to draw, and the points that spare ones are worth
    card_wait: float = 0.83
    scarce_wait: float = 0.67
    first_wait: float = -0.45  # once, if any card is missing
    spare_card: float = 0.11
    spare_wild: float = 0.64

    # The merchandise bonus
    bonus: float = 3.9
    bonus_multiplayer: float = 1.5
    bonus_spread: float = 0.79
    bonus_spread_per_cart: float = 0.052
    merchandise_per_cart: float = 0.097  # what a rival has yet to win
    first_merchandise: float = 0.35

    # How likely a rival is to hold a contract, as a logarithm
    per_space_saved: float = 0.41
    per_space_left: float = 0.55

    # The odds of losing a lane each turn
    risk: float = 0.02
    risk_touching: float = 0.012
    risk_needed: float = 0.041
    risk_multiplayer: float = 0.5  # a factor

    # What a lane is worth, and what losing it costs either side
    per_extra_space: float = 0.45
    contract_swing: float = 2.0  # a contract's points are won instead of lost
    lost_gain: float = 1.1
    blocked: float = 3.4
    blocked_per_space: float = 2.0  # of detour
    cut_off: float = 0.94  # when the carts do not stretch to the detour
    blocking: float = 0.37

    # Sequences: the cost of a lane on a contract's path, and the priority of an extra one
    path_per_lane: float = 3.8
    path_per_space: float = 1.2
    path_per_worth: float = 0.77
    path_noise: float = 0.46
    extra_per_space: float = 1.3
    extra_per_turn: float = 1.4
    extra_per_wild: float = 1.5
    extra_noise: float = 2.8
    temperature: float = 0.22  # how close a sequence must come to the best to count

    # Biases towards each kind of action
    draw: float = 0.36
    blind_draw: float = 0.36
    face_up_wild: float = -0.24
    new_contracts: float = -2.4
    new_contract_gain: float = 0.46
    second_contract_gain: float = 0
    per_kept: float = -0.6
    ending: float = 1.0
    ending_ahead: float = 5.4


_SHORT_GAME = Weights()
# With more carts a network grows large enough to make new contracts cheap, and a turn counts for less.
_LONG_GAME = Weights(
    turn_cost=1.1,
    turn_cost_multiplayer=1.6,
    turns_per_idle_cart=0.64,
    draw=0.19,
    new_contracts=0.69,
    new_contract_gain=0.96,
    second_contract_gain=0.53,
    per_kept=2.3,
)


def weights_for(board: Board) -> Weights:
    return _SHORT_GAME if board.source.carts <= _MOST_CARTS_IN_A_SHORT_GAME else _LONG_GAME
