"""Languages with their shipped words for times but English messages, so that tests can read refusals."""

import re
import shutil
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import pytest
from babel.messages import Catalog

from bot.games.refusal import Refused
from bot.i18n import languages
from bot.sessions.model.pace import Pace
from bot.sessions.times.reading import changed_pace, read_return
from bot.sessions.times.vocabulary import FILE
from tests.pseudo import write

CODES = sorted(file.parent.name for file in languages.FOLDER.glob(f"*/{FILE}"))
HOME = ZoneInfo("Europe/Amsterdam")
WEDNESDAY = datetime(2027, 1, 13, 9, tzinfo=HOME)
_FOLDER = TemporaryDirectory()


@cache
def untranslated(code):
    (catalogue := Catalog(code)).add("Unused", "Unused")  # an empty one is refused
    folder = write(Path(_FOLDER.name), catalogue).parent
    shutil.copy(languages.FOLDER / code / FILE, folder)
    return languages.language_in(folder)


def back(text, now=WEDNESDAY):
    return datetime.fromtimestamp(read_return(text, now.timestamp(), HOME.key), HOME)


def turn(text):
    return changed_pace(Pace(), text, None).turn_time


def bank(text):
    return changed_pace(Pace(), None, None, text).time_bank


def outcome(read, *arguments):
    """The value, or the refusal."""
    try:
        return read(*arguments)
    except Refused as refusal:
        return refusal


def refusal(read, *arguments):
    with pytest.raises(Refused) as refused:
        pytest.fail(f"{arguments} gave {read(*arguments)}")
    return str(refused.value)


def in_backticks(text):
    return re.findall("`(.*?)`", str(text))
