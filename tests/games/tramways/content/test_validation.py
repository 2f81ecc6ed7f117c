"""Reading a box that someone typed in."""

import json
import re
import tomllib

import pytest

from bot.games.refusal import Refused
from bot.games.tramways.content.shipped import (
    default_edition,
    open_edition,
    pack_box,
    repack_box,
    shipped_boxes,
)
from bot.games.tramways.model.edition import RULINGS
from bot.games.tramways.text.terms import card_title
from tests.games.tramways.boxes import SMALL, as_toml, claimed_tables, play, random_box
from tests.pseudo import pseudo, pseudo_language

(SHIPPED,) = shipped_boxes().values()
_GENERIC = re.search("generic = .*\n", SMALL)[0]


def changed(*swaps):
    text = SMALL
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def problems(file):
    with pytest.raises(Refused) as refusal:
        pack_box(file)
    return str(refusal.value).split("\n")[1:]


def test_the_shipped_box_is_what_its_file_gives():
    assert pack_box(SHIPPED) == default_edition() == repack_box(default_edition())


def test_cards_are_copied_and_numbered_and_get_todays_rulings():
    box = open_edition(pack_box(SMALL.encode()))
    assert [box.cards[card].name for card in box.auction] == 4 * ["Stoker"] + 4 * ["Auction 2"] + 2 * [
        "Auction 3"
    ]
    assert (box.cards[box.parcel[5]].fee, box.rulings) == (3, RULINGS)


def test_an_entry_with_no_keys_is_a_blank_card():
    assert len(open_edition(pack_box(changed("{ void = true, copies = 2 }", "{}, {}"))).auction) == 10


def test_numbered_cards_are_in_the_readers_language_and_named_ones_are_as_typed():
    packed = pack_box(changed('"Stoker"', '"Back"', '"Mayor"', '"Doctor"'))
    assert b"Auction" not in packed
    box = open_edition(packed)
    with pseudo_language():
        titles = [card_title(box.cards[card]) for card in (*box.auction[3:5], box.development[0])]
    assert titles == ["Back", pseudo("Auction 2"), pseudo("Doctor")]


