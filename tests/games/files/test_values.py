"""A format that is no game's."""

from typing import Annotated

from msgspec import Meta, Struct

from bot.games.files.problems import Problems
from bot.games.files.syntax import parse
from bot.games.files.values import FileFormat, checked
from bot.i18n import Template


class Piece(Struct):
    title: Annotated[str, Meta(max_length=8)]
    armour: Annotated[int, Meta(ge=1, le=3)]


class Box(Struct):
    pieces: Annotated[tuple[Piece, ...], Meta(max_length=2)]


FORMAT = FileFormat("siege", Box, {"armor": "armour"}, {"pieces": Template("Piece {number}")}, ("title",))


def read(content):
    problems = Problems()
    return checked(parse(content), FORMAT, problems), problems.found


def test_a_file_takes_the_formats_spellings_and_loses_its_game():
    content = b'game = "Siege"\nPieces = [{ title = "Ram", Armor = "2" }]'
    assert read(content) == ({"pieces": [{"title": "Ram", "armour": 2}]}, [])


def test_problems_have_the_formats_limits_and_names():
    assert read(b'game = "amsterdam"\npieces = [{ title = "Ram", armour = 4 }, 7]')[1] == [
        "Piece 1 (`Ram`) has `4` for `armour`, where it needs a whole number from 1 to 3.",
        "Piece 2 is `7`, where it needs keys in curly brackets.",
        "The map is for `amsterdam`, not `siege`.",
    ]
