"""What every game must do, at every size of table."""

from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.sessions.model.snapshots import codec_of, encode
from tests.games.walks import NAMES, TABLES, composable, copied, kit, new_game, walk

pytestmark = pytest.mark.parametrize(("key", "seats"), TABLES)


def test_random_games_end_and_reach_every_kind_of_action(key, seats):
    reached = set()
    for number in range(kit(key).RANDOM_GAMES):
        for state, seat, action in walk(key, seats, number):
            reached.add(kit(key).kind_of(state, seat, action))
        kit(key).assert_conserved(state)
        result = GAMES[key].rules.result(state)
        assert len(result.scores) == seats
        assert {result.scores[seat] for seat in result.winners} == {max(result.scores)}
    assert reached == kit(key).KINDS


def test_pieces_are_conserved_and_idle_seats_are_refused(key, seats):
    rules = GAMES[key].rules
    for number in range(5):
        for state, _, action in walk(key, seats, number):
            kit(key).assert_conserved(state)
            assert rules.result(state) is None
            before = encode(state)
            for idle in set(range(seats)) - set(rules.to_act(state)):
                with pytest.raises(Refused):
                    rules.apply(state, idle, action)
            assert encode(state) == before


def test_stored_moves_replay_through_stored_snapshots_to_the_same_game(key, seats):
    rules = GAMES[key].rules
    codec, snapshot = codec_of(key, GAMES[key].content.default_edition()), encode(new_game(key, seats))
    for state, seat, action in walk(key, seats):
        assert snapshot == encode(state)
        twin = codec.state(snapshot)
        events = rules.apply(twin, seat, codec.action(encode(action)))
        assert codec.events(encode(events)) == events
        assert rules.turn(twin) >= rules.turn(state)
        snapshot = encode(twin)
    assert snapshot == encode(state)


def test_menus_fit_their_controls(key, seats):
    rules, chance = GAMES[key].rules, Random(0)
    for state, seat, _ in walk(key, seats):
        view, picks = rules.view(state, seat), []
        while isinstance(menu := follow(GAMES[key].menus.compose(view), picks), Menu):
            keys = [option.key for option in menu.options]
            assert len(set(keys)) == len(keys) > 0
            assert all(key.isalnum() for key in keys)
            assert all(len(o.label) <= 80 and len(o.detail or "") <= 100 for o in menu.options)
            picks.append(chance.choice(keys))
        assert len(".".join(picks)) <= 70


def test_the_menus_reach_exactly_the_actions_that_the_rules_accept(key, seats):
    rules, compared = GAMES[key].rules, 0
    for state, seat in kit(key).small_positions(seats):
        trial, accepted = copied(state), set()
        for action in kit(key).conceivable_actions(state, seat):
            try:
                rules.apply(trial, seat, action)
            except Refused:
                assert trial == state
            else:
                accepted.add(kit(key).essence(state, action))
                trial = copied(state)
        composed = {
            kit(key).essence(state, action)
            for _, action in composable(GAMES[key].menus, rules.view(state, seat))
        }
        assert composed == accepted
        compared += 1
    assert compared >= 5


def test_safe_moves_alone_finish_a_game(key, seats):
    rules = GAMES[key].rules
    *_, (state, _, _) = walk(key, seats, choose=lambda view, chance: rules.safe_move(view))
    assert rules.result(state)


def test_every_move_can_be_told(key, seats):
    rules = GAMES[key].rules
    for state, seat, action in walk(key, seats):
        after = copied(state)
        events = rules.apply(after, seat, action)
        assert NAMES[seat] in "".join(
            GAMES[key].text.describe(rules.view(after, None), events, NAMES[:seats])
        )
