"""A named example of each rule."""

from collections import Counter

import pytest

from bot.games.amsterdam import content, rules
from bot.games.amsterdam.content.shipped import pack_file
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.cards import BLACK, BLUE, COLOURS, GREEN, ORANGE, PINK, RED, WILD
from bot.games.amsterdam.model.events import DrewCard, Kept, LastRound, Passed, Swept
from bot.games.amsterdam.rules.scoring import merchandise_bonuses, scores
from bot.games.refusal import Illegal
from tests.games.amsterdam.kit import cards_in
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import (
    BOARD,
    begun,
    claim_with_wilds,
    contract,
    draw_two,
    hand,
    lane,
    play,
    refused,
)
from tests.games.walks import new_game

PLAIN_ROW = (PINK, BLUE, GREEN, BLACK, RED)


def test_each_player_starts_with_16_carts_and_no_points():
    assert [(p.carts, p.points) for p in new_game("amsterdam", 4).players] == [(16, 0)] * 4


def test_the_deck_has_8_wilds_and_6_of_each_colour_with_2_dealt_to_each_and_5_face_up():
    state = new_game("amsterdam", 3)
    hands = [cards_in(player.hand) for player in state.players]
    assert [len(cards) for cards in hands] == [2, 2, 2]
    assert len(state.row) == 5
    cards = Counter(state.deck + state.discards + state.row + [card for cards in hands for card in cards])
    assert cards == {WILD: 8} | dict.fromkeys(COLOURS, 6)


def test_three_wilds_face_up_sweep_the_row():
    state = begun(row=[WILD, WILD, RED, BLUE, GREEN], deck=[ORANGE, *PLAIN_ROW, WILD], discards=[])
    assert Swept() in play(state, DrawCard(RED))
    assert sorted(state.row) == sorted(PLAIN_ROW)
    assert sorted(state.discards) == [BLUE, GREEN, WILD, WILD, WILD]


def test_the_row_is_swept_at_set_up_too():
    games = [new_game("amsterdam", 2, number) for number in range(200)]
    assert any(state.discards for state in games)
    assert all(state.row.count(WILD) < 3 for state in games)


@pytest.mark.parametrize(("deck", "swept"), [([WILD, WILD], False), ([PINK, WILD], True)])
def test_no_sweep_without_three_other_cards_in_row_deck_and_discards(deck, swept):
    state = begun(row=[WILD, WILD, RED, BLUE, GREEN], deck=deck, discards=[])
    assert (Swept() in play(state, DrawCard(RED))) == swept


def test_at_most_three_sweeps_per_refill():
    state = begun(row=[WILD, WILD, RED, BLUE, GREEN], deck=[*PLAIN_ROW, *[WILD] * 21], discards=[])
    assert play(state, DrawCard(RED)).count(Swept()) == 3
    assert state.row == [WILD] * 5


def test_all_choose_from_two_of_24_contracts_at_once_and_returned_ones_go_under():
    state = new_game("amsterdam", 3)
    assert len(state.contracts) == 24 - 6
    assert rules.to_act(state) == (0, 1, 2)
    kept, returned = state.players[2].offer
    rules.apply(state, 2, Keep((kept,)))
    assert (state.players[2].contracts, state.contracts[-1]) == ([kept], returned)
    with pytest.raises(Illegal) as illegal:
        rules.apply(state, 0, Keep(()))
    assert illegal.value.code == "keep-one-or-both"
    rules.apply(state, 0, Keep(tuple(state.players[0].offer)))
    assert rules.to_act(state) == (1,)
    rules.apply(state, 1, Keep(tuple(state.players[1].offer)))
    assert rules.to_act(state) == (0,)


def test_there_are_16_merchandise_cards():
    assert new_game("amsterdam", 2).merchandise == 16