@pytest.mark.parametrize(
    "swaps",
    [
        ('"1 . . R"', '"1..r"'),
        ('"1 . . R"', '" a1 ,  . , .\t, R "'),
        ('". . . I"', '"…I"'),
        ('"1 . . R"', '"1 .. r"', '"^ ^ . I"', '"^^ .I"'),
        ('["rail2", "worker"]', '"rail2 + worker"'),
        (_GENERIC, "", '"I . . ."]\n', '"I . . ."]\n' + _GENERIC),
        (
            '["1 . . R", ". ^ . .", ". . ~ .", "C . . 2"]',
            '"""\r\n  1 . . R\r\n  . ^ . .\r\n\r\n  . . ~ .\r\n  C . . 2\r\n"""',
        ),
        ('letter = "A"', 'Letter = " a"'),
        ('["A2", "C", "rail1", "link"]', '"Commerce, a 2, 1 Rail, Upgrade link"'),
        ('["$5", "upgrade", "L"]', '["5 $", "UPGRADE-BUILDING", "leisure"]'),
        ('["C", "$2"]', '["$ 2", "c"], consequence = "None"'),
        ('["C", "$2"]', '["C", "$2"], name = "", label = " ", consequence = ""'),
        ('"$3"', '"Pay $3"', '"hp"', '"−1 HP"', '"stress"', '"+1 Stress"'),
        ("auction =", "Auction-Cards =", "building =", "buildings =", "copies = 8", 'count = "8"'),
    ],
)
def test_other_ways_of_typing_give_the_same_box(swaps):
    assert pack_box(changed(*swaps)) == pack_box(SMALL.encode())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            '"worker", "C"',
            '"wroker", "C"',
            "Auction card 1 (`Stoker`) has an unknown icon, `wroker`. Did you mean `worker`?",
        ),
        ('"$5"', '"$50"', "unknown icon, `$50`. Use `rail1`"),
        ('"$5"', '"5"', "unknown icon, `5`"),
        ('"$5"', '"strip"', "every card has a strip"),
        ('"$5"', '"$5", "R", "C"', "has 5 icons, and the limit is 4"),
        (
            '"A2"',
            '"A3"',
            "(`A3, C, rail1, link`) names a parcel that no board has, `A3`. That letter has A1 and A2.",
        ),
        ('"A2", ', "", "has no parcel's label"),
        ('  { icons = ["A1", "R", "rail2"] },\n', "", "no Parcel card for A1"),
        ("parcel = [", 'parcel = [{ icons = "D2" },', "more than one Parcel card for D2"),
        ('["R", "calm"]', '["calm"]', "Building card 1 (`calm`) has no type"),
        ('"hp"', '"2 hp"', "unknown Consequence, `2 hp`"),
        ('"Mayor"', '"stoker"', "the name of a different card"),
        ("{ void", '{ name = "Stoker", icons = "rail2, worker, C", void', "the name of a different card"),
        ('"Stoker"', '"auction 3"', "Auction card 1 (`auction 3`) has the name of a different card"),
        ('"Stoker"', '"Parcel B2"', "the name of a different card"),
        ('"Mayor"', '"Mayor", label = "STOKER"', "has a `label` that stands for a different card"),
        ("{ void", '{ label = "Mayor", void', "Auction card 3 has a `label` that stands for"),
        ('"A2"', '"Al"', "unknown icon, `Al`. Did you mean `A1`?"),
        ('"$5"', '"rial2"', "Did you mean `rail2`?"),
        ('"$5"', '"rail4"', "`rail4`. Use `rail1` to `rail3`"),
        ('"$5"', '"link worker"', "with a comma after each"),
        ("void = true", 'icons = "Void"', "`void = true`"),
        ('"hp"', '"+1 HP"', "unknown Consequence"),
        ('"stress"', '"-1 stress"', "unknown Consequence"),
        ("copies = 8", "copies = 20", "a whole number from 1 to 10"),
        ('"C . . 2"', '"C . . 12"', "unknown square, `12`"),
        ('"Mayor"', '"@everyone"', "may not hold"),
        ('"Shelf"', '"**Shelf**"', "may not hold `*`"),
        ('"Mayor"', '"Mayor", void = true', "unknown key, `void`"),
        ('"C . . 2"', '"C . 2"', "Board 1 (`A`), `normal` row 4 has 3 squares: `C . 2`. It needs 4"),
        ('"C . . 2"', '"C . . Z"', "row 4 has an unknown square, `Z`"),
        ('"C . . 2"', '"C . . B2"', "unknown square, `B2`"),
        ('"C . . 2"', '"C . . ²"', "unknown square, `²`"),
        (', "C . . 2"', "", "Board 1 (`A`) has 3 rows on its `normal` face"),
        ('"C . . 2"', '"C . . 1"', "repeats parcel `A1`"),
        ('". ^ . .", ". . ~ ."', '"R R R R", "C C C C"', "too many building squares"),
        ('letter = "D"', 'letter = "K"', "Board 4 (`K`) has an unknown letter"),
        ('letter = "D"', 'letter = "AB"', "has an unknown letter"),
        ('"L . . 1"', '". . . 1"', "No 4 boards of different letters have every type of building"),
        ("copies = 8", "copies = 7", "too few Development cards for 2 players: 7, and they need 8"),
        ("true, copies = 2", "true, copies = 2, players = 3", "too few Auction cards for 2 players: 8"),
        ('"worker"], copies = 2', '"worker"]', "too few Building cards of type `I`"),
    ],
)
def test_one_slip_makes_one_problem(old, new, said):
    (problem,) = problems(changed(old, new))
    assert said in problem


def test_every_problem_is_told_at_once():
    found = problems(
        changed('"C . . 2"', '"C . 2"', '"calm"', '"clam"', "copies = 8", "copies = 3", '"Shelf"', "7")
    )
    assert len(found) == 4


