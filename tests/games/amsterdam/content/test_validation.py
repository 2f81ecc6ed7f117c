import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import map_name, open_edition, pack_file, repack, shipped_maps
from bot.games.amsterdam.content.validation import read_map
from bot.games.amsterdam.model.cards import NAMES
from bot.games.amsterdam.model.edition import Contract, Location, MapFile, MerchandiseBonus, Route, Scenery
from bot.games.files.syntax import MAX_BYTES
from bot.games.refusal import Illegal, Refused
from tests.games.amsterdam.maps import SMALL
from tests.pseudo import english_in, pseudo_language


def refusal(text):
    with pytest.raises(Refused) as raised:
        read_map(text if isinstance(text, bytes) else text.encode())
    return str(raised.value)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        pytest.param(SMALL, f"```toml\n{SMALL}```\n", id="fenced"),
        ('name = "Harbour', '\ufeffname = "Harbour'),
        ('"grey"', '"Gray"'),
        ('"red"', '" RED"'),
        ('to = "Île Verte"', 'to = "ile  verte"'),
        ("Île", "I\N{COMBINING CIRCUMFLEX ACCENT}le"),
        (" = ", "\N{NO-BREAK SPACE}= "),
        ("colours", "Colors"),
        ('colours = ["blue"]', 'color = "blue"'),
        ("routes =", "ROUTES ="),
        ("routes =", 'game = "amsterdam"\nroutes ='),
        ("routes =", 'GAME=" Amster dam "\nroutes ='),
        ("from =", "From ="),
        ("x = 0.7", 'label = "", x = 0.7'),
        ("true", "True"),
        ("true", '"TRUE"'),
        ("length = 3", 'length = "3"'),
        ("points = 5", "points = 5.0"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(clean, typed):
    assert clean in SMALL
    assert pack_file(SMALL.replace(clean, typed).encode()) == pack_file(SMALL.encode())


@pytest.mark.parametrize(
    ("clean", "faulty", "message"),
    [
        ('to = "Waag", length', 'to = "Wag", length', "unknown place, `Wag`. Did you mean `Waag`?"),
        ('"blue"', '"mauve"', "unknown colour, `mauve`"),
        ('"blue"', '"wild"', "unknown colour, `wild`"),
        ('["blue"]', "[]", "at least 1"),
        ("length = 3", "length = 7", "Route 2 (`Waag` – `Île Verte`) has `7` for `length`"),
        ("length = 3", "length = 2.5", "a whole number from 1 to 6"),
        ("length = 3", "length = true", "a whole number from 1 to 6"),
        ("length = 3", "lenght = 3", "unknown key, `lenght`. Did you mean `length`?"),
        ("length = 3", "length = 3, Length = 4", "`length` twice"),
        ("length = 3, ", "", "has no `length`"),
        ("x = 0.2,", "x = nan,", "Location 1 (`Dam`) has `nan` for `x`"),
        ("x = 0.2,", "x = 0.2", "line 3"),
        ("points = 3 },\n]", "points = 3 },", "line 15"),
        ("Harbour town", "@everyone", "may hold only"),
        ("routes =", 'game = "Tramways"\nroutes =', "The map is for `Tramways`, not `amsterdam`."),
        ("routes =", 'gmae = "amsterdam"\nroutes =', "Did you mean `game`?"),
        ("routes =", "game = 1\nroutes =", "has `1` for `game`"),
        ("routes =", "carts = 61\nroutes =", "from 3 to 60"),
        ("y = 0.8 },", 'y = 0.8 }, { name = "DAM", x = 0, y = 0 },', "Location 4 (`DAM`) is listed twice"),
        ('to = "Dam", points', 'to = "waag", points', "ends where it starts"),
        ('["blue"] },', '["blue"] }, { from = "Waag", to = "Dam", length = 1, colours = "red" },', "twice"),
        ('  { from = "Waag", to = "Dam", points = 3 },\n', "", "too few contracts, 3: 2 players need 4"),
        pytest.param("routes", "#" * 300_000 + "\nroutes", "256 KB", id="too large"),
    ],
)
def test_one_fault_is_one_named_problem(clean, faulty, message):
    said = refusal(SMALL.replace(clean, faulty))
    assert message in said
    assert said.count("\n") <= 1


@pytest.mark.parametrize(
    "name",
    [
        "Frankfurt (Oder)",
        "Biel/Bienne",
        "St.Veit/Glan",
        "Dock [old]",
        "Sant Feliu·Cel·la",
        "नई दिल्ली",
        "กรุงเทพมหานคร",
        "น้ำตก",
        "தஞ்சாவூர்",
        "ポート・アイランド（北）",  # noqa: RUF001
        "خرم\N{ZERO WIDTH NON-JOINER}آباد",
    ],
)
def test_a_name_may_be_spelt_as_its_people_spell_it(name):
    source = read_map(SMALL.replace("Waag", name).replace("Harbour town", name).encode())
    assert source.name == source.locations[1].name == source.routes[0].end == name


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Dam*", "may not hold `*` (U+002A)."),
        ("A_B|C", "`_` (U+005F) and `|` (U+007C)"),
        ("Dam 🚋", "`🚋` (U+1F68B)"),
        ("Dam\u202e", "`\\u202E` (U+202E)"),
        ("D`am", "(U+0060)"),
        ("\u093fDam", "(U+093F)"),
        ("Dx" + "\u0316" * 9, "(U+0316)"),
        ("[Dam](a.example)", "`](` could make it a link"),
        ("discord.gg/dam", "could make it a link"),
        ("(·)", "needs a letter or a digit"),
    ],
)
@pytest.mark.parametrize("key", ["name", "label"])
def test_a_refused_name_shows_what_is_wrong_with_it(name, message, key):
    other = 'name = "Port"\n' if key == "label" else ""
    said = refusal(SMALL.replace('name = "Harbour town"', f'{other}{key} = "{name}"'))
    assert message in said
    assert "?" not in said


