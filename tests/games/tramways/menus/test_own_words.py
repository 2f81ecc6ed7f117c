"""What text in another language means."""

import re

import pytest

from bot.games.menus import follow
from bot.games.refusal import Refused
from bot.games.tramways import menus, rules
from bot.games.tramways.model.actions import Administer, Bid, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.payments import cards_in
from tests.games.tramways.menus.hands import CARDS, position
from tests.games.tramways.positions import at
from tests.typed_languages import typing_in

COMMANDS = {command.name: command for command in menus.COMMANDS}
SHOWN = {
    "nl": {"Residence": "Woning", "Commerce": "Handel", "Leisure": "Recreatie", "{hp} HP": "{hp} GP"},
    "fr": {
        "Residence": "Résidence",
        "Rest day": "Jour de repos",
        "Mason": "Maçon",
        "Foreman": "Contremaître",
    },
    "de": {"Residence": "Wohnhaus", "Commerce": "Handel", "Overtime": "Überstunden", "Rush hour": "Stoßzeit"},
    "es": {"Commerce": "Comercio", "Mason": "Albañil", "Motorman": "Conductor", "Conductor": "Cobrador"},
}


def meaning(code, state, name, **typed):
    view = rules.view(state, 0)
    with typing_in(code, SHOWN[code]):
        return follow(menus.compose(view), COMMANDS[name].picks(view, typed))


def refusal(code, state, name, **typed):
    with pytest.raises(Refused) as refused:
        meaning(code, state, name, **typed)
    return str(refused.value)


def one_trip():
    """From the Residence to the Commerce, as option A."""
    return position("R . . C / R . . C", "Parcel A2", "Permit", laid=["q1 r1 s1 t1"])


def showing(*titles):
    state = position(". .", "Track gang", "Permit", phase=Phase.CARDS)
    state.showing = [CARDS[title] for title in titles]
    return state


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("nl", "van de woning naar handel t1"),
        ("fr", "de la Résidence au Commerce"),
        ("fr", "a"),
        ("fr", "à t1 depuis q1"),
        ("fr", "A de q1 a t1"),
        ("fr", "A Residence q1 to Commerce t1"),
        ("de", "zum Handel vom Wohnhaus"),
        ("es", "de q1 a t1"),
        ("es", "a comercio"),
    ],
)
def test_a_trip(code, text):
    state = one_trip()
    assert meaning(code, state, "deliver", trip=text, reward="$5", pay="confirm").square == at(state, "q1")


@pytest.mark.parametrize(
    ("code", "text"),
    [("nl", "naar de woning"), ("fr", "du Commerce"), ("fr", "t1 à q1"), ("de", "nach q1"), ("es", "al q1")],
)
def test_no_direction_is_dropped(code, text):
    assert "You can choose `A · " in refusal(code, one_trip(), "deliver", trip=text)


@pytest.mark.parametrize(("code", "text"), [("fr", "à Résidence"), ("fr", "a residence"), ("es", "a q1")])
def test_a_word_for_to_is_not_taken_for_the_letter_of_a_trip_the_other_way(code, text):
    said = refusal(code, one_trip(), "deliver", trip=text)
    assert re.fullmatch(f"If `{text}` means `A · .*`, write it that way.", said)
    assert meaning(code, one_trip(), "deliver", trip=said.split("`")[3]).topic == "reward"


def test_a_letter_and_a_word_that_name_different_trips_are_asked_about():
    state = position("R . . C", "Parcel A2", "Parcel A1", "Permit", laid=["q1 r1 s1 t1"])
    first, second = (option.label for option in meaning("fr", state, "deliver").groups[0].options)
    said = refusal("fr", state, "deliver", trip="à " + re.search(r"\b[q-z]1\b", first)[0])
    assert all(part in said for part in ("could mean", f"`{first}`", f"`{second}`"))


@pytest.mark.parametrize(
    ("code", "title", "text"),
    [
        ("fr", "Rest day", "JOUR DE REPOS"),
        ("fr", "Rest day", "le repos"),
        ("fr", "Rest day", "rest day"),
        ("fr", "Mason", "A macon"),
        ("fr", "Parcel A2", "la parcelle a2"),
        ("de", "Overtime", "Ueberstunden"),
        ("de", "Overtime", "die uberstunden"),
        ("de", "Rush hour", "STOSSZEIT"),
        ("es", "Mason", "a albanil"),
    ],
)
def test_a_card_by_the_name_that_is_shown(code, title, text):
    assert meaning(code, showing(title, "Bond"), "take", card=text) == Take(CARDS[title])


