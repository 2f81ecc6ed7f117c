"""What a name in a file may hold. Names go into messages as they are, so nothing that is markup."""

import re
import unicodedata

from bot.games.files.problems import Problems, quoted
from bot.games.reader.spelling import folded
from bot.i18n import tr
from bot.i18n.formats import listed

_SIGNS = "' . , & - / ( ) [ ]"  # Discord's markup is all in ASCII, so other punctuation is safe
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # part of Persian and Indian spelling
_MOST_MARKS = 4  # on one letter; more would spill over other lines
_MOST_NAMED = 3
_LINK = re.compile(r"\]\(|(?:discord\w*\.\w+|\.(?:com|net|org|gg|io))/", re.IGNORECASE)


def check_name(name: str, entry: str, problems: Problems) -> None:
    """`entry` is what has the name, such as "Location 2"."""
    if strays := _strays(name)[:_MOST_NAMED]:
        characters = listed([f"{quoted(stray)} (U+{ord(stray):04X})" for stray in strays])
        reason = tr("A name may not hold {characters}.", characters=characters)
        reason += " " + tr("It may hold only letters, digits, spaces and `{signs} ·`", signs=_SIGNS)
    elif link := _LINK.search(name):
        reason = tr("{part} could make it a link. Add a space.", part=quoted(link[0]))
    elif not folded(name):
        reason = tr("A name needs a letter or a digit.")
    else:
        return
    problems.add(tr("{entry} is called {name}.", entry=entry, name=quoted(name)), reason)


def _strays(name: str) -> list[str]:
    strays, room = [], 0
    for character in name:
        category = unicodedata.category(character)
        if category in ("Mn", "Mc") or character in _JOINERS:
            fits, room = room > 0, room - 1
        else:
            is_sign = character in _SIGNS if character.isascii() else category[0] == "P"
            fits, room = character.isalnum() or is_sign, _MOST_MARKS if character.isalpha() else 0
        if not fits:
            strays.append(character)
    return list(dict.fromkeys(strays))
