from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.model.preferences import Preferences

HOME = ZoneInfo("Europe/Amsterdam")
AMSTERDAM = Preferences(HOME.key, (time(22), time(7)))


@pytest.mark.parametrize(("day", "night"), [("2027-03-27", 8), ("2027-10-30", 10), ("2027-06-01", 9)])
def test_quiet_hours_follow_daylight_saving(day, night):
    evening = datetime.fromisoformat(f"{day} 22:00").replace(tzinfo=HOME).timestamp()
    assert AMSTERDAM.awake_from(evening + 60) == evening + night * HOUR
    assert AMSTERDAM.after(evening - HOUR, 3 * HOUR) == evening + (night + 2) * HOUR


@given(st.integers(0, 400 * DAY), st.integers(1, 14 * DAY), st.integers(0, 23), st.integers(1, 14))
def test_a_stopping_clock_runs_for_exactly_its_time(offset, seconds, sleep, length):
    wishes, start = (
        Preferences("America/New_York", (time(sleep), time((sleep + length) % 24))),
        1.8e9 + offset,
    )
    assert wishes.awake_between(start, wishes.after(start, seconds)) == seconds
