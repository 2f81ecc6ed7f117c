"""The three levels at Tramways. A few games show only a gross fault: the figures are in the docs."""

from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.tramways import rules
from bot.games.tramways.model.actions import Bid, Build, Construct, Deliver, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.variants import Chosen
from bot.opponents.tramways import easy, normal, strong
from tests.bench.tramways_balance import KINDS, self_play
from tests.games.tramways.positions import add_card, arranged, at, lay, links, play, set_tally, tally
from tests.games.walks import walk
from tests.opponents.matches import win_share

BIDDERS = pytest.mark.parametrize("level", [normal, strong], ids=["normal", "strong"])


def choice(level, state):
    return level.choose(rules.view(state, state.to_act[0]), Random(0))


def take_turn(level, state):
    actions, phase = [], state.phase
    while 0 in state.to_act and state.phase is phase:
        actions.append(choice(level, state))
        play(state, actions[-1])
    return actions


def test_the_levels_are_listed_from_easy_to_expert():
    assert list(GAMES["tramways"].opponents) == ["easy", "normal", "strong", "expert"]


@pytest.mark.parametrize(
    ("levels", "games"),
    [(["strong", "normal"], 4), (["normal", "easy"], 8), (["easy", "random"], 8)],
    ids=str,
)
def test_each_level_beats_the_one_below(levels, games):
    assert win_share("tramways", levels, games) >= 0.75


@pytest.mark.parametrize(
    ("seats", "variants"),
    [(3, ("parcel-draft", "alternate-development", "hard-faces")), (2, ("expert-map", "hard-board"))],
)
def test_easy_and_strong_finish_games_with_variants_and_repeat_their_choices(seats, variants):
    def choose(view, chance):
        level, seed = easy if view.me.seat else strong, chance.random()
        action = level.choose(view, Random(seed))
        assert view.round > 2 or level.choose(view, Random(seed)) == action
        return action

    *_, (state, _, _) = walk("tramways", seats, 0, choose, Chosen(variants, (variants,) * seats))
    assert rules.result(state).winners == (0,)


def test_normal_builds_and_delivers_and_uses_every_kind_of_building_and_action():
    counts = self_play("normal", 3, range(5))
    assert min(counts["links"], counts["deliveries"]) >= 3 * 3 * 5
    assert {kind for kind in KINDS if not counts[kind]} <= {"to parcel"}


def test_strong_builds_the_link_that_its_delivery_then_travels():
    state = arranged("R . C . L", ["rail1", "C", "L", "calm"], round=6)
    lay(state, "q1 r1 s1")
    set_tally(state, cash=10)
    build, deliver = take_turn(strong, state)
    assert (type(build), type(deliver), links(state)[-1]) == (Build, Deliver, "s1 t1 u1")
    assert (len(deliver.links), deliver.happiness) == (2, 4)


def test_strong_keeps_its_worker_card_for_administration_and_plays_it_there():
    state = arranged("R . C .", ["rail1 worker", "rail1 rail3", "C"], queue=[0])
    del state.players[0].hand[-1]  # the spare card, which could construct
    set_tally(state, workers=1)
    take_turn(strong, state)
    assert (len(links(state)), tally(state).workers) == (1, 0)
    take_turn(strong, state)
    assert tally(state).workers == 1


def test_strong_chooses_the_last_hand_that_can_deliver():
    state = arranged("R . C .", ["rail3"] * 5, phase=Phase.LAST_HAND, round=5)
    lay(state, "q1 r1 s1")
    set_tally(state, workers=0)
    state.players[0].discards = [add_card(state, "upgrade L worker"), ticket := add_card(state, "C")]
    assert choice(strong, state).cards == (ticket,)


@BIDDERS
def test_a_link_that_runs_through_ones_own_parcel_is_cut_in_two(level):
    state = arranged("R . A1 . C", ["construct", "A1"], queue=[0])
    lay(state, "q1 r1 s1 t1 u1")
    action = choice(level, state)
    assert (type(action), action.square) == (Construct, at(state, "s1"))


@BIDDERS
def test_a_bid_is_made_only_when_the_cards_differ(level):
    state = arranged(phase=Phase.AUCTION)
    good, alike, bad = (add_card(state, f) for f in ("link worker L", "link worker L", "$1 void !hp"))
    state.showing = [good, alike]
    assert choice(level, state) == Pass()
    state.showing = [bad, good]
    assert choice(level, state) == Bid(1)
    state.phase = Phase.CARDS
    assert choice(level, state) == Take(good)


@BIDDERS
def test_in_round_5_a_bid_is_made_so_as_not_to_have_to_lead_round_6(level):
    state = arranged(phase=Phase.AUCTION, round=5)
    state.showing = [add_card(state, "R"), add_card(state, "R")]
    set_tally(state, step=2)
    assert choice(level, state) == Bid(1)
    state.round = 4
    assert choice(level, state) == Pass()
