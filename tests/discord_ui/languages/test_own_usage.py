"""What readers of the shipped languages type, and the punctuation that they expect."""

import re

import pytest

from bot.i18n import speaking
from bot.i18n.languages import installed
from bot.pictures.amsterdam.drawing.cards import _new_tag
from rendering.typeface import text_width
from tests.discord_ui.players import play_out


async def test_a_games_number_with_the_word_that_a_post_or_an_answer_gave_it(club):
    await club.start(2)
    for typed in ("Partie 1", "partij #1", "PARTIDA1"):
        assert "paused the game" in (await club.slash(club.mod, "mod pause", game=typed)).text
        await club.slash(club.mod, "mod resume")
    assert "no game of that number" in (await club.slash(club.mod, "mod pause", game="turn 1")).text


async def test_a_language_as_people_type_it(club):
    async def chosen(typed):
        club.env.bot.throttle.refill(club.ada.id)
        await club.slash(club.ada, "preferences", language=typed)
        return (await club.env.bot.gate.store.people.preferences(club.ada.id)).language

    meant = {"deut": "de", "automatisch": None, "Español, LATAM": "es", "automatique": None}
    meant |= {"English (UK)": "en", "automatico": None, "nl_BE": "nl"}
    assert {typed: await chosen(typed) for typed in meant} == meant
    for unclear in ("en français", "d", "-", "italiano"):
        assert await chosen(unclear) == "nl"


async def test_the_language_whose_code_is_typed_is_suggested_first(club):
    for code in installed():
        assert next(iter((await club.suggest(club.ada, "preferences", "language", code)).values())) == code


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
async def test_french_has_a_space_before_each_colon_and_semicolon(club, game):
    await club.start(2, game=game)
    await play_out(club, until=lambda table: table.entries > 25)
    await club.slash(club.ada, "preferences", language="fr", text=True)
    text = "\n".join([(await club.slash(club.ada, command)).text for command in ("help", "board")])
    assert " ; " in text
    assert not re.findall(r".*\S[:;] ", text.replace("Ride:", ""))


def test_the_tag_on_a_new_card_keeps_its_letters_large():
    for language in installed().values():
        with speaking(language):
            tag, word = _new_tag()
        across = [x for x, _ in tag.outline]
        assert word.size >= 26
        assert text_width(word.text, word.size, word.weight) < max(across) - min(across)


@pytest.mark.parametrize(("game", "noun"), [("amsterdam", "Fuhrwerke"), ("tramways", "Karten")])
async def test_a_number_in_the_standings_stays_beside_its_noun_on_a_phone(club, game, noun):
    await club.speak("de")
    await club.start(2, game=game)
    await play_out(club, until=lambda table: table.entries > 25)
    standings = re.findall(rf"(?m)^[⭐💜].* · \d+(\s){noun}$", club.post().content)
    assert standings == ["\N{NO-BREAK SPACE}"] * 2