def test_a_box_must_serve_every_table_that_it_claims():
    found = problems(changed("players = 2\n", ""))
    assert "too few boards: 3 players need 6 with different letters, and it has 4" in "".join(found)
    assert all("set `players = " in problem for problem in found)


def test_too_few_parcels_are_refused():
    file = changed('"C . . 2"', '"C . . ."', '  { icons = ["A2", "C", "rail1", "link"] },\n', "")
    assert problems(file) == [
        "- The boards have too few parcels: 2 players need 8 on 4 boards, which have at most 7."
    ]


def test_the_two_faces_are_checked_against_each_other():
    box = tomllib.loads(SMALL)
    for board in box["boards"]:
        board["hard"] = [row.replace("L", ".") for row in board["normal"]]
    assert "On their `hard` faces, no 4 boards have every type" in problems(as_toml(box))[0]
    box["boards"][0]["hard"][0] = "3 . . L"
    del box["boards"][1]["hard"]
    assert problems(as_toml(box)) == [
        "- Board 1 (`A`) needs the same parcels on both faces. `normal` has A1 and A2, and `hard` A2 and A3.",
        "- Board 2 (`B`) has no `hard` face. Give one to every board, or to none.",
    ]


@pytest.mark.parametrize(
    ("side", "said"), [(3, "4 to 7 a side"), (7, "set `players = 4`"), (8, "4 to 7 a side")]
)
def test_boards_of_a_size_that_cannot_be_shown_are_refused(side, said):
    box = tomllib.loads(random_box(0, largest=True).decode())
    for board in box["boards"]:
        sites = [square for square in "".join(board.pop("hard")) if square.isalnum()]
        squares = (sorted(sites) + ["."] * 64)[: side * side]
        board["normal"] = ["".join(squares[row * side :][:side]) for row in range(side)]
    (problem,) = problems(as_toml(box))
    assert said in problem


def test_any_value_in_any_place_is_read_or_refused():
    places = [*re.finditer(r'"[^"\n]*"|\b\d+\b|true|\[[^\[\]\n]*\](?!\])|\{[^{}]*\}', SMALL)]
    places += re.finditer(r'"[^"\n]*"', SMALL)
    outcomes = set()
    for number, place in enumerate(places):
        for value in ("[]", '""', "{}", "0", '[[""]]', '","', "[7]")[number % 2 :: 2]:
            try:
                outcomes.add(bool(pack_box((SMALL[: place.start()] + value + SMALL[place.end() :]).encode())))
            except Refused:
                outcomes.add(False)
    assert outcomes == {True, False}


def test_a_stored_box_keeps_its_rulings_and_must_be_as_a_file_gives_it():
    stored = json.loads(pack_box(SMALL.encode()))
    older = json.dumps(stored | {"rulings": {}}).encode()
    assert open_edition(repack_box(older)).rulings != RULINGS
    for key, value in (("shapes", [["####"]]), ("generic", [{"icons": ["1 $"]}])):
        with pytest.raises(Refused, match="not as a file"):
            repack_box(json.dumps(stored | {key: value}).encode())


@pytest.mark.parametrize("number", range(8))
def test_a_random_box_that_passes_plays_to_the_end(number):
    try:
        packed = pack_box(random_box(number))
    except Refused as refusal:
        assert re.search("too (few|many) parcels|every type of building|too large a town", str(refusal))  # noqa: PT017
        return
    assert repack_box(packed) == packed
    tables = claimed_tables(packed)
    for seats, keys in {tables[-1], max(tables)}:
        assert play(open_edition(packed), seats, keys, number, ("easy", "normal"), drawn=0.01) > 20


def test_the_longest_town_with_the_most_parcels_plays_to_the_end():
    assert play(open_edition(pack_box(random_box(0, largest=True))), 5, ("parcel-draft",), 0, levels=()) > 100
