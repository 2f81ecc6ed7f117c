"""What people type in Dutch, French, German and Spanish."""

import unicodedata
from datetime import time
from unittest.mock import patch

import pytest

from bot.i18n import languages, speaking
from bot.sessions.model.pace import DAY, HOUR, MINUTE
from bot.sessions.times.reading import means_back, read_quiet_hours
from bot.sessions.times.zones import read_time_zone, suggest_zones
from bot.sessions.workers import heavy
from tests.sessions.times.speakers import CODES, back, bank, in_backticks, refusal, turn, untranslated


def cases(table):
    return [(code, *row) for code, rows in table.items() for row in rows.items()]


def spellings(texts):
    for text in texts.split("|"):
        parts = unicodedata.normalize("NFD", text)
        bare = "".join(letter for letter in parts if not unicodedata.combining(letter))
        yield from {text, text.upper(), bare.lower(), parts, f" {text.replace(' ', '  ')} ".replace("'", "’")}


RETURNS = {
    "nl": {
        "01-13 10:30": "anderhalf uur|over 1,5 uur|90 minuten|1 uur en 30 min|om half elf 's ochtends",
        "01-13 18:00": "tot 18 uur|om 18u|18:00 uur|vanavond om zes uur",
        "01-14 00:00": "morgen|tot morgen|do|middernacht",
        "01-14 02:00": "vannacht 2 uur|om 2 uur 's nachts",
        "01-14 11:00": "1 dag 2 uur|1 dag, 2 uur",
        "01-14 19:30": "morgenavond om half acht|morgen avond half 8|do 19u30|morgen 19.30 uur",
        "01-15 00:00": "vrijdag|overmorgen|de 15e|vrijdag de 15e|aanstaande vrijdag|vr 15 jan",
        "01-15 07:45": "vrijdagmorgen kwart voor acht|vrijdag 07:45 Den Haag",
        "01-18 00:00": "ma|volgende week maandag|volgende maandag",
        "04-03 00:00": "tot 3/4|3 april|op 3-4-2027",
    },
    "fr": {
        "01-13 11:15": "dans deux heures et quart|dans 2h15|pendant 135 mn",
        "01-13 18:00": "à 18h|jusqu'à 18h|ce soir à six heures|aujourd'hui à 18 h 00",
        "01-14 00:00": "0h|à minuit|demain",
        "01-14 12:30": "demain midi et demi",
        "01-14 18:30": "demain à 18h30|18 h 30 demain|demain soir 6 heures et demie|demain 17h30 à Londres"
        "|demain 18h30 heure de Paris|demain 18h30 CET",
        "01-15 00:00": "vendredi|après-demain|apres demain|jusqu'au 15|vendredi le 15|ven. 15 janv."
        "|d'ici vendredi",
        "01-19 00:00": "mar|ma|mardi prochain|mardi de la semaine prochaine",
        "01-19 18:00": "mardi 19 à 18h|mar 19 à 18h|mar 6pm",
        "01-20 09:00": "sept jours|1 sem.|une semaine|7 j|7 days",
        "01-28 09:00": "15 jours",
        "03-01 00:00": "le 1er mars|premier mars|1 mar|le 1/3",
    },
    "de": {
        "01-13 10:30": "1,5 Stunden|anderthalb Stunden|in 90 Min.",
        "01-13 19:30": "halb acht abends|heute Abend um halb 8|19 Uhr 30|19.30 Uhr|bis 19:30",
        "01-14 09:00": "1 T|morgen 9 am|9 am tomorrow|morgen früh um neun|morgen 09:00 Uhr MEZ",
        "01-14 12:00": "morgen Mittag",
        "01-15 00:00": "am Freitag|übermorgen|uebermorgen|Fr.|Freitag, den 15.|bis zum 15."
        "|Freitag, 15. Januar 2027",
        "01-15 08:00": "Freitag morgen 8 Uhr|Freitagmorgen um acht|am Freitag um 8 Uhr am Morgen",
        "01-15 18:00": "bis Freitag 18 Uhr|18 Uhr am Freitag|Freitagabend 6 Uhr|friday 18 Uhr",
        "01-16 09:00": "3 Tage|in drei Tagen|für 3 Tg.",
        "01-17 00:00": "So",
        "01-18 00:00": "Mo|nächste Woche Montag",
        "03-05 00:00": "5.3.|5.3.2027|am 5. März|5. Maerz|bis 5.3",
        "03-13 09:00": "2 mo|2 Monate",
    },
    "es": {
        "01-13 10:30": "hora y media|una hora y media|dentro de 1,5 horas",
        "01-13 11:00": "2 horas",
        "01-13 18:00": "hasta las 18 horas|a las seis de la tarde|hoy 6 p. m.",
        "01-13 23:00": "esta noche a las once",
        "01-14 09:00": "mañana por la mañana a las 9|mañana a las 9 de la mañana|a las 9 de la mañana",
        "01-14 23:00": "mañana 18:00 La Paz|mañana a las 23:00 hora de Madrid",
        "01-15 00:00": "pasado mañana|el viernes|el 15|viernes día 15",
        "01-17 00:00": "do|dom",
        "01-19 00:00": "mar|el próximo martes|el martes que viene",
        "01-24 09:00": "once días",
        "03-05 00:00": "el 5 de marzo|5 mar|cinco de marzo|5 de marzo de 2027",
        "03-05 20:15": "el viernes 5 de marzo de 2027 a las 8 y cuarto de la tarde",
    },
}


