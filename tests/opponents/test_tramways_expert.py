"""The expert at Tramways, and the judge that shares its values. Their strength is in the docs."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.tramways import rules
from bot.games.tramways.model.actions import (
    Administer,
    Bid,
    Build,
    Construct,
    Deliver,
    FillHand,
    Income,
    MainAction,
    Pass,
    Take,
)
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.variants import Chosen
from bot.opponents.tramways import expert, judge, normal
from bot.opponents.tramways.expert.outlook import Outlook
from bot.opponents.tramways.expert.search import Search
from tests.games.tramways.positions import add_card, arranged, at, lay, links, path, play, set_tally, using
from tests.games.walks import copied, walk

ODD = ("parcel-draft", "alternate-development", "hard-faces", "hard-board")


def choice(state):
    return expert.choose(rules.view(state, 0), Random(0))


def judged(state, action):
    return judge.judge(rules.view(state, 0), action, Random(0), thorough=True)


def last_action(hand, **counters):
    """Of the game, with a passenger two links from Leisure."""
    state = arranged("R . C . L", hand, round=6, queue=[0])
    lay(state, "q1 r1 s1")
    lay(state, "s1 t1 u1")
    set_tally(state, workers=0, **counters)
    return state


def test_it_beats_normal_with_variants_and_repeats_its_choices():
    def choose(view, chance):
        action = (normal if view.me.seat else expert).choose(view, chance)
        assert view.me.seat or view.round != 2 or expert.choose(view, Random(1)) == action
        return action

    *_, (state, _, _) = walk("tramways", 2, 0, choose, Chosen(ODD, (ODD,) * 2))
    assert rules.result(state).winners == (0,)


def test_the_search_pays_for_every_action_as_the_rules_do():
    kinds = set()
    for state, seat, _ in walk("tramways", 2, 1, normal.choose):
        if state.phase in ACTION_PHASES and not state.developing:
            set_tally(rich := copied(state), seat, cash=40)  # enough for any rival's fares
            view = rules.view(rich, seat)
            search = Search(Outlook(view))
            for plan in search.plans(search.root, view.me.hand, view.actor.tally, 1, expert.EFFORT):
                if isinstance(action := plan.first, MainAction):
                    after, purse = view.actor.resolve(action).tallies[seat], plan.purses[0]
                    hp = (
                        purse.hp
                        + search.root.actor.effect(plan.actions[0], search.root.position).tallies[seat].hp
                    )
                    assert after == replace(
                        after, cash=purse.cash, hp=hp, workers=purse.workers, step=purse.step
                    )
                    kinds.add(type(action))
    assert {Build, Construct, Deliver} <= kinds


def test_it_lays_a_longer_link_through_its_own_parcel_and_cuts_it():
    state = arranged("R . C / . ~ . / . A1 .", ["rail3", "rail2", "rail1", "C", "construct", "A1"], round=6)
    set_tally(state, workers=1)
    play(state, choice(state))
    assert "r3" in links(state)[-1]
    play(state, choice(state))
    assert len(links(state)) == 2


def test_it_first_carries_the_passenger_that_a_rival_could_take():
    state = arranged(
        "R . C . L / . ~ ~ ~ . / . . I . .", ["L", "link", "C", "rail1"], phase=Phase.FIRST_PASS, round=6
    )
    for owner, coordinates in enumerate(["q1 r1 s1", "q1 q2 q3 r3 s3", "s1 t1 u1", "s3 t3 u3 u2 u1"]):
        lay(state, coordinates, owner % 2)
    set_tally(state, workers=0, cash=10)
    action = choice(state)
    assert (type(action), action.square) == (Deliver, at(state, "q1"))


def test_it_bids_only_when_the_cards_differ():
    state = arranged("R . C . L", ["rail1", "rail1", "C"], phase=Phase.AUCTION)
    good, alike, bad = (add_card(state, f) for f in ("link worker L", "link worker L", "$1 void !hp"))
    state.showing = [good, alike]
    assert choice(state) == Pass()
    state.showing = [bad, good]
    assert isinstance(choice(state), Bid)
    state.phase = Phase.CARDS
    assert choice(state) == Take(good)
    assert judged(state, Take(bad, state.players[0].hand[0])).loss > 3


def test_it_copes_with_a_large_hand_of_odd_cards():
    faces = ["", "$9 $9 $9 $9 !$9", "L L L L", "rail1 rail1 rail1 rail1", "calm worker $7 passenger !stress"]
    state = last_action([], cash=12, step=5)
    state.phase, state.round = Phase.LAST_HAND, 5
    state.players[0].discards = [add_card(state, face) for face in faces * 4]
    action = choice(state)
    assert "L" in [icon for card in action.cards for icon in state.edition.cards[card].icons]
    play(state, action)


@pytest.mark.parametrize(("seats", "variants"), [(2, ()), (5, ODD)])
def test_any_legal_action_is_judged_and_what_is_better_is_legal(seats, variants):
    losses, game = [], walk("tramways", seats, 2, variants=Chosen(variants, (variants,) * seats))
    for state, seat, action in islice(game, 0, None, seats):
        found = judge.judge(rules.view(state, seat), action, Random(0), thorough=False)
        assert found.noise > 0
        assert found.loss > 0 if found.better != action else found.loss == 0
        rules.apply(copied(state), seat, found.better)
        losses.append(found.loss)
    assert sum(losses) > len(losses) / 2


def test_in_the_last_action_the_loss_is_the_points_given_up():
    state = last_action(["L", "rail1"], cash=10)
    best = choice(state)
    assert (type(best), best.happiness) == (Deliver, 4)
    assert judged(state, best).loss == 0
    assert judged(state, replace(best, happiness=3)).loss == pytest.approx(1, abs=0.05)
    idle = judged(state, Income())
    assert (idle.better, idle.loss) == (best, pytest.approx(2 + 4 - 1, abs=0.05))
    assert idle.noise < 1


def test_a_payment_that_adds_stress_for_nothing_is_a_mistake():
    state = last_action(["L", "rail1"], cash=10, step=3)
    found = judged(state, replace(choice(state), payment=using(state, "0:L", "0:strip")))
    assert found.loss == pytest.approx(8 - 5, abs=0.05)


def test_a_link_left_open_is_judged_against_one_that_is_completed():
    state = arranged("R . . C", ["rail1", "rail2", "C"], queue=[0])
    del state.players[0].hand[-1]  # the spare card, which could construct
    found = judged(state, Build(path(state, "q1 r1 s1"), using(state, "0:rail1")))
    assert set(found.better.path) == set(path(state, "q1 r1 s1 t1"))
    assert found.loss > found.noise


def test_ending_administration_without_a_worker_is_a_mistake():
    state = arranged("R . C", ["worker"], phase=Phase.ADMINISTRATION)
    set_tally(state, workers=0)
    found = judged(state, Pass())
    assert found.better == Administer(state.players[0].hand[0], (0,))
    assert found.loss > found.noise


def test_advice_in_administration_begins_with_the_play_that_gains_most():
    state = arranged("R . C", ["rail1", "$1", "calm"], phase=Phase.ADMINISTRATION, round=6)
    set_tally(state, cash=0, step=6)
    assert judged(state, Pass()).better == Administer(state.players[0].hand[2], (0,))


def test_a_last_hand_that_cannot_deliver_is_a_mistake():
    state = last_action(["rail3"] * 5, cash=10)
    state.phase, state.round = Phase.LAST_HAND, 5
    state.players[0].discards = [useless := add_card(state, "rail2 worker"), ticket := add_card(state, "L")]
    found = judged(state, FillHand((useless,)))
    assert found.better == FillHand((ticket,))
    assert found.loss > found.noise


def test_the_expected_score_follows_the_points_and_ends_as_the_score():
    state = last_action(["L"])
    before = judge.expected_score(rules.view(state, 0))
    set_tally(state, hp=7)
    assert judge.expected_score(rules.view(state, 0)) == pytest.approx(before + 7)
    *_, (state, _, _) = walk("tramways", 2, 0, normal.choose)
    assert (
        tuple(judge.expected_score(rules.view(state, seat)) for seat in (0, 1)) == rules.result(state).scores
    )
