"""Cards and stress, the auction, the two passes, Administration, the end of a round, and scoring."""

from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.tramways import rules
from bot.games.tramways.model.actions import (
    Administer,
    Bid,
    Deliver,
    FillHand,
    Income,
    Pass,
    Take,
    UpgradeLink,
)
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.tally import first_tally
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.rules.payments import Need
from tests.games.tramways.positions import add_card, arranged, at, build, lay, play, set_tally, tally, using
from tests.games.tramways.rules.scenes import LINE, administration, auction, finish_round, illegal, refused


def test_the_strip_counts_as_an_icon_and_a_void_has_none():
    state = arranged(LINE, ["R", "C void"])
    lay(state, "q1 r1 s1 t1")
    assert state.edition.cards[state.players[0].hand[1]].slots == ("C",)
    play(state, Deliver(at(state, "t1"), (0,), payment=using(state, "0:R", "0:strip")))
    assert tally(state).stress == 1  # a step up for the second icon, and a step down at the Residence


def test_a_voids_icons_work_as_usual():
    state = arranged(LINE, ["rail2 void", "C void"])
    build(state, "q1 r1 s1 t1", "0:rail2", "1:C")
    assert state.position.score(0) == 2


def test_each_icon_after_a_cards_first_costs_a_stress_step_and_extra_cards_nothing():
    one, three = arranged(LINE, ["rail2 C"]), arranged(LINE, ["rail1", "rail1", "C"])
    build(one, "q1 r1 s1 t1", "0:rail2", "0:C")
    build(three, "q1 r1 s1 t1", "0:rail1", "1:rail1", "2:C")
    assert (tally(one).step, tally(three).step) == (1, 0)
    assert [len(state.players[0].discards) for state in (one, three)] == [1, 3]


def test_every_icon_used_must_be_needed():
    state = arranged(LINE, ["rail2", "C", "R", "$1"])
    for extra, code in (("2:R", "wrong-icons"), ("3:$1", "needless-money-icon"), ("2:strip", "wrong-icons")):
        with illegal(code):
            build(state, "q1 r1 s1 t1", "0:rail2", "1:C", extra)


@pytest.mark.parametrize(
    ("consequence", "after"), [("stress", (3, 0, 2)), ("hp", (3, -1, 1)), ("$2", (1, 0, 1))]
)
def test_a_consequence_applies_once_however_many_icons_are_used(consequence, after):
    state = arranged(LINE, [f"rail2 C !{consequence}"])
    build(state, "q1 r1 s1 t1", "0:rail2", "0:C")
    assert (tally(state).cash, tally(state).hp, tally(state).step) == after


def test_cash_consequences_and_a_cash_bid_must_be_payable_together_beforehand():
    state = arranged(LINE, ["$3 !$2", "$1 !$2"], phase=Phase.AUCTION)
    refused(state, Bid(4, using(state, "0:$3", "1:$1")), "too-little-cash")
    refused(state, Bid(5, using(state, "0:$3")), "too-little-cash")
    play(state, Bid(4, using(state, "0:$3")))
    assert tally(state).cash == 0


@pytest.mark.parametrize("number", range(8))
def test_the_search_for_payments_finds_exactly_those_that_the_rules_accept(number):
    chance = Random(number)
    icons, fees = ["rail1", "rail2", "rail3", "$1", "$2", "$3", "R", "C"], ["", "!$1", "!$2"]
    state = arranged(LINE, [" ".join([*chance.choices(icons, k=3), chance.choice(fees)]) for _ in range(3)])
    del state.players[0].hand[-1]
    set_tally(state, cash=number % 4)
    payer = actor_at(state, 0).payer
    subsets = [uses for size in range(7) for uses in combinations(sorted(payer.icons), size)]
    for amount in range(6):
        for need in (
            Need((("R", "C"),), rails=amount),
            Need((("strip",),), money=amount),
            Need(money=amount),
        ):
            legal = []
            for payment in subsets:
                with suppress(Illegal):
                    assert payer.charged(need, payment) == payer.after(need, payment)
                    legal.append(payment)
            assert sorted(payer.payments(need)) == sorted(legal)
            for use in payer.icons:
                with_it = [payment for payment in legal if use in payment]
                assert sorted(payer.payments(need, (use,))) == sorted(with_it)
                assert payer.addable(need, (use,), set(payer.icons)) == set().union(*with_it) - {use}


