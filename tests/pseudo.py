"""A made-up language with no Latin letter, so that whatever is still English has missed the catalogue."""

import re
import string
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.i18n import languages, speaking
from tests.catalogue import messages

CODE = "el"  # so that lists and dates are not in Latin letters either

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_SLOT = re.compile(r"(\{\w*\}|`[^`]*`)")
_NOT_PROSE = re.compile(r"`[^`]*`|<[@#t][^>]*>|https://\S+|\b[A-Z]{1,2}\d?\b|\b[q-z]\d*\b")


def pseudo(message):
    parts = _SLOT.split(message)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


@cache
def _file():
    catalogue = Catalog(CODE)
    for message in messages():
        made_up = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        catalogue.add(message.id, made_up, context=message.context)
    write_po(file := BytesIO(), catalogue)
    return file.getvalue()


@contextmanager
def installed(*, as_default):
    """As a translator would add it: a folder beside the others."""
    with (
        TemporaryDirectory() as folder,
        patch.multiple(languages, FOLDER=Path(folder), DEFAULT=CODE if as_default else languages.DEFAULT),
    ):
        Path(folder, CODE).mkdir()
        Path(folder, CODE, languages.MESSAGES).write_bytes(_file())
        languages.language_for.cache_clear()
        try:
            yield
        finally:
            languages.language_for.cache_clear()


@contextmanager
def pseudo_language():
    with installed(as_default=False), speaking(CODE):
        yield


def english_in(text, allowed=()):
    """Words in Latin letters, but for code, mentions, links, menu letters, coordinates and these names."""
    for name in sorted(allowed, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"[A-Za-z]+", _NOT_PROSE.sub(" ", text))
