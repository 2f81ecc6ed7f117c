"""What a picture shows, measured from its stamps."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.tramways import menus, rules
from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.town import OUTSIDE, SITE
from bot.games.tramways.text.terms import card_title
from bot.pictures.marks import MARKS
from bot.pictures.tramways import framing, squares, tags
from bot.pictures.tramways.scene import scene
from bot.pictures.tramways.squares import SQUARE
from rendering.raster import rasterise
from rendering.scene import Text
from tests.games.tramways.positions import arranged, at, lay, path
from tests.games.tramways.towns import TOWNS, begun, steps, views

FRAMES = (300, 400), (550, 350)  # a phone, and the desktop app


def square_size(picture):
    return min(SQUARE * min(wide / picture.width, tall / picture.height) for wide, tall in FRAMES)


def grounds(picture):
    return [stamp for stamp in picture.stamps if stamp.sprite.size == (SQUARE, SQUARE)]


def extent(stamp):
    raster = rasterise(stamp.sprite)
    left, top = stamp.x + raster.left, stamp.y + raster.top
    return left, top, left + raster.size[0], top + raster.size[1]


def assert_letters_show_and_hide_no_site(town, overlay, picture):
    sites, placed = [], []
    for panel in framing.close_up(town, overlay).panels:
        corners = panel.corners(town)
        sites += [corner for square, corner in corners.items() if town.terrain[square] == SITE]
        placed += [(corners[spot], letters) for spot, _, letters in tags.letter_tags(town, corners, overlay)]
    assert {mark for _, letters in placed for mark in letters} == {mark for _, mark in overlay.letters}
    assert len(dict(placed)) == len(placed)
    for (x, y), letters in placed:
        centred = (squares.tag(letters), x + SQUARE // 2, y + SQUARE // 2)
        (stamp,) = (each for each in picture.stamps if (each.sprite, each.x, each.y) == centred)
        left, top, right, bottom = extent(stamp)
        assert x <= left < right <= x + SQUARE
        assert y <= top < bottom <= y + SQUARE
        assert (x, y) not in sites


@pytest.mark.parametrize("town", TOWNS, ids=str)
def test_a_square_is_14_pixels_in_the_overview_and_28_wherever_a_move_is_on_the_map(town):
    chance, topics = Random(0), set()
    for view in islice(views(*town), 0, None, town[0] // 2 + 1):
        terrain = view.position.town.terrain
        for _, menu in steps(view, chance):
            picture, overlay = scene(view, menu.draft), menu.draft or Overlay()
            assert all(4 * each.width >= 3 * each.height for each in picture.pictures)
            if overlay.squares or overlay.letters or overlay.rails:
                assert square_size(picture) >= 28
                assert_letters_show_and_hide_no_site(view.position.town, overlay, picture)
                topics.add(menu.topic)
            else:
                assert square_size(picture) >= 14
                assert len(grounds(picture)) >= len(terrain.replace(OUTSIDE, ""))
    assert topics >= {"start", "to", "square", "trip", "pay"}


@pytest.mark.parametrize("town", TOWNS, ids=str)
def test_up_to_nine_places_anywhere_and_a_move_of_any_length_are_shown_close_up(town):
    view, chance = rules.view(begun(*town), 0), Random(0)
    town = view.position.town
    for count in [*range(1, 10)] * 5:
        places = chance.sample(sorted(town.location), count)
        overlay = Overlay(letters=tuple(zip(places, "ABCDEFGHI", strict=False)))
        picture = scene(view, overlay)
        assert square_size(picture) >= 28
        assert_letters_show_and_hide_no_site(town, overlay, picture)
        panels = framing.close_up(town, move := Overlay(squares=tuple(places))).panels
        assert {places[0], places[-1]} <= {square for panel in panels for square in panel.corners(town)}
        assert square_size(scene(view, move)) >= 28


@pytest.mark.parametrize("town", TOWNS, ids=str)
def test_the_public_picture_is_one_with_the_cards_on_offer_and_squares_of_14_pixels(town):
    with_cards = 0
    for view in views(*town):
        picture = scene(replace(view, secrets=None))
        assert (picture.cards, square_size(picture) >= 14) == (None, True)
        assert 4 * picture.width >= 3 * picture.height
        if view.phase is Phase.AUCTION and view.showing:
            assert all(card_title(view.cards[card]) in picture.alt_text for card in view.showing)
            assert max(extent(stamp)[2] for stamp in picture.stamps) <= picture.width
            with_cards += 1
    assert with_cards


def test_twelve_letters_of_one_place_all_show():
    state = arranged(". . . / . R . / . . .")
    overlay = Overlay(letters=tuple((at(state, "r2"), mark) for mark in "ABCDEFGHIJKL"))
    assert_letters_show_and_hide_no_site(state.position.town, overlay, scene(rules.view(state, 0), overlay))


def test_a_letter_keeps_off_track_where_there_is_room():
    state = arranged("R . C / ~ A1 ~")
    lay(state, "q1 r1 s1")
    town, overlay = state.position.town, Overlay(letters=((at(state, "r1"), "A"),))
    ((spot, _, _),) = tags.letter_tags(town, range(len(town.terrain)), overlay)
    assert town.coordinate(spot) in ("q2", "s2")


def test_the_longest_town_keeps_the_names_of_its_squares():
    picture = scene(rules.view(begun(5, long=True), None))
    rulers = {squares.ruler_mark(str(name)) for name in (*"qrstuvwxyz", *range(1, 26))}
    assert rulers <= {stamp.sprite for stamp in picture.stamps}


def test_planned_track_has_no_seats_colour_as_its_own_and_no_seats_symbol():
    shapes = squares.planned_rail(0, 2).shapes
    assert shapes[-1].colour not in {mark.colour for mark in MARKS}
    assert not set(shapes) & {shape for seat in range(5) for shape in squares.rail(0, 2, seat, False).shapes}


def test_the_latest_moves_light_their_track_and_ring_only_a_building_that_stands_alone():
    state = arranged("R R . C / . . . . / . L . .")
    lay(state, "r1 s1 t1", owner=1)
    state.players[1].marked = list(path(state, "q1 r1 s1 t1 r3"))
    picture = scene(rules.view(state, None))
    lit = [stamp for stamp in grounds(picture) if stamp.sprite.background == squares.LIT]
    (ring,) = (stamp for stamp in picture.stamps if stamp.sprite == squares.halo())
    assert len(lit) == 5
    assert (ring.x, ring.y) == (lit[-1].x, lit[-1].y)


def test_cards_have_a_picture_of_their_own_whose_alt_text_names_them():
    state = arranged("R . C", ["rail1", "C"])
    picture = scene(rules.view(state, 0))
    titles = [state.edition.cards[card].name for card in state.players[0].hand]
    shapes = [shape for stamp in picture.cards.stamps for shape in stamp.sprite.shapes]
    assert set(titles) <= {shape.text for shape in shapes if isinstance(shape, Text)}
    assert all(title in picture.cards.alt_text for title in titles)


@pytest.mark.parametrize("seats", [2, 5])
def test_the_draft_shows_every_parcels_card_before_a_district_is_chosen(seats):
    state = begun(seats, ("parcel-draft",))
    view = rules.view(state, state.to_act[0])
    cards = scene(view, next(menus.compose(view)).draft).cards
    assert all(card_title(view.cards[card]) in cards.alt_text for card in view.showing)


def test_a_letter_points_across_track_sooner_than_across_a_building():
    state = arranged(". . . / R C L / . I R / . . L")
    lay(state, "q2 q3 q4 r4 s4")
    town, overlay = state.position.town, Overlay(letters=((at(state, "q3"), "A"),))
    ((spot, _, _),) = tags.letter_tags(town, range(len(town.terrain)), overlay)
    assert town.coordinate(spot) == "q5"  # q1 is as near