def test_counts_and_face_up_draws_are_public_but_not_blind_draws_or_completion():
    state = begun(row=list(PLAIN_ROW), deck=[ORANGE] * 9)
    state.players[0].contracts = [contract("Waag", "Westerkerk")]
    state.owners[lane("Dam", "Waag").number] = state.owners[lane("Dam", "Westerkerk").number] = 0
    assert play(state, DrawCard(RED)) + play(state, DrawCard(None)) == [
        DrewCard(0, RED, False),
        DrewCard(0, None, True),
    ]
    public = rules.view(state, None)
    assert (public.players[0].cards, public.players[0].contracts, public.players[0].points) == (4, 1, 0)
    assert public.secrets is public.scores is None


def test_two_cards_are_drawn_one_at_a_time_and_the_row_is_refilled_at_once():
    state = begun(row=list(PLAIN_ROW), deck=[BLUE, GREEN, ORANGE])
    state.players[0].hand = hand()
    play(state, DrawCard(RED))
    assert (state.row[4], state.current) == (ORANGE, 0)
    play(state, DrawCard(ORANGE))
    assert (state.row[4], state.current, state.players[0].hand) == (GREEN, 1, hand(red=1, orange=1))


def test_a_face_up_wild_is_the_only_card_of_its_turn():
    state = begun(row=[WILD, *PLAIN_ROW[1:]])
    play(state, DrawCard(WILD))
    assert state.current == 1


def test_a_wild_just_turned_up_cannot_be_the_second_card():
    state = begun(row=list(PLAIN_ROW), deck=[BLUE, WILD])
    play(state, DrawCard(RED))
    refused(state, DrawCard(WILD), "wild-as-second")


def test_a_blind_wild_is_an_ordinary_draw():
    state = begun(deck=[WILD, WILD])
    state.players[0].hand = hand()
    draw_two(state)
    assert state.players[0].hand == hand(wild=2)


def test_an_empty_deck_is_made_again_from_the_shuffled_discards():
    discards = [*COLOURS, *COLOURS]
    state = begun(deck=[], discards=list(discards))
    play(state, DrawCard(None))
    deck = state.deck + state.players[0].drawn
    assert (sorted(deck), state.discards) == (sorted(discards), [])
    assert deck != discards


def test_with_no_cards_there_is_no_blind_draw_and_the_row_stays_short_until_a_discard():
    state = begun(row=list(PLAIN_ROW), deck=[], discards=[])
    refused(state, DrawCard(None), "deck-empty")
    play(state, DrawCard(RED))
    play(state, DrawCard(PINK))
    assert state.row == [None, BLUE, GREEN, BLACK, None]
    claim_with_wilds(state, lane("Dam", "Damrak"))
    assert state.row == [WILD, BLUE, GREEN, BLACK, WILD]


def test_a_row_refilled_from_fresh_discards_is_checked_for_wilds():
    state = begun(row=[None, BLUE, GREEN, None, None], deck=[], discards=[])
    claim_with_wilds(state, lane("Dam", "Spui"))
    assert state.row.count(WILD) == 3  # only two other cards are about
    state.players[1].hand = hand(pink=2)
    assert Swept() in play(state, Claim(lane("Dam", "Damrak").number, Payment(PINK, 0)))


def test_with_no_legal_second_card_the_turn_ends_after_one():
    state = begun(row=[RED, WILD, None, None, None], deck=[], discards=[])
    play(state, DrawCard(RED))
    assert state.current == 1


def test_a_claim_discards_the_chosen_cards_and_places_a_cart_per_space():
    state, red = begun(discards=[]), lane("Doolhof", "Spui")
    state.players[0].hand = hand(red=3, wild=2, blue=3)
    refused(state, Claim(red.number, Payment(BLUE, 0)), "wrong-payment")
    play(state, Claim(red.number, Payment(RED, 1)))
    assert state.players[0].hand == hand(red=1, wild=1, blue=3)
    assert (state.discards, state.players[0].carts, state.owners[red.number]) == ([RED, RED, WILD], 13, 0)


def test_a_grey_route_takes_any_one_colour():
    state, grey = begun(), lane("Dam", "Spui")
    state.players[0].hand = hand(red=2, blue=2)
    refused(state, Claim(grey.number, Payment(RED, 0)), "too-few-cards")
    state.players[0].hand = hand(red=2, blue=3)
    play(state, Claim(grey.number, Payment(BLUE, 0)))
    assert state.owners[grey.number] == 0


