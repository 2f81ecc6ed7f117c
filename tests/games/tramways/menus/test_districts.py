"""A district and then a place, and the size of what menus put in Discord's controls."""

from itertools import islice
from random import Random

import pytest

from bot.games.menus import Menu, follow
from bot.games.picks import ROOM, packed, unpacked
from bot.games.tramways import menus, rules
from bot.games.tramways.menus import building
from bot.games.tramways.menus.asking import letter
from bot.games.tramways.menus.districts import districts, fit
from bot.games.tramways.menus.planning import coming
from bot.games.tramways.model.actions import Build, FillHand
from bot.games.tramways.model.cards import RAILS
from bot.games.tramways.model.phases import Phase
from tests.games.tramways.positions import arranged, at, first_box, lay, path, set_tally
from tests.games.tramways.towns import TOWNS, begun, steps, views

BUILD = next(command for command in menus.COMMANDS if command.name == "build")


def after(view, *picks):
    return follow(menus.compose(view), picks)


@pytest.fixture(scope="module", params=[False, True], ids=["square", "long"])
def view(request):
    """Of a builder in a town for five."""
    return next(v for v in views(5, (), request.param, box=first_box()) if v.phase is Phase.FIRST_PASS)


@pytest.mark.parametrize("town", TOWNS, ids=str)
def test_districts_have_names_of_their_own_share_out_the_town_and_each_fit_a_close_up(town):
    town = begun(*town).position.town
    areas = {district.name(): district.window.squares(town) for district in districts(town)}
    assert sorted(square for area in areas.values() for square in area) == list(range(len(town.terrain)))
    assert all(fit(town, area) for area in areas.values())


def test_every_start_is_in_one_district_and_its_key_needs_no_district(view):
    starts = building._starts(view)
    listed = [(d.key, o) for d in after(view, "b").options for o in after(view, "b", d.key).options]
    assert len(starts) > 25
    assert sorted(option.key for _, option in listed) == sorted(start.key for start in starts)
    assert [option.letter for _, option in listed] == [letter(n) for n in range(len(starts))]
    for district, option in listed:
        assert after(view, "b", option.key).draft == after(view, "b", district, option.key).draft


def test_a_command_takes_a_start_by_its_square_or_letter_and_suggests_places(view):
    for district in after(view, "b").options:
        menu = after(view, "b", district.key)
        for option, (square, _) in zip(menu.options, menu.draft.letters, strict=True):
            for text in (view.position.town.coordinate(square), option.label):
                assert BUILD.picks(view, {"start": text}) == ["b", option.key]
    assert BUILD.picks(view, {"start": "B"}) == ["b", after(view, "b").shortcuts[1].key]
    assert len(BUILD.fields[0].suggest(view, {})) == len(building._starts(view))


def test_an_open_end_keeps_the_letter_that_was_its_key_before_there_were_districts():
    state = arranged(
        " / ".join(["R . . . C . . . ."] * 2 + ["L . . . I . . . R / . . . . . . . . ."] * 6), ["rail1"]
    )
    lay(state, "q1 r1 s1")
    lay(state, "q13 r13 s13")
    view = rules.view(state, 0)
    assert after(view, "b").draft.districts
    ends = [after(view, "b", key).draft.squares for key in "ABCD"]
    assert ends == [(at(state, square),) for square in ("s1", "r1", "s13", "r13")]


def test_routes_that_one_close_up_cannot_show_come_next_and_their_keys_work_at_once():
    state = arranged("C . . . . . . R . . . . . . L", ["rail3", "rail3", "R"])
    view, start = rules.view(state, 0), ("b", f"s{at(state, 's1')}")
    (near,), (far,) = (after(view, *start, *more).groups[0].options for more in ((), ("m",)))
    assert {near.label, far.label} == {"A · Commerce k1", "A · Leisure z1"}
    assert after(view, *start, far.key).question == after(view, *start, "m", far.key).question


@pytest.mark.parametrize("town", TOWNS[::3], ids=str)
def test_buttons_have_at_most_34_characters_and_no_question_speaks_of_the_picture(town):
    chance = Random(0)
    for view in islice(views(*town, number=1), 0, None, 2):
        shown = [menu for _, menu in steps(view, chance)]
        picks = []
        while coming(view) and isinstance(menu := follow(menus.compose_plan(view), picks), Menu):
            shown.append(menu)
            picks.append(chance.choice(menu.options).key)
        for menu in shown:
            buttons = [option for group in menu.groups if not group.list_title for option in group.options]
            assert [option.label for option in buttons if len(option.label) > 34] == []
            assert not any(word in menu.question for word in ("gold", "outlined", "marked", "picture"))


def test_the_longest_build_laid_square_by_square_and_paid_by_hand_fits_a_controls_id():
    """All 24 tiles, from a district, with more cards than a hand ever has, and the weakest rails."""
    rows = [[*"." * 15] for _ in range(17)]
    for row in range(0, 12, 2):
        rows[row][0] = rows[row][7] = "L"
    rows[14][0] = "R"
    state = arranged(" / ".join(map(" ".join, rows)), box=first_box())
    cards = state.edition.cards
    by_rails = {n: sum(RAILS.get(icon, 0) for icon in card.icons) for n, card in enumerate(cards)}
    hand = sorted((n for n, rails in by_rails.items() if rails and not cards[n].void), key=by_rails.get)
    state.players[0].hand = hand[:22]
    set_tally(state, cash=20)
    route = path(
        state,
        "k15 m15 m16 n16 n15 o15 o16 p16 p15 q15 r15 s15 t15 u15 v15 w15 x15 y15 z15 "
        "z14 z13 z12 z11 y11 y10 x10",
    )
    view = rules.view(state, 0)
    picks = ["b", "d4", f"s{route[0]}"]
    picks += ["o0"] if after(view, *picks).topic == "to" else []
    for square in route[1:]:
        picks.append(dict(after(view, *picks).draft.letters)[square])
    picks.append("h")
    while isinstance(menu := after(view, *picks), Menu):
        picks.append(menu.options[0].key)
    assert isinstance(menu, Build)
    assert (len(menu.path) - 2, len(menu.payment) >= 15) == (24, True)
    assert len(".".join(picks)) > ROOM
    for count in range(len(picks) + 1):
        assert len(packed(picks[:count])) <= ROOM
        assert unpacked(packed(picks[:count])) == picks[:count]


def test_the_fullest_last_hand_fits_a_controls_id():
    state = arranged("I ~ I", phase=Phase.LAST_HAND)
    town = state.position.town
    for square, site in town.buildings.items():
        town.buildings[square] = type(site)(site.type, owner=0)
    state.players[0].hand, state.players[0].draw = [], list(range(len(state.edition.cards)))[-12:]
    view, picks = rules.view(state, 0), []
    while isinstance(menu := after(view, *picks), Menu):
        picks.append(max((option.key for option in menu.options), key=len))
    assert isinstance(menu, FillHand)
    assert len(menu.cards) == 9
    assert len(packed(picks)) <= ROOM
