"""Typed moves and look-ups through the real bot, by members of other languages."""

import pytest

from bot.catalog import GAMES
from bot.games.amsterdam.model.cards import BLUE, RED, WILD
from bot.games.rulebook import sections
from bot.games.tramways.content.shipped import shipped_card_names
from bot.i18n import languages, speaking, translated
from tests.typed_languages import CODES, language, showing

GERMAN = {
    "red": "rot",
    "Overtime": "Überstunden",
    "Motorman": "Mason",
    "Mason": "Maurer",
    "Cards": "Cartes",
    "Contracts": "Aufträge",
    "Parcel draft": "Parzellenwahl",
    "pass": "passen, Lane",
}


@pytest.fixture
def speak(club, monkeypatch):
    def speak(who, code, messages=None):
        monkeypatch.setitem(
            languages.installed(), code, showing(code, messages) if messages else language(code)
        )
        club.locales[who.id] = code

    return speak


async def hand(club):
    async with club.rigging() as state:
        return list(state.players[0].hand)


async def heading(club, command, **options):
    club.env.bot.throttle.refill(club.ada.id)
    return (await club.slash(club.ada, command, **options)).text.split("\n")[0]


@pytest.mark.parametrize(
    ("code", "route", "refused", "pay"),
    [
        ("nl", "van Doolhof naar Spui", "geen rood", "twee rode en een joker"),
        ("fr", "de Doolhof à Spui", "pas de rouge", "deux cartes rouges et un joker"),
        ("de", "von Doolhof nach Spui", "ohne Rot", "zwei rote und ein Joker"),
        ("es", "de Doolhof a Spui", "sin rojas", "dos rojas y un comodin"),
    ],
)
async def test_a_claim(club, pair, speak, code, route, refused, pay):
    speak(pair[0], code)
    before = await hand(club)
    assert f"`{refused}`" in (await club.slash(pair[0], "amsterdam claim", route=route, pay=refused)).text
    assert await hand(club) == before
    await club.slash(pair[0], "amsterdam claim", route=route, pay=pay)
    assert [(await hand(club))[card] for card in (RED, WILD)] == [1, 0]


@pytest.mark.parametrize(("then", "now"), [("de", "en"), ("de", "fr"), ("en", "de")])
async def test_a_suggestion_outlasts_a_change_of_language(club, pair, speak, then, now):
    speak(pair[0], "fr")
    speak(pair[0], "de", GERMAN | {"blue": "himmelblau"})
    club.locales[pair[0].id] = then
    typed = "blaue" if then == "de" else "blue"
    (value,) = (await club.suggest(pair[0], "amsterdam draw", "card", typed)).values()
    assert value.endswith("himmelblau" if then == "de" else "blue")
    club.locales[pair[0].id] = now
    for _ in range(2):
        await club.slash(pair[0], "amsterdam draw", card=value)
        assert (await hand(club))[BLUE] == 3


async def test_a_card_is_looked_up_in_either_language(club, speak):
    speak(club.ada, "de", GERMAN)
    for typed in ("ueberstunden", "die Überstunden", "UBERST", "overtime"):
        assert await heading(club, "card", name=typed) == "### Überstunden"
        if " " not in typed:
            (value,) = (await club.suggest(club.ada, "card", "name", typed)).values()
    assert await heading(club, "card", name="mason") == "That could mean Maurer oder Mason · Motorman. Which?"
    assert await heading(club, "card", name="Mason · Motorman") == "### Mason"
    club.locales[club.ada.id] = "en"
    assert await heading(club, "card", name=value) == "### Overtime"
    assert (await heading(club, "card", name="Maurer")).startswith("No card")


async def test_a_topic_is_looked_up_in_either_language(club, speak):
    speak(club.ada, "de", GERMAN)
    for typed in ("auftraege", "die Aufträge", "AUFTR", "contracts", "tickets"):
        assert (await heading(club, "rules", game="amsterdam", topic=typed)).endswith("Aufträge")
    assert (await heading(club, "rules", game="amsterdam", topic="passen")).endswith("Rulings")
    for typed, title in (("carte", "Cartes"), ("carts", "Routes")):
        assert (await heading(club, "rules", game="amsterdam", topic=typed)).endswith(title)
    assert "Routes oder Rulings" in await heading(club, "rules", game="amsterdam", topic="lane")
    value = (await club.suggest(club.ada, "rules", "topic", "auftraege"))["Aufträge"]
    club.locales[club.ada.id] = "en"
    assert (await heading(club, "rules", game="amsterdam", topic=value)).endswith("Contracts")


async def test_a_variant_is_named_in_either_language(club, speak):
    speak(club.ada, "de", GERMAN)
    await club.slash(club.ada, "game new", game="tramways")
    for typed in ("parzellen", "parcel dr"):
        assert "Parzellenwahl is switched" in (await club.slash(club.ada, "game variant", name=typed)).text


@pytest.mark.parametrize("code", CODES)
async def test_the_names_that_a_language_shows_are_found(club, speak, code):
    speak(club.ada, code)
    with speaking(language(code)):
        cards = [translated(name) for name in sorted(shipped_card_names())]
        topics = [
            (key, translated(each)) for key, game in GAMES.items() for each in sections(game.text.RULEBOOK)
        ]
    for title in cards[::9]:
        assert await heading(club, "card", name=title.upper()) == f"### {title}"
    for key, title in topics[::2]:
        assert (await heading(club, "rules", game=key, topic=title.lower())).split("· ")[
            -1
        ].split() == title.split()


@pytest.mark.parametrize(("before", "after"), [("en", "de"), ("de", "en")])
async def test_times_beside_a_new_language_may_be_in_either(club, before, after):
    club.locales[club.ada.id] = before
    typed = {"quiet_hours": "22 bis 7 Uhr", "time_zone": "Wiener Zeit"}
    saved = (await club.slash(club.ada, "preferences", language=after, **typed)).text
    assert all(part in saved for part in ("Europe/Vienna", "22:00", "07:00"))
