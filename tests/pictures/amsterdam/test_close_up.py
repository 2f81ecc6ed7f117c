from functools import cache
from random import Random

from PIL import ImageChops

from bot.catalog import GAMES
from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.games.amsterdam.rules.network import cheapest_way
from bot.pictures.amsterdam.close_up import window_for
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.scene import scene
from bot.pictures.drafts import WHOLE
from rendering.geometry import box, placed
from rendering.png import compose
from rendering.scene import Text
from tests.games.amsterdam.countries import country

PHONE = 300


@cache
def views():
    """Each mover's, through a game on a large map."""
    state, chance, seen = rules.setup(open_edition(pack_file(country(0, 50))), 3, bytes(32)), Random(0), []
    while seats := rules.to_act(state):
        seen.append(view := rules.view(state, seats[0]))
        rules.apply(state, seats[0], GAMES["amsterdam"].opponents["normal"](view, chance))
    return seen


def shows(window, layout, place):
    label = layout.labels[place]
    corners = placed(box(label.centre, label.width, label.height), (0, 0), layout.scale)
    return all(map(window.holds, corners))


def sizes_on_a_phone(drawn):
    texts = (shape for stamp in drawn.stamps for shape in stamp.sprite.shapes if isinstance(shape, Text))
    return {text.text: text.size * PHONE / drawn.width for text in texts}


def test_a_turn_is_a_close_up_of_the_whole_that_can_be_read_on_a_phone():
    turns = [view for view in views() if not view.me.offer and any(view.spaces_short().values())]
    for view in turns[::20]:
        near, window, layout = scene(view), window_for(view, None), layout_of(view.board)
        assert near.is_close_up
        assert layout.labels[0].name_size * layout.scale * PHONE / near.width >= 8
        assert 3 * near.height <= 4 * near.width
        whole = compose(scene(view, WHOLE)).crop(
            (*window[:2], window.left + near.width, window.top + window.height)
        )
        assert not ImageChops.difference(compose(near).crop((0, 0, *whole.size)), whole).getbbox()
        wanted = [view.board.contracts[number] for number, short in view.spaces_short().items() if short]
        ends = [end for contract in wanted[:3] for end in (contract.start, contract.end)]
        assert all(sizes_on_a_phone(near)[view.board.places[end]] >= 8 for end in ends)
    assert len(turns) > 60


def test_the_last_gap_in_a_contract_is_shown():
    checked = 0
    for view in views():
        wanted = [view.board.contracts[number] for number, short in view.spaces_short().items() if short]
        if (
            len(wanted) == 1
            and not view.me.offer
            and 0 < sum(filter(None, view.spaces_short().values())) <= 2
        ):
            spaces, layout = view.claimant.spaces_to_claim(), layout_of(view.board)
            left = [view.board.lanes[n] for n in cheapest_way(view.board, wanted[0], spaces) if spaces[n]]
            assert any(shows(window_for(view, None), layout, lane.start) for lane in left)
            checked += 1
    assert checked


def test_the_lane_being_claimed_is_shown_with_both_its_names():
    view = views()[40]
    for lane in view.board.lanes:
        assert all(
            shows(window_for(view, lane), layout_of(view.board), end) for end in (lane.start, lane.end)
        )


def test_contracts_on_offer_are_shown_with_names_that_can_be_read():
    offers = [view for view in views() if view.me.offer]
    for view in offers:
        sizes, layout = sizes_on_a_phone(scene(view)), layout_of(view.board)
        for contract in (view.board.contracts[number] for number in view.me.offer):
            for end in (contract.start, contract.end):
                assert shows(window_for(view, None), layout, end)
                assert sizes[view.board.places[end]] >= 8
    assert len(offers) >= 3


def test_spectators_and_small_maps_have_the_whole():
    assert not scene(rules.view(rules.setup(views()[0].board, 2, bytes(32)), None)).is_close_up
    for content in shipped_maps().values():
        board = open_edition(pack_file(content))
        assert not scene(rules.view(rules.setup(board, 2, bytes(32)), 0), board.lanes[0]).is_close_up
