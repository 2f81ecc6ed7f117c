import re
from collections import Counter
from random import Random

import msgspec
import pytest

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam import text as presenter
from bot.games.amsterdam.model.actions import Claim, DrawCard
from bot.games.amsterdam.model.cards import COLOURS, NAMES, RED, WILD
from bot.games.amsterdam.model.plans import Plan
from bot.games.amsterdam.rules.claims import cards_of
from bot.games.interface import Report
from bot.games.menus import wander
from tests.games.amsterdam.kit import legal_actions
from tests.games.amsterdam.positions import (
    BLIND,
    BOARD,
    GREY_TWO,
    LANES,
    RED_TWO,
    begun,
    composed,
    draw_two,
    followed,
    hand,
    promised,
)
from tests.games.walks import copied, new_game


def reported(state, report):
    """As it is read back from the store, and by a seat whose turn it need not be."""
    stored = msgspec.json.decode(msgspec.json.encode(report), type=Report)
    return presenter.report_in_words(rules.view(state, 1), stored)


@pytest.mark.parametrize(
    ("report", "sentence"),
    [
        (Report("last-round"), "Your plan lapsed, since the last round had begun."),
        (Report("turns-over"), "Your plan lapsed, since its turns were over."),
        (Report("claimed", (0,)), "Your plan claimed Dam – Damrak."),
        (Report("drew"), "Your plan drew cards."),
        (Report("nothing-possible"), "Nothing in your plan could be done, so it lapsed."),
        (Report("drew-blind", (1,)), "Your plan drew a card from the deck. That was its last turn."),
        (Report("drew-face-up", (RED, 0)), "Your plan drew a face-up 🔺\xa0red card."),
        (
            Report("claimed", (0, RED, 1, 2)),
            "Your plan claimed Dam – Damrak with 1 red + 1 wild. That began the last round, so it lapsed.",
        ),
        (
            Report("no-second-card", (7, RED, 0, 6, 0, 0)),
            "Your plan could not draw a second card, so it lapsed. "
            "There is no red card face up. The deck and the discards are both empty.",
        ),
    ],
)
def test_a_stored_report_keeps_its_meaning(report, sentence):
    assert reported(begun(), report) == sentence


def test_a_report_tells_how_things_stood_when_it_was_made():
    state = begun()
    state.players[0].hand = hand(red=1)
    (report,) = followed(state, Plan((RED_TWO.number,), 1)).reports
    state.owners[RED_TWO.number] = 1
    assert reported(state, report).endswith("needs 2 cards in red, and you have 1, counting wilds.")


def test_a_plan_whose_turns_are_over_says_so():
    state = begun()
    draw_two(state)
    assert "turns are over" in promised(state, 0, Plan((BLIND,), 1, last_turn=1))


def test_a_route_that_is_gone_is_struck_out_with_the_reason():
    state = begun()
    state.owners[GREY_TWO.number] = 0
    assert f"~~ {BOARD.between(GREY_TWO)} is already claimed." in promised(
        state, 1, Plan((GREY_TWO.number,), 3)
    )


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
    paid = Counter(NAMES[card] for card in cards_of(step.action.payment, lane.length))
    cards = " + ".join(f"{count} {name}" for name, count in paid.items())
    assert f"{BOARD.between(lane)} with {cards}." in reported(state, *step.reports)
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
                    promises[idle] = Promise(promised(state, idle, plans[idle]))
            seat, turn, action = chance.choice(awaited), state.turn, None
            view, promise = rules.view(state, seat), promises.get(seat)
            live = promise and promise.turns > 0 and state.turns_left is None
            moves = promise.moves(state, seat) if live else [None]
            if plans.get(seat):
                step = rules.follow_plan(view, plans[seat])
                action, plans[seat] = step.action, step.plan
                assert reported(state, *step.reports).startswith(("Your plan", "Nothing in your plan"))
                assert bool(re.search("lapsed|its last turn", reported(state, *step.reports))) == (
                    step.plan is None
                )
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
