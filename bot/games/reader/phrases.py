"""Finding the names in a text. This comes before any option is tried, so what is on offer cannot bend it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from bot.games.reader.names import Term
from bot.games.reader.spelling import SHORTEST_START, folded
from bot.games.reader.tokens import HYPHEN, Token, joined, spaced, tokens
from bot.games.reader.vocabulary import Role

IDLE = frozenset((Role.FILLER, Role.ARTICLE, Role.AND, Role.PLUS))
IN_LISTS = IDLE | {Role.DASH}  # a dash parts items, as in red/red/wild

_MOST_TOKENS = 16  # in a name
_COUNT_OR_NOUN = re.compile(r"\d+|(?<=\d)x|x(?=\d)|\D+?(?=x?\d|$)")
_BETWEEN_WORDS = (Role.PLUS, Role.DASH)  # anywhere else they are signs, as in +2


class Phrase(Struct, frozen=True):
    typed: str
    spellings: frozenset[str] = frozenset()  # of the terms that it can stand for
    role: Role | None = None
    number: int | None = None
    is_only: bool = False  # it says "only", even where that is a filler

    @property
    def is_idle(self) -> bool:
        return self.role in IDLE and not self.spellings

    @property
    def is_name(self) -> bool:
        """Whether it can be nothing else."""
        return bool(self.spellings) and self.role is None and self.number is None

    def names(self, term: Term) -> bool:
        return not self.spellings.isdisjoint(term)


def negations(phrases: Sequence[Phrase]) -> list[tuple[Phrase, Phrase]]:
    """Each "not", with what it rules out."""
    said = [phrase for phrase in phrases if not phrase.is_idle]
    return [(before, phrase) for before, phrase in pairwise(said) if before.role is Role.NOT]


def tidied(phrases: Iterable[Phrase]) -> list[Phrase]:
    found: list[Phrase] = []
    for phrase in phrases:
        if phrase.is_only and next((x.role for x in reversed(found) if not x.is_idle), None) is Role.NOT:
            phrase = replace(phrase, role=None)  # "not only A" and "no, just A" do not rule out A
        if len(found) > 1 and all(each.is_idle for each in (*found[-2:], phrase)):
            del found[-2]  # more say no more, and each adds ways to divide the text
        found.append(phrase)
    said = [at for at, phrase in enumerate(found) if not phrase.is_idle or phrase.role is Role.PLUS]
    for at in (*said[:1], *said[-1:]):
        if found[at].role in _BETWEEN_WORDS:
            found[at] = replace(found[at], role=None)
    return found


class Lexicon:
    """`places` has each place's name by its spellings, which may be cut short. `fillers` add nothing."""

    def __init__(
        self, spellings: Iterable[str], places: Mapping[str, str] | None = None, fillers: Sequence[str] = ()
    ) -> None:
        self._places, self._fillers = places or {}, fillers
        self._spellings: dict[str, set[str]] = {}
        for spelling in (*spellings, *self._places):
            for key in _keys(spelling):
                self._spellings.setdefault(key, set()).add(self._places.get(spelling, spelling))

    def readings(self, text: str) -> list[list[Phrase]]:
        """Each way to take the text. English has one: the longest name is taken at each point."""
        left, found = self._tokens(text), []
        while left:
            size, phrase = self._first(left)
            found.append(phrase)
            left = left[size:]
        return [tidied(found)]

    def own_spellings(self, spelling: str) -> Sequence[str]:
        """What else stands for it, in the reader's own language."""
        return ()

    def is_part_of_name(self, phrase: Phrase) -> bool:
        spellings = set().union(*self._spellings.values())
        return any(folded(phrase.typed) in map(folded, spelling.split()) for spelling in spellings)

    def _tokens(self, text: str) -> list[Token]:
        return [part for token in tokens(text) for part in self._parts(token)]

    def _knows(self, key: str) -> bool:
        return key in self._spellings

    def _first(self, left: Sequence[Token]) -> tuple[int, Phrase]:
        """The first phrase, and how many tokens it takes."""
        sizes = range(self._longest_run(left), 0, -1)
        size, spellings = next(((n, named) for n in sizes if (named := self._named(left[:n]))), (1, set()))
        return size, self._phrase(left[:size], spellings)

    def _longest_run(self, left: Sequence[Token]) -> int:
        """How many tokens may be in one name. Trying each longer run would hold up the bot on nonsense."""
        letters = ""
        for size, token in enumerate(left[:_MOST_TOKENS]):
            if token.key != HYPHEN:
                letters = "" if token.number else letters + token.key
            if letters not in self._all_keys:
                return max(1, size)
        return min(len(left), _MOST_TOKENS)

    @cached_property
    def _all_keys(self) -> str:
        return " ".join([*self._spellings, *(key for key, _ in self._place_keys)])

    def _phrase(self, run: Sequence[Token], spellings: set[str]) -> Phrase:
        typed = " ".join(token.typed for token in run)
        if len(spellings) > 1:  # a map may have both Sørvik and Sorvik
            alike = {each for each in spellings if each in self._places and folded(each) == folded(typed)}
            spellings = spellings - set(self._places) | alike if alike else spellings
        if len(run) > 1:
            return Phrase(typed, frozenset(spellings))
        (token,) = run
        role = Role.FILLER if token.key in self._fillers else token.role
        if spellings and len(token.key) == 1 and token.is_word:  # the letter A is no article
            role = None
        number = int(token.number) if token.number else None
        return Phrase(typed, frozenset(spellings), role, number, is_only=token.role is Role.ONLY)

    def _parts(self, token: Token) -> list[Token]:
        """Parts counts from their nouns, as in 2red1wild and x2, but never a label such as B2."""
        if self._knows(token.key):
            return [token]
        parts = [Token(part, part) for part in _COUNT_OR_NOUN.findall(token.key)]
        known = all(
            part.number or part.role is Role.TIMES or (len(part.key) > 1 and self._knows(part.key))
            for part in parts
        )
        return parts if known and len(parts) > 1 else [token]

    def _named(self, run: Sequence[Token]) -> set[str]:
        for key in (joined(run), joined([Token("", token.number or token.key) for token in run])):
            if key in self._spellings and (len(run) == 1 or HYPHEN not in (run[0].key, run[-1].key)):
                return self._spellings[key]
        return self._begun(run) if self._places else set()

    def _begun(self, run: Sequence[Token]) -> set[str]:
        """The one place whose name starts so. A word that means something itself is no such start."""
        last, start = run[-1], spaced(run)
        if last.role or last.number or not last.key[-1:].isalpha() or not run[0].is_word:
            return set()
        if len(start) < SHORTEST_START or last.key in self._fillers or last.key in self._spellings:
            return set()
        begun = {place for key, place in self._place_keys if key.startswith(start)}
        return begun if len(begun) == 1 else set()

    @cached_property
    def _place_keys(self) -> set[tuple[str, str]]:
        return {
            (key(tokens(spelling)), place)
            for spelling, place in self._places.items()
            for key in (spaced, joined)
        }


@lru_cache(maxsize=4096)
def _keys(spelling: str) -> set[str]:
    """With its signs, with "and" for them, and without them."""
    parts = tokens(spelling)
    with_and = [Token("", "and") if token.key == "&" else token for token in parts]
    return {joined(run) for run in (parts, with_and, [token for token in parts if token.is_word])} - {""}
