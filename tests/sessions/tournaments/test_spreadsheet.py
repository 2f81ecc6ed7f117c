import csv
import io
from random import Random

import pytest
from msgspec.structs import replace

from bot.sessions.tournaments.model import Format, Match, Round
from bot.sessions.tournaments.spreadsheet import standings_csv
from tests.sessions.tournaments.playing import entered, withdrawn

CUP = withdrawn(replace(entered(Format.SWISS, 3, 2), rounds=(Round((Match((0, 1), (1, 3)),), 2),)), 1)


def rows(name, delimiter=","):
    text = standings_csv(CUP, {0: name}).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_the_file():
    assert standings_csv(CUP, {0: "Zoë", 1: "李, Jr"}).decode() == (
        "\ufeffrank,entrant,name,points,opponents,head_to_head,status,round_1,round_1_outcome\r\n"
        "1,0,Zoë,24,0.0000,0,active,24,played\r\n"
        "1,2,,24,0.0000,0,active,24,bye\r\n"
        ',1,"李, Jr",0,24.0000,0,withdrawn,0,left\r\n'
    )


@pytest.mark.parametrize("name", ["Player 1", "Mayor 5", 'Al "Ace" Li', "🚋 tram", "_kim", "a-b=c", "مريم"])
def test_an_ordinary_name_is_unchanged(name):
    assert rows(name)[1][2] == name


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+1",
        "-1",
        "@SUM(1)",
        " =1",
        "\u200b=1",
        "\uff1d1",
        "007",
        "1e5",
        "$5",
        "(5)",
        "#N/A",
        "TRUE",
        "May 5",
        "'a",
    ],
)
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    assert rows(name)[1][2] == f"'{name}"


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_name_starts_a_formula_or_a_row_whatever_the_separator(delimiter):
    chance = Random(0)
    for _ in range(500):
        found = rows("".join(chance.choices("a1=+-@,;\"' \t\r\n\0\u2028\ud800", k=6)), delimiter)
        assert len(found) == 4
        assert not any(cell.strip().startswith(tuple("=+-@")) for row in found for cell in row)
