"""Finding the names in a text that may be in the reader's own language, in English, or in both."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.reader.own_words import AFTER, BEFORE, COUNTED, JOINING, OR, own_keys, own_words
from bot.games.reader.phrases import Lexicon, Phrase, tidied
from bot.games.reader.tokens import HYPHEN, Token, joined, spaced, spelt_out
from bot.games.reader.vocabulary import ROLES, Role
from bot.i18n import current

Shown = Mapping[str, Sequence[str]]  # what the reader is shown for a name, by its English spelling

_DIRECTIONS = (Role.TO, Role.FROM, Role.VIA)
_SIDES = {BEFORE, AFTER}
_PREPOSITIONS = ("to", "from", "via", "at")
_MOST_TOKENS = 8  # in a name
_MOST_READINGS = 32  # a text with more is not understood


class _Found(NamedTuple):
    size: int  # in tokens
    phrase: Phrase
    english: frozenset[str] = frozenset()  # the keys that the language's file lists it under
    is_letter: bool = False  # it is spelt as a menu's letter, but not taken as that


def lexicon_for(
    spellings: Sequence[str],
    shown: Shown,
    places: Mapping[str, str] | None = None,
    fillers: Sequence[str] = (),
    *,
    directed: bool = False,
) -> Lexicon:
    """`directed` is whether "to" and "from" matter. A word for one of those is then never a filler."""
    if current().folder is None:
        return Lexicon(spellings, places, fillers)
    return _Bilingual(spellings, shown, places or {}, fillers, directed)


class _Bilingual(Lexicon):
    def __init__(
        self,
        spellings: Sequence[str],
        shown: Shown,
        places: Mapping[str, str],
        fillers: Sequence[str],
        directed: bool,
    ) -> None:
        super().__init__(spellings, places, fillers)
        self._words, self._shown, self._directed = own_words(), shown, directed
        self._own: dict[str, set[str]] = {}
        for spelling in dict.fromkeys(spellings):
            if spelling not in places:
                self._add(self.own_spellings(spelling), spelling)
        for spelling in {*spellings, *places}:  # Muenchen for München, unless the map has both
            if not spelling.isascii() and own_keys(plain := spelt_out(spelling)).isdisjoint(self._spellings):
                self._add([plain], places.get(spelling, spelling))

    def _add(self, own: Iterable[str], spelling: str) -> None:
        for key in (key for each in own for key in own_keys(each)):
            self._own.setdefault(key, set()).add(spelling)

    def own_spellings(self, spelling: str) -> Sequence[str]:
        return *self._shown.get(spelling, ()), *self._words.spellings(spelling)

    def readings(self, text: str) -> list[list[Phrase]]:
        left = self._with_amounts(self._tokens(text))
        starts = {at: self._starts(left[at:]) for at in range(len(left))}

        def divisions(at: int) -> Iterator[list[_Found]]:
            if at == len(left):
                yield []
            for found in starts.get(at, ()):
                yield from ([found, *rest] for rest in divisions(at + found.size))

        if len(ways := list(islice(divisions(0), _MOST_READINGS + 1))) > _MOST_READINGS:
            return [[Phrase(text)]]
        readings = [tidied(_in_english_order(way)) for way in ways if self._is_plausible(way)]
        # A negation is never read away, and an elision is no menu's letter.
        is_own = any(found.english & _SIDES for found in ways[0]) or any(
            token.elided and token.key in self._words.meanings for token in left
        )
        if not is_own and any(found.english for way in ways for found in way):
            readings += [each for each in super().readings(text) if all(map(_is_known, each))]
        return [reading for at, reading in enumerate(readings) if reading not in readings[:at]]

    def is_part_of_name(self, phrase: Phrase) -> bool:
        keys = own_keys(phrase.typed)
        return super().is_part_of_name(phrase) or any(keys.intersection(key.split()) for key in self._own)

    def _knows(self, key: str) -> bool:
        return super()._knows(key) or key in self._own

    def _named(self, run: Sequence[Token]) -> set[str]:
        """The s of "joker s'il te plaît" belongs to what follows."""
        return set() if len(run) > 1 and run[-1].elided else super()._named(run)

    def _begun(self, run: Sequence[Token]) -> set[str]:
        return set() if run[-1].key in self._words.meanings else super()._begun(run)

    def _number(self, token: Token) -> str | None:
        return token.number or self._words.numbers.get(token.key)

    def _with_amounts(self, left: Sequence[Token]) -> list[Token]:
        found: list[Token] = []
        for token in left:
            for number, unit in ((found[-1], token), (token, found[-1])) if found else ():
                if self._number(number) and Role.DOLLARS in (unit.role, self._words.roles.get(unit.key)):
                    found[-1] = Token(f"{found[-1].typed} {token.typed}", f"${self._number(number)}")
                    break
            else:
                found.append(token)
        return found

    def _starts(self, left: Sequence[Token]) -> list[_Found]:
        """What the first phrase can be, the reader's own language first."""
        english = _Found(*self._first(left))
        if (own := self._own_first(left)) is None:
            return [english]
        ours, theirs = own.phrase, english.phrase
        if own.size == english.size and _are_alike(ours, theirs):
            return [own._replace(phrase=replace(ours, spellings=ours.spellings | theirs.spellings))]
        if own.size > english.size or not theirs.spellings or (left[0].elided and english.size == 1):
            return [own]
        if english.size > own.size and ours.is_name:
            return [english]
        return [own._replace(is_letter=english.size == 1 == len(left[0].key)), english]

    def _is_plausible(self, way: Sequence[_Found]) -> bool:
        """The French à and the Spanish y lead to a name, and mostly from one. Elsewhere they are letters."""
        said = [found for found in way if found.is_letter or not _says_nothing(found.phrase)]
        for at, (_, phrase, english, is_letter) in enumerate(said):
            follows = at > 0 and said[at - 1].phrase.is_name
            may_open = (self._directed or phrase.role is Role.FILLER) and not english.isdisjoint(
                _PREPOSITIONS
            )
            leads = at + 1 < len(said) and bool(said[at + 1].phrase.spellings)
            if is_letter and not (leads and (follows or may_open)):
                return False
        return True

    def _own_first(self, left: Sequence[Token]) -> _Found | None:
        for size in range(min(len(left), _MOST_TOKENS), 0, -1):
            run = left[:size]
            if HYPHEN in (run[0].key, run[-1].key):
                continue
            keys = [spaced(run), spaced([Token("", self._number(token) or token.key) for token in run])]
            if all(len(token.key) > 2 for token in run):  # short words could join into any other
                keys.append(joined(run))
            for key in keys:
                if found := self._own_phrase(run, key, is_last=size == len(left)):
                    return found
        return None

    def _own_phrase(self, run: Sequence[Token], key: str, *, is_last: bool) -> _Found | None:
        english = frozenset(self._words.meanings.get(key, ()))
        spellings, role, number = self._own.get(key, set()), self._role(english), self._words.numbers.get(key)
        if number and (is_last or role is None):  # in "une carte" it is an article, and not Book 1
            spellings, role = spellings | self._spellings.get(number, set()), None
        else:
            number = None
        if not (spellings or role or number or OR in english):
            return None
        typed = " ".join(token.typed for token in run)
        phrase = Phrase(typed, frozenset(spellings), role, int(number) if number else None, "only" in english)
        return _Found(len(run), phrase, english)

    def _role(self, english: frozenset[str]) -> Role | None:
        fillers = {word for word in english if word in self._fillers or JOINING.get(word) is Role.FILLER}
        if english & _SIDES:  # only as English has it: "discard" adds nothing to a discard
            return Role.FILLER if any(ROLES.get(word) is Role.NOT for word in fillers) else Role.NOT
        roles = {JOINING[word] for word in english - fillers if word in JOINING}
        if fillers and not (self._directed and roles.intersection(_DIRECTIONS)):
            return Role.FILLER
        return max(roles, key=lambda role: role.value, default=None)  # an article is the least


