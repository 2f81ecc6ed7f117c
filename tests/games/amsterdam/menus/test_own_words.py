"""What text in another language means."""

import msgspec
import pytest

from bot.games.amsterdam import menus, rules
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep, Payment
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import BLACK, BLUE, GREEN, PINK, RED, WILD
from bot.games.menus import follow
from bot.games.reader.own_words import own_words
from bot.games.reader.spelling import matches
from bot.games.refusal import Refused
from bot.i18n import translated
from tests.games.amsterdam.positions import BOARD, begun, contract, hand, lane
from tests.typed_languages import CODES, typing_in

COMMANDS = {command.name: command for command in menus.COMMANDS}
OFFER = [contract("Dam", "Hortus"), contract("Waag", "Wetering")]


def position(offer=(), places=(), **cards):
    state = begun(row=[WILD, PINK, BLUE, GREEN, RED])
    state.players[0].hand, state.players[0].offer = hand(**cards or {"red": 3, "wild": 3}), list(offer)
    if places:
        text = msgspec.json.encode(BOARD.source).decode()
        for old, new in places.items():
            text = text.replace(f'"{old}"', f'"{new}"')
        state.board = Board(msgspec.json.decode(text, type=type(BOARD.source)))
    return state


def meaning(name, state=None, **typed):
    view = rules.view(state or position(), 0)
    return follow(menus.compose(view), COMMANDS[name].picks(view, typed))


def each_of(**texts):
    return [(code, text) for code, listed in texts.items() for text in listed.split("|")]


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(
        nl="2 rood + 1 joker|twee rode kaarten en een joker|2ROOD1joker|rood x2, één wild|2 keer rood, joker",
        fr="2 cartes rouges et un joker|deux rouges plus 1 joker|2 × rouge + 1 × joker|2 red and a wild",
        de="zwei rote Karten und einen Joker|mit 2 roten + 1 Joker, bitte|2 mal rot 1 mal joker",
        es="dos cartas rojas y un comodín|2 rojas + 1 COMODIN|¡2 rojos y 1 comodín!|two red and a wild",
    ),
)
def test_a_payment(code, text):
    with typing_in(code):
        assert meaning("claim", route="doolhof spui", pay=text).payment == Payment(RED, 1)
        assert meaning("claim", route=f"doolhof spui {text}").payment == Payment(RED, 1)


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(
        nl="van Dam naar Munt zwart|tussen dam en munt met zwarte kaarten",
        fr="de Dam à Munt en noir|du dam a munt, noires|« Dam – Munt » noir",
        de="vom Dam zur Munt in Schwarz|dam bis munt schwarze",
        es="de Dam a Munt en negro|entre dam y munt con negras",
    ),
)
def test_a_route(code, text):
    with typing_in(code):
        assert (
            meaning("claim", position(red=3, black=3), route=text).lane == lane("Dam", "Munt", BLACK).number
        )


@pytest.mark.parametrize(
    ("code", "text", "card"),
    [
        ("nl", "de bovenste kaart van de stapel", None),
        ("nl", "top of the deck", None),
        ("nl", "nog een groene", GREEN),
        ("fr", "une carte rose", PINK),
        ("fr", "a red", RED),
        ("fr", "un joker s'il te plaît", WILD),
        ("fr", "a l’aveugle", None),
        ("de", "gruen", GREEN),
        ("de", "GRUN", GREEN),
        ("de", "eine vom Stapel", None),
        ("es", "una carta azul", BLUE),
        ("es", "red", RED),
        ("es", "del mazo", None),
    ],
)
def test_a_card(code, text, card):
    with typing_in(code):
        assert meaning("draw", card=text) == DrawCard(card)


@pytest.mark.parametrize("code", CODES)
def test_no_negation_is_dropped_wherever_it_stands(code):
    with typing_in(code):
        listed = own_words().listed
        red, wild = listed["red"][0], listed["wild"][0]
        for word in (*listed["before"], *listed["after"]):
            for form in ("{0} {1}", "{1} {0}"):
                with pytest.raises(Refused):
                    meaning("draw", card=form.format(word, red))
                for route, pay in (
                    ("doolhof spui", red),
                    ("doolhof spui", f"{red}, {form.format(word, wild)}"),
                ):
                    with pytest.raises(Refused):
                        meaning("claim", position(red=2, wild=1), route=route, pay=f"{word} {pay}")
            with pytest.raises(Refused):
                meaning("claim", position(red=2, wild=1), route="doolhof spui", pay=f"{red} {word} {wild}")
        for word in listed["before"]:
            assert meaning("claim", route="doolhof spui", pay=f"{red}, {word} {wild}").payment.wilds == 0
            assert meaning("keep", position(OFFER), contracts=f"{word} A") == Keep((OFFER[1],))
        for word in listed["after"]:
            assert meaning("keep", position(OFFER), contracts=f"A {word}") == Keep((OFFER[1],))


