import re
from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam import text as presenter
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.model.cards import BLUE, COLOURS, GREEN, GREY, NAMES, RED, WILD
from bot.games.amsterdam.model.plans import Plan
from bot.games.amsterdam.rules.claims import cards_of, in_words
from bot.games.amsterdam.rules.engine import legal_actions
from bot.games.menus import follow, wander
from bot.games.refusal import Refused
from tests.games.amsterdam.positions import BOARD, begun, draw_two, hand, play
from tests.games.walks import copied, new_game

LANES = BOARD.lanes
FIRST, SECOND = [x for x in LANES if x.twin is not None and x.colour == LANES[x.twin].colour][:2]
GREY_TWO = next(x for x in LANES if (x.colour, x.length) == (GREY, 2))
RED_TWO = next(x for x in LANES if (x.colour, x.length) == (RED, 2))
DECK = DrawCard(None)


def followed(state, plan):
    return rules.follow_plan(rules.view(state, state.current), plan)


def composed(state, seat, *picks):
    return follow(menus.compose_plan(rules.view(state, seat)), picks)


def words(state, seat, plan):
    return "\n".join(presenter.plan_in_words(rules.view(state, seat), plan))


@pytest.mark.parametrize(("wished", "taken"), list(product((FIRST, SECOND), repeat=2)))
def test_either_lane_of_one_colour_will_do(wished, taken):
    state = begun(3)
    state.owners[taken.number], state.players[0].hand = 1, hand(wild=4)
    assert followed(state, Plan((wished.number,), 1)).action.lane == taken.twin


@pytest.mark.parametrize("taken", [None, FIRST, SECOND])
def test_twin_lanes_are_one_option_whose_key_outlasts_a_rivals_claim(taken):
    state = begun(3)
    if taken:
        state.owners[taken.number] = 0
    keys = [option.key for option in composed(state, 1).options if option.label == BOARD.between(FIRST)]
    assert keys == [f"r{FIRST.number}"]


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


@pytest.mark.parametrize(("seat", "why"), [(1, "last round has begun"), (2, "had your last turn")])
def test_no_plan_is_made_or_promised_in_the_last_round(seat, why):
    state = begun(3, turns_left=2)
    with pytest.raises(Refused, match=why):
        composed(state, seat)
    assert why in words(state, seat, Plan((DECK,), 3))


def test_a_second_card_that_was_not_wished_for_is_left_to_the_player():
    state = begun(deck=[], row=[RED, BLUE, GREEN, None, None])
    first = followed(state, Plan((DrawCard(RED),), 3))
    play(state, first.action)
    second = followed(state, first.plan)
    assert (second.action, second.plan) == (None, None)
    assert "could not draw a second card" in second.reports[0].code


def test_a_turn_counts_although_a_hidden_wild_ended_it_early():
    state = begun(deck=[WILD], row=[RED, WILD, WILD, WILD, WILD])
    first = followed(state, Plan((DrawCard(RED), DrawCard(WILD)), 1))
    play(state, first.action)
    assert "turns are over" in words(state, 0, first.plan)
    play(state, DrawCard(WILD))
    assert followed(state, first.plan).action is None


def test_a_plan_waits_for_the_first_contracts():
    state = new_game("amsterdam", 2)
    plan = composed(state, 0, "deck", "once")
    assert rules.follow_plan(rules.view(state, 0), plan).plan == plan
    for seat, player in enumerate(state.players):
        rules.apply(state, seat, Keep(tuple(player.offer)))
    assert followed(state, plan).action == DECK


def test_a_route_that_is_gone_is_struck_out_with_the_reason():
    state = begun()
    state.owners[GREY_TWO.number] = 0
    assert f"~~ {BOARD.between(GREY_TWO)} is already claimed." in words(state, 1, Plan((GREY_TWO.number,), 3))


def test_a_plan_stored_without_its_last_turn_plays_its_turns():
    plan = msgspec.json.decode(b'{"wishes":[{"type":"DrawCard","face_up":null}],"turns":2}', type=Plan)
    state = begun()
    while plan:
        step = followed(state, plan) if state.current == 0 else None
        play(state, step.action if step else DECK)
        plan = step.plan if step else plan
    assert sum(state.players[0].hand) == 2 + 4


