import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam.model.cards import NAMES as COLOURS
from bot.games.amsterdam.rules.network import joins, networks
from bot.games.refusal import Refused
from tests.games.reading import details, menus_met, mostly_sensible
from tests.games.walks import walk


def positions(seats):
    return islice(walk("amsterdam", seats, choose=mostly_sensible("amsterdam")), 0, None, 2)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_claiming_the_routes_of_a_way_in_any_colour_named_completes_its_contract(seats):
    ways_of_several_routes = 0
    for state, seat, _ in positions(seats):
        board, view = state.board, rules.view(state, seat)
        ways = re.split(
            r"^`\d+` ", details("amsterdam", state, seat)["Your cheapest ways"], flags=re.MULTILINE
        )
        for contract, way in zip(view.me.contracts, ways[1:], strict=True):
            owners, spaces = list(state.owners), 0
            routes = re.findall(r"^↳ (.*) · (\d) (.*)", way, re.MULTILINE)
            for ends, length, colours in routes:
                free = [x for x in board.lanes if board.between(x) == ends and not view.claimant.barred(x)]
                assert set(re.findall("[a-z]+", colours)) - {"or"} == {COLOURS[x.colour] for x in free}
                assert int(length) == free[0].length
                owners[free[0].number], spaces = seat, spaces + int(length)
            assert spaces == (view.spaces_short()[contract] or 0)
            assert joins(networks(board, owners, seat), board.contracts[contract]) == ("cut off" not in way)
            ways_of_several_routes += len(routes) > 1
    assert ways_of_several_routes


def test_contracts_on_offer_have_their_ways_too():
    state, seat, _ = next(positions(2))
    assert re.fullmatch(
        r"`A` .*(\n↳ .*)+\n`B` .*(\n↳ .*)+", details("amsterdam", state, seat)["Ways for those on offer"]
    )


def test_the_discards_are_counted_by_colour():
    most = 0
    for state, seat, _ in positions(3):
        line = re.search(r"\*\*Discards\*\*.*", details("amsterdam", state, seat)["Cards"])[0]
        stated = {colour: int(count) for count, colour in re.findall(r"(\d+) (\w+)", line)}
        assert stated == Counter(COLOURS[card] for card in state.discards)
        most = max(most, len(stated))
    assert most > 3


def test_no_button_of_a_move_or_a_plan_has_a_long_label():
    chance, labels = Random(0), set()
    for state, seat, _ in walk("amsterdam", 3):
        met = menus_met(menus.compose(rules.view(state, seat)), chance)
        with suppress(Refused):
            met += menus_met(menus.compose_plan(rules.view(state, (seat + 1) % 3)), chance)
        labels |= {o.label for menu in met for g in menu.groups if not g.list_title for o in g.options}
    assert {"Keep both", "Save for three turns", "Take the wild"} <= labels
    assert max(map(len, labels)) <= 34