def test_too_few_carts_means_no_claim():
    state = begun()
    state.players[0].carts = 3
    with pytest.raises(Illegal) as illegal:
        claim_with_wilds(state, lane("Doolhof", "Jordaan"))
    assert illegal.value.code == "too-few-carts"
    claim_with_wilds(state, lane("Dam", "Spui"))
    assert state.players[0].carts == 0


def test_a_claimed_route_cannot_be_claimed_again():
    state = begun()
    claim_with_wilds(state, lane("Dam", "Spui"))
    with pytest.raises(Illegal) as illegal:
        claim_with_wilds(state, lane("Dam", "Spui"))
    assert illegal.value.code == "claimed"


@pytest.mark.parametrize(("length", "points"), [(1, 1), (2, 2), (3, 4), (4, 7), (5, 10), (6, 15)])
def test_a_route_scores_at_once_by_length(length, points):
    board = content.open_edition(pack_file(SMALL.replace("length = 2", f"length = {length}").encode()))
    state = begun(board=board, owners=[None] * len(board.lanes))
    claim_with_wilds(state, board.lanes[0])
    assert state.players[0].points == points


def test_a_merchandise_route_gives_one_card_while_any_remain():
    state = begun(merchandise=1)
    claim_with_wilds(state, lane("Dam", "Spui"))
    claim_with_wilds(state, lane("Doolhof", "Jordaan"))
    claim_with_wilds(state, lane("Doolhof", "Spui"))
    assert [player.merchandise for player in state.players] == [0, 1]
    assert state.merchandise == 0


def test_nobody_may_hold_both_lanes_of_a_double_route_but_another_player_may_take_the_second():
    state = begun(3)
    state.owners[lane("Dam", "Munt", RED).number] = 0
    with pytest.raises(Illegal) as illegal:
        claim_with_wilds(state, lane("Dam", "Munt", BLACK))
    assert illegal.value.code == "holds-twin"
    draw_two(state)
    claim_with_wilds(state, lane("Dam", "Munt", BLACK))
    assert state.owners[lane("Dam", "Munt", BLACK).number] == 1


def test_with_two_players_claiming_one_lane_closes_the_other():
    state = begun(2)
    claim_with_wilds(state, lane("Dam", "Munt", RED))
    with pytest.raises(Illegal) as illegal:
        claim_with_wilds(state, lane("Dam", "Munt", BLACK))
    assert illegal.value.code == "closed"


def test_drawing_contracts_takes_two_and_a_returned_one_goes_under():
    state = begun(contracts=[3, 4, 5])
    state.players[0].contracts = [9]
    play(state, DrawContracts())
    refused(state, Keep((9,)), "keep-one-or-both")
    play(state, Keep((4,)))
    assert (state.players[0].contracts, state.contracts, state.current) == ([9, 4], [5, 3], 1)


def test_the_last_contract_must_be_kept_and_then_none_can_be_drawn():
    state = begun(contracts=[3])
    assert Kept(0, 1) in play(state, DrawContracts())
    assert state.players[0].contracts == [3]
    refused(state, DrawContracts(), "no-contracts")


def test_a_begun_action_must_be_finished():
    state = begun()
    play(state, DrawCard(None))
    refused(state, DrawContracts(), "must-draw")
    with pytest.raises(Illegal) as illegal:
        claim_with_wilds(state, lane("Dam", "Spui"))
    assert illegal.value.code == "must-draw"
    play(state, DrawCard(None))
    play(state, DrawContracts())
    refused(state, DrawCard(None), "must-keep")


def starved(seats, contracts):
    """One card is left to draw, and nobody can pay for anything."""
    state = begun(seats, row=[PINK, None, None, None, None], deck=[], discards=[], contracts=contracts)
    state.owners = [0 if each.length == 1 else None for each in BOARD.lanes]
    for player in state.players:
        player.hand = hand()
    return state


