"""Comparing what people type with names."""

import re
import unicodedata
from collections.abc import Sequence

from bot.games.reader.own_words import own_words
from bot.games.reader.tokens import spelt_out, tokens
from bot.games.reader.vocabulary import NUMBERS, ROLES, Role, stem

SHORTEST_START = 3  # letters that can stand for a name
_LONGEST_QUOTE = 100
# Accents, Hebrew and Arabic vowel points, and variation selectors. Other marks tell words apart.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u0670\u1ab0-\u1aff\u1dc0-\u20ff\ufe00-\ufe2f]"
)


def words(text: str) -> list[str]:
    """The words and numbers of a text, without case, accents or punctuation."""
    if text.isascii():
        return re.findall(r"\d+|[a-z]+", text.lower())
    return re.findall(r"\d+|[^ \d]+", "".join(map(_bare, unicodedata.normalize("NFC", text))))


def _bare(character: str) -> str:
    """A space for what is no part of a word."""
    if unicodedata.category(character)[0] == "M":
        return "" if _OPTIONAL_MARK.match(character) else character
    parts = unicodedata.normalize("NFKD", character.casefold())
    return "".join(part if part.isalnum() else " " for part in parts if not unicodedata.combining(part))


def folded(text: str) -> str:
    """A key that ignores case and accents. Servers' maps are stored by it, so it cannot change."""
    return "".join(words(text))


def matches(typed: str, text: str) -> bool:
    """Whether the text is worth suggesting for what is typed so far. It is too loose to pick by."""
    own, parts = own_words(), _plain_words(typed)
    whole = " ".join("".join(_plain_words(each)) for each in _either_way(text))
    numbers, small = NUMBERS | own.numbers, [*ROLES, *(word for key in own.roles for word in key.split())]
    missing = [word for word in parts if word not in whole and numbers.get(word, word) not in whole]
    if missing and len(parts) > 1:
        unfinished = parts[-1] if any(word.startswith(parts[-1]) for word in small) else None
        missing = [word for word in missing if word not in small and word != unfinished]
    return not missing


def _either_way(name: str) -> set[str]:
    return {name, spelt_out(name)}


def without_articles(text: str) -> list[str]:
    """Its words, but for "the", "my" and the like, in English and in the reader's language."""
    roles = ROLES | own_words().roles
    return [word for word in words(text) if roles.get(word) not in (Role.FILLER, Role.ARTICLE)]


def named_in_full(typed: str, names: Sequence[str]) -> list[str]:
    plain = "".join(_plain_words(typed))
    return [name for name in names if folded(name) == folded(typed)] or [
        name for name in names if any("".join(_plain_words(each)) == plain for each in _either_way(name))
    ]


def named(typed: str, names: Sequence[str]) -> list[str]:
    """The names that are typed in full, or else those of whose words it gives the starts.

    A name with no word left over comes first: "build" is Buildings, not Rulings on buildings.
    """
    starts = _plain_words(typed)
    if (whole := named_in_full(typed, names)) or len("".join(starts)) < SHORTEST_START:
        return whole
    for wanted in (starts, [stem(word) for word in starts]):
        left = {
            name: n
            for name in names
            for each in _either_way(name)
            if (n := _words_left(wanted, _plain_words(each))) is not None
        }
        if left:
            return [name for name in left if not left[name]] or list(left)
    return []


def named_by(typed: str, spellings: Sequence[tuple[str, str]]) -> list[str]:
    """As `named`, for things that have several names. Each pair is a name and its thing."""
    found = named(typed, list(dict.fromkeys(name for name, _ in spellings)))
    return list(dict.fromkeys(thing for name, thing in spellings if name in found))


def _words_left(starts: Sequence[str], parts: Sequence[str]) -> int | None:
    """None unless each start begins a word of its own. One may run on, as "setup" does for "set-up"."""
    left = list(parts)
    for start in sorted(starts, key=len, reverse=True):
        runs = ((at, at + size) for size in range(1, len(left) + 1) for at in range(len(left) - size + 1))
        run = next((slice(*run) for run in runs if _begins(start, "".join(left[slice(*run)]))), None)
        if run is None:
            return None
        del left[run]
    return len(left)


def _begins(start: str, word: str) -> bool:
    return word == start if start.isdecimal() else word.startswith(start)


def _plain_words(text: str) -> list[str]:
    return words(" ".join(token.key for token in tokens(text)))


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """What someone typed, cut short, as one line of code that can hold neither markup nor a mention."""
    line = "".join(letter if letter.isprintable() else " " for letter in text).strip()
    cut = line[:longest].replace("`", "\N{MODIFIER LETTER GRAVE ACCENT}")
    inert = re.sub("[@<]", "\\g<0>\N{ZERO WIDTH SPACE}", cut)
    return f"`{inert}…`" if len(line) > longest else f"`{inert or ' '}`"
