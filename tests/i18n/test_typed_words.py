"""Each language's `moves.toml`."""

import tomllib

import pytest

from bot.catalog import TYPED_WORDS, check_typed_words
from bot.discord_ui.languages import load_languages
from bot.games.reader.own_words import FILE, JOINING, OR, file_keys, own_words
from bot.games.reader.tokens import spaced, tokens
from bot.i18n import languages, speaking
from bot.i18n.catalogues import BrokenLanguage
from tests.typed_languages import CODES, showing, typing_in


def test_every_language_has_typed_words():
    assert {"nl", "fr", "de", "es", *languages.installed()} - {"en"} == set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_no_key_is_missing_stale_or_unknown(code):
    sections = tomllib.loads((languages.FOLDER / code / FILE).read_text("utf-8"))
    wanted = {name: set(keys) for name, keys in file_keys(TYPED_WORDS).items()}
    assert {name: set(keys) for name, keys in sections.items()} == wanted
    with typing_in(code):
        check_typed_words()
        assert {"before", "deck", "both", "and", "to", "from", "two"} <= own_words().listed.keys()


@pytest.mark.parametrize("code", CODES)
def test_a_negation_is_part_of_no_word_that_says_something_else(code):
    with typing_in(code):
        words = own_words()
    negations = {spaced(tokens(word)) for key in ("before", "after") for word in words.listed.get(key, ())}
    for english in (*JOINING, OR, *set(TYPED_WORDS) - {"nothing", "discard", "cheapest", "reduce stress"}):
        for spelling in words.listed.get(english, ()):
            assert negations.isdisjoint(token.key for token in tokens(spelling)), (english, spelling)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (b"[games]\nred = rosso", "cannot be read: .*line 2"),
        (b'[games]\nred = "\xff"', "cannot be read"),
        (b'[colours]\nred = "rosso"', "unknown field `colours`"),
        (b'[games]\nred = ["rosso"]', "`red` must be words between quotes"),
        (b'[games]\npurple = "viola"', "`purple`, which is no word of any command"),
        (b'[games]\nand = "e"', "`and`, which does not belong there"),
        (b'[numbers]\nthirteen = "tredici"', "`thirteen`, which does not belong there"),
        (b'[joining]\nto = "da"\nfrom = "da"', "`da` cannot be listed under all of: from, to"),
        (b'[negations]\nbefore = "non"\n[joining]\nand = "non"', "`non` cannot be listed"),
    ],
)
def test_a_mistake_stops_start_up_and_is_named(tmp_path, monkeypatch, text, fault):
    (tmp_path / FILE).write_bytes(text)
    monkeypatch.setitem(languages.installed(), "it", showing("it", {}, tmp_path))
    with pytest.raises(BrokenLanguage, match=f"(?s){FILE}.*{fault}"):
        load_languages()


def test_the_file_is_read_once(tmp_path):
    (tmp_path / FILE).write_text('[games]\nred = "rosso, rossa,"')
    with speaking(showing("it", {}, tmp_path)):
        check_typed_words()
        (tmp_path / FILE).unlink()
        assert own_words().listed == {"red": ("rosso", "rossa")}