@pytest.mark.parametrize("text", ["de", "B maçon", "pas le maçon", "une carte"])
def test_a_small_word_names_no_card(text):
    assert "You can choose" in refusal("fr", showing("Mason", "Rest day"), "take", card=text)


def test_a_name_that_is_another_cards_in_english_is_asked_about_and_can_be_answered():
    state = position(". .", "Motorman", "Conductor", phase=Phase.ADMINISTRATION)
    choices = re.findall("`(.*?)`", refusal("es", state, "admin", card="Conductor", use="descartar"))
    assert {text: meaning("es", state, "admin", card=text, use="descartar").card for text in choices} == {
        "Conductor (Motorman)": CARDS["Motorman"],
        "Cobrador": CARDS["Conductor"],
    }
    for title in ("Motorman", "Conductor"):
        assert meaning("es", showing(title, "Bond"), "take", card="conductor") == Take(CARDS[title])


def test_an_elision_is_no_letter():
    state = showing("Bond", "Loan", "Fog", "Mason")
    assert "You can choose" in refusal("fr", state, "take", card="d'Mason")
    assert meaning("fr", state, "take", card="D Mason") == meaning("fr", state, "take", card="l’Mason")


def test_a_letter_that_is_the_initial_of_a_type_in_the_readers_language_builds_nothing():
    state = position("A1 . .", "Permit", "Parcel A1")
    lettered = {each.letter: each.label for each in meaning("nl", state, "construct", parcel="a1").options}
    shown = SHOWN["nl"] | {"Residence": "Bouwwerk"}
    assert "Woning" not in lettered["B"]
    with typing_in("nl", shown), pytest.raises(Refused, match="could mean"):
        COMMANDS["construct"].picks(rules.view(state, 0), {"parcel": "a1", "building": "B"})


@pytest.mark.parametrize(
    ("code", "amount", "pay"),
    [("nl", "bied twee dollar", "contant"), ("fr", "2 $", "en liquide"), ("de", "Zwei", "$2 in bar"),
     ("es", "dos dólares", "en efectivo")],
)  # fmt: skip
def test_a_bid(code, amount, pay):
    assert meaning(
        code, position(". .", "Permit", phase=Phase.AUCTION), "bid", amount=amount, pay=pay
    ) == Bid(2)


@pytest.mark.parametrize(
    ("code", "text", "slots"),
    [("nl", "twee arbeiders", (0, 1)), ("fr", "un ouvrier", (0,)), ("de", "ablegen", ()),
     ("es", "trabajador y luego trabajador", (0, 1))],
)  # fmt: skip
def test_a_use(code, text, slots):
    state = position(". .", "Recruiter", phase=Phase.ADMINISTRATION, workers=0)
    assert meaning(code, state, "admin", card="recruiter", use=text) == Administer(CARDS["Recruiter"], slots)


def test_happiness():
    state = position("R . . L", "Parcel B1", "Permit", laid=["q1 r1 s1 t1"], cash=9)
    for text, bought in (("3 gp", 3), ("koop drie gelukspunten", 3), ("drie dollar", 2), ("niets", 0)):
        assert meaning("nl", state, "deliver", trip="A", reward=text, pay="ja").happiness == bought
    assert "could mean" in refusal("nl", state, "deliver", trip="A", reward="drie")


def test_a_payment_spends_the_cards_named_and_no_others():
    state = position("R . . C", "Track gang", "Parcel A1", "Parcel A2", "Parcel C1")
    typed = {"start": "de q1", "to": "a t1"}
    paid = meaning("es", state, "build", pay="Track gang (dos vías) y parcela A2 (Comercio)", **typed).payment
    assert sorted(cards_in(paid)) == sorted([CARDS["Track gang"], CARDS["Parcel A2"]])
    assert "`sin` was not understood" in refusal("es", state, "build", pay="A2 sin track gang", **typed)


@pytest.mark.parametrize(
    ("code", "text"), [("nl", "ik pas"), ("fr", "je passe"), ("de", "ich passe"), ("es", "paso")]
)
def test_passing_in_place_of_a_bid(code, text):
    assert meaning(code, position(". .", "Permit", phase=Phase.AUCTION), "bid", amount=text) == Pass()
