"""Included days, nights and the names of zones that Babel lacks."""

import pytest

from bot.i18n import languages, speaking
from bot.i18n.catalogues import BrokenLanguage
from bot.sessions.times.vocabulary import FILE, read_vocabulary
from bot.sessions.times.zones import read_time_zone
from tests.sessions.times.speakers import back, in_backticks, refusal, untranslated


def speaker_of(code):
    return speaking(languages.ENGLISH if code == "en" else untranslated(code))


@pytest.mark.parametrize(
    ("code", "text", "moment"),
    [
        ("nl", "t/m vrijdag", "16 00:00"),
        ("nl", "tot en met vandaag", "14 00:00"),
        ("nl", "t/m vrijdag 18:00", "15 18:00"),
        ("fr", "jusqu'au 15 inclus", "16 00:00"),
        ("de", "bis einschl. Freitag", "16 00:00"),
        ("es", "hasta el viernes incluido", "16 00:00"),
        ("nl", "a.s. vrijdag", "15 00:00"),
        ("fr", "demain 8h du soir", "14 20:00"),
        ("fr", "demain à 8h", "14 08:00"),
        ("en", "tonight at 3", "14 03:00"),
        ("en", "tonight at 6", "13 18:00"),
        ("nl", "vannacht om 7 uur", "14 07:00"),
        ("de", "heute Nacht um 7", "14 07:00"),
        ("fr", "cette nuit à 7h", "14 07:00"),
        ("es", "esta noche a las 7", "13 19:00"),
        ("es", "esta noche a las 3", "14 03:00"),
        ("de", "morgen 18 Uhr Londoner Zeit", "14 19:00"),
    ],
)
def test_a_return(code, text, moment):
    with speaker_of(code):
        assert f"{back(text):%d %H:%M}" == moment


def test_an_hour_of_the_night_is_asked_about_with_both_its_days():
    assert in_backticks(refusal(back, "friday night at 2"))[1:] == ["15 January 02:00", "16 January 02:00"]


@pytest.mark.parametrize(
    ("code", "text", "zone"),
    [
        ("nl", "Nederlandse tijd", "Europe/Amsterdam"),
        ("nl", "A'dam", "Europe/Amsterdam"),
        ("fr", "heure française", "Europe/Paris"),
        ("fr", "heure de Paris", "Europe/Paris"),
        ("de", "oesterreichische Zeit", "Europe/Vienna"),
        ("es", "hora peninsular", "Europe/Madrid"),
    ],
)
def test_a_zone(code, text, zone):
    with speaker_of(code):
        assert read_time_zone(text).name == zone


def test_a_zone_that_does_not_exist_is_reported(tmp_path):
    german = untranslated("de")
    text = (german.folder / FILE).read_text("utf-8")
    (tmp_path / FILE).write_text(text.replace("Europe/Vienna", "Europe/Wien"), "utf-8")
    with pytest.raises(BrokenLanguage, match="Europe/Wien"):
        read_vocabulary(tmp_path, german.locale)
