from collections import Counter
from itertools import islice
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.cards import BLACK, BLUE, GREEN, PINK, RED, WILD
from bot.games.amsterdam.rules.guessing import plausible_state
from bot.games.refusal import Refused
from bot.opponents.amsterdam import easy, expert, normal, strong
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.weights import Weights
from tests.games.amsterdam.kit import (
    assert_conserved,
    conceivable_actions,
    essence,
    largest_board,
    legal_actions,
)
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import begun, contract, hand, lane, play
from tests.games.walks import copied, walk
from tests.opponents.matches import win_share

LEVELS = GAMES["amsterdam"].opponents


@pytest.fixture
def _hasty_expert(monkeypatch):
    """It then makes the fewest play-outs."""
    monkeypatch.setattr(expert, "WORK", 0)


def choice(level, state):
    return level.choose(rules.view(state, state.current), Random(0))


def own(state, seat, *routes):
    for ends in routes:
        state.owners[lane(*ends).number] = seat


def test_normal_beats_easy_and_easy_beats_random_play():
    assert win_share("amsterdam", ["normal", "easy"], 200) >= 0.75
    assert win_share("amsterdam", ["easy", "random"], 200) >= 0.9


def test_strong_beats_normal():
    assert win_share("amsterdam", ["strong", "normal"], 12) >= 0.67


def test_strong_beats_three_normal():
    assert win_share("amsterdam", ["strong", "normal", "normal", "normal"], 8) >= 0.35


@pytest.mark.usefixtures("_hasty_expert")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 4])
def test_every_level_finds_a_legal_move_in_the_positions_that_random_play_leaves(level, seats):
    for state, seat, _ in islice(walk("amsterdam", seats, 7), 0, None, 5):
        action = LEVELS[level](rules.view(state, seat), Random(0))
        assert essence(state, action) in [essence(state, legal) for legal in legal_actions(state, seat)]


