"""Stored values that the first release's frozen server does not happen to hold."""

import json

from bot.sessions.store.schema_2 import upgraded_seats

ADA, CY, FORMER = [1, "Ada"], [3, "Cy"], [0, "Former player"]


def upgraded(seat, *changes):
    log = [[10 * number, json.dumps({"who": who, "to": to})] for number, (who, to) in enumerate(changes, 1)]
    return json.loads(upgraded_seats(json.dumps([seat]), json.dumps(log), "{}", b"{}"))[0]


def test_a_name_that_forgetting_missed_is_erased():
    seat = upgraded({"name": "Ada", "level": "normal", "former": [0, 3]}, (FORMER, CY), (CY, FORMER))
    assert "Ada" not in str(seat)
    assert [holder[::2] for holder in seat["past"]] == [[0, 10], [3, 20]]


def test_moves_before_a_forgotten_substitute_stay_their_makers():
    seat = upgraded({"name": "Former player", "level": "normal", "former": [1, 0]}, (ADA, FORMER))
    assert seat["past"] == [[1, "Ada", 10]]


def test_a_value_that_cannot_be_read_is_kept():
    assert upgraded_seats('[{"name": "A', "[]", "{}", b"{}") == '[{"name": "A'
