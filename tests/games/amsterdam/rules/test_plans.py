from itertools import product

import msgspec
import pytest

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.model.cards import BLUE, GREEN, RED, WILD
from bot.games.amsterdam.model.obstacles import Reason
from bot.games.amsterdam.model.plans import Plan
from bot.games.interface import Followed, Report
from tests.games.amsterdam.positions import (
    BLIND,
    GREY_TWO,
    RED_TWO,
    TWINS,
    begun,
    composed,
    draw_two,
    followed,
    hand,
    play,
)
from tests.games.walks import new_game


@pytest.mark.parametrize(("wished", "taken"), list(product(TWINS, repeat=2)))
def test_either_lane_of_one_colour_will_do(wished, taken):
    state = begun(3)
    state.owners[taken.number], state.players[0].hand = 1, hand(wild=4)
    assert followed(state, Plan((wished.number,), 1)).action.lane == taken.twin


@pytest.mark.parametrize(
    ("held", "payment"),
    [
        (hand(red=2, blue=3), Payment(BLUE, 0)),
        (hand(red=2, blue=1, wild=1), Payment(BLUE, 1)),
        (hand(red=2, wild=2), Payment(RED, 0)),
    ],
)
def test_a_claim_leaves_the_cards_for_the_next(held, payment):
    state = begun()
    state.players[0].hand = held
    first = followed(state, Plan((GREY_TWO.number, RED_TWO.number), 3))
    assert first.action == Claim(GREY_TWO.number, payment)
    play(state, first.action)
    draw_two(state)
    assert followed(state, first.plan).action.lane == RED_TWO.number


def test_a_second_card_that_was_not_wished_for_is_left_to_the_player():
    state = begun(deck=[], row=[RED, BLUE, GREEN, None, None])
    first = followed(state, Plan((DrawCard(RED),), 3))
    play(state, first.action)
    second = followed(state, first.plan)
    assert (second.action, second.plan) == (None, None)
    assert second.reports == (
        Report("no-second-card", (Reason.NOT_FACE_UP, RED, 0, Reason.DECK_EMPTY, 0, 0)),
    )


def test_a_turn_counts_although_a_hidden_wild_ended_it_early():
    state = begun(deck=[WILD], row=[RED, WILD, WILD, WILD, WILD])
    first = followed(state, Plan((DrawCard(RED), DrawCard(WILD)), 1))
    play(state, first.action)
    play(state, DrawCard(WILD))
    assert followed(state, first.plan) == Followed(None, None, (Report("turns-over"),))


def test_a_plan_waits_for_the_first_contracts():
    state = new_game("amsterdam", 2)
    plan = composed(state, 0, "deck", "once")
    assert rules.follow_plan(rules.view(state, 0), plan).plan == plan
    for seat, player in enumerate(state.players):
        rules.apply(state, seat, Keep(tuple(player.offer)))
    assert followed(state, plan).action == BLIND


def test_a_plan_stored_without_its_last_turn_plays_its_turns():
    plan = msgspec.json.decode(b'{"wishes":[{"type":"DrawCard","face_up":null}],"turns":2}', type=Plan)
    state = begun()
    while plan:
        step = followed(state, plan) if state.current == 0 else None
        play(state, step.action if step else BLIND)
        plan = step.plan if step else plan
    assert sum(state.players[0].hand) == 2 + 4
