"""The edges of the rules, where a small slip in the code would go unseen in ordinary play."""

import pytest

from bot.games.amsterdam import rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.cards import BLACK, BLUE, COLOURS, GREEN, PINK, RED, WILD
from bot.games.refusal import Illegal
from tests.games.amsterdam.positions import begun, draw_two, hand, lane, play, refused


def test_two_to_four_play_and_only_in_turn():
    assert list(rules.SEATS) == [2, 3, 4]
    state = begun()
    assert rules.result(state) is None
    with pytest.raises(Illegal) as illegal:
        rules.apply(state, 1, DrawCard(None))
    assert illegal.value.code == "not-your-turn"


def test_only_what_is_there_can_be_taken():
    state = begun(row=[PINK] * 5)
    refused(state, DrawCard(RED), "not-face-up")
    refused(state, Claim(-1, Payment(WILD, 1)), "no-such-lane")
    play(state, DrawContracts())
    first, _ = state.players[0].offer
    for contracts in ((first, first), (first, state.contracts[0])):
        refused(state, Keep(contracts), "keep-one-or-both")


def test_a_draw_goes_on_with_only_the_deck_or_only_the_row_to_take_from():
    for row, deck in (([RED, WILD, WILD, None, None], [WILD] * 9), ([RED, BLUE, None, None, None], [])):
        state = begun(row=row, deck=deck, discards=[])
        play(state, DrawCard(RED))
        assert state.current == 0


def test_nobody_passes_while_a_lone_wild_can_be_drawn():
    state = begun(row=[RED, WILD, None, None, None], deck=[], discards=[], contracts=[])
    state.players[1].hand = hand()
    play(state, DrawCard(RED))
    assert rules.to_act(state) == (1,)


def test_each_reshuffle_is_a_new_one():
    state, decks = begun(), []
    for _ in range(2):
        state.deck, state.discards = [], [*COLOURS, *COLOURS]
        draw_two(state)
        decks.append(state.deck)
    assert decks[0] != decks[1]


@pytest.mark.parametrize(("seats", "holder", "open_to_me"), [(2, 1, False), (3, 0, False), (3, 1, True)])
def test_the_routes_offered_respect_double_lanes_and_carts(seats, holder, open_to_me):
    state = begun(seats)
    state.players[0].hand, state.players[0].carts = hand(wild=4), 3
    state.owners[lane("Dam", "Munt", RED).number] = holder
    offered = rules.view(state, 0).claimant.claimable()
    assert (lane("Dam", "Munt", BLACK) in offered) == open_to_me
    assert max(each.length for each in offered) == 3


def test_nobody_passes_once_the_game_is_over():
    state = begun(turns_left=1, row=[GREEN] * 5, contracts=[])
    state.players[1].hand, state.row, state.deck, state.discards = hand(), [PINK, *[None] * 4], [], []
    assert len(play(state, DrawCard(PINK))) == 1


def test_the_cards_last_drawn_are_those_of_one_whole_turn():
    state = begun(row=[RED, BLUE, GREEN, PINK, BLACK], deck=[PINK] * 9)
    for _ in range(3):
        draw_two(state)
    play(state, DrawCard(RED))
    play(state, DrawCard(BLUE))
    assert rules.view(state, 1).me.drawn == (RED, BLUE)