@pytest.mark.parametrize("names", [("पुरी", "पारा"), ("ป่าตอง", "ปาตอง")])
def test_names_that_differ_only_in_their_signs_are_different_places(names):
    source = read_map(SMALL.replace("Dam", names[0]).replace("Waag", names[1]).encode())
    assert (source.routes[0].start, source.routes[0].end) == names


def test_a_label_is_stored_only_if_it_is_given():
    labelled = pack_file(SMALL.replace("x = 0.7", 'Label = "Weigh house", x = 0.7').encode())
    assert open_edition(repack(labelled)).source.locations[1].label == "Weigh house"
    assert b"label" not in pack_file(SMALL.encode())


def test_every_problem_is_reported_at_once():
    text = SMALL
    for clean, faulty in (
        ("x = 0.7", "x = 70"),
        ("merchandise", "merchandize"),
        ('"red"', '"yellow"'),
        ('  { from = "Waag", to = "Île Verte", length = 3, colours = ["blue"] },\n', ""),
        ('to = "Waag", points = 2', 'to = "Wagg", points = "two"'),
        ('  { from = "Waag", to = "Île Verte", points = 3 },\n', ""),
    ):
        text = text.replace(clean, faulty)
    heading, *problems = refusal(text).splitlines()
    assert heading == "The map has 7 problems:"
    wanted = (
        "`70`",
        "`merchandize`",
        "`two`",
        "`yellow`",
        "`Wagg`",
        "`Île Verte`) is unreachable",
        "too few",
    )
    assert all(part in problem for part, problem in zip(wanted, problems, strict=True))


def test_a_file_in_another_encoding_is_told_how_to_be_saved():
    assert refusal(SMALL.encode("cp1252")) == "Line 5 of the file is not UTF-8 text. Save the file as UTF-8."


def with_routes(count, colours):
    route = f'{{ from = "Dam", to = "Waag", length = 1, colours = {colours} }},'
    return SMALL.replace("routes = [", "routes = [" + route * count)


UNRULY = {
    "nested lists": ("a = " + "[" * 100_000, "nested"),
    "nested tables": ("a = " + "{a=" * 50_000, "nested"),
    "dotted key": ("a." * 100_000 + "a = 1", "nested"),
    "quoted dotted key": ("[" + "'a' . " * 40_000 + "a]", "nested"),
    "long number": ("carts = " + "9" * 100_000, "digits"),
    "long hex number": ("carts = 0x" + "f" * 100_000, "a huge number"),
    "accents": ('name = "a' + "\u0301\u0316" * 60_000 + '"', "1 to 32 characters"),
    "keys": ("".join(f"key{n} = 1\n" for n in range(15_000)), "more."),
    "locations": ("locations = [" + "{}," * 80_000 + "]", "the limit is 60"),
    "routes": (with_routes(3000, '"red"'), "the limit is 200"),
    "lanes": (with_routes(100, '["red", "red"]'), "more."),
    "contracts": (SMALL.replace("contracts = [", "contracts = [" + "{}," * 97), "the limit is 100"),
    "scenery": (SMALL + "scenery.water = [" + ("[" + "[0,0]," * 200 + "],") * 60 + "]", "the limit is 1000"),
    "long walls": (SMALL + "scenery.walls = [[" + "[-1,-1],[2,2]," * 99 + "]]", "the limit is 60"),
    "empty": ("", "has no `name`"),
}