def test_a_hand_with_too_many_subsets_to_try_is_still_found_unable_to_pay():
    payer = actor_at(arranged(LINE, ["rail2 rail2 rail2 rail2"] * 12 + ["rail1 !$2", "R !$2"]), 0).payer
    assert payer.can_pay(Need(rails=41))
    assert not payer.can_pay(Need((("R",),), rails=41))


def test_stress_climbs_its_track_and_each_step_on_or_past_21_costs_1_hp():
    steps = [first_tally(hard=False).stressed(count) for count in range(9)]
    assert [t.stress for t in steps] == [1, 2, 3, 5, 8, 13, 21, 21, 21]
    assert [t.hp for t in steps] == [0, 0, 0, 0, 0, 0, -1, -2, -3]
    assert steps[6].stressed().hp == -2


def paid(state):
    return [20 - each.cash for each in state.position.tallies]


def test_worked_case_every_bid_is_paid_and_those_who_pass_fill_the_last_places():
    state = auction(3, 2, 3, 1, 4, None, None)
    assert (state.order, paid(state)) == ([0, 2, 1], [6, 3, 1])


def test_worked_case_a_bid_that_nobody_tops_takes_the_first_place():
    state = auction(2, 2, 3, 3)
    assert (state.order, paid(state)) == ([1, 0], [5, 3])


def test_a_bid_differs_from_ones_last_and_from_those_of_earlier_players_still_bidding():
    state = auction(3, 2)
    for amount in (0, 2):
        refused(state, Bid(amount), "bid-not-open")
    play(state, Bid(5))
    play(state, Bid(1))
    refused(state, Bid(2), "bid-not-open")
    play(state, Pass())
    assert state.order == [1, 2, 0]


def test_the_bid_of_a_player_who_has_left_may_be_matched():
    state = auction(4, 2, 3, 4, 5, None, 2)
    assert state.players[1].bid == 2


@pytest.mark.parametrize(
    ("amount", "icons", "cash"), [(4, ["0:$3"], 2), (2, ["0:$3"], 4), (4, ["0:$3", "1:$2"], 4)]
)
def test_a_bid_is_paid_in_cash_icons_or_both_with_change_for_icons_alone(amount, icons, cash):
    state = arranged(LINE, ["$3", "$2"], phase=Phase.AUCTION)
    refused(state, Bid(3, using(state, "0:$3", "1:$2")), "needless-money-icon")
    play(state, Bid(amount, using(state, *icons)))
    assert tally(state).cash == cash


@pytest.mark.parametrize(("number", "steps"), [(5, 1), (6, 2)])
def test_the_last_player_left_pays_no_more_and_the_first_takes_stress(number, steps):
    state = auction(2, None, round=number)
    assert (state.order, paid(state), tally(state, 1).step, tally(state, 0).step) == (
        [1, 0],
        [0, 0],
        steps,
        0,
    )


def test_a_player_who_cannot_bid_passes_unasked():
    state = auction(3)
    set_tally(state, 1, cash=0)
    play(state, Bid(1))
    assert (state.places, state.to_act) == ([None, None, 1], (2,))


