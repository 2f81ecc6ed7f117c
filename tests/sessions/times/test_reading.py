from datetime import time

import pytest

from bot.games.refusal import Refused
from bot.sessions.model.pace import DAY, HOUR, MINUTE, OnTimeout, Pace
from bot.sessions.times.reading import changed_pace, read_quiet_hours, read_turn_time


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("2h45", 165 * MINUTE),
        ("1m", MINUTE),
        ("1m30", 90),
        ("1:30h", 90 * MINUTE),
        ("18h30", 18.5 * HOUR),
        ("half an hour", HOUR / 2),
        ("a week", 7 * DAY),
    ],
)
def test_turn_times(text, seconds):
    assert read_turn_time(text) == seconds


@pytest.mark.parametrize("text", ["1 month", "1,500s", "1h 2h", "1d12", "2h75", "2 days ago", "1-2 days", ""])
def test_bad_turn_times(text):
    with pytest.raises(Refused, match="such as `90s`"):
        read_turn_time(text)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90s", 90), ("10 min", 600), (" 12H", 12 * HOUR), ("2  Days", 2 * DAY), ("1,5h", 5400), ("None", None)],
)
def test_a_pace_takes_a_time_or_none(text, seconds):
    assert changed_pace(Pace(), text, None).turn_time == seconds


def test_a_pace_keeps_what_was_not_typed():
    pace = Pace(HOUR, OnTimeout.STAND_IN)
    assert changed_pace(pace, "2h", None) == Pace(2 * HOUR, OnTimeout.STAND_IN)
    assert changed_pace(pace, None, "safe-move") == Pace(HOUR, OnTimeout.SAFE_MOVE)


@pytest.mark.parametrize("text", ["10", "soon", "1:30", "-5m", "14s", "15 days", "9" * 99 + "d"])
def test_a_bad_turn_time_gets_an_example(text):
    with pytest.raises(Refused, match="such as `90s`"):
        changed_pace(Pace(), text, None)


@pytest.mark.parametrize(
    "text",
    [
        "22:00-07:00",
        "22 - 7",
        "10pm to 7 AM",
        "22.00–0700",
        "10pm-7",
        "10-7am",
        "from 22 till 7",
        "22h-7h",
        "٢٢-७",
    ],
)
def test_quiet_hours(text):
    assert read_quiet_hours(text) == (time(22), time(7))


@pytest.mark.parametrize("text", ["night", "22", "25-7", "7-7", "10-7"])
def test_bad_quiet_hours_get_an_example(text):
    with pytest.raises(Refused, match="22:00-07:00"):
        read_quiet_hours(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1-3pm", "`01:00-15:00` or `13:00-15:00`"),
        ("22-7 CET", "`CET`"),
        ("11-7", "Did you mean `11pm-7am`"),
        ("12-8:30", "Did you mean `12am-8:30am`"),
        ("24:30-7", "24:30"),
        ("2 2-7", "2-7"),
    ],
)
def test_bad_quiet_hours(text, why):
    with pytest.raises(Refused, match=why):
        read_quiet_hours(text)