@pytest.mark.parametrize("case", UNRULY)
def test_an_unruly_file_is_refused_in_one_message(case):
    text, message = UNRULY[case]
    assert len(text.encode()) <= MAX_BYTES
    said = refusal(text)
    assert message in said
    assert len(said) < 3500
    assert said.count("\n") <= 31


@pytest.mark.parametrize("clean", ["Harbour town", "Dam", "blue", "merchandise", "0.2"])
def test_quoted_text_cannot_mention_link_or_mark_up(clean):
    live = "`@everyone <@1> https://a.example **b**"
    said = refusal(SMALL.replace(clean, f"'{live}'" if clean == "merchandise" else live))
    assert not re.search(r"[@<*/]", re.sub("`[^`]*`", "", said))
    assert not re.search(r"@\w|<@", said)
    assert all(line.count("`") % 2 == 0 for line in said.splitlines())


_VALUES = st.recursive(
    st.sampled_from(["0", "-1", "0.5", "inf", "true", '""', '"Dam"', "1979-05-27", "0x" + "f" * 300]),
    lambda inner: (
        inner.map("{{ name = {} }}".format) | st.lists(inner, max_size=3).map(",".join).map("[{}]".format)
    ),
    max_leaves=6,
)
_FULL = SMALL + "merchandise_bonus.two = [8, 4]\nscenery = { title = [0, 0], walls = [[[0, 0], [1, 1]]] }\n"
_SPOTS = [match.span() for match in re.finditer(r'"[^"]*"|[\d.]*\d|true|\[[^][]*\]|\{[^{}]*\}', _FULL)]
_SPOTS += [match.span() for match in re.finditer(r'"[^"]*"|[\d.]*\d|true', _FULL)]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(_SPOTS), _VALUES)
def test_any_value_anywhere_gives_a_board_or_a_refusal(spot, value):
    text = _FULL[: spot[0]] + value + _FULL[spot[1] :]
    try:
        outcome = map_name(open_edition(pack_file(text.encode())))
    except Refused as refused:
        outcome = str(refused)
    assert outcome.startswith(("Harbour town", "Dam", "The map"))


def test_no_problem_is_left_in_english():
    wrong = ("0", "99", "[]", "[1, 2]", "{}", "{ x = 1, X = 2 }", '"Waag"', '"Wag"', '"@"', "9" * 20, "[")
    files = [(_FULL[:start] + value + _FULL[end:]).encode() for start, end in _SPOTS for value in wrong]
    files += [text.encode() for text, _ in UNRULY.values()]
    files += [SMALL.encode("cp1252"), b"a = [", b'game = "other"', bytes(MAX_BYTES + 1)]
    refusals = []
    with pseudo_language():
        for content in files:
            try:
                read_map(content)
            except Refused as refused:
                refusals.append(str(refused))
    assert len(refusals) > len(files) / 2
    # A file spells its keys and colours in English, whoever reads about it.
    keys = [key for table in (MapFile, Location, Route, Contract) for key in table.__struct_encode_fields__]
    keys += [*Scenery.__struct_fields__, *MerchandiseBonus.__struct_fields__, "game", "bonus"]
    assert {word for said in refusals for word in english_in(said)} <= {*keys, *NAMES}


def test_each_shipped_map_is_listed_by_its_name():
    maps = shipped_maps()
    assert [read_map(content).name for content in maps.values()] == list(maps) == ["Amsterdam", "Zuiderzee"]


def test_a_table_too_large_for_the_contracts_is_refused():
    board = open_edition(pack_file(SMALL.encode()))
    with pytest.raises(Illegal) as raised:
        rules.setup(board, 3, bytes(32))
    assert raised.value.code == "too-few-contracts"
