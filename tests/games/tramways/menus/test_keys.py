"""Keys travel in buttons that are already in channels: each makes the move that it showed, or none."""

from random import Random

import pytest

from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.games.tramways import menus, rules
from bot.games.tramways.model.actions import Bid, Build, UpgradeLink
from bot.games.tramways.model.phases import Phase
from tests.games.tramways.positions import arranged, lay, path, using
from tests.games.walks import walk


def tapped(state, picks):
    return follow(menus.compose(rules.view(state, 0)), picks.split("."))


@pytest.mark.parametrize("hand", [[], ["$1 construct"]])
def test_a_bid_in_cash_is_its_amount_and_yes(hand):
    assert tapped(arranged(". .", hand, phase=Phase.AUCTION), "1.y") == Bid(1)


def test_the_only_payment_is_confirmed_by_yes():
    state = arranged("R . C", ["rail1", "C"])
    assert tapped(state, "b.s0.s2.y") == Build(path(state, "q1 r1 s1"), using(state, "0:rail1", "1:C"))
    lay(state := arranged("R . C", ["link", "C"]), "q1 r1 s1")
    assert tapped(state, "l.A.y") == UpgradeLink(0, using(state, "0:link", "1:C"))


@pytest.mark.parametrize("picks", ["d.A", "b.s0.s2.y", "b.s0.s2.0", "l.A.y"])
def test_a_key_that_does_not_say_which_trip_or_payment_it_is_makes_no_move(picks):
    state = arranged("R . C / . . .", ["C rail3", "link R", "rail1"])
    if picks[0] != "b":
        lay(state, "q1 r1 s1")
    assert isinstance(tapped(state, picks.rpartition(".")[0]), Menu)
    with pytest.raises(Refused, match="no longer on offer"):
        tapped(state, picks)


def test_a_bare_yes_pays_in_the_cheapest_way_as_it_did_in_the_first_release():
    chance, seen = Random(0), set()
    for state, seat, _ in (step for number in range(4) for step in walk("tramways", 3, number)):
        view, picks = rules.view(state, seat), []
        while isinstance(menu := follow(menus.compose(view), picks), Menu) and menu.topic != "pay":
            picks.append(chance.choice(menu.options).key)
        if isinstance(menu, Menu):
            action, payer = (
                follow(menus.compose(view), [*picks, key := menu.options[0].key]),
                view.actor.payer,
            )
            assert key != "y" or action.payment == payer.suggestions(view.actor.need(action))[0]
            seen.add((key == "y", bool(action.payment)))
    assert seen == {(True, True), (True, False), (False, True)}
