"""What is stored holds no words, and gets them when it is shown."""

import msgspec
import pytest

from bot.games.interface import Report
from bot.games.tramways import rules, text
from bot.games.tramways.model.events import Event, Verb
from bot.games.tramways.model.town import Place
from bot.games.tramways.text.terms import place_name
from tests.games.tramways.positions import arranged


@pytest.mark.parametrize(
    ("square", "stored", "name"),
    [(0, b'["R","q1"]', "Residence q1"), (1, b'["A1",""]', "parcel A1"), (2, b'["","s1"]', "s1")],
)
def test_a_place(square, stored, name):
    assert msgspec.json.encode(arranged("R A1 .").position.town.place(square)) == stored
    assert place_name(msgspec.json.decode(stored, type=Place)) == name


def test_new_passengers_arrive_at_a_type_of_building():
    event = msgspec.json.decode(b'{"verb":"arrived","seat":null,"number":2,"places":[["R",""]]}', type=Event)
    assert event.verb is Verb.ARRIVED
    assert text.describe(rules.view(arranged(), None), [event], []) == [
        "🔔 The round ended, and Residence buildings got 2 new passengers."
    ]


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (Report("ended"), "has ended: all its steps are over"),
        (Report("passed"), "passed in the auction"),
        (Report("bid", (3,)), "bid $3"),
        (Report("left-choice"), "left the choice of Auction card to you"),
        (Report("took", (0,)), "took Track gang"),
        (Report("void", (1,)), "left the choice to you: Permit is a Void, and costs you a card"),
        (Report("no-administration"), "did nothing in Administration"),
        (Report("income"), "took $2"),
    ],
)
def test_a_plans_report(report, words):
    assert text.report_in_words(rules.view(arranged(), 0), report) == f"Your plan {words}."
