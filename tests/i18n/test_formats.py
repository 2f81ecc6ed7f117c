import pytest

from bot.i18n.formats import duration


@pytest.mark.parametrize(
    ("hours", "most_units", "text"),
    [
        (7.5, 1, "8 hours"),
        (7.4, 1, "7 hours"),
        (23.6, 1, "1 day"),
        (90, 1, "4 days"),
        (25.75, 2, "1 day and 2 hours"),
        (24.5, 4, "1 day and 30 minutes"),
    ],
)
def test_a_duration_is_rounded_to_its_last_unit(hours, most_units, text):
    assert duration(hours * 3600, most_units) == text
