"""Cards that only someone's own box has: like ones, numbered ones, and ones with no icon."""

import pytest

from bot.games.menus import follow
from bot.games.refusal import Refused
from bot.games.tramways import menus, rules, text
from bot.games.tramways.content.shipped import open_edition, pack_box
from bot.games.tramways.model.actions import Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.payments import Need
from tests.games.tramways.boxes import SMALL

BOX = open_edition(pack_box(SMALL.replace('"link", "R", "calm"', '"A1", "R", "calm"').encode()))
STOKERS, NUMBERED, VOID = BOX.auction[:2], BOX.auction[4], BOX.auction[-1]


def choosing(*showing, hand=BOX.parcel[:2], box=BOX):
    state = rules.setup(box, 2, b"")
    state.phase, state.developing, state.round, state.queue = Phase.CARDS, False, 1, [0, 1]
    state.showing, state.players[0].hand = list(showing), list(hand)
    return rules.view(state, 0)


def taken(view, **typed):
    command = next(each for each in menus.COMMANDS if each.name == "take")
    return follow(menus.compose(view), command.picks(view, typed))


def test_the_name_of_like_cards_takes_the_first_and_a_letter_any():
    assert taken(choosing(*STOKERS), card="stoker") == Take(STOKERS[0])
    assert taken(choosing(*STOKERS), card="B stoker") == Take(STOKERS[1])


@pytest.mark.parametrize(("keys", "typed"), [('"東京"', "dongjing"), ('"東京", label = "Tōkyō"', "tokyo")])
def test_a_card_can_be_typed_as_its_picture_spells_it(keys, typed):
    box = open_edition(pack_box(SMALL.replace('"Stoker"', keys).encode()))
    assert taken(choosing(NUMBERED, STOKERS[0], box=box), card=typed) == Take(STOKERS[0])


@pytest.mark.parametrize("typed", ["2", "auction"])
def test_half_of_a_numbered_cards_name_is_not_guessed_at(typed):
    view = choosing(NUMBERED, VOID)
    assert taken(view, card="auction 2") == Take(NUMBERED)
    with pytest.raises(Refused):
        taken(view, card=typed)


@pytest.mark.parametrize("typed", ["A2", "Parcel A2"])
def test_a_parcel_card_is_discarded_by_its_label_or_its_title(typed):
    assert taken(choosing(VOID, NUMBERED), card="auction 3", discard=typed) == Take(VOID, BOX.parcel[1])


def test_like_cards_are_one_way_to_pay():
    assert len(choosing(VOID, hand=STOKERS).actor.payer.recommendations(Need(rails=2))) == 1


@pytest.mark.parametrize("take", [Take(VOID, BOX.parcel[0]), Take(NUMBERED)])
def test_only_a_parcel_card_is_said_to_bring_a_parcel(take):
    reasons = text.reasons(choosing(VOID, NUMBERED), take)
    assert reasons
    assert "brings you" not in " ".join(reasons)
