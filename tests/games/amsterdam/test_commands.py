"""What typed text means."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games import amsterdam
from bot.games.amsterdam.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.cards import BLACK, BLUE, GREEN, PINK, RED, WILD
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from tests.games.amsterdam.positions import begun, contract, hand, lane

COMMANDS = {command.name: command for command in amsterdam.COMMANDS}


def meaning(name, state=None, **typed):
    view = amsterdam.view(state or position(), 0)
    return follow(amsterdam.compose(view), COMMANDS[name].picks(view, typed))


def position(**cards):
    state = begun(row=[WILD, PINK, BLUE, GREEN, RED])
    state.players[0].hand = hand(**cards or {"red": 3, "blue": 2, "wild": 1})
    return state


@pytest.mark.parametrize(
    "text",
    [
        "Doolhof – Spui",
        "spui doolhof",
        "SPUI-DOOLHOF",
        " Spúi to  Döolhof",
        "dool/spui",
        "Doolhof – Spui (red) · 3 red",
    ],
)
def test_places_in_any_case_order_or_accent(text):
    assert meaning("claim", route=text) == Claim(lane("Doolhof", "Spui").number, Payment(RED, 0))


@pytest.mark.parametrize("text", ["2 red + 1 wild", "Wild, red, red", "2RED 1 joker", "red and wild"])
def test_payments_however_they_are_put(text):
    assert meaning("claim", route="doolhof spui", pay=text).payment == Payment(RED, 1)


def test_a_colour_chooses_the_lane_or_the_cards_for_a_grey_one():
    both = position(red=3, black=3)
    assert meaning("claim", both, route="dam munt black").lane == lane("Dam", "Munt", BLACK).number
    assert meaning("claim", both, route="dam munt", pay="red").lane == lane("Dam", "Munt", RED).number
    assert meaning("claim", both, route="dam spui", pay="black").payment == Payment(BLACK, 0)
    assert meaning("claim", both, route="dam spui red").payment == Payment(RED, 0)
    with pytest.raises(Refused, match="either lane"):
        meaning("claim", both, route="dam munt")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"route": "Dam"}, "two places"),
        ({"route": "Dam Wesferkerk"}, "Did you mean Westerkerk"),
        ({"route": "Dam Zandhoek"}, "No single route joins Dam and Zandhoek"),
        ({"route": "Doolhof Spui green"}, "no lane of that colour"),
        ({"route": "Munt Wetering"}, "needs 3 cards in pink, and you have 1"),
        ({"route": "Doolhof Spui", "pay": "3 blue"}, r"You can pay `3 red` or `2 red \+ 1 wild`"),
        ({"route": "Doolhof Spui", "pay": "gold"}, "does not pay"),
    ],
)
def test_a_claim_that_cannot_be_made_says_why(typed, reason):
    with pytest.raises(Refused, match=reason):
        meaning("claim", **typed)


@pytest.mark.parametrize(("text", "card"), [("Deck (blind)", None), (" RED ", RED), ("joker", WILD)])
def test_cards(text, card):
    assert meaning("draw", card=text) == DrawCard(card)


@pytest.mark.parametrize(
    ("text", "reason"), [("black", "no black"), ("red blue", "one card"), ("red deck", "one card")]
)
def test_a_draw_that_cannot_be_made_says_why(text, reason):
    with pytest.raises(Refused, match=reason):
        meaning("draw", card=text)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("a", [0]), ("2", [1]), ("hortus DAM", [0]), ("Both", [0, 1]), ("A and B", [0, 1]), ("1, 2", [0, 1])],
)
def test_contracts_by_letter_number_or_places(text, kept):
    state = position()
    offer = state.players[0].offer = [contract("Dam", "Hortus"), contract("Waag", "Wetering")]
    assert meaning("keep", state, contracts=text) == Keep(tuple(offer[index] for index in kept))


def test_options_left_out_open_the_menu():
    assert isinstance(meaning("claim"), Menu)


@given(route=st.text(max_size=100), pay=st.text(max_size=100))
def test_any_text_is_a_legal_claim_or_a_refusal_that_does_not_repeat_it(route, pay):
    for typed in ({"route": f"{route} <@1>"}, {"route": "dam spui", "pay": f"{pay} <@1>"}):
        try:
            outcome = amsterdam.apply(position(), 0, meaning("claim", **typed))
        except Refused as refusal:
            outcome = refusal
        assert "<@1>" not in str(outcome)
