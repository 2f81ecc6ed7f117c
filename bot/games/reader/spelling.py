"""Comparing what people type with names."""

import re
import unicodedata
from collections.abc import Sequence

from bot.games.reader.tokens import tokens
from bot.games.reader.vocabulary import NUMBERS, ROLES

SHORTEST_START = 3  # letters that can stand for a name
_LONGEST_QUOTE = 40


def words(text: str) -> list[str]:
    """The words and numbers of a text, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d_]+", bare)


def folded(text: str) -> str:
    """A key that ignores case and accents. Servers' maps are stored by it, so it cannot change."""
    return "".join(words(text))


def matches(typed: str, text: str) -> bool:
    """Whether the text is worth suggesting for what is typed so far. It is too loose to pick by."""
    whole, parts = "".join(_plain_words(text)), _plain_words(typed)
    missing = [word for word in parts if word not in whole and NUMBERS.get(word, word) not in whole]
    if len(parts) > 1:
        unfinished = parts[-1] if any(word.startswith(parts[-1]) for word in ROLES) else None
        missing = [word for word in missing if word not in ROLES and word != unfinished]
    return not missing


def named_in_full(typed: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if folded(name) == folded(typed)] or [
        name for name in names if "".join(_plain_words(name)) == "".join(_plain_words(typed))
    ]


def named(typed: str, names: Sequence[str]) -> list[str]:
    """The names that are typed in full, or else those that go on so from the start of one of their words."""
    start = "".join(_plain_words(typed))

    def has_start(name: str) -> bool:
        parts = _plain_words(name)
        for at in range(len(parts)):
            rest = "".join(parts[at:])
            cuts_a_number = start[-1].isdecimal() and rest[len(start) :][:1].isdecimal()
            if rest.startswith(start) and not cuts_a_number:
                return True
        return False

    return named_in_full(typed, names) or [n for n in names if len(start) >= SHORTEST_START and has_start(n)]


def _plain_words(text: str) -> list[str]:
    return words(" ".join(token.key for token in tokens(text)))


def quoted(word: str) -> str:
    """A word that someone typed, as text that can be neither markup nor a mention."""
    return "A backtick" if "`" in word else f"`{word[:_LONGEST_QUOTE]}`"
