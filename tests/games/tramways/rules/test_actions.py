"""Rails, upgrades, construction and passengers."""

import pytest

from bot.games.tramways.model.actions import (
    Construct,
    Deliver,
    Income,
    OpenBook,
    Take,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.edition import RULINGS, Rulings
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.town import Link
from tests.games.tramways.positions import (
    add_card,
    arranged,
    at,
    build,
    lay,
    links,
    play,
    set_tally,
    tally,
    using,
)
from tests.games.tramways.rules.scenes import cannot_build, illegal, line, ride

FIELD = "R . . . C / . . . . . / I . . . L"


def complete(state, seat=0):
    return len(state.position.town.links_of(seat, complete=True))


def test_a_link_has_at_least_one_tile_and_locations_that_touch_are_not_connected():
    state = arranged("R C . .", ["C"])
    cannot_build(state, "q1 r1", "0:C", code="bad-start")
    assert not state.position.town.ways


def test_building_spends_a_worker_and_every_rail_symbol_played():
    state = arranged(FIELD, ["rail3", "rail2", "rail1"])
    set_tally(state, workers=1)
    cannot_build(state, "q1 r1 s1 t1", "0:rail3", code="wrong-rail-count")
    build(state, "q1 r1 s1 t1", "1:rail2")
    assert tally(state).workers == 0
    cannot_build(state, "s1 t1 t2", "1:rail1", code="no-worker")


@pytest.mark.parametrize(
    ("start", "legal"),
    [
        ("q1 r1 s1", True),
        ("q2 r2 s2", True),
        ("q3 r3 s3", False),
        ("t1 s1 r1", False),
        ("t3 s3 r3", False),
        ("t2 s2 r2", False),
    ],
)
def test_rails_start_at_any_building_or_ones_own_parcel(start, legal):
    state = arranged("R . . . / A1 . . C1 / B1 . . .", ["rail1"])
    if legal:
        build(state, start, "0:rail1")
    else:
        cannot_build(state, start, "0:rail1", code="bad-start")
    assert links(state) == [start] * legal


def test_only_its_owner_extends_an_open_link():
    state = arranged(FIELD, ["rail2", "C"])
    lay(state, "q1 r1 s1")
    lay(state, "q3 r3 s3", owner=1)
    cannot_build(state, "r3 s3 t3 t2", "0:rail2", code="bad-start")
    build(state, "r1 s1 t1 u1", "0:rail2", "1:C")
    assert links(state)[-1] == "q1 r1 s1 t1 u1"


def test_a_mountain_takes_two_symbols_and_ones_own_parcel_one():
    state = arranged("R ^ A1 C", ["rail3", "rail2", "C"])
    cannot_build(state, "q1 r1 s1 t1", "1:rail2", "2:C", code="wrong-rail-count")
    build(state, "q1 r1 s1 t1", "0:rail3", "2:C")
    assert complete(state) == 1


@pytest.mark.parametrize("square", ["~", "I", "B1", "C1"])
def test_no_rail_goes_on_a_lake_a_building_or_a_parcel_that_is_not_ones_own(square):
    cannot_build(
        arranged(f"R . {square} C", ["rail2", "C"]), "q1 r1 s1 t1", "0:rail2", "1:C", code="tile-does-not-fit"
    )


def test_tiles_come_from_a_stock_of_twelve_straight_and_twelve_curved():
    state = arranged(" / ".join(["R . . . . . . C"] * 2 + ["R . . . . . . .", ". . . . . . . ."]), ["rail1"])
    for row in "12":
        lay(state, " ".join(f"{column}{row}" for column in "qrstuvwx"))
    cannot_build(state, "q3 r3 s3", "0:rail1", code="tile-does-not-fit")
    build(state, "q3 r3 r4", "0:rail1")
    assert state.position.town.stock(0) == (11, 0)


def test_a_second_tile_on_a_square_crosses_or_curves_apart_whoever_owns_the_first():
    state = arranged(". R . R . / I . C . L / . . . I .", ["rail1", "rail1", "R"])
    lay(state, "q2 r2 s2", owner=1)
    lay(state, "u2 t2 t3", owner=1)
    cannot_build(state, "r1 r2 s2", "0:rail1", "2:R", code="tile-does-not-fit")
    cannot_build(state, "t1 t2 t3", "0:rail1", "2:R", code="tile-does-not-fit")
    build(state, "t1 t2 s2", "0:rail1", "2:R")
    build(state, "r1 r2 r3", "0:rail1")
    assert links(state)[2:] == ["t1 t2 s2", "r1 r2 r3"]


@pytest.mark.parametrize(
    ("square", "legal"), [(".", True), ("^", True), ("~", False), ("B1", False), ("C1", False)]
)
def test_an_open_end_must_face_a_plain_or_a_mountain(square, legal):
    state = arranged(f"R . {square} ~", ["rail1"])
    if legal:
        build(state, "q1 r1 s1", "0:rail1")
    else:
        cannot_build(state, "q1 r1 s1", "0:rail1", code="bad-end")
    assert len(links(state)) == legal


def test_no_rail_points_off_the_map():
    state = arranged("~ ~ R . / . . . .", ["rail1"])
    cannot_build(state, "s1 t1 q2", "0:rail1", code="tile-does-not-fit")


def test_others_may_build_in_the_square_that_an_open_end_faces_but_not_through_that_side():
    state = arranged("R . . . / ~ ~ C ~", ["rail1"])
    lay(state, "q1 r1 s1", owner=1)
    cannot_build(state, "s2 s1 r1", "0:rail1", code="bad-end")
    build(state, "s2 s1 t1", "0:rail1")
    assert links(state) == ["q1 r1 s1", "s2 s1 t1"]


@pytest.mark.parametrize("icon", ["R", "A1"])
def test_completing_a_link_takes_a_destination_icon_for_either_end(icon):
    state = arranged("R . A1 .", ["rail1", icon, "C"])
    cannot_build(state, "q1 r1 s1", "0:rail1", code="wrong-icons")
    cannot_build(state, "q1 r1 s1", "0:rail1", "2:C", code="wrong-icons")
    build(state, "q1 r1 s1", "0:rail1", f"1:{icon}")
    assert complete(state) == 1


def test_a_link_cannot_end_at_the_location_where_it_started():
    cannot_build(
        arranged("R . . . / R . . .", ["rail2", "R"]), "q1 r1 r2 q2", "0:rail2", "1:R", code="bad-end"
    )


def test_two_open_ends_join_into_one_link_for_one_worker_and_an_icon_for_an_outer_end():
    state = arranged(FIELD, ["rail1", "C"])
    lay(state, "q1 r1 s1")
    lay(state, "u1 t1 s1")
    build(state, "r1 s1 t1", "0:rail1", "1:C")
    assert (links(state), tally(state).workers) == (["q1 r1 s1 t1 u1"], 1)


def test_open_ends_from_one_location_cannot_join():
    state = arranged(FIELD, ["rail1", "R"])
    lay(state, "q1 r1 r2")
    lay(state, "q1 q2 r2")
    cannot_build(state, "r1 r2 q2", "0:rail1", "1:R", code="bad-end")


def test_a_parcel_with_rails_is_plain_track_where_no_link_starts_or_ends():
    state = arranged(". . . . / R A1 . C / . . I .", ["rail1", "I"])
    lay(state, "q2 r2 s2 t2")
    cannot_build(state, "s3 r3 r2", "0:rail1", "1:I", code="bad-end")
    cannot_build(state, "r2 r1 s1", "0:rail1", code="bad-start")


def test_running_through_a_parcel_is_done_in_one_action():
    state = arranged("R . A1 . .", ["rail1", "rail2"])
    cannot_build(state, "q1 r1 s1", "0:rail1", code="wrong-icons")
    build(state, "q1 r1 s1 t1", "1:rail2")
    assert at(state, "s1") not in state.position.town.location


def test_no_rail_goes_on_a_parcel_where_a_link_starts_or_ends():
    state = arranged("R . A1 . . / . . . . .", ["rail2"])
    lay(state, "s1 s2 t2")
    cannot_build(state, "q1 r1 s1 t1", "0:rail2", code="tile-does-not-fit")


def test_one_symbol_redirects_the_last_tile_even_on_a_mountain_and_may_complete_the_link():
    state = arranged("R ^ . . / . C . .", ["rail1", "C"])
    lay(state, "q1 r1 s1", worked=False)
    cannot_build(state, "q1 r1 s1", "0:rail1", code="tile-does-not-fit")
    build(state, "q1 r1 r2", "0:rail1", "1:C")
    assert (links(state), state.position.town.stock(0), complete(state)) == (["q1 r1 r2"], (11, 12), 1)


def test_a_redirected_tile_goes_back_to_the_stock_first_and_new_tiles_may_follow():
    state = arranged("R . . . / . . . . / . . . . / . . . .", ["rail2"])
    lay(state, "q1 q2 r2 r1")
    for _ in range(10):
        lay(state, "q6 r6 r7")  # only to use up the curves
    assert state.position.town.stock(0)[0] == 0
    build(state, "q2 r2 r3 r4", "0:rail2")
    assert links(state)[-1] == "q1 q2 r2 r3 r4"


def test_an_open_link_not_worked_on_in_a_round_is_removed_at_the_end_of_the_actions():
    state = arranged(FIELD, ["rail1"], queue=[0])
    lay(state, "q1 r1 s1", worked=False)
    lay(state, "q3 r3 s3", worked=False)
    lay(state, "u1 u2 u3", worked=False)
    build(state, "r3 s3 t3", "0:rail1")
    assert (state.phase, links(state)) == (Phase.ADMINISTRATION, ["u1 u2 u3", "q3 r3 s3 t3"])
    assert not any(link.worked for link in state.position.town.links)


def test_upgrading_ones_own_complete_link_gives_3_hp_once():
    state = arranged(FIELD, ["link", "I", "link", "R"])
    lay(state, "q1 q2 q3")
    lay(state, "q3 r3 s3")
    lay(state, "q3 r2 u3", owner=1)
    for link in (1, 2):
        with illegal("link-not-upgradable"):
            play(state, UpgradeLink(link, using(state, "0:link", "1:I")))
    play(state, UpgradeLink(0, using(state, "0:link", "1:I")))
    assert tally(state).hp == 3
    with illegal("link-not-upgradable"):
        play(state, UpgradeLink(0, using(state, "0:link", "1:R")))


def construct(state, coordinate, kind):
    tile = next(tile for tile in state.position.supply if state.edition.cards[tile].icons[0] == kind)
    label = state.position.town.icon(at(state, coordinate))
    state.players[0].hand[:0] = [add_card(state, "construct"), add_card(state, label)]
    state.queue.insert(0, 0)
    play(state, Construct(at(state, coordinate), tile, using(state, "0:construct", f"1:{label}")))
    return tile


def test_constructing_on_ones_own_parcel_gives_1_hp_a_passenger_and_the_buildings_card():
    state = arranged("A1 . B1 .", ["R"] * 7)
    tile = construct(state, "q1", "L")
    building = state.position.town.buildings[0]
    assert (building.type, building.owner, building.passenger, tally(state).hp) == ("L", 0, True, 1)
    assert (state.players[0].hand[-1], tile in state.position.supply) == (tile, False)
    with illegal("parcel-not-owned"):
        construct(state, "s1", "R")


def test_a_link_to_the_parcel_now_ends_at_the_building_whose_card_works_at_once_while_the_label_does_not():
    state = arranged("R . A1 .", ["A1", "R"])
    lay(state, "q1 r1 s1")
    construct(state, "s1", "L")
    with illegal("wrong-icons"):
        play(state, Deliver(0, (0,), payment=using(state, "0:A1", "1:strip")))
    play(state, Deliver(0, (0,), payment=using(state, "3:L", "1:strip")))
    assert tally(state).hp == 2


def test_constructing_on_rails_cuts_the_link_into_pieces_that_keep_its_upgrade():
    state = arranged("R . A1 . C")
    lay(state, "q1 r1 s1 t1 u1", upgraded=True)
    construct(state, "s1", "I")
    assert (links(state), complete(state), state.position.town.stock(0)) == (
        ["q1 r1 s1", "s1 t1 u1"],
        2,
        (12, 10),
    )
    assert all(link.upgraded for link in state.position.town.links)


def test_a_cut_piece_without_tiles_vanishes_and_an_open_one_starts_at_the_building():
    state = arranged("R A1 . . .")
    lay(state, "q1 r1 s1 t1", worked=False)
    construct(state, "r1", "I")
    assert state.position.town.links == (Link(0, (1, 2, 3), worked=False),)


@pytest.mark.parametrize(("rulings", "loop"), [(RULINGS, []), (Rulings(), ["s2 t2 t1 s1 s2"])])
def test_a_link_cut_where_it_crosses_itself_loses_its_loop_except_in_earlier_editions(rulings, loop):
    state = arranged("~ ~ . . / R . A1 . / ~ ~ . C")
    state.edition.rulings = rulings
    lay(state, "q2 r2 s2 t2 t1 s1 s2 s3 t3")
    construct(state, "s2", "I")
    assert (links(state), complete(state)) == (["q2 r2 s2", *loop, "s2 s3 t3"], 2 + len(loop))
    assert state.position.town.stock(0)[0] == 11 - 3 * len(loop)


@pytest.mark.parametrize(("kind", "loop"), [("R", []), ("I", ["q1 q2 r2 r1"])])
def test_a_piece_that_leads_back_to_a_building_that_the_new_one_joins_is_a_loop_too(kind, loop):
    state = arranged("R A1 . C / . . . .")
    lay(state, "q1 q2 r2 r1 s1 t1")
    construct(state, "r1", kind)
    assert links(state) == [*loop, "r1 s1 t1"]


def test_like_buildings_that_share_a_side_are_one_location_and_a_link_within_it_scores_but_is_not_travelled():
    state = arranged("R A1 C . / . . . C", ["link R"])
    lay(state, "q1 q2 r2 r1")
    construct(state, "r1", "R")
    town = state.position.town
    assert town.location[0] == town.location[1] != town.location[2] != town.location[at(state, "t2")]
    assert (complete(state), town.ways, [town.buildings[s].owner for s in (0, 1)]) == (1, {}, [None, 0])
    play(state, UpgradeLink(0, using(state, "0:link", "0:R")))
    assert tally(state).hp == 4


def test_each_industry_constructed_raises_the_hand_limit_up_to_nine():
    state, limits = arranged("A1 . A2 . A3 . A4", seats=4), []
    for coordinate, kind in zip(("q1", "s1", "u1", "w1"), "RIII", strict=True):
        construct(state, coordinate, kind)
        limits.append(state.position.hand_limit(0))
    assert (limits, state.position.hand_limit(1)) == ([7, 8, 9, 9], 7)


def test_upgrading_ones_own_building_gives_3_hp_and_a_passenger_once():
    state = arranged("A1 . R .", ["upgrade", "R"] * 2)
    construct(state, "q1", "R")
    state.position = state.position.with_passenger(0, waiting=False)
    play(state, UpgradeBuilding(0, using(state, "0:upgrade", "1:R")))
    assert (tally(state).hp, state.position.town.buildings[0].passenger) == (4, True)
    for square in (0, 2):
        with illegal("building-not-upgradable"):
            play(state, UpgradeBuilding(square, using(state, "0:upgrade", "1:R")))


def test_a_passenger_travels_anyones_links_each_of_which_gives_its_owner_1_hp_and_then_leaves_the_map():
    state = line("L", "C", "I", "A1", owners=(0, 1, 1))
    ride(state, 0, 1, 2)
    assert (tally(state).hp, tally(state, 1).hp, state.position.town.empty_buildings()) == (1, 2, [0])


def test_a_passenger_stops_at_the_first_match_and_the_start_is_no_match():
    state = line("R", "R", "R")
    with illegal("bad-destination"):
        ride(state, 0, 1)
    ride(state, 0)
    state.players[0].hand[:0] = state.players[0].discards
    with illegal("no-passenger"):
        ride(state, 0)


def test_a_passenger_visits_no_location_twice_and_uses_only_complete_links():
    state = line("R", "C", "R")
    lay(state, "q3 r3 s3")
    for route in ((0, 0), (2,), (1,)):
        with illegal("bad-route"):
            ride(state, *route)


def test_a_passenger_leaves_a_large_building_from_any_side():
    state = arranged("L L . R", ["R", "R"])
    lay(state, "r1 s1 t1")
    ride(state, 0, start="q1")
    assert state.position.town.empty_buildings() == [0]


@pytest.mark.parametrize(
    ("stop", "after"), [("C", (9, 2, 1)), ("I", (4, 2, 2)), ("R", (4, 0, 1)), ("A1", (4, 1, 1))]
)
def test_each_destination_has_its_effect(stop, after):
    state = line("L", stop)
    set_tally(state, step=1, workers=1)
    ride(state, 0)
    assert (tally(state).cash, tally(state).step, tally(state).workers) == after


def test_industry_gives_no_worker_past_the_limit():
    ride(state := line("L", "I"), 0)
    assert tally(state).workers == 2


def test_commerce_may_give_a_development_card_in_place_of_the_cash_while_any_is_left():
    state = line("L", "C")
    books, state.books = state.books, [[], []]
    with illegal("no-development-card"):
        ride(state, 0, development=True)
    state.books = books
    ride(state, 0, development=True)
    with illegal("development-card-not-offered"):
        play(state, Income())
    play(state, OpenBook(1))
    play(state, Take(card := books[1][2]))
    assert (state.players[0].hand[-1], tally(state).cash, state.queue[:2]) == (card, 4, [0, 1])


@pytest.mark.parametrize(("taken", "row"), [(None, [1, 2, 3]), (2, [1, 3, 4])])
def test_in_alternate_development_commerce_gives_a_showing_card_or_a_blind_one(taken, row):
    state = line("L", "C")
    state.books, state.development_row, state.development_deck = [], [1, 2, 3], [4, 5]
    ride(state, 0, development=True)
    (event,) = play(state, Take(taken))
    assert (state.players[0].hand[-1], state.development_row) == (taken or 4, row)
    assert event.cards == ((taken,) if taken else ())


def test_leisure_sells_hp_at_a_rising_price_for_cash_or_icons_before_any_fare_is_paid():
    state = line("R", "L", hand=["$3"])
    set_tally(state, cash=5)
    with illegal("too-little-cash"):
        ride(state, 0, happiness=3)
    ride(state, 0, happiness=3, extra=["2:$3"])
    assert (tally(state).hp, tally(state).cash) == (4, 3)


@pytest.mark.parametrize(("start", "route", "cash"), [("q1", (0, 1), [0, 4]), ("z1", (1, 0), [2, 6])])
def test_worked_case_of_fares_in_travel_order(start, route, cash):
    state = arranged("R . . . C . . . . R", ["R", "R"])
    lay(state, "q1 r1 s1 t1 u1", owner=1)
    lay(state, "u1 v1 w1 x1 y1 z1")
    set_tally(state, cash=1)
    ride(state, *route, start=start)
    assert [(each.hp, each.cash) for each in state.position.tallies] == [(1, cash[0]), (1, cash[1])]


def test_worked_case_of_upgraded_fares():
    assert [Link(0, tuple(range(tiles + 2)), upgraded=True).fare for tiles in range(1, 6)] == [2, 3, 5, 6, 8]
