"""The words that may be typed in the reader's own language, from its `moves.toml`.

Each stands for an English word, so options have English names only.
"""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from bot.games.reader.tokens import joined, spaced, spelt_out, tokens
from bot.games.reader.vocabulary import NUMBERS, ROLES, Role
from bot.i18n import current
from bot.i18n.catalogues import BrokenLanguage

FILE = "moves.toml"
BEFORE, AFTER = "before", "after"  # where a negation stands to what it rules out
OR = "or"  # never understood, and listed so that it is not taken for an English word
COUNTED = "card"  # may stand between a count and its colour
_JOINING = "the my please with a another and plus to from via then only all x dollar"
JOINING = {word: ROLES[word] for word in _JOINING.split()}
_SMALL = {*JOINING, *NUMBERS, BEFORE, AFTER, OR}


class _File(msgspec.Struct, forbid_unknown_fields=True):
    numbers: dict[str, object] = {}
    negations: dict[str, object] = {}
    joining: dict[str, object] = {}
    games: dict[str, object] = {}


class OwnWords:
    def __init__(self, listed: Mapping[str, tuple[str, ...]]) -> None:
        self.listed = listed  # by the English word
        self.meanings: dict[str, set[str]] = {}  # the English words, by a key of `own_keys`
        for english, spellings in listed.items():
            for key in (key for spelling in spellings for key in own_keys(spelling)):
                self.meanings.setdefault(key, set()).add(english)
        self.numbers = {key: NUMBERS[word] for key, word in self._meaning(NUMBERS)}
        self.roles = {key: JOINING[word] for key, word in self._meaning(JOINING)}
        self.roles |= {key: Role.NOT for key, _ in self._meaning((BEFORE, AFTER))}

    def _meaning(self, english: Collection[str]) -> Iterator[tuple[str, str]]:
        return (
            (key, word) for key, words in self.meanings.items() for word in sorted(words) if word in english
        )

    def example(self, english: str) -> str:
        """The word to show for one that no message has."""
        return self.listed.get(english, (english,))[0]

    def spellings(self, english: str) -> tuple[str, ...]:
        """A number or a label may stand beside the word, as in "book 2", "2 rails" and "Parcel A2"."""
        if english in self.listed and english not in _SMALL - {"all"}:
            return self.listed[english]
        match english.split():
            case [count, word] if count.isdecimal():
                return tuple(f"{count} {own}" for own in self.listed.get(word.removesuffix("s"), ()))
            case [word, label] if label[-1].isdecimal():
                return tuple(f"{own} {label}" for own in self.listed.get(word.lower(), ()))
        return ()

    def is_small(self, word: str) -> bool:
        """Whether it only counts, joins or rules out."""
        return not _SMALL.isdisjoint(self.meanings.get(spaced(tokens(word)), ()))


@lru_cache(maxsize=8192)
def own_keys(spelling: str) -> frozenset[str]:
    runs = (tokens(spelling), tokens(spelt_out(spelling)))
    return frozenset(key(run) for run in runs for key in (spaced, joined)) - {""}


def own_words() -> OwnWords:
    """None at all for English, or for a language without the file."""
    return _read(current().folder)


def file_keys(of_games: Collection[str]) -> dict[str, Collection[str]]:
    """What a whole file lists, by section."""
    joining = (*JOINING, OR)
    games = [word for word in of_games if word not in joining]
    return {"numbers": NUMBERS, "negations": (BEFORE, AFTER), "joining": joining, "games": games}


def check_own_words(of_games: Collection[str]) -> None:
    """A key that the file leaves out can be typed in English only. One that nothing reads is a mistake."""
    if (folder := current().folder) and (unknown := own_words().listed.keys() - _all(file_keys(of_games))):
        faults = (f"[games] has `{key}`, which is no word of any command" for key in sorted(unknown))
        raise BrokenLanguage(folder / FILE, faults)


def _all(keys: Mapping[str, Collection[str]]) -> set[str]:
    return {key for section in keys.values() for key in section}


@cache
def _read(folder: Path | None) -> OwnWords:
    if folder is None or not (file := folder / FILE).exists():
        return OwnWords({})
    try:
        sections = msgspec.structs.asdict(msgspec.convert(tomllib.loads(file.read_text("utf-8-sig")), _File))
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BrokenLanguage(file, [f"it cannot be read: {error}"]) from error
    if faults := list(_faults(sections)):
        raise BrokenLanguage(file, faults)
    listed = {key: _split(text) for section in sections.values() for key, text in section.items()}
    words = OwnWords({key: spellings for key, spellings in listed.items() if spellings})
    if faults := list(_clashes(words)):
        raise BrokenLanguage(file, faults)
    return words


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _faults(sections: Mapping[str, Mapping[str, object]]) -> Iterator[str]:
    known = file_keys(sections["games"])
    for name, section in sections.items():
        for key, text in section.items():
            if key not in known[name] or (name == "games" and key in _SMALL):
                yield f"[{name}] has `{key}`, which does not belong there"
            elif not isinstance(text, str):
                yield f'`{key}` must be words between quotes, with commas between them, as in "rood, rode"'


def _clashes(words: OwnWords) -> Iterator[str]:
    """Words whose two meanings no text could tell apart."""
    for key, english in words.meanings.items():
        senses = {JOINING.get(word) for word in english if word in JOINING} - {Role.FILLER, Role.ARTICLE}
        is_negation = not english.isdisjoint((BEFORE, AFTER))
        if len(senses) + is_negation > 1 or len(english & NUMBERS.keys()) > 1:
            yield f"`{key}` cannot be listed under all of: {', '.join(sorted(english & _SMALL))}"
