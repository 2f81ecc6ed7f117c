"""The edges of the rules, where a small slip in the code would go unseen in ordinary play."""

import pytest

from bot.games.tramways import rules
from bot.games.tramways.model.actions import (
    Administer,
    Bid,
    Construct,
    FillHand,
    Income,
    Pass,
    Take,
    UpgradeBuilding,
    Use,
)
from bot.games.tramways.model.phases import Phase
from tests.games.tramways.positions import arranged, build, lay, links, play, set_tally, tally, using
from tests.games.tramways.rules.scenes import (
    LINE,
    administration,
    auction,
    cannot_build,
    finish_round,
    game,
    illegal,
    line,
    refused,
    ride,
)

OPEN = "R . . . / . . . . / . . . . / . . . ."


def test_two_to_five_play_and_only_in_turn():
    assert list(rules.SEATS) == [2, 3, 4, 5]
    state = arranged()
    assert rules.result(state) is None
    with illegal("not-your-turn"):
        rules.apply(state, 1, Income())


def test_a_link_may_cross_itself_but_not_use_a_side_twice():
    state = arranged(". . . . / R . . . / . . . .", ["rail3", "rail2"])
    cannot_build(state, "q2 r2 s2 s1 r1 r2 s2", "0:rail3", "1:rail2", code="tile-does-not-fit")
    cannot_build(state, "q2 r2 q2", "0:rail3", code="tile-does-not-fit")
    cannot_build(state, "q2 r2", code="bad-end")
    build(state, "q2 r2 s2 s1 r1 r2 r3", "0:rail3", "1:rail2")
    assert state.position.town.railed[5] == 0b1111


def test_rails_do_not_run_into_a_rivals_open_end_and_on():
    state = arranged("R . . . / ~ . C ~", ["rail2"])
    lay(state, "q1 r1 s1", owner=1)
    cannot_build(state, "s2 s1 r1 r2", "0:rail2", code="tile-does-not-fit")


def test_a_link_does_not_run_back_through_its_own_parcel_or_end_at_one_that_it_ran_through():
    state = arranged(". . . . / . A1 . . / . . . . / . R ~ ~", ["rail3", "rail1", "A1"])
    cannot_build(state, "r2 s2 s1 r1 r2 q2", "0:rail3", "1:rail1", code="tile-does-not-fit")
    state = arranged("~ . . ~ / R A1 . ~", ["rail3", "rail1", "A1"])
    cannot_build(state, "q2 r2 s2 s1 r1 r2", "0:rail3", "1:rail1", "2:A1", code="bad-end")


def test_a_redirect_frees_only_the_sides_of_its_own_tile():
    state = arranged(OPEN, ["rail2"])
    lay(state, "q1 q2 r2 r1")
    lay(state, "t1 s1 s2 r2", owner=1)
    cannot_build(state, "q2 r2 s2 t2", "0:rail2", code="tile-does-not-fit")
    assert len(links(state)) == 2


def test_only_a_tile_in_the_supply_is_constructed_and_only_on_a_parcel():
    state = arranged("A1 . R .", ["construct", "A1"])
    spent = next(tile for tile in state.edition.building if tile not in state.position.supply)
    refused(state, Construct(0, spent, using(state, "0:construct", "1:A1")), "tile-not-in-supply")
    refused(state, Construct(1, state.position.supply[0]), "parcel-not-owned")
    refused(state, UpgradeBuilding(1), "building-not-upgradable")


@pytest.mark.parametrize(
    ("stop", "reward"), [("R", {"development": True}), ("R", {"happiness": 1}), ("L", {"happiness": -1})]
)
def test_a_destination_gives_only_its_own_reward(stop, reward):
    with illegal("reward-not-offered"):
        ride(line("I", stop), 0, **reward)


def test_a_passenger_must_be_there_and_must_travel_even_when_no_development_card_is_left():
    state = line("R", "R")
    state.books = []
    with illegal("bad-destination"):
        ride(state)
    with illegal("no-passenger"):
        ride(state, 0, start="r1")
    ride(state, 0)
    assert tally(state).hp == 1


def test_an_icon_is_used_once_and_only_from_ones_own_hand():
    state = arranged(LINE, ["$1"], ["$1"], phase=Phase.AUCTION)
    refused(state, Bid(2, using(state, "0:$1", "0:$1")), "icons-not-in-hand")
    refused(state, Bid(1, (Use(state.players[1].hand[0], 0),)), "icons-not-in-hand")


def test_bids_are_of_a_dollar_or_more_and_only_open_and_payable_ones_are_offered():
    state = auction(3, 2)
    refused(state, Bid(-1), "bid-not-open")
    set_tally(state, 1, cash=3)
    assert rules.view(state, 1).open_bids() == [1, 3]


def test_nobody_is_placed_without_a_bid():
    assert auction(3, None).queue == [1, 2]


def test_administration_uses_a_card_from_the_hand_and_each_of_its_icons_once():
    state, card = administration("$1 passenger")
    state.position = state.position.with_passenger(0, waiting=False)
    for action, code in [
        (Administer(state.players[1].hand[0], ()), "card-not-in-hand"),
        (Administer(card, (0, 0)), "icons-not-on-card"),
        (Administer(card, (2,)), "icons-not-on-card"),
        (Administer(card, (1,)), "one-building-per-passenger"),
        (Income(), "administer-or-finish"),
    ]:
        refused(state, action, code)


def test_the_fee_is_for_discards_only_and_may_take_the_last_dollar():
    state, _ = administration("R", "$1", "R", "R", cash=0)
    first, money, second, *_ = state.players[0].hand
    for action in (Administer(first, ()), Administer(money, (0,)), Administer(second, ())):
        play(state, action)
    assert tally(state).cash == 0


def test_each_pile_is_shuffled_anew():
    state = arranged(phase=Phase.ADMINISTRATION)
    for player in state.players:
        player.discards = list(range(20))
    first, second = finish_round(state).players
    assert first.draw != second.draw


def test_each_step_takes_only_its_own_kind_of_action():
    drafting, filling = game(2, "parcel-draft"), arranged(phase=Phase.LAST_HAND)
    for action in (Pass(), Take(drafting.showing[0], 0)):
        refused(drafting, action, "take-a-parcel")
    for action in (Take(None), Take(999)):
        refused(drafting, action, "card-not-showing")
    refused(filling, Pass(), "bad-last-hand")
    refused(arranged(phase=Phase.CARDS), FillHand(()), "auction-card-not-offered")


def test_a_point_is_for_each_full_ten_dollars():
    state = arranged()
    scores = []
    for cash in (9, 10, 20):
        set_tally(state, cash=cash)
        scores.append(state.position.score(0))
    assert scores == [-1, 0, 1]


def test_a_turn_is_handed_over_only_when_someone_else_is_to_act_or_a_phase_ends():
    state, turns = arranged(), []
    for action in (Income(), Pass(), Income(), Pass(), Pass(), Pass()):
        before = state.turn
        play(state, action)
        turns.append(state.turn - before)
    assert turns == [0, 1, 0, 1, 0, 1]


def test_the_last_card_of_a_book_and_the_last_parcel_are_taken_unasked():
    state = line("L", "C")
    state.books = [[], [5]]
    ride(state, 0, development=True)
    assert (state.players[0].hand[-1], state.developing) == (5, False)
    state = game(2, "parcel-draft")
    state.showing, state.queue = state.showing[:2], [0, 1]
    play(state, Take(state.showing[0]))
    assert state.phase is Phase.BOOKS