@pytest.mark.parametrize(("code", "expected", "texts"), cases(RETURNS))
def test_returns(code, expected, texts):
    with speaking(untranslated(code)):
        for text in spellings(texts):
            assert f"{back(text):%m-%d %H:%M}" == expected, text


QUESTIONS = {
    "nl": {
        "8 uur": "08:00|20:00|over 8 uur",
        "een uur": "01:00|13:00|over 1 uur",
        "morgen half acht": "07:30|19:30",
        "vrijdagnacht 2 uur": "15 januari 02:00|16 januari 02:00",
        "3/4": "4 maart|3 april",
        "1 m": "1 min|1 maand",
    },
    "fr": {
        "18h": "18:00|dans 18 heures",
        "deux heures et demie": "02:30|14:30|dans 2 heures et 30 minutes",
        "quinze jours": "14 jours|15 jours",
        "dans huit jours": "7 jours|8 jours",
        "mar 19": "19 janvier|mardi 19:00|19 mars",
        "vendredi prochain": "15 janvier|22 janvier",
    },
    "de": {
        "8 Uhr": "08:00|20:00",
        "halb acht": "07:30|19:30",
        "Mittwoch 18 Uhr": "13. Januar 18:00|20. Januar 18:00",
        "12:30 am Freitag": "15. Januar 12:30|15. Januar 00:30",
        "1.500 Minuten": "1 Tag und 1 Stunde|in 1 Minute und 30 Sekunden",
    },
    "es": {
        "a las 12 y media de la mañana": "00:30|12:30",
        "mar 5": "martes 05:00|5 de marzo",
        "a la una": "01:00|13:00",
        "quince días": "14 días|15 días",
    },
}


@pytest.mark.parametrize(("code", "text", "readings"), cases(QUESTIONS))
def test_readings_that_differ_are_named_and_each_can_be_typed(code, text, readings):
    with speaking(untranslated(code)):
        offered = in_backticks(refusal(back, text))[1:]
        assert "|".join(offered).replace("\N{NO-BREAK SPACE}", " ") == readings
        assert len({back(reading) for reading in offered}) == len(offered)


REFUSED = {
    "nl": "half eight|morgen half twintig|3 dagen geleden|t/m|t/m 3 dagen|1 j"
    "|vrijdag of maandag|vanavond 2 uur"
    "|morgen tien voor half acht|morgen tien over acht|gisteren|morgen over een week|morgenavond",
    "fr": "il y a 3 jours|1 an|lundi en huit|lundi dernier|le second mars|demain matin|mar 5 à 18h|mars"
    "|demain 18h et|demain minuit et demi|demain 18h Pâques|avant-hier|demain matin 18h",
    "de": "vor 3 Tagen|Freitag 14 Stunden|Ende März|übernächste Woche|morgen 18 Uhr ca.|1 J|vorgestern"
    "|morgen 18 Uhr Ostern|morgen zehn nach acht|Wochenende|30.2.|" + "am " * 30 + "Freitag",
    "es": "3 días ago|hace 3 días|el lunes pasado|may|5 ago|mañana por la mañana|once|mañana 18:00 o|1 a"
    "|mañana 18:00 Navidad|mañana a las 8 y 20|anteayer",
}


