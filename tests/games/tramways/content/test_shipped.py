"""The boards and cards that ship with the game."""

from bot.games.tramways import rules
from bot.games.tramways.model.cards import CALM, MONEY, PASSENGER, RAILS, STRIP, TYPES, WORKER
from bot.games.tramways.model.edition import RULINGS
from bot.games.tramways.model.town import LAKE, MOUNTAIN, PLAIN
from bot.games.tramways.rules.layout import town_of
from bot.games.tramways.text.terms import ICON_NAMES
from tests.games.walks import edition

BOX = edition("tramways")


def faces_of(board):
    return [
        town_of([board.letter + s if s.isdigit() else s for row in face for s in row.split()], 5)
        for face in (board.normal, board.hard)
    ]


def test_both_faces_of_a_board_bear_the_same_parcels_and_each_can_reach_a_building():
    assert sorted(board.letter for board in BOX.boards) == list("ABCDEFGHIJJJ")
    cards = {BOX.cards[card].icons[0] for card in BOX.parcel}
    for board in BOX.boards:
        towns = faces_of(board)
        assert towns[0].terrain.count(PLAIN) > towns[1].terrain.count(PLAIN)
        for town in towns:
            assert len(town.terrain) == 25
            assert {p.label for p in town.parcels.values()} == {
                label for label in cards if label[0] == board.letter
            }
            for parcel in town.parcels:
                ground = [at for _, at in town.neighbours[parcel] if town.terrain[at] in (PLAIN, MOUNTAIN)]
                for square in ground:
                    beside = [at for _, at in town.neighbours[square] if town.terrain[at] != LAKE]
                    ground += [at for at in beside if at not in ground and at not in town.parcels]
                assert set(ground) & set(town.buildings)


def test_the_cards_follow_the_brief():
    assert [len(cards) for cards in (BOX.parcel, BOX.auction, BOX.development, BOX.building)] == [
        25,
        30,
        20,
        16,
    ]
    assert [card in BOX.auction for card, face in enumerate(BOX.cards) if face.void] == [True] * 6
    for seats in rules.SEATS:
        assert sum(BOX.cards[card].players <= seats for card in BOX.auction) >= 5 * seats
    for number, card in enumerate(BOX.cards):
        assert 1 <= len(card.icons) <= 4
        assert set(card.icons[number in BOX.parcel :]) <= {*ICON_NAMES, *RAILS, *MONEY} - {STRIP}


def test_the_box_has_the_current_rulings():
    assert BOX.rulings == RULINGS


def test_no_two_locations_on_a_face_can_be_joined_by_one_tile():
    for town in (town for board in BOX.boards for town in faces_of(board)):
        for square, ground in enumerate(town.terrain):
            beside = {town.location[at] for _, at in town.neighbours[square] if at in town.location}
            assert ground not in (PLAIN, MOUNTAIN) or len(beside) <= 1


def test_every_icon_does_something():
    """A second teacup, or one on a card that costs stress, only takes off the step that it adds."""
    for card in BOX.cards:
        assert {icon for icon in card.icons if card.icons.count(icon) > 1} <= {
            *RAILS,
            *MONEY,
            WORKER,
            PASSENGER,
        }
        assert not (CALM in card.icons and card.consequence == "stress")
        assert all(MONEY[icon] > card.fee for icon in card.icons if icon in MONEY)


def test_no_void_names_a_destination():
    assert not [card.name for card in BOX.cards if card.void and set(card.icons) & set(TYPES)]
