"""Made-up languages with no Latin letter, so that whatever is still English has missed the catalogue."""

import re
import string
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.i18n import languages, speaking
from tests.catalogue import limit, messages, texts_of

CODE = "el"  # so that lists and dates are not in Latin letters either
LONG = "ru"  # a third longer than English, and with three plural forms

_CYRILLIC = "абвгдежзиклмнопрстуфхцчшэюя"
_ALPHABETS = {
    CODE: "αβψδεφγηιξκλμνοπϙρστθωϝχυζ",
    LONG: _CYRILLIC[:26],
    "uk": _CYRILLIC[1:],
    "bg": _CYRILLIC[:0:-1],
}
CODES = tuple(_ALPHABETS)
_LETTERS = {code: str.maketrans(string.ascii_letters, own + own.upper()) for code, own in _ALPHABETS.items()}
_SLOT = re.compile(r"(\{\w*\}|`[^`]*`)")
_NOT_PROSE = re.compile(r"`[^`]*`|<[@#t][^>]*>|https://\S+|\b[A-Z]{1,2}\d?\b|\b[q-z]\d*\b")
_FOLDER = TemporaryDirectory()


def pseudo(message, code=CODE):
    def prose(text):
        return (re.sub("([a-z])([a-z])", r"\1\2\2", text) if code == LONG else text).translate(_LETTERS[code])

    return "".join(part if at % 2 else prose(part) for at, part in enumerate(_SLOT.split(message)))


def catalogue(code=CODE, locale=None):
    """With a `locale`, it passes for that language."""
    made = Catalog(locale or code)
    for message in messages():
        texts = [pseudo(text, code)[: limit(message)] for text in texts_of(message)]
        plurals = (texts[0], *[texts[-1]] * (made.num_plurals - 1))
        made.add(message.id, plurals if message.pluralizable else texts[0], context=message.context)
    return made


def write(folder, made):
    """As a translator would add it: a folder beside the others."""
    (folder / str(made.locale)).mkdir(exist_ok=True)
    with (file := folder / str(made.locale) / languages.MESSAGES).open("wb") as opened:
        write_po(opened, made, width=None)
    return file


@cache
def _language(code):
    return languages.language_in(write(Path(_FOLDER.name), catalogue(code)).parent)


def installed(codes=(CODE,)):
    """Beside those that ship."""
    return patch.dict(languages.installed(), {code: _language(code) for code in codes})


@contextmanager
def pseudo_language():
    with installed(), speaking(CODE):
        yield


def english_in(text, allowed=()):
    """Words in Latin letters, but for code, mentions, links, menu letters, coordinates and these names."""
    for name in sorted(allowed, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"[A-Za-z]+", _NOT_PROSE.sub(" ", text))
