"""What every game's plans must do, at every size of table."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

import pytest
from msgspec.json import decode

from bot.catalog import GAMES
from bot.games.interface import Followed, Report
from bot.games.menus import Menu, follow, wander
from bot.games.refusal import Refused
from bot.sessions.model.snapshots import codec_of, encode
from tests.games.walks import TABLES, copied, kit, new_game, walk

pytestmark = pytest.mark.parametrize(("key", "seats"), TABLES)

GAMES_PLAYED = 3


class Composed(NamedTuple):
    state: object
    seat: int
    menus: list[Menu]
    picks: list[str]
    plan: object


class Consulted(NamedTuple):
    state: object
    seat: int
    plan: object
    followed: Followed
    age: int  # in how many turns the plan has been consulted


def compose(game, state, seat, chance):
    """A random plan, or None if the seat has nothing to plan."""
    composer, menus, picks = game.menus.compose_plan(game.rules.view(state, seat)), [], []
    try:
        menus.append(next(composer))
    except Refused:
        return None
    try:
        while True:
            picks.append(chance.choice(menus[-1].options).key)
            menus.append(composer.send(picks[-1]))
    except StopIteration as stop:
        return Composed(copied(state), seat, menus, picks, stop.value)


@cache
def planned_games(key, seats):
    """Each plan made and each time that one was consulted, in games whose idle seats often plan."""
    game, rules, composed, consulted = GAMES[key], GAMES[key].rules, [], []
    for number in range(GAMES_PLAYED):
        state, chance, plans, turns = new_game(key, seats, number), Random(number), {}, {}
        for _ in range(kit(key).MOST_MOVES):
            if not (awaited := rules.to_act(state)):
                break
            idle = chance.randrange(seats)
            if idle not in awaited and not plans.get(idle) and (made := compose(game, state, idle, chance)):
                composed.append(made)
                plans[idle], turns[idle] = made.plan, set()
            view, action = rules.view(state, seat := chance.choice(awaited)), None
            if plan := plans.get(seat):
                followed = rules.follow_plan(view, plan)
                turns[seat].add(rules.turn(state))
                consulted.append(Consulted(copied(state), seat, plan, followed, len(turns[seat])))
                action, plans[seat] = followed.action, followed.plan
            rules.apply(state, seat, wander(game.menus.compose(view), chance) if action is None else action)
        assert rules.result(state)
    assert min(len(composed), len(consulted)) >= 10
    return composed, consulted


def every_plan(key, seats):
    """As it was saved, and as it stood each time that it was consulted."""
    composed, consulted = planned_games(key, seats)
    return [(each.state, each.seat, each.plan) for each in (*composed, *consulted)]


def test_plans_and_their_reports_survive_being_stored(key, seats):
    codec = codec_of(key, GAMES[key].content.default_edition())
    for _, _, plan in every_plan(key, seats):
        assert codec.plan(encode(plan)) == plan
    for each in planned_games(key, seats)[1]:
        assert decode(encode(each.followed.reports), type=tuple[Report, ...]) == each.followed.reports


def test_a_plan_can_be_put_in_words(key, seats):
    game = GAMES[key]
    for state, seat, plan in every_plan(key, seats):
        lines = game.text.plan_in_words(game.rules.view(state, seat), plan)
        assert lines
        assert all(line.strip() and "{" not in line for line in lines)


def test_the_menus_of_a_plan_fit_their_controls(key, seats):
    for each in planned_games(key, seats)[0]:
        for menu in each.menus:
            keys = [option.key for option in menu.options]
            assert len(set(keys)) == len(keys)
            assert all(key.isalnum() for key in keys)
            assert all(len(o.label) <= 80 and len(o.detail or "") <= 100 for o in menu.options)
        assert len(".".join(each.picks)) <= 70


def test_a_plan_makes_only_legal_moves(key, seats):
    moves = [each for each in planned_games(key, seats)[1] if each.followed.action is not None]
    assert len(moves) >= 10
    for each in moves:
        after = copied(each.state)
        assert GAMES[key].rules.apply(after, each.seat, each.followed.action)
        kit(key).assert_conserved(after)


def test_a_plan_ends_within_a_third_of_a_game(key, seats):
    consulted = planned_games(key, seats)[1]
    assert max(each.age for each in consulted) <= GAMES[key].rules.TURNS // 3
    assert any(each.followed.plan is None for each in consulted)


def test_a_plan_reports_each_move_and_its_end_in_words_that_can_be_read_later(key, seats):
    game, consulted = GAMES[key], planned_games(key, seats)[1]
    for each, later in zip(consulted, [*consulted[1:], consulted[0]], strict=True):
        if each.followed.action is not None or each.followed.plan is None:
            assert each.followed.reports
        for report in each.followed.reports:
            for state in (each.state, later.state):
                words = game.text.report_in_words(game.rules.view(state, each.seat), report)
                assert " " in words
                assert "{" not in words


def test_the_keys_of_a_plan_keep_their_meaning_while_others_move(key, seats):
    game, chance, outcomes = GAMES[key], Random(0), Counter()
    for number in range(GAMES_PLAYED):
        drafts = {}
        for state, _, _ in walk(key, seats, number):
            for seat in range(seats):
                if seat in game.rules.to_act(state):
                    drafts[seat] = None  # a new prompt, which no earlier control answers
                elif not (draft := drafts.get(seat)):
                    drafts[seat] = compose(game, state, seat, chance)
                else:
                    with suppress(Refused):
                        plan = follow(game.menus.compose_plan(game.rules.view(state, seat)), draft.picks)
                        assert plan == draft.plan
                        outcomes["kept"] += 1
                    outcomes["tried"] += 1
    assert outcomes["kept"] > outcomes["tried"] / 3


def test_plans_ignore_what_is_hidden(key, seats):
    game, chance = GAMES[key], Random(0)
    composed, consulted = planned_games(key, seats)

    def reshuffled(each):
        kit(key).reshuffle_hidden(other := copied(each.state), each.seat, chance)
        assert encode(other) != encode(each.state)
        return game.rules.view(other, each.seat)

    for each in islice(composed, 0, None, 3):
        view, other = game.rules.view(each.state, each.seat), reshuffled(each)
        steps = [follow(game.menus.compose_plan(other), each.picks[:n]) for n in range(len(each.picks) + 1)]
        assert steps == [*each.menus, each.plan]
        assert game.text.plan_in_words(other, each.plan) == game.text.plan_in_words(view, each.plan)
    for each in islice(consulted, 0, None, 3):
        assert game.rules.follow_plan(reshuffled(each), each.plan) == each.followed
