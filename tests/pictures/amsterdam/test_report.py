import re
from collections import Counter

import pytest

from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.games.amsterdam.model.cards import COLOURS, GREY
from bot.games.amsterdam.rules.network import cheapest_way
from bot.pictures.amsterdam.report import map_report
from rendering.png import compose
from tests.games.amsterdam.large_map import heavy_scenery, largest_map, tangle
from tests.games.amsterdam.maps import SMALL


def opened(content):
    return open_edition(pack_file(content))


def test_the_report_counts_the_map_and_says_whom_it_serves():
    lines, empty = map_report(opened(SMALL.encode()))
    assert lines == [
        "Map: Harbour town",
        "3 locations and 2 routes (1 double), 3 lanes (2 with merchandise), 4 contracts, 16 carts each.",
        "7 spaces: 0 pink, 3 blue, 0 green, 0 black, 2 red, 0 orange, 2 grey.",
        "It serves up to 2 players.",
        "Warning: there are too few contracts for a larger table: 3 players need 6 and 4 players need 8.",
    ]
    assert "Harbour town" in empty.alt_text


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_draws_no_warning(name):
    lines, _ = map_report(opened(shipped_maps()[name]))
    assert lines[-1] == "It serves up to 4 players."


def test_the_zuiderzee_has_every_length_even_colours_and_fair_contracts():
    board = opened(shipped_maps()["Zuiderzee"])
    lengths = [lane.length for lane in board.lanes]
    spaces = Counter(lane.colour for lane in board.lanes for _ in range(lane.length))
    assert set(lengths) == {1, 2, 3, 4, 5, 6}
    assert len({spaces[colour] for colour in COLOURS}) == 1
    assert spaces[GREY] * 4 == spaces.total()
    for contract in board.contracts:
        assert contract.points == sum(lengths[lane] for lane in cheapest_way(board, contract, lengths))


def test_the_largest_map_is_at_the_limits():
    board = opened(largest_map())
    assert (len(board.places), len(board.lanes), len(board.contracts), board.source.carts) == (
        60,
        200,
        100,
        60,
    )


WITH_SPUI = SMALL.replace("y = 0.8 },", 'y = 0.8 }, { name = "Spui", x = 0.9, y = 0.9 },')
TO_SPUI = WITH_SPUI.replace(
    '["blue"] },', '["blue"] }, { from = "Dam", to = "Spui", length = 6, colours = "red" },'
)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (WITH_SPUI, "no route reaches: Spui."),
        (TO_SPUI, "no contract names: Spui."),
        (TO_SPUI, "routes cross: Waag – Île Verte and Dam – Spui."),
        ("carts = 4\n" + TO_SPUI, "4 carts are too few for the route: Dam – Spui."),
        ("carts = 4\n" + SMALL, "4 carts are too few for the contract: Dam – Île Verte."),
    ],
    ids=lambda value: value[:20] if value.endswith(".") else "",
)
def test_a_doubtful_map_is_accepted_with_a_warning(text, warning):
    assert f"Warning: {warning}" in map_report(opened(text.encode()))[0]


def test_a_tangle_is_drawn_and_its_report_fits_a_message():
    lines, empty = map_report(opened(tangle(hubs=4)))
    report = "\n".join(lines)
    assert all(warning in report for warning in ("routes cross", "under a name", "more."))
    assert len(report) < 3000
    assert not re.search(r"[*_`@<~|\[]", report)
    assert compose(empty).width == 2000


@pytest.mark.parametrize(
    "content",
    [
        heavy_scenery(),
        (
            SMALL
            + "[scenery]\n"
            + "".join(f"{key} = [[[0, 0], [0, 0]]]\n" for key in ("town", "water", "walls", "canals"))
        ).encode(),
    ],
    ids=["all that is allowed", "of no size"],
)
def test_odd_scenery_is_drawn(content):
    assert len(compose(map_report(opened(content))[1]).getcolors()) > 20
