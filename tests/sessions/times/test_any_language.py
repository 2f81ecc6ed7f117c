"""What must hold in every language that has a `times.toml`."""

import re
import tomllib
from datetime import timedelta
from random import Random

import pytest
from babel import Locale
from babel.dates import format_date, format_datetime

from bot.discord_ui.handlers.opening import as_typed
from bot.discord_ui.languages import load_languages
from bot.games.refusal import Refused
from bot.i18n import languages, speaking
from bot.i18n.catalogues import BrokenLanguage
from bot.i18n.formats import duration
from bot.sessions.model.pace import DAY
from bot.sessions.times.days import day_name
from bot.sessions.times.hours import on_the_clock
from bot.sessions.times.meanings import Unclear
from bot.sessions.times.reading import read_quiet_hours
from bot.sessions.times.vocabulary import FILE
from tests.pseudo import pseudo_language
from tests.sessions.times.speakers import CODES, WEDNESDAY, back, bank, outcome, turn, untranslated

ENGLISH_PIECES = (
    "1 2 3 5 9 12 18 30 2027 . : / - , h m s d am pm th a an half and at in next this until on friday mon "
    "mar may sept tomorrow tonight noon morning days hours min mo second week"
)


@pytest.fixture(params=CODES)
def language(request):
    with speaking(language := untranslated(request.param)):
        yield language


def some_time(chance):
    return WEDNESDAY + timedelta(hours=chance.randrange(24 * 800))


def jumble(chance, pieces):
    return "".join(x + chance.choice(["", " ", " "]) for x in chance.choices(pieces, k=chance.randint(1, 4)))


def test_every_language_has_its_words():
    assert {*languages.installed(), "nl", "fr", "de", "es"} - {"en"} <= set(CODES)


def test_a_length_that_is_shown_can_be_typed_back(language):
    chance = Random(0)
    for _ in range(200):
        step = chance.choice([1, 60, 3600, DAY])
        seconds = max(300, step * chance.randint(1, min(14 * DAY // step, chance.choice([3, 30, 10**6]))))
        assert turn(duration(seconds)) == bank(duration(seconds)) == turn(as_typed(seconds)) == seconds
        read = outcome(back, duration(seconds))
        if isinstance(read, Unclear):  # `8 uur` is also a time of day
            read = back(read.readings[-1])
        assert read == WEDNESDAY + timedelta(seconds=seconds)
    assert turn(as_typed(None)) is None


def test_a_date_that_is_shown_can_be_typed_back(language):
    chance, locale = Random(1), language.locale
    for _ in range(120):
        now = some_time(chance)
        day = (now + timedelta(chance.randint(1, 85))).replace(hour=0)
        for text in (day_name(day), *(format_date(day, x, locale) for x in ("medium", "long", "full"))):
            assert back(text, now) == day, text
        moment = day.replace(hour=chance.randint(4, 23), minute=chance.choice([0, 5, 30]))
        assert back(f"{day_name(day)} {on_the_clock(moment.hour * 60 + moment.minute)}", now) == moment
        for pattern in ("long", "full"):  # as Discord shows a timestamp
            text = f"{format_date(day, pattern, locale)} {format_datetime(moment, 'HH:mm', locale=locale)}"
            assert back(text, now) == moment, text


def test_english_means_the_same_or_is_asked_about(language):
    chance, same = Random(2), 0
    for _ in range(2500):
        text, now = jumble(chance, ENGLISH_PIECES.split()), some_time(chance)
        for read, arguments in ((back, (text, now)), (turn, (text,))):
            with speaking(languages.ENGLISH):
                english = outcome(read, *arguments)
            if not isinstance(english, Refused):
                local = outcome(read, *arguments)
                assert local == english or isinstance(local, Unclear), text
                same += local == english
    assert same > 100


def test_any_words_are_read_or_refused_and_no_unknown_one_is_ignored(language):
    file = tomllib.loads((language.folder / FILE).read_text("utf-8"))
    words = [*(word for listed in file["words"].values() for word in listed), *file["phrases"]]
    words += [
        *language.locale.days["format"]["short"].values(),
        *language.locale.months["format"]["wide"].values(),
    ]
    pieces = [
        *words,
        *["0", "1", "2", "8", "12", "18", "24", "31", "1.500", ".", ":", "-", "/", "h", "m"] * 8,
    ]
    chance, read, offered = Random(3), 0, 0
    for _ in range(2500):
        text, now = jumble(chance, pieces), some_time(chance)
        outcome(read_quiet_hours, text)
        outcome(bank, text)
        value = outcome(back, text, now)
        if isinstance(value, Unclear):
            for reading in value.readings:
                again = outcome(back, reading, now)
                assert not isinstance(again, Refused) or re.search("ways|clocks go", str(again)), text
                offered += 1
        elif not isinstance(value, Refused):
            assert now < value <= now + timedelta(91), text
            assert isinstance(outcome(back, chance.choice([f"{text} xq", f"xq {text}"]), now), Refused), text
            read += 1
    assert read > 50
    assert offered > 10


def test_a_language_without_the_file_has_babels_words():
    with pseudo_language():
        assert turn(duration(DAY + 90)) == DAY + 90
        assert f"{back('5 Μαρτίου'):%m-%d}" == "03-05"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\ntomorrow =", "\ntomorow =", "takes no key `tomorow`\n- [words] lacks `tomorrow`"),
        ('["gisteren"]', '["gisteren"', "(at line "),
        ('["gisteren"]', "3", "`yesterday` must be a text"),
        ('["gisteren"]', '["?"]', '"?" must be one word'),
        ('["gisteren"]', '["gisteren, gister"]', "must be one word"),
        ('"15 minutes"', '"15 minuten"', '"kwartier" is said to mean "15 minuten"'),
        ("[phrases]", "[frases]", "unknown field `frases`"),
    ],
)
def test_a_faulty_file_stops_start_up_with_its_name_and_the_cause(tmp_path, monkeypatch, old, new, fault):
    dutch = untranslated("nl")
    (tmp_path / FILE).write_text((dutch.folder / FILE).read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setitem(
        languages.installed(), "nl", languages.Language(dutch.messages, Locale("nl"), tmp_path)
    )
    with pytest.raises(BrokenLanguage, match=re.escape(fault)) as broken:
        load_languages()
    assert str(tmp_path / FILE) in str(broken.value)