def _are_alike(one: Phrase, other: Phrase) -> bool:
    is_nested = one.spellings <= other.spellings or other.spellings <= one.spellings
    return (one.role, one.number) == (other.role, other.number) and (is_nested or one.role is not None)


def _is_known(phrase: Phrase) -> bool:
    return bool(phrase.spellings or phrase.role) or phrase.number is not None


def _in_english_order(way: Sequence[_Found]) -> list[Phrase]:
    """With each negation before what it rules out, and each count next to its colour."""
    phrases: list[Phrase] = []
    for at, found in enumerate(way):
        phrase, said = found.phrase, [n for n, each in enumerate(phrases) if not _says_nothing(each)]
        follows = bool(said) and phrases[said[-1]].is_name
        if COUNTED in found.english and _says_nothing(phrase) and phrases and _counts(phrases[-1]):
            continue
        if follows and phrase.role is Role.NOT and AFTER in found.english:
            later = [each.phrase for each in way[at + 1 :] if not _says_nothing(each.phrase)]
            following = next((each.role for each in later if not _is_verb(each)), Role.AND)
            if BEFORE not in found.english or following in (Role.AND, Role.DASH, Role.PLUS):
                earlier = phrases[: said[-1]]
                if any(map(_is_verb, earlier)) or not any(each.is_name for each in earlier):
                    phrases.insert(said[-1], phrase)
                    continue
                phrase = replace(phrase, role=None)  # "A und B ablegen" may drop one, or both
            elif _is_verb(later[0]):
                phrase = replace(phrase, role=None)  # "A nicht behalten B" may drop either
        is_last_verb = found.english and _is_verb(phrase) and at == len(way) - 1
        if follows and is_last_verb and any(each.english & _SIDES == {AFTER} for each in way[:at]):
            phrases.insert(said[-1], phrase)  # as in "A ablegen, B behalten"
        else:
            phrases.append(phrase)
    return phrases


def _is_verb(phrase: Phrase) -> bool:
    """Such as "keep", which adds nothing unless something else is dropped."""
    return phrase.role is Role.FILLER and bool(phrase.spellings)


def _says_nothing(phrase: Phrase) -> bool:
    return phrase.role is Role.FILLER and not phrase.spellings


def _counts(phrase: Phrase) -> bool:
    return phrase.number is not None or phrase.role in (Role.ARTICLE, Role.NOT, Role.TIMES)
