"""A typed text as words, numbers and signs. Only punctuation that cannot change its sense is dropped."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from bot.games.reader.vocabulary import NUMBERS, ROLES, Role

HYPHEN = "-"  # between two words, with no space: it may be part of a name

# Matched against the text's shape, in which each letter is "a" and each digit "0".
_TOKEN = re.compile(
    r"""
      (?P<both>   <[-=]+> | [↔⇄⇔] )
    | (?P<right>  [-=]*> | [→⇒➡⟶➔➜] )
    | (?P<left>   <[-=]+ | [←⇐⬅⟵] )
    | (?P<hyphen> (?<=[a0])-(?=[a0]) )
    | (?P<whole>  (?<![^\s,(:$])-\$?[a0.]+ | \$?0*\.0+ | \$?0+,0+(?!a) | \$?[a0]+ )  # keeps -1 and 1.5 whole
    | (?P<dash>   -+ )
    | (?P<idle>   [.:·()\[\]"'‘’“”„«»¡] | !+\s*$ )
    | \S
    """,  # noqa: RUF001
    re.VERBOSE,
)
_KEYS = {"both": "<->", "right": "->", "left": "<-", "hyphen": HYPHEN, "dash": "–"}
_ELISION = re.compile(r"['’]\w")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


class Token(NamedTuple):
    typed: str
    key: str  # equal for all spellings
    elided: bool = False  # as the l of l'Industrie

    @property
    def role(self) -> Role | None:
        return ROLES.get(self.key)

    @property
    def number(self) -> str | None:
        return self.key if self.key.isdecimal() else NUMBERS.get(self.key)

    @property
    def is_word(self) -> bool:
        return any(character.isalnum() for character in self.key)


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[Token, ...]:
    text = "".join(map(_visible, unicodedata.normalize("NFC", text)))
    found: list[Token] = []
    for match in _TOKEN.finditer("".join(map(_shape, text))):
        if match.lastgroup != "idle":
            typed = text[match.start() : match.end()]
            key = _KEYS.get(match.lastgroup or "") or "".join(map(_plain, typed.casefold()))
            token = Token(typed, key, bool(_ELISION.match(text, match.end())))
            if found and (amount := _amount(found[-1], token) or _amount(token, found[-1])):
                token = Token(f"{found.pop().typed} {typed}", amount)
            found.append(token)
    return tuple(found)


def joined(run: Sequence[Token]) -> str:
    """Spaces and hyphens do not matter, unless they part two numbers."""
    key = ""
    for token in run:
        if token.key != HYPHEN:
            key += f" {token.key}" if key[-1:].isdecimal() and token.key[:1].isdecimal() else token.key
    return key


def spaced(run: Sequence[Token]) -> str:
    return " ".join(token.key for token in run if token.key != HYPHEN)


def spelt_out(text: str) -> str:
    """As it is typed on a keyboard without umlauts."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_UMLAUTS)


def _amount(number: Token, unit: Token) -> str | None:
    return f"${number.number}" if number.number and unit.role is Role.DOLLARS else None


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if category == "Cc":
        return " "
    is_wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character) if is_wide else character


def _shape(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LM":
        return "a"
    if category == "Pd" or character == "−":
        return "-"
    return "0" if category == "Nd" else character


def _plain(character: str) -> str:
    """Other scripts are not put into Latin letters, in which different names can come out the same."""
    if character.isascii():
        return character
    if character.isdecimal():
        return str(int(character))
    if unicodedata.name(character, "").startswith("LATIN"):
        return anyascii(character).lower()
    if _shape(character) != "a":
        return character
    return "".join(
        part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part)
    )
