"""Each catalogue is whole and fits Discord, and each check can fail."""

import pickle
import subprocess
import sys
from typing import get_args

import pytest
from babel.messages.pofile import read_po
from click.testing import CliRunner

from bot.cli.main import tablehost
from bot.i18n import languages, ntr, speaking, tr
from bot.i18n.catalogues import BrokenLanguage, about, forms, read_catalogue
from rendering.scene import Weight
from rendering.typeface import legible
from tests import pseudo
from tests.catalogue import SOURCE, limit, messages
from tests.translating import update

POINTS = ("{count} point", "{count} points")
BACK, LOG = "{who} is back.", "Earlier moves are in `/log`."
PAGE = "Which page"


def faults(file):
    try:
        catalogue = read_catalogue(file)
    except BrokenLanguage as error:
        return error.faults
    wanted = {(message.id, message.context): message for message in messages()}
    given = {(message.id, message.context): message for message in catalogue if message.id}
    return [
        *(f"{about(message)}: it is missing" for key, message in wanted.items() if key not in given),
        *(f"{about(message)}: it is stale" for key, message in given.items() if key not in wanted),
        *(f"{about(message)}: it is stale" for message in catalogue.obsolete.values()),
        *(
            f"{about(message)}: it is over {most} characters"
            for key, message in given.items()
            if key in wanted and (most := limit(wanted[key])) and max(map(len, forms(message.string))) > most
        ),
    ]


SHIPPED = sorted(languages.FOLDER.glob(f"*/{languages.MESSAGES}"))


@pytest.mark.parametrize("file", [*SHIPPED, None], ids=lambda file: file.parent.name if file else "made-up")
def test_a_catalogue_has_every_message_and_no_fault(file, tmp_path):
    assert faults(file or pseudo.write(tmp_path, pseudo.catalogue(pseudo.LONG))) == []


def translate(english, text):
    return lambda made: setattr(made[english], "string", text)


def long_button(made):
    button = next(message for message in messages() if limit(message) == 80 and "{" not in str(message.id))
    made.get(button.id, button.context).string = "ы" * 81


