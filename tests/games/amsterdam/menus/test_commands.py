"""What typed text means."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import BLACK, BLUE, GREEN, PINK, RED, WILD
from bot.games.menus import Menu, follow
from bot.games.reader.spelling import matches
from bot.games.refusal import Refused
from tests.games.amsterdam.positions import BOARD, begun, contract, hand, lane

COMMANDS = {command.name: command for command in menus.COMMANDS}


def meaning(name, state=None, **typed):
    view = rules.view(state or position(), 0)
    return follow(menus.compose(view), COMMANDS[name].picks(view, typed))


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
        "doolhof red spui",
        "Doolhof – Spui (red) · 3 red · 📦",
        "doolhof spui" + ", a" * 29,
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
        ({"route": "Dam Spui Munt"}, "^Name the route's two places"),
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


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Deck (blind)", None),
        (" RED ", RED),
        ("joker", WILD),
        ("a face-up red", RED),
        ("Wild (ends turn)", WILD),
        ("1 from deck", None),
        ("one from the deck", None),
        ("red from the row", RED),
        ("another red", RED),
    ],
)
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
    [
        ("a", [0]),
        ("second", [1]),
        ("hortus DAM", [0]),
        ("Both", [0, 1]),
        ("A and B", [0, 1]),
        ("1, 2", [0, 1]),
        ("a/b", [0, 1]),
        ("both of them", [0, 1]),
        ("option a", [0]),
        ("drop a keep b", [1]),
    ],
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
            outcome = rules.apply(position(), 0, meaning("claim", **typed))
        except Refused as refusal:
            outcome = refusal
        assert "<@1>" not in str(outcome)


def suggested(name, field, state=None, **typed):
    (field,) = (each for each in COMMANDS[name].fields if each.name == field)
    offered = field.suggest(rules.view(state or position(), 0), typed)
    return [each for each in offered if matches(typed.get(field.name, ""), f"{each.label} {each.words}")]


@pytest.mark.parametrize(
    "text",
    [
        "spui munt for 1 red",
        "take spui munt red",
        "spui munt reds",
        "red spui munt",
        "from Spui to Munt with a red card",
        "munt → spui, 1 🔺",
    ],
)
def test_a_colour_beside_a_grey_route_is_what_is_paid(text):
    assert meaning("claim", position(red=1, black=1), route=text).payment == Payment(RED, 0)


@pytest.mark.parametrize(
    ("text", "wilds"),
    [
        ("red x2, wild x1", 1),
        ("red x1 wild x2", 2),
        ("2x red 1x wild", 1),
        ("red 1 wild 2", 2),
        ("redx2 + wild", 1),
        ("two reds and a joker", 1),
        ("red × 2 wild", 1),
        ("wild wild red", 2),
        ("red", 1),
        ("2 red/1 wild", 1),
        ("2 red - 1 wild", 1),
        ("red/wild/wild", 2),
        ("red-red-wild", 1),
        ("2red1wild", 1),
        ("redx1wildx2", 2),
        ("all wilds", 3),
        ("cheapest", 1),
        ("wilds", 3),
        ("3 wild, no red", 3),
    ],
)
def test_a_count_belongs_to_its_colour(text, wilds):
    assert meaning("claim", position(red=2, wild=3), route="doolhof spui", pay=text).payment.wilds == wilds


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("red no wild", "does not pay"),
        ("red without wilds", "does not pay"),
        ("red, 0 wild", "does not pay"),
        ("not red", "^In place of `not red`.* you can pay `3 wild`.$"),
        ("red 2 wild", "does not pay"),
        ("red only", "^That does not pay"),
        ("all red", "^That does not pay"),
        ("no wilds", "^That does not pay"),
        ("3 red - 1 wild", "^That does not pay"),
        (", - wild", "`-` was not understood"),
        ("2 red", "does not pay"),
        ("red red", "does not pay"),
        ("3", "does not pay"),
        ("the", "does not pay"),
        ("red and wild", r"could mean `2 red \+ 1 wild` or `1 red \+ 2 wild`"),
        ("2 red -1 wild", "`-1` was not understood"),
        ("1.5 red", "`1.5` was not understood"),
        ("red or wild", "`or` was not understood"),
        ("red`", "`\N{MODIFIER LETTER GRAVE ACCENT}` was not understood"),
    ],
)
def test_a_payment_that_is_not_as_typed_is_not_made(text, reason):
    with pytest.raises(Refused, match=reason):
        meaning("claim", position(red=2, wild=3), route="doolhof spui", pay=text)


@pytest.mark.parametrize("text", ["red only", "all red", "just red", "no wilds", "0 wild", "red/red/red"])
def test_wilds_can_be_ruled_out_in_either_option(text):
    for typed in ({"route": "doolhof spui", "pay": text}, {"route": f"doolhof spui {text}"}):
        assert meaning("claim", position(red=3, wild=3), **typed).payment == Payment(RED, 0)
        with pytest.raises(Refused, match=r"^That does not pay"):
            meaning("claim", position(red=2, wild=3), **typed)


@pytest.mark.parametrize(
    ("cards", "typed", "advice"),
    [
        ({"red": 3}, {"route": "dam munt not black"}, "^In place of `not black`.* pay `3 red`.$"),
        ({"red": 3, "black": 3}, {"route": "dam munt no red"}, "^In place of `no red`.* pay `3 black`.$"),
        ({"red": 3, "black": 3}, {"route": "dam munt", "pay": "no red"}, " pay `3 black`.$"),
        ({"black": 3}, {"route": "dam munt not black"}, "needs 3 cards in red"),
        ({"red": 3, "blue": 3}, {"route": "dam spui not red"}, "^In place of `not red`.* pay `3 blue`.$"),
        ({"red": 3}, {"route": "dam spui without the red"}, "^With `without red`, you have no way to pay"),
    ],
)
def test_a_colour_that_is_ruled_out_is_not_advised(cards, typed, advice):
    with pytest.raises(Refused, match=advice):
        meaning("claim", position(**cards), **typed)


def test_a_word_that_works_in_other_texts_is_not_blamed():
    with pytest.raises(Refused, match=r"^Say which"):
        meaning("keep", offering(), contracts="drop both")


@pytest.mark.parametrize(
    ("reds", "text", "offered"),
    [
        (3, "no wild", ["3 red"]),
        (2, "no wild", []),
        (2, "red only", []),
        (3, "red x2", ["2 red + 1 wild"]),
        (3, "2 wi", ["2 red + 1 wild", "1 red + 2 wild"]),
    ],
)
def test_autocomplete_offers_no_payment_that_the_text_rules_out(reds, text, offered):
    found = suggested("claim", "pay", position(red=reds, wild=2), route="doolhof spui", pay=text)
    assert [each.text for each in found] == offered


def test_no_wild_is_paid_as_typed():
    assert meaning("claim", position(blue=3, wild=1), route="dam spui", pay="blue no wild").payment.wilds == 0


@pytest.mark.parametrize(
    "typed",
    [
        {"route": "dam spui red", "pay": "black"},
        {"route": "dam munt red", "pay": "3 black"},
        {"route": "dam munt red black"},
        {"route": "dam munt not red"},
        {"route": "dam munt -red"},
        {"route": "dam munt 2"},
        {"route": "dam via spui to munt"},
        {"route": "dam spui tomorrow"},
        {"route": "dam dam spui"},
    ],
)
def test_a_route_with_a_word_that_disagrees_is_not_claimed(typed):
    with pytest.raises(Refused):
        meaning("claim", position(red=3, black=3), **typed)


def test_with_no_route_on_offer_the_one_named_is_still_explained():
    with pytest.raises(Refused, match="needs 3 cards of one colour, and you have 0"):
        meaning("claim", position(red=0), route="dam spui")


def test_a_payment_without_a_route_leaves_it_to_the_panel():
    assert "Your turn" in meaning("claim", pay="red").question


@pytest.mark.parametrize(
    "text",
    [
        "2 red",
        "red red",
        "not red",
        "not black",
        "no deck",
        "red?",
        "contracts",
        "-red",
        "1",
        "all red",
        "2 from deck",
        "deck row",
    ],
)
def test_a_draw_is_of_one_card_that_is_asked_for(text):
    with pytest.raises(Refused, match="one card"):
        meaning("draw", card=text)


def offering():
    state = position()
    state.players[0].offer = [contract("Dam", "Hortus"), contract("Waag", "Wetering")]
    return state


@pytest.mark.parametrize(
    "text", ["drop A", "keep B, not A", "B - Waag to Wetering", "without dam hortus", "only b"]
)
def test_a_contract_can_be_kept_by_dropping_the_other(text):
    assert meaning("keep", offering(), contracts=text) == Keep((contract("Waag", "Wetering"),))


@pytest.mark.parametrize(
    "text",
    [
        "1",
        "2",
        "two",
        "A Waag Wetering",
        "A second",
        "drop A and B",
        "drop both",
        "drop A keep A",
        "drop A B",
        "1 of 2",
        "A or B",
        "-A",
        "A1",
        "Dam Waag",
    ],
)
def test_contracts_are_not_kept_on_a_guess(text):
    with pytest.raises(Refused):
        meaning("keep", offering(), contracts=text)


def renamed(**names):
    """The shipped map with other names, and a hand that can pay in red or black."""
    text = msgspec.json.encode(BOARD.source).decode()
    for old, new in names.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    state = position(red=3, black=3)
    state.board = Board(msgspec.json.decode(text, type=type(BOARD.source)))
    return state


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Sørvik", "sorvik"),
        ("Łódź", "LODZ"),
        ("Straße", "strasse"),
        ("Ærø", "aero"),
        ("Kadıköy", "kadikoy"),  # noqa: RUF001
        ("Москва", "москва"),
        ("東京", "東京"),
        ("Red Square", "red square"),
        ("Black", "black"),
        ("Pier 2", "pier2"),
        ("The Hague", "the hag"),
        ("To and Fro", "to and fro"),
        ("No Man's Land", "no mans land"),
        ("Smith & Sons", "smith and sons"),
        ("Saint-Denis", "saint denis"),
    ],
)
def test_places_on_other_maps(name, text):
    state, wanted = renamed(Spui=name), Claim(lane("Doolhof", "Spui").number, Payment(RED, 0))
    assert meaning("claim", state, route=f"doolhof to {text}") == wanted
    assert meaning("claim", state, route=f"{text} dam", pay="red").payment == Payment(RED, 0)
    assert f"Doolhof – {name} (red)" in [
        each.text for each in suggested("claim", "route", state, route=f"{text} dool")
    ]


def test_a_name_is_not_taken_for_one_that_is_like_it():
    state = renamed(Spui="Sørvik", Munt="Sorvik", Doolhof="山西", Zandhoek="Red Dam", Hortus="Pier 12")
    assert meaning("claim", state, route="dam sørvik").lane == lane("Dam", "Spui").number
    assert meaning("claim", state, route="dam sorvik red").lane == lane("Dam", "Munt", RED).number
    for text in ("陕西 sørvik", "red dam sørvik", "pier 1 waag"):
        with pytest.raises(Refused):
            meaning("claim", state, route=text)


@pytest.mark.parametrize("text", ["dam to munt", "from munt to da", "munt - dam red", "claim dam → mu"])
def test_autocomplete_knows_the_same_words(text):
    assert "Dam – Munt (red)" in [each.text for each in suggested("claim", "route", route=text)]


def test_autocomplete_offers_only_the_payments_that_the_route_leaves_open():
    offered = suggested("claim", "pay", route="dam spui blue")
    assert [each.text for each in offered] == ["2 blue + 1 wild"]


def test_a_last_turn_does_not_advise_cards_and_warns_of_contracts():
    state = position()
    assert meaning("contracts", state) == DrawContracts()
    state.turns_left = 2
    assert "Take two cards" not in meaning("draw", state).question
    assert "new contracts can no longer be built" in meaning("draw", state).question
    assert "you can build no more" in meaning("contracts", state).question
    rules.apply(state, 0, DrawContracts())
    assert "You can build no more" in meaning("keep", state).question
