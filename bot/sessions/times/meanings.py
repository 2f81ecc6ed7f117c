"""Each way to take a text's words, in the reader's language and in English. It asks where they differ."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, product
from math import prod
from typing import NamedTuple, TypeVar

from bot.games.reader.spelling import folded, quoted
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import either
from bot.sessions.times.vocabulary import vocabulary
from bot.sessions.times.words import TOO_LONG, Kind, Meaning, NotUnderstood, Phrase, Word, in_english

T = TypeVar("T", bound=Hashable)

_MOST_PHRASES = 128
_APOSTROPHES = ("'", "’")
_THOUSANDS = re.compile(r"(?<![n.,:])n[.,]n(?= ?[uhm?])")
_NUMBERS = (Kind.DIGITS, Kind.COUNT, Kind.ARTICLE)
_ANY_LANGUAGE = (Kind.UNKNOWN, Kind.DIGITS, Kind.MERIDIEM, Kind.LETTER_H, Kind.LETTER_M, *" .,:/+-")


class Unclear(Refused):
    """Each reading is something to type instead of the text, which may be only a part of what was typed."""

    text = ""
    readings: Sequence[str] = ()


class _Piece(NamedTuple):
    """A word, or several that the reader's language takes together."""

    english: Sequence[Word]
    local: list[Meaning]

    @property
    def is_english(self) -> bool:
        return all(word.kind != Kind.UNKNOWN for word in self.english)

    def choices(self) -> list[Sequence[Word]]:
        """A word keeps its English meaning too, so languages can be mixed."""
        text = "".join(word.text for word in self.english)
        local = [(first._replace(text=text), *rest) for first, *rest in self.local]
        english = [tuple(self.english)] if self.is_english or not local else []
        return list(dict.fromkeys([*local, *english]))


def one_meaning(
    text: str, read: Callable[[Phrase], T], name: Callable[[Phrase, T], str], *, is_span: bool = False
) -> T:
    """What the text means, however its words are taken. `name` gives a text that means only that."""
    meanings: dict[T, Phrase] = {}
    refusals: list[Refused] = []
    phrases = _phrases(text, is_span=is_span)
    for phrase in phrases:
        try:
            meanings.setdefault(read(phrase), phrase)
        except Refused as refusal:
            refusals.append(refusal)
    questions = [each for each in refusals if isinstance(each, Unclear)]
    if len(meanings) == 1 and not questions:
        return next(iter(meanings))
    if not meanings and not questions:
        raise max(refusals, key=lambda x: x.understood if isinstance(x, NotUnderstood) else len(text))
    readings = [reading for each in questions for reading in each.readings]
    readings = list(dict.fromkeys([*readings, *(name(phrase, x) for x, phrase in meanings.items())]))
    if not meanings and len(readings) == len(questions[0].readings):
        raise questions[0]
    # Readings of a part cannot be listed with those of the whole, so the part is settled first.
    whole = phrases[0].text()
    raise next((x for x in questions if x.text != whole), None) or ask_which(whole, *readings)


def means_off(text: str) -> bool:
    return any(phrase.shape == Kind.OFF for phrase in _phrases(text, is_span=False))


def ask_which(text: str, *readings: str) -> Unclear:
    slots = {"text": quoted(text), "readings": either([f"`{reading}`" for reading in readings])}
    if len(readings) == 1:
        question = Unclear(tr("If {text} means {readings}, write it that way.", **slots))
    elif len(readings) == 2:
        question = Unclear(tr("{text} can be read in two ways: {readings}. Say which.", **slots))
    else:
        question = Unclear(tr("{text} can be read in several ways: {readings}. Say which.", **slots))
    question.text, question.readings = text, readings
    return question


def _phrases(text: str, *, is_span: bool) -> list[Phrase]:
    """Those in the reader's language, and then the English one."""
    english = in_english(text)
    pieces = list(_pieces(english, is_span=is_span)) if vocabulary().meanings else []
    if not any(piece.local for piece in pieces):
        return [english]
    only_local = any(piece.local and not piece.is_english for piece in pieces)
    only_english = any(not x.local and x.english[0].kind not in _ANY_LANGUAGE for x in pieces)
    if only_english and not only_local:  # `9 am tomorrow` is not German
        return [english]
    choices = [piece.choices() for piece in pieces]
    if prod(map(len, choices)) > _MOST_PHRASES:
        raise Refused(TOO_LONG())
    local = [Phrase(list(chain(*chosen)), local=True) for chosen in product(*choices)]
    return local if only_local else [*local, english]


def _pieces(english: Phrase, *, is_span: bool) -> Iterator[_Piece]:
    place, after_number = 0, False
    while place < len(english.words):
        end, meanings = _thousands(english, place) or _longest(
            english.words, place, after_number=after_number
        )
        if not is_span:
            meanings = [x for x in meanings if x[0].kind not in (Kind.FROM, Kind.TO)]
        yield _Piece(english.words[place:end], meanings)
        if english.shape[place] != " ":
            after_number = any(x[-1].kind in _NUMBERS for x in [*meanings, english.words[place:end]])
        place = end


def _thousands(english: Phrase, place: int) -> tuple[int, list[Meaning]] | None:
    """`1.500` may be fifteen hundred, as well as the one and a half that its parts make."""
    if not _THOUSANDS.match(english.shape, place):
        return None
    whole, _, rest = english.words[place : place + 3]
    if len(rest.text) != 3 or not 0 < whole.value < 1000:
        return None
    return place + 3, [(Word("", Kind.COUNT, whole.value * 1000 + rest.value),)]


def _longest(words: Sequence[Word], start: int, *, after_number: bool) -> tuple[int, list[Meaning]]:
    """The end and the meanings of the longest word or phrase of the reader's language that starts here."""
    known, key = vocabulary(), ""
    found: tuple[int, list[Meaning]] = start + 1, []
    for end, word in enumerate(words[start:], start + 1):
        if word.text in _APOSTROPHES or (key and word.kind in " -./"):
            continue
        if word.kind == Kind.DIGITS or not (letters := folded(word.text)):
            break
        key += letters
        # `hora y media` has a count of its own, which `una hora y media` does not need.
        meanings = known.meanings.get(key, [])
        if fitting := [x for x in meanings if not (after_number and len(x) > 1 and x[0].kind in _NUMBERS)]:
            dots = [each.kind == "." for each in words[start : end + 1]]
            has_last_dot = end < len(words) and dots[-1] and any(dots[:-1])  # a.s.
            found = end + has_last_dot, fitting
        if key not in known.starts:
            break
    return found
