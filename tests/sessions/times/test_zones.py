from datetime import UTC, datetime, time
from itertools import islice

import pytest

from bot.games.refusal import Refused
from bot.sessions.model.preferences import Preferences, zone_named
from bot.sessions.times.cities import cities
from bot.sessions.times.zones import read_time_zone, suggest_zones


@pytest.mark.parametrize(
    ("name", "texts"),
    {
        "Asia/Kolkata": "Mumbai|bombay|India|Hyderabad, India",
        "Europe/Madrid": "Barcelona|Valencia, Spain|cordoba es",
        "America/Caracas": "Barcelona, Venezuela",
        "America/Sao_Paulo": "São Paulo|sao paulo",
        "Europe/Berlin": "München|Munich|Germany",
        "Europe/London": "London|Birmingham|UK|BST|GB|British Summer Time",
        "Europe/Paris": "CET|cest|Central European Time",
        "America/New_York": "EST|Eastern Standard Time|Portland, Maine|Boston, MA, USA|NY",
        "America/Los_Angeles": "Pacific Daylight Time|LA|Seattle, WA",
        "America/Toronto": "London, Ontario|London ON Canada|London, Canada",
        "America/Chicago": "Saint Louis, MO|Ft. Worth|St Paul",
        "Australia/Brisbane": "Queensland|Cairns, QLD",
        "Europe/Moscow": "St Petersburg|St. Petersburg|Saint Petersburg",
        "Pacific/Auckland": "NZ|nz|NZL",
        "America/Santiago": "Santiago",
        "Asia/Tokyo": "東京",
        "UTC": "utc|GMT|UTC-0|Etc/UTC",
        "UTC+2": "UTC+2|gmt +2|+02:00|+2",
        "UTC-5": "GMT-5|UTC−05:00|-5",
        "UTC+5:30": "UTC+5:30|+0530",
    }.items(),
)
def test_zones(name, texts):
    for text in texts.split("|"):
        assert read_time_zone(text).name == name, text


@pytest.mark.parametrize(
    "text",
    [
        "IST",
        "Valencia",
        "Córdoba",
        "San Jose",
        "USA",
        "Florida",
        "Broken Hill",
        "Etc/GMT+5",
        "CA",
        "WA",
        "Saint Louis",
        "Victoria",
    ],
)
def test_a_name_of_several_zones_is_asked_about(text):
    with pytest.raises(Refused, match="more than one time zone"):
        read_time_zone(text)


@pytest.mark.parametrize(
    "text",
    [
        "UTC+15",
        "UTC2",
        "Asia",
        "UTC-",
        "CET+1",
        "Paris, Japan",
        "London or Paris",
        " ",
        "no",
        "GMT summer time",
    ],
)
def test_no_part_of_a_zone_is_ignored(text):
    with pytest.raises(Refused, match="do not know"):
        read_time_zone(text)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("amsterdm", "`Amsterdam, The Netherlands`"),
        ("Germny", "`Berlin, Germany`"),
        ("Munich, Bavaria", "`Munich, Germany`"),
        ("off", "`Amsterdam`, `New York` or `UTC+2`"),
    ],
)
def test_a_miss_is_told_what_is_near(text, advice):
    with pytest.raises(Refused) as refusal:
        read_time_zone(text)
    assert f"such as {advice}" in str(refusal.value)


def test_an_offset_east_of_greenwich_has_its_morning_earlier():
    midnight = datetime(2027, 1, 13, tzinfo=UTC).timestamp()
    digest = Preferences(read_time_zone("UTC+5:30").name).next_digest(midnight)
    assert datetime.fromtimestamp(digest, UTC).time() == time(3, 30)


@pytest.mark.parametrize(
    "typed",
    ["", "san", "valencia", "IST", "cet", "europe/a", "utc+2", "münch", "ca", "st p", "tokio", "amsterdm"],
)
def test_each_suggestion_names_its_own_zone(typed):
    suggestions = suggest_zones(typed, 25)
    assert suggestions
    for zone in suggestions:
        for month in (1, 7):
            offsets = {
                datetime(2027, month, 1, tzinfo=zone_named(name)).utcoffset()
                for name in (zone.name, read_time_zone(zone.label).name)
            }
            assert len(offsets) == 1


def test_every_city_has_a_zone_that_loads():
    assert all(zone_named(name) for name in {city.zone for city in cities().starting("")})
    assert len(list(islice(cities().starting(""), 20_000))) == 20_000


async def test_a_city_is_suggested_saved_and_shown_back(club):
    offered = await club.suggest(club.ada, "preferences", "time_zone", "bombay")
    saved = await club.slash(club.ada, "preferences", time_zone=offered["Mumbai, India"])
    assert "`Mumbai, India` (`Asia/Kolkata`)" in saved.text
    await club.slash(club.ada, "preferences", time_zone="UTC-5")
    assert "`UTC-5`" in (await club.slash(club.ada, "preferences")).text


@pytest.mark.parametrize("text", ["America/New_York", "new york", " NEW-YORK "])
def test_spellings_of_one_zone(text):
    assert read_time_zone(text).name == "America/New_York"


@pytest.mark.parametrize("text", ["IST", "+20", "../etc/passwd", "?"])
def test_a_bad_time_zone_gets_an_example(text):
    with pytest.raises(Refused, match="such as `"):
        read_time_zone(text)
