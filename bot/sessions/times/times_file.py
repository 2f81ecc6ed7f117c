"""Reading a language's `times.toml`. Its faults are for the operator, and so in English."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from bot.games.reader.spelling import folded
from bot.i18n.catalogues import BrokenLanguage
from bot.sessions.times.words import Kind, Meaning, in_english

_Contents = tuple[dict[str, list[str]], list[tuple[str, Meaning]]]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    words: dict[str, object]
    phrases: dict[str, object]


def read_times_file(path: Path, keys: Sequence[str]) -> _Contents:
    """The spellings for each of these keys, and each phrase with a meaning."""
    try:
        return _read(path, keys)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BrokenLanguage(path, [str(error)]) from None


def _read(path: Path, keys: Sequence[str]) -> _Contents:
    file = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), _File)
    faults = [f"[words] takes no key `{key}`" for key in file.words if key not in keys]
    faults += [f"[words] lacks `{x}`; give [] if there is no such word" for x in keys if x not in file.words]
    if faults:
        raise BrokenLanguage(path, faults)
    words = {key: [_spelling(x) for x in _texts(key, value)] for key, value in file.words.items()}
    phrases = [
        (_spelling(key), _meaning(key, x)) for key, value in file.phrases.items() for x in _texts(key, value)
    ]
    return words, phrases


def _texts(key: str, value: object) -> list[str]:
    try:
        return [value] if isinstance(value, str) else msgspec.convert(value, list[str])
    except msgspec.ValidationError:
        raise ValueError(f"`{key}` must be a text in quotes, or a list of them") from None


def _spelling(text: str) -> str:
    if not folded(text) or re.search(r"[\d,/]", text):
        raise ValueError(f'"{text}" must be one word or phrase, in letters')
    return text


def _meaning(phrase: str, english: str) -> Meaning:
    words = in_english(english).words
    if not words or any(word.kind == Kind.UNKNOWN for word in words):
        raise ValueError(f'"{phrase}" is said to mean "{english}", which is no English that the bot reads')
    return tuple(word._replace(text="") for word in words)