def test_in_the_new_order_each_takes_an_auction_card_a_parcel_with_its_land_and_the_next_are_shown():
    state = arranged("C1 .", ["R"] * 7, phase=Phase.CARDS)
    parcel = next(card for card in state.edition.parcel if state.edition.cards[card].icons[0] == "C1")
    _, other = state.showing = [parcel, add_card(state, "R")]
    upcoming = state.auction_deck[:2]
    play(state, Take(parcel))
    assert (len(state.players[0].hand), state.players[1].hand[-1]) == (9, other)
    assert (state.position.town.parcels[0].owner, state.showing, state.phase) == (
        0,
        upcoming,
        Phase.FIRST_PASS,
    )


def test_a_void_costs_a_card_that_is_not_one_whose_consequence_is_paid_as_far_as_possible():
    state = arranged(LINE, ["R !$2", "C void"], phase=Phase.CARDS)
    set_tally(state, cash=1)
    void, _ = state.showing = [add_card(state, "I void"), add_card(state, "R")]
    dear, old_void, _ = state.players[0].hand
    refused(state, Take(void), "auction-card-not-offered")
    refused(state, Take(void, old_void), "auction-card-not-offered")
    play(state, Take(void, dear))
    assert (state.players[0].discards, tally(state).cash) == ([dear], 0)


def test_round_six_has_no_auction_cards():
    assert auction(2, None, round=6, showing=[]).phase is Phase.FIRST_PASS


def test_the_first_pass_is_one_action_or_two_dollars():
    state = arranged(phase=Phase.FIRST_PASS)
    refused(state, Pass(), "act-or-take-income")
    play(state, Income())
    assert (tally(state).cash, state.to_act) == (5, (1,))


@pytest.mark.parametrize("moves", ["up up", "up $2", "$2 up", "$2 stop"])
def test_the_second_pass_is_two_actions_or_one_and_two_dollars_or_only_the_dollars(moves):
    state = arranged(LINE + " / R . . I", ["link R", "link R"])
    lay(state, "q1 r1 s1 t1")
    lay(state, "q2 r2 s2 t2")
    for number, move in enumerate(moves.split()):
        assert state.to_act == (0,)
        refused(state, *((Income(), "act-or-pass") if state.took_income else (Pass(), "act-or-take-income")))
        upgrade = UpgradeLink(number, using(state, "0:link", "0:R"))
        play(state, {"up": upgrade, "$2": Income(), "stop": Pass()}[move])
    assert state.to_act == (1,)


def test_a_player_with_no_action_is_given_two_dollars_unasked():
    state = arranged(seats=3, phase=Phase.FIRST_PASS)
    state.players[1].hand = []
    play(state, Income())
    assert (tally(state, 1).cash, state.to_act) == (5, (2,))


def test_administration_icons_cannot_be_used_during_the_actions():
    state = arranged(LINE, ["worker"])
    set_tally(state, workers=1)
    refused(state, Administer(state.players[0].hand[0], (0,)), "act-or-take-income")


def test_all_administer_at_once_and_take_money_workers_and_calm():
    state, _ = administration("$2", "worker", "calm", workers=0, step=2)
    assert state.to_act == (0, 1)
    for card in state.players[0].hand[:3]:
        play(state, Administer(card, (0,)))
    assert (tally(state).cash, tally(state).workers, tally(state).step) == (5, 1, 1)


@pytest.mark.parametrize("icon", ["worker", "calm", "rail1"])
def test_an_icon_that_would_do_nothing_cannot_be_used(icon):
    state, card = administration(icon)
    refused(
        state,
        Administer(card, (0,)),
        "icon-not-for-administration" if icon == "rail1" else "icon-without-effect",
    )


def test_an_extra_icons_stress_comes_before_its_effect():
    state, card = administration("$1 calm")
    refused(state, Administer(card, (1, 0)), "icon-without-effect")
    play(state, Administer(card, (0, 1)))
    assert (tally(state).cash, tally(state).step) == (4, 0)


