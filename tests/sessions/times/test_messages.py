from datetime import UTC, datetime
from random import Random

import pytest

from bot.games.refusal import Refused
from bot.sessions.times.reading import read_quiet_hours, read_return, read_turn_time
from bot.sessions.times.zones import read_time_zone
from tests.pseudo import english_in, pseudo_language


def back(text, month=1):
    return read_return(text, datetime(2027, month, 13, 8, tzinfo=UTC).timestamp(), "Europe/Amsterdam")


def refusal(read, *arguments):
    with pseudo_language(), pytest.raises(Refused) as refused:
        read(*arguments)
    return str(refused.value)


@pytest.mark.parametrize(
    ("read", "texts"),
    [
        (back, "2.5|4.3|02.03|3|friday 15|march|next week|tonight|tonight 9am|31 feb|monday 20 feb|today"),
        (back, "28 march 02:30|100 days|1.5 months|soon|" + "x" * 201),
        (read_turn_time, "10|1s"),
        (read_quiet_hours, "night|11-7|18-9|1-3pm"),
        (read_time_zone, "IST|amsterdm|?"),
    ],
)
def test_no_refusal_is_left_in_english(read, texts):
    for text in texts.split("|"):
        assert not english_in(refusal(read, text)), text


def test_dates_are_in_the_language_of_the_reader():
    assert "4 Μαρτίου" in refusal(back, "4.3")
    twice = refusal(back, "31 october 02:30", 10)
    assert "31 Οκτωβρίου" in twice
    assert not english_in(twice)


def test_no_english_is_left_whatever_is_typed():
    chance, refused = Random(0), 0
    pieces = [
        "1",
        "12",
        "31",
        ".",
        ":",
        "-",
        "h",
        "m",
        "pm",
        "next",
        "week",
        "friday",
        "march",
        "tonight",
        "UTC",
    ]
    with pseudo_language():
        for _ in range(500):
            text = " ".join(chance.choices(pieces, k=chance.randint(1, 3)))
            for read in (back, read_turn_time, read_quiet_hours):
                try:
                    read(text)
                except Refused as why:
                    refused += 1
                    assert not english_in(str(why)), text  # noqa: PT017
    assert refused > 1000
