import pytest

from bot.games.amsterdam.model.plans import Plan
from bot.games.refusal import Refused
from tests.games.amsterdam.positions import BLIND, BOARD, TWINS, begun, composed, promised


@pytest.mark.parametrize("taken", [None, *TWINS])
def test_twin_lanes_are_one_option_whose_key_outlasts_a_rivals_claim(taken):
    state = begun(3)
    if taken:
        state.owners[taken.number] = 0
    keys = [option.key for option in composed(state, 1).options if option.label == BOARD.between(TWINS[0])]
    assert keys == [f"r{TWINS[0].number}"]


@pytest.mark.parametrize(("seat", "why"), [(1, "last round has begun"), (2, "had your last turn")])
def test_no_plan_is_made_or_promised_in_the_last_round(seat, why):
    state = begun(3, turns_left=2)
    with pytest.raises(Refused, match=why):
        composed(state, seat)
    assert why in promised(state, seat, Plan((BLIND,), 3))
