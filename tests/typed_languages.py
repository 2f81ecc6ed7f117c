"""The languages that can be typed in."""

from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from babel import Locale

from bot.games.reader.own_words import FILE
from bot.i18n import languages, speaking
from bot.i18n.languages import FOLDER, Language

CODES = sorted(file.parent.name for file in FOLDER.glob(f"*/{FILE}"))


class _Few(NullTranslations):
    def __init__(self, messages):
        super().__init__()
        self._messages = messages

    def gettext(self, message):
        return self._messages.get(message, message)


def showing(code, messages, folder=None):
    """A language with its own typed words, which translates only these messages."""
    return Language(_Few(messages), Locale.parse(code), folder or FOLDER / code)


@cache
def language(code):
    """Its typed words are tested from the day they are written, whether or not its messages are."""
    return languages.installed().get(code) or showing(code, {})


@contextmanager
def typing_in(code, messages=None):
    reader = language(code) if messages is None else showing(code, messages)
    with patch.dict(languages.installed(), {code: reader}), speaking(reader):
        yield
