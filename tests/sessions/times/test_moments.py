import re
from datetime import datetime, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.games.refusal import Refused
from bot.sessions.model.pace import HOUR
from bot.sessions.times.reading import read_quiet_hours, read_return, read_turn_time
from tests.sessions.times.speakers import HOME, WEDNESDAY, back


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Amsterdam")).timestamp()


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


@pytest.mark.parametrize(
    ("expected", "texts"),
    {
        "02-20 00:00": "20.02|20.02.|20/2|2/20|20.02.27|Sat 20 Feb|the 20th of February|feb 20th, 2027|٢٠/٢",
        "02-20 18:30": "20.02 18.30|18.30 20.02|20 feb 18.30|6:30 p.m. on 20 feb|2027-02-20T17:30Z",
        "03-04 00:00": "4 march|thursday 4.3",
        "02-01 00:00": "1.2|1/2",
        "02-20 18:00": "20 feb 18|20.02 18h|20.02 18 h 00",
        "01-13 12:10": "12.10|wednesday 13 jan 12.10",
        "01-15 12:10": "friday 12.10",
        "01-13 09:05": "5m",
        "01-13 21:00": "12h",
        "01-14 03:00": "18h",
        "01-14 03:30": "in 18h30|18h30m|for 18:30h",
        "01-13 10:30": "10.30|1h30|in 1:30h|1.5h",
        "01-14 18:00": "tomorrow 18|18 tomorrow|18:00h tomorrow",
        "01-13 19:00": "7pm|19:00|at 19|today at 7|tonight at 7|today 7 PM|seven pm|this evening 7:00",
        "01-14 07:00": "7am|07:00|tomorrow 7:00|tomorrow morning at 7|7h tomorrow",
        "01-13 12:00": "noon|12pm|12 noon",
        "01-14 00:00": "midnight|tonight at midnight|24:00|tomorrow",
        "01-13 11:45": "2h45|2 hours and 45 minutes|2,75h",
        "01-14 21:00": "36h|1.5 days|a day and a half|1d 12h",
        "01-16 09:00": "in 3 days|for three days|3 days from now|in 3 days at 9am|٣ days|3 days!",
        "01-20 09:00": "a week",
        "01-27 09:00": "two weeks|a fortnight",
        "02-13 09:00": "1 month|1 mo",
        "01-13 09:01": "1 min",
        "01-15 00:00": "until friday|this friday|the 15th|friday 15th|the day after tomorrow"
        "|friday this week",
        "01-18 00:00": "next monday|monday next week",
        "01-20 00:00": "wednesday|next wednesday",
        "01-15 17:00": "friday 18:00 UTC+2|friday 18:00+02:00|friday 18:00 CEST|11am EST friday|fri 17:00 CET"
        "|friday 11am in New York|friday 21:30 Mumbai time|2027-01-15T11:00:00-05:00",
    }.items(),
)
def test_what_is_read(expected, texts):
    for text in texts.split("|"):
        assert f"{back(text):%m-%d %H:%M}" == expected, text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("4.3", "`4 March` or `3 April`"),
        ("2.5", "If `2.5` means `5 February`, write"),
        ("02.05.2027 18:00", "means `5 February`"),
        ("02.03", "`3 February`, `2 March` or `02:03`"),
        ("15.06", "90 days"),
        ("6/7", "90 days"),
        ("20.05 18:00", "90 days"),
        ("18h30", "`18:30` or `in 18h30`"),
        ("13h00", "`13:00` or `in 13h00`"),
        ("23 h 59", "`23:59` or"),
        ("07h30", "`07:30` or"),
        ("18.30h", "`18:30` or"),
        ("1:30h", "`01:30` or `in 1:30h`"),
        ("2-3 days", "understand `2-3 days`"),
        ("friday 3 days", "understand `friday 3 days`"),
        ("3 days;", "understand `;`"),
        ("2 hours ago", "understand `ago`"),
        ("tomorrow 9", "`09:00` or `21:00`"),
        ("tomorrow 27", "understand `27`"),
        ("20/02 2027", "understand `2027`"),
        ("friday 15", "an hour or a day of the month"),
        ("next week", "needs its day, such as `18 January`"),
        ("next month", "`next month` needs its day"),
        ("this weekend", "`this weekend` needs its day"),
        ("evening", "needs its hour"),
        ("friday 9:00 -5", "understand `-5`"),
        ("2.20", "`20 February` or `02:20`"),
        ("at 7", "`07:00` or `19:00`"),
        ("8:00", "`08:00` or `20:00`"),
        ("friday midnight", "`00:00` or `24:00`"),
        ("next friday", "`15 January` or `22 January`"),
        ("wednesday 18:00", "`13 January` or `20 January`"),
        ("1m", "`1 min` or `1 mo`"),
        ("until 19h30", "`19:30` or `in 19h30`"),
        ("monday 20 feb", "Saturday, 20 February"),
        ("tomorrow friday", "different days"),
        ("tonight", "needs its hour"),
        ("tonight 9am", "part of the day"),
        ("march", "needs its day"),
        ("31 feb", "no such day"),
        ("3 days ago", "`ago`"),
        ("3 days UTC", "`UTC`"),
        ("friday or monday", "`or monday`"),
        ("friday 9:00-11:00", "`9:00-11:00`"),
        ("friday 18:00 CET+1", "`CET+1`"),
        ("friday 9am IST", "Asia/Kolkata"),
        ("2² days", "`2² days`"),
        ("28 march 02:30", "clocks go forward"),
        ("31 october 02:30", "90 days"),
        ("today", "already begun"),
        ("9" * 90 + " days", "90 days"),
        ("9999-12-31", "90 days"),
        ("`@everyone <@1>", "`\u02cb@\u200beveryone <\u200b@\u200b1>`"),
    ],
)
def test_what_is_refused(text, why):
    with pytest.raises(Refused, match=re.escape(why)):
        back(text)