@pytest.mark.parametrize(("code", "texts"), REFUSED.items())
def test_what_has_no_sure_reading_sets_no_time(code, texts):
    with speaking(untranslated(code)):
        for text in texts.split("|"):
            refusal(back, text)


LENGTHS = {
    "nl": {8 * HOUR: "8 uur|8u|acht uren", 30 * MINUTE: "een half uur|een halfuurtje|30m", None: "uit|geen"}
    | {45 * MINUTE: "drie kwartier", 150 * MINUTE: "tweeënhalf uur|twee en een half uur|2u30"},
    "fr": {18 * HOUR: "18h|18 heures", 30 * MINUTE: "une demi-heure", DAY: "1 j|un jour", None: "aucun|none"}
    | {15 * MINUTE: "un quart d'heure", 36 * HOUR: "un jour et demi|1,5 jour"},
    "de": {
        1500: "1.500 Sekunden|1500 s",
        90 * MINUTE: "1,500 Std.|1.5h|eineinhalb Stunden",
        None: "aus|keine",
    },
    "es": {36 * HOUR: "día y medio|un día y medio", 7 * DAY: "1 sem", None: "ninguno|sin límite"}
    | {DAY + 30 * MINUTE: "1 día y media hora"},
}


@pytest.mark.parametrize(("code", "seconds", "texts"), cases(LENGTHS))
def test_turn_times(code, seconds, texts):
    with speaking(untranslated(code)):
        for text in spellings(texts):
            assert turn(text) == seconds, text


def test_a_time_bank_could_be_months_where_the_language_writes_them_so():
    assert bank("10m") == 10 * MINUTE
    with speaking(untranslated("es")):
        assert in_backticks(refusal(bank, "10m"))[1:] == ["10 min", "10 meses"]
        assert [bank("10 meses"), bank("30m"), turn("10m")] == [300 * DAY, 30 * MINUTE, 10 * MINUTE]


QUIET = {
    "nl": "22 tot 7 uur|van 22u tot 7u|tussen tien uur 's avonds en zeven",
    "fr": "22h-7h|de 22h à 7h|entre 22 h et 7 h|10 heures du soir à 7 heures du matin",
    "de": "22 bis 7 Uhr|von 22 Uhr bis 7 Uhr|22:00 – 07:00 Uhr|10 Uhr abends bis 7 Uhr morgens",
    "es": "de 22 a 7|desde las 22:00 hasta las 7:00|de 10 de la noche a 7 de la mañana|de 10pm a 7am",
}


@pytest.mark.parametrize(("code", "texts"), QUIET.items())
def test_quiet_hours(code, texts):
    with speaking(untranslated(code)):
        for text in spellings(f"{texts}|10pm to 7 am"):
            assert read_quiet_hours(text) == (time(22), time(7)), text
        assert "Did you mean `23:00-07:00`" in refusal(read_quiet_hours, "11-7")


ZONES = {
    "nl": {"Europe/Brussels": "Brussel|België|Luik", "Europe/Berlin": "Duitsland|Keulen|Berlijn tijd"},
    "fr": {
        "Europe/Brussels": "Bruxelles",
        "Europe/London": "Londres|Royaume-Uni",
        "Indian/Reunion": "La Réunion",
    }
    | {"Europe/Paris": "heure de Paris|heure d'Europe centrale|Brest, France"},
    "de": {"Europe/Vienna": "Wien|Wien, Österreich|Oesterreich", "Europe/Paris": "Mitteleuropäische Zeit|MEZ"}
    | {"Europe/Berlin": "Essen|Germany", "Asia/Kolkata": "Indische Normalzeit"},
    "es": {"Europe/Madrid": "Valencia, España", "Atlantic/Canary": "Canarias", "Europe/Athens": "Grecia"},
}