@pytest.mark.usefixtures("_hasty_expert")
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_game_on_a_map_that_runs_out_of_lanes(level):
    state, chance = (
        rules.setup(open_edition(pack_file(SMALL.encode())), 2, b""),
        Random(0),
    )
    for _ in range(400):
        if seats := rules.to_act(state):
            rules.apply(state, seats[0], LEVELS[level](rules.view(state, seats[0]), chance))
    assert rules.result(state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_draws_when_no_lane_or_merchandise_is_left(level):
    state = begun(merchandise=0, contracts=[])
    state.owners, state.players[0].contracts = [1] * len(state.owners), [contract("Dam", "Hortus")]
    assert isinstance(LEVELS[level](rules.view(state, 0), Random(0)), DrawCard)


def test_every_level_plays_on_the_largest_map():
    state, chance = rules.setup(largest_board(), 3, b""), Random(0)
    while state.turn < 60:
        seat = rules.to_act(state)[0]
        rules.apply(state, seat, (easy, normal, strong)[seat].choose(rules.view(state, seat), chance))
    assert {0, 1, 2} <= set(state.owners)


def test_strong_chooses_the_same_again_after_thinking_of_other_things():
    views = [rules.view(state, seat) for state, seat, _ in walk("amsterdam", 2, choose=normal.choose)][::6]
    first = [strong.choose(view, Random(1)) for view in views]
    assert [strong.choose(view, Random(1)) for view in reversed(views)] == first[::-1]


def test_expert_chooses_the_same_again_after_thinking_of_other_things():
    views = [rules.view(state, seat) for state, seat, _ in walk("amsterdam", 2, choose=normal.choose)][10::12]
    first = [expert.choose(view, Random(1)) for view in views]
    assert [expert.choose(view, Random(1)) for view in reversed(views)] == first[::-1]


def test_expert_takes_the_one_space_that_a_rival_needs_before_its_last_turn():
    state = begun(turns_left=2, merchandise=0)
    own(state, 1, ("Doolhof", "Spui"), ("Hogesluis", "Munt"))
    state.players[0].hand, state.players[0].contracts = hand(pink=2), []
    state.players[1].carts, state.players[1].contracts = 2, [contract("Doolhof", "Hogesluis")]
    assert state.board.lanes[choice(expert, state).lane].route == lane("Munt", "Spui").route


@pytest.mark.usefixtures("_hasty_expert")
def test_expert_plays_on_the_largest_map_from_first_to_last():
    state, chance = rules.setup(largest_board(), 2, b""), Random(0)
    while seats := rules.to_act(state):
        level = expert if state.turn in (0, 1, 61) or state.turns_left else normal
        rules.apply(state, seats[0], level.choose(rules.view(state, seats[0]), chance))
    assert min(rules.result(state).scores) > 0


def test_easy_draws_the_colour_that_its_contract_needs():
    state = begun(row=[PINK, BLUE, GREEN, BLACK, RED])
    own(state, 0, ("Munt", "Spui"))
    state.players[0].contracts, state.players[0].hand = [contract("Doolhof", "Munt")], hand()
    assert choice(easy, state) == DrawCard(RED)


def test_strong_spends_its_last_turn_on_a_contract_rather_than_a_longer_route():
    state = begun(turns_left=1, merchandise=0)
    own(state, 0, ("Doolhof", "Spui"))
    state.players[0].contracts, state.players[0].hand = [contract("Doolhof", "Munt")], hand(pink=3)
    assert state.board.lanes[choice(strong, state).lane].route == lane("Munt", "Spui").route


def test_strong_spends_its_last_turn_on_the_merchandise_that_wins_the_bonus():
    state = begun(turns_left=1)
    state.players[0].hand = hand(red=3)
    state.players[0].merchandise = state.players[1].merchandise = 2
    assert state.board.lanes[choice(strong, state).lane].merchandise


def test_strong_tries_its_luck_with_contracts_on_its_last_turn_only_if_its_network_joins_most():
    state = begun(turns_left=1)
    state.players[0].hand = hand()
    assert choice(strong, state) != DrawContracts()
    state.owners = [0 if each.twin is None or each.number < each.twin else None for each in state.board.lanes]
    assert choice(strong, state) == DrawContracts()


def test_strong_keeps_the_contract_that_its_network_already_joins():
    state = begun(turns_left=1, contracts=[contract("Waag", "Wetering"), contract("Doolhof", "Munt")])
    own(state, 0, ("Doolhof", "Spui"), ("Munt", "Spui"))
    play(state, DrawContracts())
    assert choice(strong, state) == Keep((contract("Doolhof", "Munt"),))


def test_strong_values_the_gap_in_a_rivals_network():
    state, gap = begun(), lane("Munt", "Spui")
    state.players[1].contracts = [contract("Doolhof", "Hogesluis")]
    before = Analysis(rules.view(state, 0), Weights()).worth[gap.number]
    own(state, 1, ("Doolhof", "Spui"), ("Hogesluis", "Munt"))
    assert Analysis(rules.view(state, 0), Weights()).worth[gap.number] > before + 1


def test_cards_taken_face_up_are_known_until_that_kind_is_spent():
    state = begun(row=[PINK, PINK, GREEN, BLACK, RED], deck=[BLUE] * 9)
    state.players[0].hand = hand(pink=1, wild=1)
    for card in (PINK, PINK, None, RED):
        play(state, DrawCard(card))
    play(state, Claim(lane("Dam", "Westerkerk").number, Payment(PINK, 0)))
    shown = [list(player.shown) for player in rules.view(state, None).players]
    assert shown == [hand(pink=1), hand(red=1)]


@pytest.mark.parametrize("seats", rules.SEATS)
def test_a_plausible_state_has_every_piece_and_gives_the_view_that_it_came_from(seats):
    chance = Random(0)
    for number in range(5):
        for state, seat, _ in islice(walk("amsterdam", seats, number), seats, None):
            guess = plausible_state(view := rules.view(state, seat), {}, chance)
            assert_conserved(guess)
            assert rules.view(guess, seat) == view


def test_plausible_states_vary_and_favour_the_likely_contracts():
    state = next(islice(walk("amsterdam", 2, choose=normal.choose), 2, None))[0]
    view, chance = rules.view(state, 0), Random(0)
    likely = state.contracts[0]
    rivals = [plausible_state(view, {1: {likely: 1}}, chance).players[1] for _ in range(100)]
    assert sum(likely in rival.contracts for rival in rivals) > 90
    assert len(Counter(rival.hand[WILD] for rival in rivals)) > 1


def test_the_legal_actions_are_those_that_the_rules_accept():
    for state, seat, _ in islice(walk("amsterdam", 3), 0, None, 4):
        trial, accepted = copied(state), set()
        for action in conceivable_actions(state, seat):
            try:
                rules.apply(trial, seat, action)
            except Refused:
                continue
            accepted.add(action)
            trial = copied(state)
        listed = legal_actions(state, seat)
        assert set(listed) <= accepted
        assert all(action in listed or Keep(action.contracts[::-1]) in listed for action in accepted)