def test_an_hour_that_comes_twice_is_asked_about():
    with pytest.raises(Refused, match=re.escape("`UTC+2` for the first")):
        back("31 october 02:30", WEDNESDAY.replace(month=10))


@pytest.mark.parametrize("word", ["Easter", "Christmas", "wake", "center", "OR", "IN", "NO"])
def test_a_stray_word_is_no_zone(word):
    with pytest.raises(Refused, match=f"understand `{word}`"):
        back(f"6pm {word}")


def test_only_what_is_within_the_limit_is_offered():
    chance, offered = Random(2), 0
    forms = ["{0}.{1:02}", "{0}/{1}", "{1}m", "today at {1}", "{0}h{1:02}", "{1}:{0:02}h", "next week"]
    for _ in range(600):
        now = WEDNESDAY + timedelta(hours=chance.randrange(24 * 365))
        try:
            back(chance.choice(forms).format(chance.randint(1, 23), chance.randint(1, 12)), now)
        except Refused as refusal:
            if re.search("ways:|means|its day", str(refusal)):
                for reading in re.findall("`(.*?)`", str(refusal))[1:]:
                    assert back(reading, now) > now
                    offered += 1
    assert offered > 300


@pytest.mark.parametrize("month", ["sep", "sept", "September"])
def test_each_spelling_of_a_month(month):
    assert f"{back(f'3 {month}', WEDNESDAY.replace(month=8)):%m-%d}" == "09-03"


def test_cet_follows_daylight_saving():
    assert back("1 april 18:00 CET").hour == 18


def written(chance, now):
    """A moment, and the parts of one way to write it."""
    offset = chance.choice([None, None, -5, 2, 9])
    zone = HOME if offset is None else timezone(timedelta(hours=offset))
    day = now.astimezone(zone) + timedelta(chance.randint(1, 80))
    moment = day.replace(hour=chance.randrange(24), minute=chance.choice([0, 5, 30]))
    dates = ["%Y-%m-%d", "%d %B", "%b %d", "%A %d %B %Y", "%d.%m.", "%m/%d", "%d/%m/%Y", "%a %d.%m."]
    hour = moment.strftime(chance.choice(["%H:%M", "%I:%M%p", "at %I.%M %p", "%Hh%M"]))
    parts = [moment.strftime(chance.choice(dates)), hour if offset is None else f"{hour} UTC{offset:+}"]
    chance.shuffle(parts)
    return moment, parts


def test_a_written_moment_is_read_as_itself_or_refused_and_no_word_is_ignored():
    chance, read = Random(0), 0
    strays = [
        "ago",
        "or",
        "not",
        "maybe",
        "before",
        "last",
        "ish",
        "11:11",
        "june 31",
        "yesterday",
        "3 hours",
    ]
    for _ in range(1500):
        now = WEDNESDAY + timedelta(hours=chance.randrange(24 * 800))
        moment, parts = written(chance, now)
        try:
            assert back(" ".join(parts), now).timestamp() == moment.timestamp(), parts
            read += 1
        except Refused as refusal:
            assert re.search("two ways|clocks go", str(refusal)), parts  # noqa: PT017
        parts.insert(chance.randint(0, 2), chance.choice(strays))
        with pytest.raises(Refused):
            pytest.fail(f"{parts} gave {back(' '.join(parts), now)}")
    assert read > 1200


def test_any_text_is_read_or_refused():
    chance, read = Random(1), 0
    pieces = (
        "0 1 2 12 24 31 99 2027 0000 99999999999999999999 . : / - + , h m d am pm th a half and at in next"
    )
    pieces += (
        " this until friday march tomorrow tonight noon midnight morning UTC Z T year month ² ٣ é ` time"
    )
    for _ in range(6000):
        chosen = chance.choices(pieces.split(), k=chance.randint(1, 6))
        text = "".join(piece + chance.choice(["", " "]) for piece in chosen)
        for reader in (back, read_turn_time, read_quiet_hours):
            try:
                value = reader(text)
            except Refused:
                continue
            read += 1
            assert not {"²", "é", "`"} & set(chosen), text
            assert reader is not back or WEDNESDAY < value <= WEDNESDAY + timedelta(90, HOUR)
    assert read > 100