def test_nobody_passes_while_contracts_can_be_drawn():
    state = starved(2, [3])
    assert Passed(1) not in play(state, DrawCard(PINK))
    assert rules.to_act(state) == (1,)


def test_a_player_who_can_do_nothing_passes():
    state = starved(3, [])
    state.players[2].hand = hand(blue=2)
    assert play(state, DrawCard(PINK))[-1] == Passed(1)
    assert rules.to_act(state) == (2,)


def test_the_game_ends_when_all_pass_in_a_row():
    state = starved(3, [])
    assert play(state, DrawCard(PINK))[1:] == [Passed(1), Passed(2), Passed(0)]
    assert rules.result(state)


@pytest.mark.parametrize(("carts", "announced"), [(6, []), (5, [LastRound(0, 2)])])
def test_two_carts_or_fewer_start_the_last_round(carts, announced):
    state = begun()
    state.players[0].carts = carts
    assert [e for e in claim_with_wilds(state, lane("Dam", "Spui")) if isinstance(e, LastRound)] == announced


def test_in_the_last_round_everyone_has_one_turn_with_its_starter_last():
    state = begun(3)
    draw_two(state)
    state.players[1].carts = state.players[2].carts = 3
    claim_with_wilds(state, lane("Dam", "Spui"))
    claim_with_wilds(state, lane("Doolhof", "Spui"))  # running low too does not start it again
    order = []
    while rules.to_act(state):
        order.append(state.current)
        draw_two(state)
    assert order == [0, 1]


def test_a_forced_pass_uses_up_a_last_turn():
    state = starved(2, [])
    state.players[0].hand, state.turns_left = hand(blue=2), 2
    assert play(state, DrawCard(PINK))[1:] == [Passed(1)]
    assert rules.to_act(state) == ()


def test_a_contract_adds_its_value_if_ones_own_routes_join_it_and_otherwise_subtracts_it():
    state = begun(over=True)
    state.players[0].contracts = [contract("Waag", "Westerkerk"), contract("Dam", "Hortus")]
    state.owners[lane("Dam", "Waag").number] = state.owners[lane("Dam", "Westerkerk").number] = 0
    state.owners[lane("Hortus", "Waag").number] = 1
    state.players[0].points = 10
    assert rules.result(state).scores == (10 + 2 - 3, 0)


def test_contracts_drawn_on_the_last_turn_count():
    state = begun(turns_left=1, contracts=[contract("Dam", "Hortus")])
    play(state, DrawContracts())
    assert rules.result(state).scores == (-3, 0)


@pytest.mark.parametrize(
    ("cards", "bonuses"),
    [
        ([4, 3, 2, 1], [8, 6, 4, 2]),
        ([1, 3, 2], [2, 8, 5]),
        ([1, 2], [4, 8]),
        ([3, 3, 1, 0], [8, 8, 4, 0]),
        ([2, 1, 1], [8, 5, 5]),
        ([0, 0], [0, 0]),
    ],
)
def test_the_merchandise_bonus_goes_by_rank_with_ties_and_nothing_for_no_card(cards, bonuses):
    state = begun(len(cards), over=True)
    for player, held in zip(state.players, cards, strict=True):
        player.merchandise = held
    assert merchandise_bonuses(cards, BOARD.merchandise_bonus(len(cards))) == bonuses
    assert [score.total for score in scores(state)] == bonuses


@pytest.mark.parametrize(("points", "winners"), [((3, 6, 0), (1,)), ((3, 5, 0), (0,)), ((0, 5, 5), (1, 2))])
def test_most_points_wins_then_most_completed_contracts_then_the_win_is_shared(points, winners):
    state = begun(3, over=True)
    state.players[0].contracts = [contract("Waag", "Westerkerk")]
    state.owners[lane("Dam", "Waag").number] = state.owners[lane("Dam", "Westerkerk").number] = 0
    for player, scored in zip(state.players, points, strict=True):
        player.points = scored
    assert rules.result(state).winners == winners