MISTAKES = {
    "missing": (lambda made: made.delete(BACK), "it is missing"),
    "stale": (lambda made: made.add("Long gone", "ы"), "it is stale"),
    "empty": (translate(BACK, ""), "it is not translated"),
    "fuzzy": (lambda made: made[BACK].flags.add("fuzzy"), "it is marked fuzzy"),
    "slot renamed": (translate(BACK, "{wer} ы"), "its slots must be: {who}"),
    "slot dropped": (translate(BACK, "ы"), "its slots must be: {who}"),
    "slot with an attribute": (translate(BACK, "{who.name}"), "its slots must be: {who}"),
    "slot with a format": (translate(BACK, "{who:d}"), "its slots must be: {who}"),
    "lone brace": (translate(BACK, "{who} }"), "its slots must be: {who}"),
    "count dropped": (translate(POINTS, ("ы", "{count} ы", "ы")), "its slots must be: {count}"),
    "command": (translate(LOG, "ы `/protokoll`"), "the commands in it must be: `/log`"),
    "too few forms": (translate(POINTS, ("{count} ы", "{count} ы")), "plural forms must be 3"),
    "too long": (long_button, "it is over 80 characters"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_named(mistake, tmp_path):
    spoil, words = MISTAKES[mistake]
    spoil(made := pseudo.catalogue(pseudo.LONG))
    (fault,) = faults(pseudo.write(tmp_path, made))
    assert words in fault


SMALL = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Play"
msgstr "Già"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "un punto"
msgstr[1] "{count} punti"
"""


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Puts a catalogue in an empty folder of languages."""

    def add(code, content):
        (tmp_path / code).mkdir()
        (tmp_path / code / languages.MESSAGES).write_bytes(content.encode("utf-8", "surrogateescape"))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    languages.installed.cache_clear()
    yield add
    languages.installed.cache_clear()


def test_a_folder_is_all_that_a_language_needs_and_a_regional_one_comes_first(add):
    add("pt", SMALL)
    add("pt_BR", SMALL.replace("Già", "Jogar"))
    assert [each.name for each in languages.installed().values()] == [
        "English",
        "Português",
        "Português (Brasil)",
    ]
    for locale, play in {
        "pt-BR": "Jogar",
        "pt-PT": "Già",
        "en-US": "Play",
        "ja": "Play",
        "../pt": "Play",
    }.items():
        with speaking(locale):
            assert tr("Play") == play
    with speaking("pt"):
        assert [ntr(*POINTS, 1), ntr(*POINTS, 2), tr("Log")] == ["un punto", "2 punti", "Log"]


def test_a_worker_reads_only_the_catalogue_that_it_is_given(add):
    add("it", SMALL)
    script = (
        "import pickle, sys; from bot.i18n import languages, speaking, tr\n"
        "with speaking(pickle.load(sys.stdin.buffer)): print(ascii(tr('Play')))\n"
        "print(languages.language_in.cache_info().currsize)"
    )
    given = pickle.dumps(languages.language_for("it"))
    told = subprocess.check_output([sys.executable, "-c", script], input=given, cwd=SOURCE.parent)
    assert told.split() == [rb"'Gi\xe0'", b"1"]


BROKEN = {
    "not gettext": ("it", "Play = Gioca", "cannot be read as a gettext file"),
    "not UTF-8": ("it", SMALL.replace("à", "\udce0"), "cannot be read as a gettext file"),
    "no messages": ("it", "", "it has no messages"),
    "no such code": ("italian", SMALL, "no language's code"),
    "half done": ("it", SMALL.replace("Già", ""), "line 6, 'Play': it is not translated"),
    "too many forms": ("it", SMALL + 'msgstr[2] "{count} punte"', "cannot be read as a gettext file"),
    "plural rule": ("it", SMALL.replace("(n != 1)", "n"), "Plural-Forms"),
    "plural nonsense": ("it", SMALL.replace("(n != 1)", "(n / 0)"), "Plural-Forms"),
    "description": ("it", f'{SMALL}\nmsgid "{PAGE}"\nmsgstr "{"a" * 101}"', "is over 100 characters"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_check_names_the_file_and_the_fault(add, fault):
    code, content, words = BROKEN[fault]
    add(code, content)
    result = CliRunner().invoke(tablehost, ["check"])
    assert result.exit_code == 1
    assert words in result.stderr
    assert str(languages.FOLDER / code) in result.stderr


def test_check_finds_a_message_that_only_one_language_lacks(add):
    add("it", SMALL)
    assert CliRunner().invoke(tablehost, ["check"]).exit_code == 0
    add("sv", SMALL.replace('msgid "Play"\nmsgstr "Già"', ""))
    languages.installed.cache_clear()
    result = CliRunner().invoke(tablehost, ["check"])
    assert (result.exit_code, "sv" in result.stderr, "'Play': it is missing" in result.stderr) == (
        1,
        True,
        True,
    )


def test_check_finds_a_command_that_is_too_large_as_a_whole(add):
    described = [message.id for message in messages() if "command's" in " ".join(message.auto_comments)]
    add("it", SMALL + "".join(f'\nmsgid "{english}"\nmsgstr "{"a" * 100}"\n' for english in described))
    assert "/mod comes to" in CliRunner().invoke(tablehost, ["check"]).stderr


def test_updating_keeps_what_is_translated_and_marks_what_is_not(tmp_path):
    assert update(tmp_path / "it") == len(messages())
    made = pseudo.catalogue()
    made.delete(BACK)
    made.add("{who} is back!", "{who} ω")
    file = pseudo.write(tmp_path, made)
    assert update(file.parent) == 1
    (fault,) = faults(file)
    assert "'{who} is back.': it is marked fuzzy" in fault
    with file.open("rb") as opened:
        assert read_po(opened)[LOG].string == pseudo.pseudo(LOG)


@pytest.mark.parametrize("weight", get_args(Weight))
def test_pictures_have_every_letter_of_the_shipped_languages(weight):
    letters = "àâæçéèêëîïôœùûüÿäößáíñóú"
    for word in (letters, letters.upper(), "ẞ", "¿¡«»„“”’ºª€…–"):
        assert legible(word, weight) == word
    assert legible("à\N{NARROW NO-BREAK SPACE}?\N{NO-BREAK SPACE}!", weight) == "à ? !"
