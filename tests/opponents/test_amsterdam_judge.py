from itertools import islice
from random import Random
from statistics import fmean

import pytest

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.cards import BLUE, PINK, WILD
from bot.games.amsterdam.rules.outlook import is_lost, outlook_of
from bot.opponents.amsterdam import expert, judge, normal
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import THOROUGH, ranked, worth_of
from bot.opponents.amsterdam.weights import Weights
from tests.games.amsterdam.kit import largest_board, legal_actions
from tests.games.amsterdam.positions import BOARD, begun, contract, hand, lane
from tests.games.walks import walk


def judged(state, action, seed=0, seat=0):
    return judge.judge(rules.view(state, seat), action, Random(seed), thorough=False)


def a_space_short(**changes):
    state = begun(**changes)
    state.owners[lane("Doolhof", "Spui").number] = 0
    state.players[0].contracts, state.players[0].hand = [contract("Doolhof", "Munt")], hand(pink=1)
    return state


def test_a_last_turn_that_leaves_a_contract_open_loses_it_twice_over_and_the_route():
    found = judged(state := a_space_short(turns_left=1), DrawCard(None))
    assert state.board.lanes[found.better.lane].route == lane("Munt", "Spui").route
    assert found.loss == pytest.approx(2 * 4 + 1, abs=0.1)
    assert found.noise < 1


def test_the_best_move_loses_nothing_on_either_of_two_lanes_that_are_alike():
    first = lane("Munt", "Spui")
    for number in (first.number, first.twin):
        claim = Claim(number, Payment(PINK, 0))
        found = judged(a_space_short(turns_left=1), claim)
        assert (found.better, found.loss) == (claim, 0)


def test_contracts_drawn_with_no_carts_to_complete_them_are_a_mistake():
    state = a_space_short()
    state.players[0].carts = state.players[1].carts = 4
    found = judged(state, DrawContracts())
    assert found.loss > 2 + found.noise


def test_wilds_spent_on_one_space_are_a_mistake_that_a_better_payment_mends():
    state = a_space_short()
    state.players[0].hand = hand(pink=1, blue=3, wild=1)
    state.players[0].carts, state.players[1].carts, state.players[1].hand = 5, 3, hand(wild=3)
    found = judged(state, Claim(lane("Munt", "Spui").number, Payment(WILD, 1)))
    assert found.loss > found.noise
    assert found.better.payment != Payment(WILD, 1)


def test_first_contracts_at_opposite_corners_are_a_mistake_in_either_order():
    state = rules.setup(begun().board, 2, b"")
    offer = contract("Muiderpoort", "Zandhoek"), contract("Doolhof", "Hogesluis")
    state.players[1].offer = list(offer)
    state.players[0].offer = [contract("Dam", "Hortus"), contract("Dam", "Wetering")]
    found = judged(state, Keep(offer), seat=1)
    assert len(found.better.contracts) == 1
    assert found.loss > found.noise
    assert judged(state, Keep(offer[::-1]), seat=1) == found


@pytest.mark.parametrize("most_carts", [0, 20])
def test_a_contract_out_of_reach_is_never_kept_needlessly(most_carts, monkeypatch):
    monkeypatch.setattr(expert, "WORK", 0)
    monkeypatch.setattr(judge, "QUICK_WORK", 0)
    monkeypatch.setattr(expert, "_MOST_CARTS", most_carts)
    far = contract("Hortus", "Zandhoek")
    for cheaper in (n for n, c in enumerate(BOARD.contracts) if c.points < BOARD.contracts[far].points):
        state = a_space_short()
        state.players[0].carts, state.players[0].offer = 4, [far, cheaper]
        if cheaper not in state.players[0].contracts:
            view = rules.view(state, 0)
            assert is_lost(view, outlook_of(view), far)
            assert expert.choose(view, Random(0)) == Keep((cheaper,))
            assert judged(state, Keep((cheaper,))).loss == 0


def test_a_gamble_that_is_the_only_way_to_win_is_no_mistake():
    """Five contracts of the 24 are already joined, so the draw loses a point on average."""
    state = begun(turns_left=1)
    for own in (x for x in BOARD.lanes[:10] if x.twin is None or x.twin > x.number):
        state.owners[own.number] = 0
    state.players[0].hand = hand()
    state.players[0].points, state.players[1].points = 10, 12
    assert expert.choose(rules.view(state, 0), Random(0)) == DrawContracts()
    assert judged(state, DrawContracts()).loss == 0


def test_luck_among_equal_moves_is_not_counted_as_a_mistake():
    """The last card of a game, for a seat with no carts to use it."""
    state = begun(row=[0, 1, 2, 3, 4], second_card=True, turns_left=2)
    found = [judged(state, DrawCard(BLUE), seed) for seed in range(6)]
    assert all(each.loss <= each.noise for each in found)
    assert fmean(each.loss for each in found) < 0.2


@pytest.mark.parametrize("seats", [2, 4])
def test_any_legal_action_is_judged_and_a_better_one_is_legal(seats, monkeypatch):
    monkeypatch.setattr(judge, "QUICK_WORK", 0)
    monkeypatch.setattr(expert, "_MOST_CARTS", 10)  # so that both ways of judging are met
    for state, seat, action in islice(walk("amsterdam", seats, 5), 0, None, 2 * seats + 1):
        found = judged(state, action, seat=seat)
        assert found.noise > 0
        assert found.loss >= 0
        assert (found.better == action) == (found.loss == 0)
        assert found.better == action or found.better in legal_actions(state, seat)


def test_the_evaluation_has_the_same_worth_for_an_action_whether_ranked_or_asked_for():
    for state, seat, _ in islice(walk("amsterdam", 2, choose=normal.choose), 0, None, 3):
        analysis = Analysis(rules.view(state, seat), Weights())
        for action, worth in ranked(analysis, THOROUGH, Random(0)):
            if action != DrawContracts():  # it samples, after the others have used the chance
                assert worth_of(analysis, action, Random(0)) == pytest.approx(worth)


def test_the_largest_map_is_judged_with_a_wide_noise_while_its_end_is_far():
    state = rules.setup(largest_board(), 4, b"")
    worst = max((judged(state, action) for action in legal_actions(state, 0)), key=lambda each: each.loss)
    assert worst.loss > 0
    assert worst.noise >= 3


def test_the_expected_score_ends_as_the_score_and_is_near_it_on_average():
    errors = []
    for number in range(20):
        expected = []
        for state, _, _ in walk("amsterdam", 3, number, normal.choose):
            expected.append(judge.expected_score(rules.view(state, 1)))
        score = rules.result(state).scores[1]
        assert judge.expected_score(rules.view(state, 1)) == score
        errors += [each - score for each in expected]
    assert abs(fmean(errors)) < 3
