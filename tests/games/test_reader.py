"""The reader on menus that neither game happens to show, and picking from plain names."""

import pytest

from bot.games.commands import LONGEST_LABEL, LONGEST_TEXT, Slot
from bot.games.menus import Group, Menu, Option
from bot.games.reader.names import Journey, Words, called
from bot.games.reader.spelling import folded, matches, named, named_in_full, quoted
from bot.games.reader.walk import Reader
from bot.games.refusal import Refused

MAPS = ["Amsterdam", "Harbour town", "Sørvik 12", "The Hague"]


def command_for(*options):
    def compose(view):
        return (yield Menu("Which?", (Group(options),), topic="thing"))

    return Reader(compose, lambda view: [], (Slot("thing", "Which"),)).command("pick", "Pick one")


@pytest.mark.parametrize(
    "labels", [("Same", "Same"), ("Same", "SAME"), ("long " * 30 + "a", "long " * 30 + "b")]
)
def test_options_that_look_alike_are_suggested_apart(labels):
    command = command_for(*(Option(key, label) for key, label in zip("12", labels, strict=True)))
    for key, suggestion in zip("12", command.fields[0].suggest(None, {}), strict=True):
        assert len(suggestion.label) <= LONGEST_LABEL
        assert len(suggestion.text) <= LONGEST_TEXT
        for text in (suggestion.label, suggestion.text):
            assert command.picks(None, {"thing": text}) == [key]


def test_a_name_that_two_options_share_is_asked_about():
    command = command_for(
        Option("1", "Mill", names=called("mill")), Option("2", "Mill", names=called("mill"))
    )
    with pytest.raises(Refused, match="could mean `Mill #1` or `Mill #2`"):
        command.picks(None, {"thing": "mill"})


@pytest.mark.parametrize("text", ["@everyone", "<@1>", "**mill**", "[a](http://b)", "`", "\u202emill?"])
def test_a_refusal_quotes_no_markup(text):
    with pytest.raises(Refused) as refused:
        command_for(Option("1", "Mill")).picks(None, {"thing": text})
    said = str(refused.value)
    assert text not in said or text == "`"
    assert said.count("`") % 2 == 0
    assert not set("@<*[\u202e") & set("".join(said.split("`")[::2]))


@pytest.mark.parametrize(
    ("typed", "found"),
    [("harbour", 1), ("TOWN", 1), ("harbourto", 1), ("ams", 0), ("sorvik", 2), ("sørvik12", 2), ("hague", 3)],
)
def test_a_name_is_picked_by_the_start_of_a_word(typed, found):
    assert named(typed, MAPS) == [MAPS[found]]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("hard board", [0]),
        ("faces mixed", [1]),
        ("alt dev", [2]),
        ("hard", [0, 1]),
        ("hard hard", []),
        ("build", [3]),
        ("building", [3]),
        ("rulings build", [4]),
        ("score", [5]),
        ("scores", [5]),
    ],
)
def test_each_word_starts_a_word_of_the_name(typed, found):
    names = [
        "Hard player board",
        "Mixed hard faces",
        "Alternate Development",
        "Buildings",
        "Rulings on buildings",
        "Scoring",
    ]
    assert named(typed, names) == [names[at] for at in found]


def lettered(*options):
    return command_for(
        *(
            Option(
                letter,
                f"{letter} · {words}",
                names=(Words(optional=tuple((w,) for w in words.split())),),
                letter=letter,
            )
            for letter, words in zip("ABC", options, strict=False)
        )
    )


@pytest.mark.parametrize(
    ("options", "text"),
    [
        (("Parcel B1", "Parcel A2"), "parcel a"),
        (("Parcel B1", "Parcel C2"), "a parcel"),
    ],
)
def test_a_letter_that_could_stand_for_another_option_is_asked_about(options, text):
    with pytest.raises(Refused, match="could mean"):
        lettered(*options).picks(None, {"thing": text})


@pytest.mark.parametrize(("text", "key"), [("C foundry", "C"), ("industry (c)", "C"), ("b", "B"), ("a", "A")])
def test_a_letter_is_enough_where_it_can_be_nothing_else(text, key):
    command = lettered("Residence Villa", "Commerce Market", "Industry Foundry")
    assert command.picks(None, {"thing": text}) == [key]


def test_what_the_text_names_is_suggested_before_what_only_shares_its_words():
    mill, farm, inn = (("mill",),), (("farm",),), (("inn",),)
    (field,) = command_for(
        Option("1", "Inn to mill", names=(Journey(inn, mill, (farm,)),)),
        Option("2", "Mill to farm", names=(Journey(mill, farm),)),
    ).fields
    assert [each.label for each in field.suggest(None, {"thing": "mill to farm"})] == ["Mill to farm"]
    assert field.suggest(None, {"thing": "mill to fa"})[0].label == "Mill to farm"


@pytest.mark.parametrize("text", ["", "`` @everyone `", "see <@1>\n# now", "\u202eab", "long " * 99])
def test_a_quotation_is_one_short_span_of_code(text):
    said = quoted(text)
    assert said[0] == said[-1] == "`"
    assert 0 < len(said[1:-1]) <= 101
    assert not any(part in said[1:-1] for part in ("`", "\n", "\u202e", "@e", "<@"))


@pytest.mark.parametrize("typed", ["dam", "our", "a", "!!!", "", "sorvik 1", "not amsterdam", "town hall"])
def test_a_stray_part_of_a_name_picks_nothing(typed):
    assert named(typed, MAPS) == []


@pytest.mark.parametrize("typed", ["harbour", "our", "?", ""])
def test_a_whole_name_is_not_a_part_of_it(typed):
    assert named_in_full(typed, ["Harbour town"]) == []
    assert named_in_full("sorvik 12", MAPS) == ["Sørvik 12"]


def test_the_stored_key_of_a_map_keeps_letters_that_typing_may_replace():
    assert folded("Sørvik, Łódź 2") == "sørvikłodz2"
    assert matches("lodz sorvik", "Sørvik, Łódź 2")


@pytest.mark.parametrize("letter", ["A", "b"])
def test_a_letter_alone_is_the_menus_whatever_the_other_options_begin_with(letter):
    assert lettered("Bond", "Alderman").picks(None, {"thing": letter}) == [letter.upper()]