class Promise:
    """What a reader of the saved plan's words expects, worked out from the engine's legal actions."""

    def __init__(self, text):
        self.steps = re.findall(r"^\d\. (?:Claim (.+) \((\w+)\)|Draw (?:\S+\xa0(\w+)|from))", text, re.M)
        self.turns = int((re.search(r"next (\d) turns", text) or [0, 1])[1])
        self.ends_with_its_routes = "last of its routes" in text

    def lanes(self, route, colour):
        return [x.number for x in LANES if (BOARD.between(x), NAMES[x.colour]) == (route, colour)]

    def moves(self, state, seat):
        legal = legal_actions(state, seat)
        for route, colour, card in [*self.steps, *([("", "", "")] if state.second_card else [])]:
            if route:
                lanes = self.lanes(route, colour)
                fitting = [move for move in legal if isinstance(move, Claim) and move.lane in lanes]
            else:
                fitting = [move for move in legal if move == DrawCard(NAMES.index(card) if card else None)]
            if fitting:
                return fitting
        return [None]

    def claimable_after(self, state, seat, claim, *, rich=False):
        """For each of its routes, whether the seat could claim it next."""
        later = copied(state)
        rules.apply(later, seat, claim)
        if rich:
            later.players[seat].hand = hand(wild=8)
        lanes = {lane.number for lane in rules.view(later, seat).claimant.claimable()}
        return [bool(lanes & {*self.lanes(route, colour)}) for route, colour, _ in self.steps if route]


def check_claim(state, seat, promise, step, moves):
    """Returns whether the words say that the plan ends here."""
    lane = LANES[step.action.lane]
    assert f"{BOARD.between(lane)} with {in_words(step.action.payment, lane.length)}." in step.reports[0].code
    kept = [[*promise.claimable_after(state, seat, move), True].index(True) for move in moves]
    assert kept[moves.index(step.action)] == min(kept)
    if any(promise.claimable_after(state, seat, step.action, rich=True)):
        return False
    assert cards_of(step.action.payment, lane.length).count(WILD) == min(m.payment.wilds for m in moves)
    return promise.ends_with_its_routes


def random_plan(state, seat, chance):
    """Half of them are of routes that the hand pays for, which chance alone seldom picks."""
    view = rules.view(state, seat)
    keys = {f"r{lane.number}" for lane in view.claimant.claimable()}
    routes = [option.key for option in composed(state, seat).options if option.key in keys]
    if len(routes) < 3 or chance.random() < 0.5:
        return wander(menus.compose_plan(view), chance)
    return composed(state, seat, *chance.sample(routes, 3), NAMES[chance.choice(COLOURS)], "thrice")


@pytest.mark.parametrize("seats", rules.SEATS)
def test_a_plan_does_what_its_words_promised(seats):
    seen = Counter()
    for number in range(20):
        state, chance, plans, promises = new_game("amsterdam", seats, number), Random(number), {}, {}
        if number % 2:
            del state.deck[6:]  # so that the cards run out
        while awaited := rules.to_act(state):
            for idle in range(seats):
                if idle not in awaited and not plans.get(idle) and state.turns_left is None:
                    plans[idle] = random_plan(state, idle, chance)
                    promises[idle] = Promise(words(state, idle, plans[idle]))
            seat, turn, action = chance.choice(awaited), state.turn, None
            view, promise = rules.view(state, seat), promises.get(seat)
            live = promise and promise.turns > 0 and state.turns_left is None
            moves = promise.moves(state, seat) if live else [None]
            if plans.get(seat):
                step = rules.follow_plan(view, plans[seat])
                action, plans[seat] = step.action, step.plan
                assert step.reports[0].code.startswith(("Your plan", "Nothing in your plan"))
                assert bool(re.search("lapsed|its last turn", step.reports[0].code)) == (step.plan is None)
                if action is None or (
                    isinstance(action, Claim) and check_claim(state, seat, promise, step, moves)
                ):
                    promise.turns = 0
                seen[type(action).__name__] += 1
            assert action in moves
            rules.apply(state, seat, action or wander(menus.compose(view), chance))
            for player, each in promises.items():
                each.turns -= sum(t > 0 and (t - 1) % seats == player for t in range(turn, state.turn))
                if each.turns > 0 and state.turns_left is None:
                    assert plans[player]
    assert min(seen[kind] for kind in ("Claim", "DrawCard", "NoneType")) > 50
