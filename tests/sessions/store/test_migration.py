"""Stored values that the first release's frozen server does not happen to hold."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.sessions.store.database import migrate, migrations
from bot.sessions.store.schema_2 import upgraded_news, upgraded_seats

RELEASE = lzma.decompress((Path(__file__).parents[2] / "frozen" / "release-1.sqlite.xz").read_bytes())
ADA, CY, FORMER = [1, "Ada"], [3, "Cy"], [0, "Former player"]


def stored(value):
    return json.dumps(value).encode()


def upgraded(seat, *changes, edition=b"{}"):
    """A change is who left the seat, and who took it, unless a computer did."""
    news = [dict(zip(("who", "to"), change, strict=False)) for change in changes]
    log = [[10 * number, stored(each).hex()] for number, each in enumerate(news, 1)]
    return json.loads(upgraded_seats(stored([seat]), json.dumps(log), "{}", edition))[0]


def told(seats, **news):
    return json.loads(upgraded_news(stored(news), stored(seats)))


def test_a_name_that_forgetting_missed_is_erased():
    seat = upgraded({"name": "Ada", "level": "normal", "former": [0, 3]}, (FORMER, CY), (CY, FORMER))
    assert "Ada" not in str(seat)
    assert [holder[::2] for holder in seat["past"]] == [[0, 10], [3, 20]]


def test_moves_before_a_forgotten_substitute_stay_their_makers():
    seat = upgraded({"name": "Former player", "level": "normal", "former": [1, 0]}, (ADA, FORMER))
    assert seat["past"] == [[1, "Ada", 10]]


@pytest.mark.parametrize(("name", "kept_as"), [("Former player", ""), ("Computer 1", "1")])
def test_nobody_gets_the_acts_of_the_forgotten_or_of_a_computer_by_taking_their_name(name, kept_as):
    namesake = upgraded({"name": name, "level": "normal", "former": [2]}, ([2, name],))
    other = upgraded({"name": "Cy", "user": 3}, ([2, name],), ([0, name], CY))
    assert (namesake["leaver"], namesake["name"]) == (2, name)
    assert told([namesake, other], who=[0, name], to=CY)["who"] == [0, kept_as]
    assert told([namesake, other], who=[0, name])["who"] == [0, kept_as]


def test_a_forgotten_moderator_or_substitute_stays_forgotten():
    news = told([upgraded({"name": "Former player", "user": 2})], who=ADA, to=FORMER, by=FORMER)
    assert news["to"] == news["by"] == [0, ""]


@pytest.mark.parametrize("name", ["Sam", "Former player", "Computer 1"])
def test_of_two_leavers_with_one_name_the_news_is_of_the_one_whose_seat_was_taken(name):
    changes = ([1, name],), ([2, name],), ([0, name], CY)
    first = upgraded({"name": name, "level": "normal", "former": [1]}, *changes)
    second = upgraded({"name": "Cy", "user": 3, "former": [2]}, *changes)
    assert second["past"] == [[2, name, 30]]
    assert told([first, second], who=[0, name], to=CY)["who"] == [2, name]


def test_a_computers_moves_are_not_those_of_a_namesake_who_took_its_seat():
    name = "Computer 1"
    seat = upgraded({"name": name, "level": "normal", "former": [2]}, ([0, name], [2, name]), ([2, name],))
    assert (seat["past"], seat["leaver"]) == ([[None, "1", 10]], 2)


@pytest.mark.parametrize("edition", [b"\0", b"[]", None])
def test_an_edition_that_cannot_be_read_costs_only_the_reports_that_need_it(edition):
    reports = ["Your plan claimed Dam – Waag.", "Your plan drew cards."]
    seat = upgraded({"name": "Ada", "user": 1, "plan_reports": reports}, edition=edition)
    assert seat["plan_reports"] == [["drew", []]]


@pytest.mark.parametrize("damage", [b"null", b"[1]", b'[{"name": "A', b'{"who": 1}', b'["places\xff"]'])
@pytest.mark.parametrize(
    "column", ["games.seats", "games.pause", "log.news", "log.events", "audit.news", "people.preferences"]
)
def test_a_value_that_cannot_be_read_is_kept_and_all_else_is_upgraded(tmp_path, column, damage):
    table, name = column.split(".")
    (path := tmp_path / "games.db").write_bytes(RELEASE)
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.execute(f"UPDATE {table} SET {name} = CAST(? AS TEXT) WHERE {name} IS NOT NULL", [damage])
    migrate(path, migrations())
    with closing(sqlite3.connect(path)) as new:
        kept = new.execute(f"SELECT DISTINCT CAST({name} AS BLOB) FROM {table} WHERE {name} IS NOT NULL")
        assert kept.fetchall() == [(b"unknown" if name == "pause" else damage,)]
        for other, mark in (("games.seats", '"past"'), ("log.news", '"named"'), ("audit.news", '"named"')):
            behind = new.execute(f"SELECT 1 FROM {other.split('.')[0]} WHERE NOT instr({other}, ?)", [mark])
            assert bool(behind.fetchall()) == (other == column)
