"""The shipped map keeps the proportions of the published small boards."""

from collections import Counter

from bot.games.amsterdam.model.cards import COLOURS, GREY
from bot.games.amsterdam.rules.network import cheapest_way
from tests.games.amsterdam.positions import BOARD


def test_locations_routes_and_lanes():
    routes, lengths = BOARD.source.routes, Counter(lane.length for lane in BOARD.lanes)
    assert 15 <= len(BOARD.places) <= 17
    assert 30 <= len(routes) <= 35
    assert 9 <= sum(len(route.colours) == 2 for route in routes) <= 11
    assert set(lengths) == {1, 2, 3, 4}
    for length, fewest, most in ((1, 9, 15), (2, 12, 22), (3, 9, 12), (4, 1, 5)):
        assert fewest <= lengths[length] <= most
    assert 12 <= sum(lane.merchandise for lane in BOARD.lanes) <= 16


def test_a_quarter_of_the_spaces_are_grey_and_the_colours_are_even():
    spaces = Counter(lane.colour for lane in BOARD.lanes for _ in range(lane.length))
    coloured = [spaces[colour] for colour in COLOURS]
    assert 85 <= spaces.total() <= 100
    assert abs(spaces[GREY] - spaces.total() / 4) <= 2
    assert max(coloured) - min(coloured) <= 1


def test_each_of_24_contracts_is_worth_its_shortest_way_and_every_location_is_on_two():
    lengths = [lane.length for lane in BOARD.lanes]
    assert len({frozenset((c.start, c.end)) for c in BOARD.contracts}) == len(BOARD.contracts) == 24
    for contract in BOARD.contracts:
        assert contract.points == sum(lengths[lane] for lane in cheapest_way(BOARD, contract, lengths))
    ends = Counter(end for contract in BOARD.contracts for end in (contract.start, contract.end))
    assert all(ends[place] >= 2 for place in range(len(BOARD.places)))
