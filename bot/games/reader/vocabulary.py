"""The words and signs that mean the same in every command. A game's own words are in its options' names."""

import re
from enum import Enum, auto


class Role(Enum):
    FILLER = auto()  # adds nothing
    ARTICLE = auto()  # a filler, or the count of one
    AND = auto()
    PLUS = auto()
    DASH = auto()
    TO = auto()
    FROM = auto()
    VIA = auto()
    THEN = auto()
    NOT = auto()
    ONLY = auto()
    ALL = auto()
    TIMES = auto()
    DOLLARS = auto()


_SPELLINGS = {
    Role.FILLER: "the my please with using",
    Role.ARTICLE: "a an another",
    Role.AND: "and & , ;",
    Role.PLUS: "+ plus",
    Role.DASH: "- – / <->",
    Role.TO: "to towards toward into ->",
    Role.FROM: "from <-",
    Role.VIA: "via through",
    Role.THEN: "then",
    Role.NOT: "no not without except drop discard return minus",
    Role.ONLY: "only just",
    Role.ALL: "all",
    Role.TIMES: "x × *",
    Role.DOLLARS: "$ dollar dollars",
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|es?|s)$")

ROLES = {word: role for role, spellings in _SPELLINGS.items() for word in spellings.split()}
NUMBERS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}


def stem(word: str) -> str:
    """What "score" and "scores" share with "scoring"."""
    return _ENDING.sub("", word)
