"""The numbers in `strong`'s evaluation, tuned together by self-play: a change to one needs measuring."""

from msgspec import Struct

from bot.games.amsterdam.model.board import Board

_MOST_CARTS_IN_A_SPRINT = 20


class Weights(Struct, frozen=True):
    """Crowded means three or four players."""

    # The turns that a rival leaves, from its carts and cards, and how unsure that is
    turns: float = 0.88
    turns_per_space: float = 0.29
    turns_per_card: float = 0.95
    useful_hand: float = 0.89  # the share of its cards that it will spend
    doubt: float = 0.52
    doubt_per_turn: float = 0.17

    # What rivals gain in each turn that the game goes on
    tempo: float = 1.5
    tempo_crowded: float = 1.7
    tempo_per_open_point: float = 0.4
    turns_per_idle_cart: float = 0.55

    # The turns that missing cards take to draw, and the points that spare ones are worth
    card_wait: float = 0.83
    scarce_wait: float = 0.67
    first_wait: float = -0.45  # once, if any card is missing
    spare_card: float = 0.11
    spare_wild: float = 0.64

    # The race for merchandise
    race: float = 3.9
    race_crowded: float = 1.5
    race_doubt: float = 0.79
    race_doubt_per_cart: float = 0.052
    merchandise_per_cart: float = 0.097  # what a rival has yet to win
    first_merchandise: float = 0.35

    # How likely a rival is to hold a contract, as a logarithm
    per_space_saved: float = 0.41
    per_space_left: float = 0.55

    # The odds of losing a lane each turn
    hazard: float = 0.02
    hazard_touching: float = 0.012
    hazard_needed: float = 0.041
    hazard_crowded: float = 0.5  # a factor

    # What a lane is worth, and what losing it costs either side
    per_extra_space: float = 0.45
    contract_swing: float = 2.0  # a contract's points are won instead of lost
    lost_gain: float = 1.1
    upset: float = 3.4
    upset_per_space: float = 2.0  # of detour
    cut_off: float = 0.94  # when the carts do not stretch to the detour
    blocking: float = 0.37

    # Drafting: the effort of a lane on a contract's way, and the appeal of an extra one
    way_per_lane: float = 3.8
    way_per_space: float = 1.2
    way_per_worth: float = 0.77
    way_shake: float = 0.46
    extra_per_space: float = 1.3
    extra_per_turn: float = 1.4
    extra_per_wild: float = 1.5
    extra_shake: float = 2.8
    softness: float = 0.22  # how close a scheme must come to the best to count

    # Leanings towards each kind of action
    draw: float = 0.36
    blind_draw: float = 0.36
    face_up_wild: float = -0.24
    new_contracts: float = -2.4
    new_contract_gain: float = 0.46
    second_contract_gain: float = 0
    per_kept: float = -0.6
    ending: float = 1.0
    ending_ahead: float = 5.4


_SPRINT = Weights()
# With more carts a network grows large enough to make new contracts cheap, and a turn counts for less.
_LONG_GAME = Weights(
    tempo=1.1,
    tempo_crowded=1.6,
    turns_per_idle_cart=0.64,
    draw=0.19,
    new_contracts=0.69,
    new_contract_gain=0.96,
    second_contract_gain=0.53,
    per_kept=2.3,
)


def weights_for(board: Board) -> Weights:
    return _SPRINT if board.source.carts <= _MOST_CARTS_IN_A_SPRINT else _LONG_GAME