@pytest.mark.parametrize(("code", "name", "texts"), cases(ZONES))
def test_zones(code, name, texts):
    with speaking(untranslated(code)):
        for text in spellings(texts):
            assert read_time_zone(text).name == name, text


@pytest.mark.parametrize(
    ("code", "text", "choice"),
    [("fr", "Brest", "Brest, France"), ("es", "León", "León, España"), ("fr", "Grenade", "Granada, Espagne")],
)
def test_a_place_that_the_language_makes_doubtful_is_asked_about(code, text, choice):
    assert read_time_zone(text)
    with speaking(untranslated(code)):
        assert choice in in_backticks(refusal(read_time_zone, text))


def test_a_word_for_off_is_no_country():
    assert "more than one" in refusal(read_time_zone, "aus")
    with speaking(untranslated("de")):
        assert "do not know" in refusal(read_time_zone, "aus")


@pytest.mark.parametrize("code", CODES)
def test_a_suggestion_names_its_zone_as_shown_and_by_its_value_in_any_language(code):
    def offsets(zone):
        return [back(f"{day} 12:00 {zone.name}") for day in ("2027-02-01", "2027-04-10")]

    with speaking(untranslated(code)):
        zones = [
            zone for typed in ("", "san", "lon", "bre", "gran", "cet") for zone in suggest_zones(typed, 4)
        ]
        named = [(zone, read_time_zone(zone.shown)) for zone in zones]
    assert sum(zone.shown != zone.label for zone in zones) > 3
    for reader in (languages.ENGLISH, *map(untranslated, CODES)):
        with speaking(reader):
            named += [(zone, read_time_zone(zone.label)) for zone in zones]
    for zone, read in named:
        assert zone.name == read.name or offsets(zone) == offsets(read), zone


def test_only_the_readers_language_and_english_are_read():
    for reader in (languages.ENGLISH, untranslated("fr")):
        with speaking(reader):
            assert "did not understand" in refusal(back, "3 Tage")
            assert not means_back("zurück")
            assert means_back("I'm back")


@pytest.mark.parametrize(
    ("code", "length", "quiet", "city", "shown", "until", "is_back"),
    [
        ("nl", "anderhalf uur", "22 tot 7 uur", "Wene", "Wenen, Oostenrijk", "3 dagen", "ik ben terug"),
        ("fr", "1h30", "22h-7h", "Vienn", "Vienne, Autriche", "dans trois jours", "de retour"),
        ("de", "1,5 Stunden", "22 bis 7 Uhr", "Wie", "Wien, Österreich", "3 Tage", "Zurück!"),
        ("es", "hora y media", "de 22 a 7", "Viena", "Viena, Austria", "tres días", "he vuelto"),
    ],
)
async def test_the_commands_read_the_members_language(club, code, length, quiet, city, shown, until, is_back):
    async def away():
        table = await club.table()
        return table.seats[table.seat_of(club.ada.id)].away

    await heavy.SHORT.run(0, read_time_zone, "Paris")  # loading the cities can outlast simcord's wait
    with patch.dict(languages.installed(), {code: untranslated(code)}):
        club.locales[club.ada.id] = code
        await club.slash(club.ada, "game new", game="amsterdam", turn_time=length, time_bank=until)
        pace = (await club.table()).pace
        assert (pace.turn_time, pace.time_bank) == (90 * MINUTE, 3 * DAY)

        value = (await club.suggest(club.ada, "preferences", "time_zone", city))[shown]
        saved = (await club.slash(club.ada, "preferences", time_zone=value, quiet_hours=quiet)).text
        assert f"`{shown}` (`Europe/Vienna`)" in saved
        assert "22:00 to 07:00" in saved
        assert "Europe/Vienna" in (await club.slash(club.bo, "preferences", time_zone=value)).text

        assert "did not understand" in (await club.slash(club.bo, "away", until=until)).text
        assert "two ways" in (await club.slash(club.ada, "away", until="18h30")).text
        assert not await away()
        assert f"<t:{round(club.now + 3 * DAY)}:f>" in (await club.slash(club.ada, "away", until=until)).text
        assert await away()
        await club.slash(club.ada, "away", until=is_back)
        assert not await away()
