"""Set-up, and the variants."""

from collections import Counter
from random import Random

import pytest

from bot.games.tramways import rules
from bot.games.tramways.model.actions import Build, OpenBook, Take
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.town import OUTSIDE
from bot.games.tramways.rules.effects import actor_at
from bot.games.variants import Chosen
from bot.opponents.tramways import normal
from bot.opponents.tramways.candidates import main_actions
from tests.games.tramways import kit
from tests.games.tramways.positions import add_card, arranged, play
from tests.games.tramways.rules.scenes import game, illegal
from tests.games.walks import edition, new_game, walk

BOX = edition("tramways")
SEATS = pytest.mark.parametrize("seats", rules.SEATS)


def labels(state, seat=None):
    return sorted(p.label for p in state.position.town.parcels.values() if seat in (None, p.owner))


@SEATS
def test_the_map_is_two_boards_a_player_with_4_to_9_parcels_each_and_one_j_board_at_most(seats):
    for state in (game(seats, number=number) for number in range(30)):
        assert len(state.position.town.terrain.replace(OUTSIDE, "")) == 2 * seats * 25
        assert 4 * seats <= len(labels(state)) == len(set(labels(state))) <= 9 * seats


def test_boards_are_rotated():
    corners = {
        tuple(
            at % 5 + at // 15 % 5 * 5
            for at, p in game(5, number=n).position.town.parcels.items()
            if p.label == "A1"
        )
        for n in range(30)
    }
    assert len(corners) == 4


def test_every_printed_building_square_starts_with_a_passenger():
    assert all(b.passenger and b.owner is None for b in game().position.town.buildings.values())


def test_each_player_starts_with_3_dollars_2_workers_24_tiles_and_the_least_stress():
    position = game().position
    assert [(t.cash, t.hp, t.workers, t.stress) for t in position.tallies] == [(3, 0, 2, 1)] * 2
    assert (position.town.stock(0), position.hand_limit(0)) == ((12, 12), 7)


def test_each_player_has_the_two_generic_cards_and_four_parcels_with_their_cards():
    state = game(3)
    for seat, player in enumerate(state.players):
        faces = [BOX.cards[card].icons for card in player.hand]
        assert faces[:2] == [("rail2", "worker"), ("$1", "construct")]
        assert sorted(icons[0] for icons in faces[2:]) == labels(state, seat)
        assert len(faces) == 6


@SEATS
def test_the_auction_deck_is_the_undealt_parcels_topped_up_to_five_a_player_with_one_each_showing(seats):
    state = game(seats)
    cards = state.showing + state.auction_deck
    assert (len(state.showing), len(cards)) == (seats, 5 * seats)
    assert sum(card in BOX.parcel for card in cards) == len(labels(state)) - 4 * seats
    assert all(BOX.cards[card].players <= seats for card in cards)


def test_in_reverse_order_each_opens_a_book_in_private_and_the_rest_keep_their_order():
    state = game(3)
    assert [len(book) for book in state.books] == [4, 4, 4]
    top, second, *rest = state.books[1]
    assert state.to_act == (2,)
    play(state, OpenBook(1))
    assert rules.view(state, 2).me.offer == (top, second, *rest)
    assert not rules.view(state, 0).me.offer
    with illegal("development-card-not-offered"):
        play(state, OpenBook(0))
    play(state, Take(top))
    assert (state.books[1], state.players[2].hand[-1], state.to_act) == ([second, *rest], top, (1,))
    assert rules.view(state, None).books[1].top == second


@pytest.mark.parametrize(("seats", "counts"), [(2, [1, 1, 2, 1]), (3, [2] * 4), (5, [4] * 4)])
def test_the_supply_has_one_fewer_of_each_type_than_players_and_a_second_industry_for_two(seats, counts):
    types = Counter(BOX.cards[tile].icons[0] for tile in game(seats).position.supply)
    assert [types[kind] for kind in TYPES] == counts


def test_five_type_tiles_are_drawn_and_public():
    drawn = {rules.view(game(number=number), None).types for number in range(9)}
    assert len(drawn) > 5
    assert all(len(types) == 5 and set(types) <= set(TYPES) for types in drawn)


def test_in_the_parcel_draft_each_takes_two_in_order_and_then_two_in_reverse():
    state, order = game(3, "parcel-draft"), []
    while state.phase is Phase.DRAFT:
        order += state.to_act
        play(state, Take(state.showing[0]))
    assert order == [0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0]
    assert [len(labels(state, seat)) for seat in range(3)] == [4, 4, 4]
    assert len(state.showing + state.auction_deck) == 15


def test_in_alternate_development_all_keep_one_of_four_and_the_rest_form_a_deck_with_three_showing():
    state = game(3, "alternate-development")
    assert (state.to_act, state.books) == ((0, 1, 2), [])
    rest = [card for player in state.players for card in player.offer[1:]]
    for seat in (2, 0, 1):
        rules.apply(state, seat, Take(state.players[seat].offer[0]))
    assert len(state.development_row) == 3
    assert sorted(state.development_row + state.development_deck) == sorted(rest)


def test_a_hard_player_board_has_one_worker_and_the_short_track():
    usual, hard = new_game("tramways", 2, variants=Chosen((), ((), ("hard-board",)))).position.tallies
    assert (usual.workers, hard.workers, hard.plus(workers=1).workers) == (2, 1, 1)
    assert [hard.stressed(steps).stress for steps in range(6)] == [1, 3, 5, 8, 13, 21]


def test_hard_faces_have_more_mountains_and_lakes():
    rough = [
        sum(map(game(3, *v).position.town.terrain.count, "^~")) for v in ((), ["mixed-faces"], ["hard-faces"])
    ]
    assert rough[0] < rough[1] < rough[2]


def test_the_expert_map_is_three_boards_in_a_row_with_eight_parcels_for_two_players_only():
    for state in (game(2, "expert-map", number=number) for number in range(20)):
        assert (state.position.town.width, state.position.town.height) == (15, 5)
        assert len(labels(state)) >= 8
    with illegal("expert-map-needs-two"):
        game(3, "expert-map")


@pytest.mark.parametrize(
    "variant", [*([v.key] for v in rules.VARIANTS), [v.key for v in rules.VARIANTS]], ids=str
)
def test_random_games_of_each_variant_end(variant):
    for number in range(12):
        seats = 2 if "expert-map" in variant else 2 + number % 4
        chosen = Chosen(tuple(variant), (tuple(variant),) * seats)
        for state, _, _ in walk("tramways", seats, number, variants=chosen):
            kit.assert_conserved(state)
        assert rules.result(state)


@SEATS
def test_nearly_every_starting_hand_can_complete_a_link(seats):
    able = []
    for number in range(60 // seats):
        state = game(seats, number=number)
        while state.phase is Phase.BOOKS:
            play(state, normal.choose(rules.view(state, state.to_act[0]), Random(0)))
        able += [
            any(isinstance(action, Build) for action in main_actions(actor_at(state, seat), True))
            for seat in range(seats)
        ]
    assert sum(able) >= 0.95 * len(able)


def test_only_a_parcel_card_brings_its_parcel():
    state = arranged("C1 .", phase=Phase.CARDS)
    state.showing = [add_card(state, face) for face in ("C1", "", "R")]
    for card in state.showing[:2]:
        play(state, Take(card))
    assert state.position.town.parcels[0].owner is None