def test_a_passenger_goes_on_an_empty_building_first_come_first_served():
    state = arranged(LINE, ["passenger"], ["passenger"], phase=Phase.ADMINISTRATION)
    state.position = state.position.with_passenger(0, waiting=False)
    rules.apply(state, 1, Administer(state.players[1].hand[0], (0,), (0,)))
    assert state.position.town.buildings[0].passenger
    refused(state, Administer(state.players[0].hand[0], (0,), (0,)), "building-has-passenger")


def test_one_discard_is_free_and_each_further_one_costs_a_dollar_with_consequences():
    state, _ = administration("R", "R !hp", "R !$2", "R")
    first, second, third, _, _ = state.players[0].hand
    play(state, Administer(first, ()))
    play(state, Administer(second, ()))
    assert (tally(state).cash, tally(state).hp) == (2, -1)
    refused(state, Administer(third, ()), "too-little-cash")


@pytest.mark.parametrize(("number", "hp"), [(4, -1), (6, 0)])
def test_stress_21_costs_1_hp_at_the_end_of_rounds_1_to_5(number, hp):
    state, _ = administration("R", step=6)
    state.round = number
    assert [each.hp for each in finish_round(state).position.tallies] == [hp, 0]


def test_empty_buildings_of_the_rounds_type_get_passengers():
    state, _ = administration("R")
    state.types, state.round = list("RCRRR"), 2
    state.position = state.position.with_passenger(0, waiting=False).with_passenger(3, waiting=False)
    assert finish_round(state).position.town.empty_buildings() == [0]


def test_players_keep_their_cards_and_draw_to_the_limit_shuffling_only_when_a_card_is_needed():
    state = arranged(LINE, ["R"] * 4, ["R"] * 4, ["R"] * 8, [], seats=4, phase=Phase.ADMINISTRATION)
    set_tally(state, workers=0)
    for player, draw in zip(state.players, ([1, 2], [1], [1], [1]), strict=True):
        player.draw, player.discards = draw, [3, 4, 5]
    kept = list(state.players[0].hand)
    piles = [(len(p.hand), len(p.draw), len(p.discards)) for p in finish_round(state).players]
    assert piles == [(7, 0, 3), (7, 2, 0), (9, 1, 3), (5, 0, 0)]
    assert (state.players[0].hand, tally(state).workers, state.round) == ([*kept, 1, 2], 0, 2)


def test_before_round_6_each_chooses_a_hand_in_secret_and_those_with_no_choice_are_skipped():
    state = arranged(LINE, ["R"] * 4, ["R"] * 4, [], seats=3, phase=Phase.ADMINISTRATION, round=5)
    dear = add_card(state, "R !hp")
    for player in state.players:
        player.draw, player.discards = [1, 2], [3, dear]
    assert (finish_round(state).to_act, len(state.players[2].hand)) == ((0, 1), 5)
    refused(state, FillHand((1,)), "bad-last-hand")
    (event,) = rules.apply(state, 1, FillHand((1, 3)))
    assert not event.cards
    assert (state.players[1].hand[-2:], state.players[1].draw, state.players[1].discards) == ([1, 3], [], [])
    play(state, FillHand((1, 2)))
    assert (state.round, tally(state).hp) == (6, 0)


def test_worked_case_of_the_final_score():
    state = arranged(" / ".join([LINE] * 5), phase=Phase.ADMINISTRATION, round=6)
    for row in "1234":
        lay(state, f"q{row} r{row} s{row} t{row}")
    lay(state, "q5 r5 s5")
    set_tally(state, hp=30, cash=27, step=3)
    assert rules.result(finish_round(state)).scores[0] == 39


@pytest.mark.parametrize(("hp", "cash", "winners"), [(1, 0, (0,)), (0, 2, (1,)), (0, 3, (0, 1))])
def test_most_points_wins_then_most_cash_then_the_win_is_shared(hp, cash, winners):
    state = replace(arranged(), phase=Phase.OVER)
    set_tally(state, hp=hp, cash=cash)
    assert rules.result(state).winners == winners
