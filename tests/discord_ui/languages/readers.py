"""Telling which language a screen is in, and whether Discord's limits have cut it."""

import re
from functools import cache
from itertools import chain

from bot.catalog import GAMES
from bot.i18n import speaking, tr
from bot.i18n.catalogues import forms, read_catalogue
from bot.i18n.formats import duration, either, listed
from bot.i18n.languages import MESSAGES, installed
from tests.catalogue import messages
from tests.club import BUTTON, LIST
from tests.games.amsterdam.positions import BOARD

NAMES = " ".join(
    [*(game.title for game in GAMES.values()), *BOARD.places, "Tablehost Ada Bo Cy Di Ed Flo Mo"]
)
_NOT_PROSE = re.compile(r"`[^`]*`|<[@#t][^>]*>|https://\S+|\{\w*\}|\w+…")  # the last is cut short


def words(text):
    """A single letter is a menu's or a square's."""
    return set(re.findall(r"[^\W\d_]{2,}", _NOT_PROSE.sub(" ", text).casefold()))


@cache
def _vocabulary(language):
    if language.folder:
        texts = [
            forms(message.string) for message in read_catalogue(language.folder / MESSAGES) if message.id
        ]
    else:
        texts = [forms(message.id) for message in messages()]
    with speaking(language):
        formats = [duration(90061), duration(2 * 90061), listed("ab"), either("ab")]
    return words(" ".join([*chain(*texts), *formats, NAMES]))


def texts_on(screen):
    parts = (*screen.components, *(option for _, option in screen.options), *screen.payload["attachments"])
    labels = [part.get(key) for part in parts for key in ("label", "placeholder", "description")]
    return list(filter(None, [screen.text, screen.alt_text, *labels]))


def foreign(code, *texts):
    """The words that only other languages have."""
    unknown = words(" ".join(texts)) - _vocabulary(installed()[code])
    return {word for language in installed().values() for word in unknown & _vocabulary(language)}


def cut(code, screen):
    with speaking(code):
        found = [screen.text] if tr("… and more than fits here") in screen.text else []
    limited = [(part.get("label"), 80) for part in screen.components if part["type"] == BUTTON]
    limited += [(part.get("placeholder"), 150) for part in screen.components if part["type"] == LIST]
    limited += [(option["label"], 100) for _, option in screen.options]
    details = [option.get("description") or "" for _, option in screen.options]
    limited += [(text, 100) for text in details if text.count(", ") < 3]  # a long list is cut in English too
    limited += [
        (screen.alt_text, 1024),
        *((file.get("description"), 1024) for file in screen.payload["attachments"]),
    ]
    return found + [text for text, most in limited if text and len(text) >= most and text.endswith("…")]


def faults(code, *screens):
    found = {f"{code} is cut: {text}" for screen in screens for text in cut(code, screen)}
    for text in {text for screen in screens for text in texts_on(screen)}:
        found |= {
            f"{code} has {sorted(odd)}: {line}" for line in text.splitlines() if (odd := foreign(code, line))
        }
    return found


def ways_on(screen, *verbs):
    controls = [(control, None) for control in screen.buttons.values()]
    controls += [(control, option["value"]) for control, option in screen.options]
    return [way for way in controls if way[0].partition(":")[0] in verbs]