@pytest.mark.parametrize(
    ("code", "text", "kept"),
    [
        ("nl", "allebei", [0, 1]),
        ("nl", "de tweede", [1]),
        ("nl", "A afleggen, B houden", [1]),
        ("nl", "B, niet A", [1]),
        ("fr", "les deux", [0, 1]),
        ("fr", "a", [0]),
        ("fr", "A et B", [0, 1]),
        ("fr", "garder A, pas B", [0]),
        ("fr", "le contrat de Waag à Wetering", [1]),
        ("de", "A abwerfen B behalten", [1]),
        ("de", "A behalten, B ablegen", [0]),
        ("de", "A nicht behalten", [1]),
        ("de", "AB", [0, 1]),
        ("de", "den ersten", [0]),
        ("es", "A y B", [0, 1]),
        ("es", "solo el 2º", [1]),
        ("es", "me quedo con A", [0]),
    ],
)
def test_contracts(code, text, kept):
    with typing_in(code):
        assert meaning("keep", position(OFFER), contracts=text) == Keep(tuple(OFFER[at] for at in kept))


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(
        nl="A of B|A niet, B|twee|een",
        fr="A ou B|deux|A non, B",
        de="A nicht, B|A nicht behalten B|A und B ablegen|beide ablegen",
        es="A o B|A no, B|dos|ninguno",
    ),
)
def test_contracts_are_not_kept_on_a_guess(code, text):
    with typing_in(code), pytest.raises(Refused):
        meaning("keep", position(OFFER), contracts=text)


def test_a_word_for_or_is_not_the_english_word_that_it_looks_like():
    with typing_in("nl", {}), pytest.raises(Refused, match="`of` was not understood"):
        meaning("draw", card="rood of de bovenste")


def test_a_place_named_like_a_colour_is_whichever_makes_sense_and_else_is_asked_about():
    state = position(places={"Spui": "Noir", "Munt": "Rouge"}, red=3, black=3)
    with typing_in("fr", {}):
        assert meaning("claim", state, route="doolhof noir rouge") == Claim(
            lane("Doolhof", "Spui").number, Payment(RED, 0)
        )
        with pytest.raises(
            Refused, match=r"could mean (?=.*`Dam – Noir \(grey\)`)(?=.*`Dam – Rouge \(black\)`)"
        ):
            meaning("claim", state, route="dam rouge noir")
        assert meaning("claim", state, route="Dam – Rouge (black)").lane == lane("Dam", "Munt", BLACK).number


@pytest.mark.parametrize(
    ("code", "name", "text"),
    [("de", "München", "muenchen"), ("fr", "La Rochelle", "la rochelle"), ("fr", "Arles", "d'Arles"),
     ("es", "Sin Nombre", "sin nombre"), ("nl", "Twee Bruggen", "twee bruggen")],
)  # fmt: skip
def test_places_on_other_maps(code, name, text):
    with typing_in(code):
        made = meaning("claim", position(places={"Spui": name}), route=f"{text} doolhof")
    assert made.lane == lane("Doolhof", "Spui").number


@pytest.mark.parametrize(("code", "name", "text"), [("nl", "Metz", "met rood"), ("es", "Singel", "sin rojo")])
def test_a_word_of_the_language_is_not_the_start_of_a_place(code, name, text):
    with typing_in(code), pytest.raises(Refused):
        meaning("claim", position(places={"Spui": name}), route=f"doolhof {text}")


def test_a_colour_that_is_shown_needs_no_listing_and_no_other_language_knows_it():
    with typing_in("nl", {"red": "scharlaken"}):
        assert (
            meaning("draw", card="Scharlaken")
            == meaning("draw", card="een scharlaken kaart")
            == DrawCard(RED)
        )
    for text in ("scharlaken", "rood"):
        with pytest.raises(Refused):
            meaning("draw", card=text)
        with typing_in("de"), pytest.raises(Refused):
            meaning("draw", card=text)


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(nl="van munt naar da|dam rode mu", fr="de munt à da", de="munt nach d", es="dam roja"),
)
def test_autocomplete_knows_the_same_words(code, text):
    with typing_in(code):
        offered = COMMANDS["claim"].fields[0].suggest(rules.view(position(), 0), {"route": text})
        assert any(
            "Dam – Munt" in each.text for each in offered if matches(text, f"{each.label} {each.words}")
        )


@pytest.mark.parametrize("code", CODES)
def test_the_example_in_the_description_of_pay_is_understood(code):
    with typing_in(code):
        described = translated(COMMANDS["claim"].fields[1].description)
        example = described[described.index("2") :].partition(".")[0]
        assert meaning("claim", route="doolhof spui", pay=example).payment == Payment(RED, 1)


@pytest.mark.parametrize(
    ("code", "text"), each_of(nl="ik hou B", fr="je garde B", de="ich behalte B", es="me quedo B|yo tiro A")
)
def test_a_move_in_the_first_person(code, text):
    with typing_in(code):
        assert meaning("keep", position(OFFER), contracts=text) == Keep((OFFER[1],))


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(nl="niet alleen A|not only A|no, just A", fr="pas que A", de="nicht nur A", es="no solo A"),
)
def test_not_only_a_contract_does_not_drop_it(code, text):
    with typing_in(code), pytest.raises(Refused):
        meaning("keep", position(OFFER), contracts=text)


@pytest.mark.parametrize(
    ("code", "text"),
    each_of(nl="alles behalve A|all except A", fr="tout sauf A", de="alle außer A", es="todos menos A"),
)
def test_all_contracts_but_one(code, text):
    with typing_in(code):
        assert meaning("keep", position(OFFER), contracts=text) == Keep((OFFER[1],))
