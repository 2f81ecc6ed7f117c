from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.refusal import Refused
from bot.sessions.model.pace import DAY, HOUR, Pace
from bot.sessions.model.preferences import Preferences
from bot.sessions.times.reading import read_quiet_hours, read_return
from bot.sessions.times.zones import read_time_zone

AMSTERDAM = Preferences("Europe/Amsterdam", (time(22), time(7)))


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Amsterdam")).timestamp()


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90s", 90), ("10 min", 600), (" 12H", 12 * HOUR), ("2  Days", 2 * DAY), ("1,5h", 5400), ("None", None)],
)
def test_turn_times(text, seconds):
    assert Pace().changed(text, None).turn_time == seconds


@pytest.mark.parametrize("text", ["10", "soon", "1:30", "-5m", "14s", "15 days", "9" * 99 + "d"])
def test_a_bad_turn_time_gets_an_example(text):
    with pytest.raises(Refused, match="such as `90s`"):
        Pace().changed(text, None)


@pytest.mark.parametrize("text", ["America/New_York", "new york", " NEW-YORK "])
def test_time_zones(text):
    assert read_time_zone(text).name == "America/New_York"


@pytest.mark.parametrize("text", ["IST", "+20", "../etc/passwd", "?"])
def test_a_bad_time_zone_gets_an_example(text):
    with pytest.raises(Refused, match="such as `"):
        read_time_zone(text)


@pytest.mark.parametrize("text", ["22:00-07:00", "22 - 7", "10pm to 7 AM", "22.00–0700"])
def test_quiet_hours(text):
    assert read_quiet_hours(text) == (time(22), time(7))


@pytest.mark.parametrize("text", ["night", "22", "25-7", "7-7", "10-7"])
def test_bad_quiet_hours_get_an_example(text):
    with pytest.raises(Refused, match="22:00-07:00"):
        read_quiet_hours(text)


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("2027-01-04", "2027-01-04 00:00"),
        ("4 jan", "2027-01-04 00:00"),
        ("Monday", "2027-01-04 00:00"),
        ("13/1", "2027-01-13 00:00"),
        ("tomorrow", "2026-12-31 00:00"),
        ("3 days", "2027-01-02 12:00"),
    ],
)
def test_dates_of_return(text, back):
    assert read_return(text, local("2026-12-30 12:00"), "Europe/Amsterdam") == local(back)


@pytest.mark.parametrize(
    ("text", "why"),
    [("01/02/2027", "two ways"), ("3", "two ways"), ("later", "such as"), ("2020-01-01", "90 days")],
)
def test_a_bad_date_says_why(text, why):
    with pytest.raises(Refused, match=why):
        read_return(text, local("2026-12-30 12:00"), "UTC")


@pytest.mark.parametrize(("day", "night"), [("2027-03-27", 8), ("2027-10-30", 10), ("2027-06-01", 9)])
def test_quiet_hours_follow_daylight_saving(day, night):
    evening = local(f"{day} 22:00")
    assert AMSTERDAM.awake_from(evening + 60) == evening + night * HOUR
    assert AMSTERDAM.after(evening - HOUR, 3 * HOUR) == evening + (night + 2) * HOUR


@given(st.integers(0, 400 * DAY), st.integers(1, 14 * DAY), st.integers(0, 23), st.integers(1, 14))
def test_a_stopping_clock_runs_for_exactly_its_time(offset, seconds, sleep, length):
    wishes, start = (
        Preferences("America/New_York", (time(sleep), time((sleep + length) % 24))),
        1.8e9 + offset,
    )
    assert wishes.awake_between(start, wishes.after(start, seconds)) == seconds
